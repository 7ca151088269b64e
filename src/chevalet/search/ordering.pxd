cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport racks, structs
from chevalet.movegen.move_list cimport MoveList
from chevalet.movegen.structs cimport Move
from chevalet.search cimport outlooks, records
from chevalet.search.game cimport SearchGame
from chevalet.search.outlooks cimport Outlooks
from chevalet.search.play_lists cimport PlayLists
from chevalet.search.records cimport Outlook
from chevalet.search.threats cimport Threats

cdef int64_t ENDLESS, _KILLER_BONUS, _FIRST, _INDEXES


@cython.final
cdef class MoveOrder:
    cdef SearchGame _game
    cdef MoveList _moves
    cdef PlayLists _lists
    cdef Threats _threats
    cdef Outlooks _mine, _theirs
    cdef Py_ssize_t count, best_out, _capacity
    cdef int64_t best_pruned
    cdef uint32_t killers[records.MOST_PLIES]
    cdef uint32_t _hint, _killer
    cdef bytearray _buffer
    cdef int64_t* _items

    @cython.locals(
        seat=int, first=Py_ssize_t, stop=Py_ssize_t, size=int, best=Py_ssize_t, index=Py_ssize_t,
        move=Move,
    )
    cdef int list_own_plays(self, int ply, bint is_first) except -1 nogil

    @cython.locals(
        seat=int, other=int, heap=Py_ssize_t, first=Py_ssize_t, stop=Py_ssize_t, size=int,
        index=Py_ssize_t, at=Py_ssize_t,
    )
    cdef int add_heap(self, int ply, bint is_first, int64_t alpha, uint32_t hint) except -1 nogil

    @cython.locals(index=Py_ssize_t)
    cdef Py_ssize_t pop(self, Py_ssize_t heap) noexcept nogil

    @cython.locals(first=Py_ssize_t, stop=Py_ssize_t, size=int)
    cdef int _study_opponent(self, int ply, int seat, bint is_first) except -1 nogil

    cdef inline bint _may_go_out(self, int seat) noexcept nogil

    @cython.locals(move=Move, mine=Outlook, their_out=int64_t, at_most=int64_t)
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
