cimport cython
from libc.stdint cimport uint64_t

from chevalet._base cimport bits
from chevalet.lexicon.graph cimport WordGraph

cdef int MOST_LETTERS


@cython.final
cdef class Walk:
    cdef WordGraph _graph
    cdef uint64_t _lengths, _letters, _loops, _matched, _held_letters
    cdef Py_ssize_t _limit, _blanks
    cdef int _missing
    cdef list _found
    cdef bytearray _word
    cdef uint64_t _advances[64]
    cdef Py_ssize_t _held[64]
    cdef int _wanted[64]

    @cython.locals(at=int, letters=uint64_t)
    cpdef match(self, tuple squares, uint64_t loops)

    @cython.locals(tile=cython.uchar)
    cpdef draw_from(self, bytes tiles)

    @cython.locals(letter=cython.uchar)
    cpdef require(self, bytes letters)

    @cython.locals(endings=uint64_t, choices=uint64_t, letter=int, after=uint64_t, is_blank=bint)
    cdef void _visit(
        self, int node, int depth, uint64_t states, uint64_t held, Py_ssize_t blanks, int missing
    ) except *
