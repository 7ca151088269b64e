cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport move_list, racks, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.game cimport SearchGame
from chevalet.engine.generator cimport Generator
from chevalet.engine.move_list cimport MoveList
from chevalet.engine.racks cimport SubRacks
from chevalet.engine.structs cimport Move, Outlook

cdef int _MOST_THREATS
cdef int64_t ENDLESS, _KILLER_BONUS, _TILE_BONUS, _OUT_NEXT_BONUS, _FIRST, _INDEXES


@cython.final
cdef class PlayLists:
    cdef Generator _generator
    cdef SearchBoard _board
    cdef MoveList _moves
    cdef Py_ssize_t firsts[2 * sizes.MOST_PLIES]
    cdef Py_ssize_t stops[2 * sizes.MOST_PLIES]
    cdef uint64_t _racks[2 * sizes.MOST_PLIES]

    @cython.locals(at=int)
    cdef int add(self, int ply, int seat, uint64_t rack, bint is_first) except -1 nogil

    @cython.locals(index=Py_ssize_t, move=Move, touched=uint64_t)
    cdef int _copy_untouched(self, int earlier, uint64_t kept) except -1 nogil


@cython.locals(gone=uint64_t, lower=uint64_t)
cdef uint64_t _renumber(uint64_t used, uint64_t kept) noexcept nogil

@cython.locals(line=int, start=int, length=int, size=int)
cdef Move _with_used(Move move, int used) noexcept nogil


@cython.final
cdef class Threats:
    cdef SearchBoard _board
    cdef bytearray _threat_buffer, _cell_buffer
    cdef Move* _threats
    cdef uint32_t* _disturbed
    cdef Py_ssize_t _row_size, _cell_count
    cdef int _count

    @cython.locals(cell=Py_ssize_t, index=Py_ssize_t, rank=int)
    cdef void load(
        self, Move* moves, Py_ssize_t first, Py_ssize_t stop, int rack_size
    ) noexcept nogil

    @cython.locals(still_open=uint64_t, cell=int, step=int, squares=uint64_t)
    cdef int64_t best_score_after(self, Move move) noexcept nogil

    @cython.locals(rank=int)
    cdef inline void _add(self, Move move) noexcept nogil

    @cython.locals(
        line=int, cell=int, step=int, side=int, offset=int, at=int, twin=int, before=int, after=int
    )
    cdef void _mark(self, Move threat, uint32_t mark) noexcept nogil

    cdef inline int _cell(self, int line, int at) noexcept nogil
    cdef inline int _step(self, int line) noexcept nogil


cdef bint _share_slot(Move move, Move other) noexcept nogil


@cython.final
cdef class Outlooks:
    cdef SubRacks _rack
    cdef bytearray _buffer
    cdef Outlook* after_playing
    cdef int64_t _scores[sizes.SUBRACKS]
    cdef int64_t _best_in_1[sizes.SUBRACKS]
    cdef int _usual[sizes.SUBRACKS]

    @cython.locals(index=Py_ssize_t, used=int, mask=uint64_t, played=int)
    cdef void load(self, Move* moves, Py_ssize_t first, Py_ssize_t stop, int count) noexcept nogil

    @cython.locals(tile=int, copies=int, mask=uint64_t, unused=int)
    cdef inline void _list_masks(self) noexcept nogil

    @cython.locals(best=int64_t, tiles=int, tile=int)
    cdef inline void _find_best_in_1(self, int mask) noexcept nogil

    @cython.locals(out_in_2=int64_t, best_in_2=int64_t, part=int, stuck=int64_t)
    cdef inline Outlook _outlook(self, int mask) noexcept nogil


@cython.locals(value=int64_t)
cdef int64_t race(Outlook mine, Outlook theirs, int64_t their_out) noexcept nogil


@cython.final
cdef class MoveOrder:
    cdef SearchGame _game
    cdef MoveList _moves
    cdef PlayLists _lists
    cdef Threats _threats
    cdef Outlooks _mine, _theirs
    cdef Py_ssize_t count, best_out, _capacity
    cdef int64_t best_pruned, _refund
    cdef uint32_t killers[sizes.MOST_PLIES]
    cdef bint _needs_any_win
    cdef uint32_t _hint, _killer
    cdef bytearray _buffer
    cdef int64_t* _items

    @cython.locals(
        seat=int, first=Py_ssize_t, stop=Py_ssize_t, size=int, best=Py_ssize_t, index=Py_ssize_t,
        move=Move,
    )
    cdef int list_own_plays(self, int ply, bint is_first) except -1 nogil

    @cython.locals(seat=int, first=Py_ssize_t, stop=Py_ssize_t)
    cdef Py_ssize_t top_score(self) noexcept nogil

    @cython.locals(seat=int)
    cdef int64_t out_value(self, Move move) noexcept nogil

    @cython.locals(
        seat=int, other=int, heap=Py_ssize_t, first=Py_ssize_t, stop=Py_ssize_t, size=int,
        index=Py_ssize_t, at=Py_ssize_t,
    )
    cdef int add_heap(
        self, int ply, bint is_first, int64_t alpha, int64_t beta, uint32_t hint
    ) except -1 nogil

    @cython.locals(index=Py_ssize_t)
    cdef Py_ssize_t pop(self, Py_ssize_t heap) noexcept nogil

    @cython.locals(first=Py_ssize_t, stop=Py_ssize_t, size=int)
    cdef int _study_opponent(self, int ply, int seat, bint is_first) except -1 nogil

    cdef inline bint _may_go_out(self, int seat) noexcept nogil

    @cython.locals(move=Move, mine=Outlook, their_out=int64_t, at_most=int64_t, estimate=int64_t)
    cdef inline int _consider(self, Py_ssize_t index, int64_t alpha) except -1 nogil

    @cython.locals(seat=int, blocked=int)
    cdef int _add_pass(self, int64_t alpha) except -1 nogil

    @cython.locals(row=int, first=int, col=int, letter=int, used=int)
    cdef int _add_swaps(self, uint64_t rack) except -1 nogil

    @cython.locals(identity=uint32_t)
    cdef inline int _push(self, Py_ssize_t index, int64_t estimate) except -1 nogil

    @cython.locals(item=int64_t, size=Py_ssize_t, child=Py_ssize_t)
    cdef inline void _sift_down(self, Py_ssize_t heap, Py_ssize_t at) noexcept nogil

    cdef int _grow(self) except -1 with gil


@cython.locals(where=uint64_t)
cdef uint32_t move_id(Move move) noexcept nogil
