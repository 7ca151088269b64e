cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint8_p
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.lines cimport Lines
from chevalet.movegen.worth cimport Worth

cdef int64_t ENDLESS, POINT


@cython.final
cdef class Slots:
    cdef Lines _lines
    cdef Worth _worth
    cdef WordGraph _graph
    cdef Keys _factors
    cdef bytearray _buffer
    cdef uint64_t* _slots
    cdef uint64_t _shelves[256]
    cdef int _most, _filed, _shelf
    cdef int start, length, count
    cdef bint _best_first
    cdef uint64_t through, checks

    @cython.locals(slot=uint64_t, shape=uint64_t, bound=int64_t)
    cdef bint advance(self, int64_t floor) noexcept

    cdef int64_t ceiling(self) noexcept

    @cython.locals(lines=Lines, out_of_reach=int, to_anchor=int, place=int)
    cdef void _file_all(self) noexcept

    @cython.locals(
        lines=Lines, values=uint8_p, start=int, through=uint64_t, points=int64_t,
        cross_points=int64_t, word_factor=int64_t, lengths=uint64_t, count=int, best=int,
        cross_word=int64_t, checks=uint64_t, length=int, bound=int64_t,
    )
    cdef void _file_from(self, int place, int fewest) noexcept

    @cython.locals(node=int)
    cdef inline uint64_t _lengths_from(self, int start, int place) noexcept

    @cython.locals(shelf=int64_t, slot=int)
    cdef inline void _file(
        self, uint64_t shape, int64_t bound, uint64_t through, uint64_t checks
    ) noexcept
