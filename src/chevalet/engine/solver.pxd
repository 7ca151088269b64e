cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport gil, ordering, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.game cimport SearchGame
from chevalet.engine.move_list cimport MoveList
from chevalet.engine.ordering cimport MoveOrder
from chevalet.engine.structs cimport Entry, Move, Node, Undo
from chevalet.engine.task cimport Task

cdef int64_t ENDLESS, _WORK_A_NODE
cdef int _NO_LINE


@cython.final
cdef class TranspositionTable:
    cdef uint64_t _mask
    cdef bytearray _buffer
    cdef Entry* _entries

    cdef _allocate(self, Py_ssize_t size)

    @cython.locals(old=bytearray, size=Py_ssize_t, at=Py_ssize_t)
    cdef make_room(self, uint64_t nodes)

    @cython.locals(at=uint64_t)
    cdef Entry find(self, uint64_t key) noexcept nogil

    @cython.locals(at=uint64_t)
    cdef void store(self, Entry entry) noexcept nogil


cdef class Solver(Task):
    cdef readonly int64_t value, nodes
    cdef readonly bint is_proven
    cdef SearchGame _game
    cdef SearchBoard _board
    cdef MoveList _moves
    cdef MoveOrder _order
    cdef TranspositionTable _table
    cdef int64_t _most_nodes
    cdef Py_ssize_t _root_count
    cdef int _ply, _idle_limit
    cdef bint _has_value, _has_root_lists
    cdef bytearray _line_buffer, _path_buffer
    cdef Move* _lines
    cdef Node* _path
    cdef int _lengths[sizes.MOST_PLIES + 2]

    cpdef start(self, Move move, int64_t alpha, int64_t beta, int64_t width)
    cpdef advance(self, int64_t nodes)

    @cython.locals(ply=int)
    cpdef stop(self)

    @cython.locals(ply=int)
    cdef int run(self) except -1 nogil

    @cython.locals(key=uint64_t, entry=Entry, is_known=bint, is_enough=bint)
    cdef int _open(
        self, int ply, int64_t alpha, int64_t beta, int64_t width, bint is_first
    ) except -1 nogil

    @cython.locals(work=int64_t, best=int64_t, alpha=int64_t)
    cdef int _expand(self, int ply, bint is_first, uint32_t hint) except -1 nogil

    @cython.locals(move=Move)
    cdef int64_t _go_out(self, int ply) noexcept nogil

    @cython.locals(is_cut_off=bint, is_in_width=bint)
    cdef bint _has_move_to_try(self, int ply) noexcept nogil

    @cython.locals(rank=int64_t, beta=int64_t)
    cdef int _try_next_move(self, int ply) except -1 nogil

    @cython.locals(
        move=Move, alpha=int64_t, seat=int, undo=Undo, gain=int64_t, count=int64_t,
        has_new_tiles=bint, is_first=bint, is_over=bint,
    )
    cdef int _descend(self, int ply, int64_t beta, int64_t width) except -1 nogil

    @cython.locals(move=Move, beta=int64_t, width=int64_t, value=int64_t, is_better=bint)
    cdef int _back_up(self, int ply) except -1 nogil

    @cython.locals(is_sure=bint)
    cdef void _record(self, int ply, Move move, int64_t value) noexcept nogil

    @cython.locals(node=Node, is_whole=bint, low=int64_t, high=int64_t, width=int, effort=int)
    cdef void _close(self, int ply) noexcept nogil

    cdef void _unmake(self, int ply) noexcept nogil

    @cython.locals(limit=int, needed=int)
    cdef void _shorten_blockage(self) noexcept nogil

    @cython.locals(first=int, source=int, at=int)
    cdef void _keep_line(self, int row, Move move, int sequel) noexcept nogil
