cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport gil, ordering, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.game cimport SearchGame
from chevalet.engine.move_list cimport MoveList
from chevalet.engine.ordering cimport MoveOrder
from chevalet.engine.structs cimport Entry, Move, Undo
from chevalet.engine.task cimport Task

cdef int64_t ENDLESS, _WIDENING, _WIDEST
cdef int _NO_LINE, _ANSWER


@cython.final
cdef class TranspositionTable:
    cdef uint64_t _mask
    cdef bytearray _buffer
    cdef Entry* _entries

    @cython.locals(at=uint64_t)
    cdef Entry find(self, uint64_t key) noexcept nogil

    @cython.locals(at=uint64_t)
    cdef void store(self, Entry entry) noexcept nogil


cdef class Solver(Task):
    cdef readonly int64_t value, nodes
    cdef readonly bint is_proven, is_whole, is_spent
    cdef SearchGame _game
    cdef SearchBoard _board
    cdef MoveList _moves
    cdef MoveOrder _order
    cdef TranspositionTable _table
    cdef int64_t _budget, _widest
    cdef bint _was_proven
    cdef uint32_t _best_id
    cdef bytearray _line_buffer
    cdef Move* _lines
    cdef int _lengths[sizes.MOST_PLIES + 3]

    @cython.locals(at=int)
    cpdef list solve(self, int64_t widest=*)

    @cython.locals(width=int64_t, idle_turns=int, idle_limit=int)
    cdef int run(self) except -1 nogil

    @cython.locals(limit=int, needed=int)
    cdef void _shorten_blockage(self) noexcept nogil

    @cython.locals(
        key=uint64_t, entry=Entry, is_known=bint, nodes=int64_t, listed=Py_ssize_t,
        heap=Py_ssize_t, value=int64_t, low=int64_t, high=int64_t, searched=int, effort=int,
    )
    cdef int64_t _search(
        self, int ply, int64_t alpha, int64_t beta, int64_t width, bint is_first
    ) except 0x7FFFFFFFFFFFFFFFLL nogil

    @cython.locals(
        best=int64_t, best_id=uint32_t, is_proven=bint, heap=Py_ssize_t, move=Move, rank=int64_t,
        to_beat=int64_t, value=int64_t,
    )
    cdef int64_t _try_moves(
        self, int ply, int64_t alpha, int64_t beta, int64_t width, bint is_first, uint32_t hint
    ) except 0x7FFFFFFFFFFFFFFFLL nogil

    cdef int64_t _give_up(self, int ply, Move move) noexcept nogil

    @cython.locals(move=Move, value=int64_t)
    cdef int64_t _go_out(self, int ply) noexcept nogil

    @cython.locals(value=int64_t)
    cdef int64_t _try(
        self, int ply, Move move, int64_t alpha, int64_t beta, int64_t width, bint is_likely
    ) except 0x7FFFFFFFFFFFFFFFLL nogil

    @cython.locals(seat=int, score=int64_t, undo=Undo, value=int64_t, has_drawn=bint)
    cdef int64_t _follow(
        self, int ply, Move move, int64_t alpha, int64_t beta, int64_t width
    ) except 0x7FFFFFFFFFFFFFFFLL nogil

    @cython.locals(at=int)
    cdef void _keep_line(self, int row, Move move, int sequel) noexcept nogil

    @cython.locals(at=int)
    cdef void _answer(self, int64_t value) noexcept nogil

    @cython.locals(turns=uint64_t)
    cdef uint64_t _key(self) noexcept nogil
