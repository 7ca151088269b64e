cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.lines cimport Lines
from chevalet.movegen.worth cimport Worth

cdef int64_t ENDLESS, POINT


@cython.final
cdef class Slots:
    cdef int start, length, count
    cdef uint64_t checks, through
    cdef bint _best_first
    cdef int _filed, _shelf
    cdef uint32_t _shelves[256]
    cdef bytearray _buffer
    cdef uint64_t* _next
    cdef uint64_t* _shapes
    cdef uint64_t* _bounds
    cdef uint64_t* _checks
    cdef uint64_t* _throughs

    @cython.locals(shelf=int64_t, slot=int)
    cdef inline void file(
        self, int start, int length, int count, uint64_t checks, uint64_t through, int64_t bound
    ) noexcept

    @cython.locals(slot=uint32_t, bound=int64_t, shape=uint64_t)
    cdef bint advance(self, int64_t floor) noexcept

    cdef int64_t ceiling(self) noexcept
    cdef int _allocate(self, int size) except -1


@cython.final
cdef class Surveyor:
    cdef Lines _lines
    cdef Worth _worth
    cdef WordGraph _graph
    cdef Keys _factors
    cdef int _most_tiles, _length
    cdef int64_t _points, _cross_points, _word_factor
    cdef uint64_t _checks, _through

    @cython.locals(lines=Lines, slots=Slots, to_anchor=int, out_of_reach=int, place=int)
    cdef Slots survey(self, bint best_first)

    @cython.locals(start=int, lengths=uint64_t, count=int, bound=int64_t)
    cdef void _grow(self, int place, int fewest, Slots slots) noexcept

    @cython.locals(node=int)
    cdef inline uint64_t _lengths(self, int start, int place) noexcept

    cdef inline void _begin(self, int start) noexcept

    @cython.locals(lines=Lines, best=int, by_letter=int, cross_word=int64_t)
    cdef inline void _place_tile(self, int place) noexcept

    @cython.locals(tile=int)
    cdef inline void _play_through(self, int place) noexcept
