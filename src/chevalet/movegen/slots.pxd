cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.board cimport SearchBoard
from chevalet.movegen.rack_equity cimport RackEquity
from chevalet.movegen.structs cimport CrossCheck, Run, Slot
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t ENDLESS, POINT
cdef int _LAST_BUCKET, _BUCKET_BITS


@cython.final
cdef class Slots:
    cdef SearchBoard _board
    cdef SubRacks _rack
    cdef RackEquity _equity
    cdef bytearray _buffer, _next_buffer
    cdef Slot* items
    cdef uint32_t* _next
    cdef uint32_t _buckets[256]
    cdef int _best_values[64]
    cdef int capacity, _bucket, _count, _most_tiles, _top_value
    cdef bint _by_bound
    cdef uint64_t _letters

    @cython.locals(bucket=int)
    cdef void clear(self, int most_tiles, bint by_bound) noexcept nogil

    @cython.locals(playable=uint64_t, empty=uint64_t, fewest=int, out_of_reach=int, at=int)
    cdef void add_line(self, int line, uint64_t anchors) noexcept nogil

    @cython.locals(index=int)
    cdef int pop(self, int64_t floor) noexcept nogil

    @cython.locals(has_limit=bint)
    cdef int64_t ceiling(self) noexcept nogil

    @cython.locals(best=int, tile=int, code=int, is_allowed=int)
    cdef inline int _best_value(self, uint64_t letters) noexcept nogil

    @cython.locals(playable=uint64_t, crossed=uint64_t, first=int, at=int, letters=uint64_t)
    cdef inline uint64_t _playable_squares(self, int line) noexcept nogil

    @cython.locals(
        first=int, before=Run, check=CrossCheck, start=int, through=uint64_t, points=int64_t,
        word_factor=int64_t, cross_points=int64_t, size=int, place=int, after=Run,
        cross_factor=int, letter_factor=int, value=int, length=int, bound=int64_t,
    )
    cdef inline void _add_slots_from(
        self, int line, int at, int fewest, uint64_t playable
    ) noexcept nogil

    @cython.locals(listed=int64_t, points=int64_t)
    cdef inline int64_t _bound(
        self, int size, int64_t word_factor, int64_t board_points
    ) noexcept nogil

    @cython.locals(bucket=int64_t)
    cdef inline void _push(self, Slot slot) noexcept nogil
