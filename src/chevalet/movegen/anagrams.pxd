cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint64_p
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen.keys cimport Keys


@cython.final
cdef class Sieve:
    cdef Py_ssize_t size
    cdef int shift
    cdef bytearray _buffer
    cdef uint64_t* cells

    cdef inline void add(self, uint64_t key) noexcept

    @cython.locals(cell=uint64_t)
    cdef inline uint64_t may_hold(self, uint64_t key) noexcept

    @cython.locals(count=Py_ssize_t, index=Py_ssize_t)
    cdef Py_ssize_t sift(
        self, uint64_t* keys, Py_ssize_t first, Py_ssize_t stop, uint64_t factor, uint32_t* kept
    ) noexcept

    @cython.locals(longer=uint64_t)
    cdef Py_ssize_t sift_letters(
        self, uint64_t key, uint64_t letters, Keys factors, uint64_t* kept, Py_ssize_t count
    ) noexcept


@cython.final
cdef class AnagramTable:
    cdef Py_ssize_t length, count
    cdef int shift
    cdef Sieve sieve, _stems
    cdef tuple _buffers
    cdef uint8_t* letters
    cdef uint64_t* keys
    cdef uint32_t* starts

    cdef Sieve stems(self)

    @cython.locals(
        buffer=bytearray, keys=uint64_p, length=Py_ssize_t, word=Py_ssize_t, key=uint64_t,
        at=Py_ssize_t, bucket=Py_ssize_t,
    )
    cdef _file(self, uint8_t* words, Keys factors)

    @cython.locals(stems=Sieve, word=Py_ssize_t, key=uint64_t, at=Py_ssize_t)
    cdef Sieve _sieve_of_stems(self, Keys factors)


@cython.final
cdef class _Speller:
    cdef WordGraph graph
    cdef Py_ssize_t length, count
    cdef bytearray _buffer, _visit_buffer
    cdef uint8_t* letters
    cdef uint32_t* _visits

    @cython.locals(first=Py_ssize_t, earlier=Py_ssize_t, count=Py_ssize_t, size=Py_ssize_t)
    cdef void _spell(self, Py_ssize_t node, uint32_t left)

    @cython.locals(
        letters=uint64_t, rank=int, child=int, letter=int, first=Py_ssize_t, word=Py_ssize_t
    )
    cdef void _spell_children(self, int node, int left)

    cdef void _add_words(self, Py_ssize_t count)
