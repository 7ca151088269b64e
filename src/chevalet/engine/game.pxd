cimport cython
from libc.stdint cimport int64_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport racks, sizes, structs
from chevalet.engine.generator cimport Generator
from chevalet.engine.structs cimport Move, Undo

cdef int64_t _MINUTE
cdef int _NUMBER_SIZE


@cython.final
cdef class SearchRules:
    cdef int rack_size, exchange_minimum, idle_limit
    cdef bint allows_exchanges, returns_first, counts_exchanges, needs_short_bag, doubles_racks
    cdef bint allows_swaps
    cdef int64_t increment, overtime_penalty


@cython.final
cdef class SearchGame:
    cdef readonly Generator generator
    cdef SearchRules rules
    cdef readonly int seat_count, turn, idle_turns, bag_size, finisher
    cdef readonly uint64_t racks[sizes.MOST_SEATS]
    cdef readonly int64_t scores[sizes.MOST_SEATS]
    cdef int lost_turns[sizes.MOST_SEATS]
    cdef int _has_time[sizes.MOST_SEATS]
    cdef int64_t _overtimes[sizes.MOST_SEATS]
    cdef uint64_t _known[sizes.MOST_SEATS]
    cdef int _rack_sizes[sizes.MOST_SEATS]
    cdef int _unseen_count
    cdef tuple _buffers
    cdef uint8_t* _unseen
    cdef uint8_t* _bag
    cdef uint64_t _random
    cdef bint _is_shuffled
    cdef bytes _first_cells
    cdef bytearray _number_buffer
    cdef uint8_t* _numbers
    cdef int _number_count, _numbers_used

    @cython.locals(seat=int)
    cpdef restart(self)

    cpdef deal_as_bag(self, bytes numbers)

    @cython.locals(total=int64_t, seat=int)
    cdef double lead(self) noexcept nogil

    @cython.locals(total=int, code=int, at=int, seat=int, tile=int)
    cdef int count_unseen(self, int* counts) noexcept nogil

    @cython.locals(is_open=bint)
    cdef bint would_pass_end(self) noexcept nogil

    @cython.locals(index=int, at=cython.uint, first=int)
    cdef void _pick_by_number(self) noexcept nogil

    cpdef void deal(self, uint64_t seed) noexcept nogil

    @cython.locals(rack=uint64_t, tile=int, code=int, at=int)
    cdef void deal_keeping(self, uint64_t seed, int seat, uint64_t kept) noexcept nogil

    @cython.locals(at=int)
    cpdef deal_in_order(self, bytes unseen)

    @cython.locals(seat=int, known=uint64_t)
    cdef void _fill_racks(self, int keeper, uint64_t kept) noexcept nogil

    @cython.locals(key=uint64_t, seat=int, at=int)
    cdef uint64_t key(self) noexcept nogil

    cdef bint has_refunds(self) noexcept nogil

    @cython.locals(overtime=int64_t, left=int64_t, minutes=int64_t)
    cdef int64_t refund(self, int seat) noexcept nogil

    cpdef bint may_move(self, int seat) noexcept nogil
    cpdef int most_exchanged(self) noexcept nogil
    cpdef bint is_over(self) noexcept nogil
    cpdef Move pass_move(self) noexcept nogil
    cdef int rack_points(self, int seat) noexcept nogil

    @cython.locals(total=int, other=int)
    cdef int others_points(self, int seat) noexcept nogil

    @cython.locals(is_doubled=bint)
    cpdef int final_count(self, int seat) noexcept nogil

    @cython.locals(
        seat=int, rack=uint64_t, is_on_board=bint, squares=uint64_t, lost_turns=int, undo=Undo,
        kept=uint64_t, score=int64_t, overtime=int64_t,
    )
    cpdef Undo make(self, Move move) noexcept nogil

    cpdef void unmake(self, Move move, Undo undo) noexcept nogil

    @cython.locals(size=int, tile=int)
    cdef uint64_t _exchange(self, uint64_t kept, Move move) noexcept nogil

    @cython.locals(_=int, at=uint64_t)
    cdef uint64_t _fill(self, uint64_t rack, int size) noexcept nogil
