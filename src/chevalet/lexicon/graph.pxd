cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from chevalet._base cimport bits
from chevalet._base.bits cimport uint32_p

cdef tuple _SINGLE_BYTES


cdef int MOST_LETTERS


@cython.final
cdef class WordGraph:
    cdef readonly int root
    cdef readonly uint64_t letters_used
    cdef readonly list tables, generators
    cdef tuple _buffers
    cdef uint64_t* _masks
    cdef uint32_t* _arcs
    cdef uint32_t* _first_arcs
    cdef uint64_t* _lengths
    cdef Py_ssize_t _count

    cpdef uint64_t letters(self, int node) noexcept nogil
    cpdef bint ends_word(self, int node) noexcept nogil
    cpdef uint64_t lengths(self, int node) noexcept nogil

    @cython.locals(letters=uint64_t)
    cpdef inline int child(self, int node, int letter) noexcept nogil

    cpdef int nth_child(self, int node, int rank) noexcept nogil

    @cython.locals(letter=cython.uchar)
    cpdef int follow(self, int node, bytes word) except -2

    @cython.locals(at=int)
    cdef inline int follow_tiles(self, int node, uint8_t* tiles, int count) noexcept nogil

    @cython.locals(letters=uint64_t, hooks=uint64_t, rank=int, end=int)
    cdef uint64_t hooks(self, int node, uint8_t* tiles, int count) noexcept nogil

    @cython.locals(node=int)
    cpdef bint has(self, bytes word) except -1

    @cython.locals(letters=uint64_t, rank=int, letter=int)
    cdef _push_children(self, int node, bytes prefix, list pending)

    @cython.locals(arcs=int64_t, node=int)
    cdef _locate_arcs(self, int64_t declared)

    @cython.locals(
        buffer=bytearray, counts=uint32_p, most_words=uint64_t, too_long=uint64_t,
        node=int, words=uint64_t, lengths=uint64_t, rank=int, child=int64_t,
    )
    cdef Py_ssize_t _check_nodes(self) except -1


@cython.final
cdef class _Builder:
    cdef readonly object masks, arcs
    cdef dict closed
    cdef bytes last_word
    cdef uint64_t open_masks[64]
    cdef list open_arcs

    @cython.locals(length=Py_ssize_t, shared=int, limit=int, depth=int, letter=int)
    cpdef add(self, bytes word)

    @cython.locals(depth=int)
    cpdef close_down_to(self, int shared)

    @cython.locals(arcs=list)
    cpdef close(self, int depth)
