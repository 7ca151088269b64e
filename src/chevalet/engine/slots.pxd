cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet._base.bits cimport uint32_p, uint8_p
from chevalet.engine cimport sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.candidates cimport Candidates
from chevalet.engine.leaves cimport RackEquity
from chevalet.engine.move_list cimport MoveList
from chevalet.engine.racks cimport SubRacks
from chevalet.engine.structs cimport CrossCheck, Move, Run, Slot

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
    cdef int _best_values[sizes.WORD_BITS]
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


@cython.final
cdef class SlotFiller:
    cdef SearchBoard _board
    cdef SubRacks _rack
    cdef RackEquity _equity
    cdef Candidates _candidates
    cdef MoveList _moves
    cdef Slot _slot
    cdef int64_t _fixed_points
    cdef int _offsets[sizes.MOST_TILES]
    cdef int64_t _weights[sizes.MOST_TILES]
    cdef int _letters[sizes.MOST_TILES]

    @cython.locals(
        letters=uint8_p, words=uint32_p, kept=uint32_p, first=int, filled=uint64_t,
        crossed=uint64_t, checks=uint64_t, offset=int, allowed=uint64_t, index=Py_ssize_t,
    )
    cdef int fill(self, Slot slot, Py_ssize_t first_word, Py_ssize_t count) except -1 nogil

    @cython.locals(
        word_factor=int64_t, cross_points=int64_t, points=int64_t, tile=int, offset=int, place=int,
        both_words=int64_t, bonus=int64_t,
    )
    cdef inline void _weigh(self, int first, uint64_t empty) noexcept nogil

    @cython.locals(
        score=int64_t, blanks=int, tiles=uint64_t, used=int, missing=int, tile=int, letter=int,
        unused=int,
    )
    cdef inline int _score(self, uint8_t* word) except -1 nogil

    @cython.locals(
        spare=int, tile=int, letter=int, still_missing=int, now_used=int, lower=int64_t,
        marked=uint64_t,
    )
    cdef int _place_blank(
        self, int first, int blanks, int missing, int64_t score, uint64_t tiles, int used
    ) except -1 nogil

    cdef inline bint _may_count(self, int64_t score) noexcept nogil
    cdef inline int _first_with(self, int letter, int tiles) noexcept nogil

    @cython.locals(equity=int64_t, slot=Slot, line=int, start=int, length=int, size=int, move=Move)
    cdef inline int _add(self, int64_t score, uint64_t tiles, int used) except -1 nogil


@cython.locals(total=Py_ssize_t, index=Py_ssize_t, word=uint32_t)
cdef Py_ssize_t _keep(
    uint32_t* words, Py_ssize_t count, uint8_t* column, uint64_t allowed, uint32_t* kept
) noexcept nogil
