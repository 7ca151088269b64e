cimport cython
from libc.stdint cimport int64_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport gil, racks, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.candidates cimport Candidates
from chevalet.engine.leaves cimport LeaveTable, RackEquity
from chevalet.engine.move_list cimport MoveList
from chevalet.engine.packing cimport FoundMoves
from chevalet.engine.racks cimport SubRacks
from chevalet.engine.slots cimport SlotFiller, Slots
from chevalet.engine.structs cimport Slot
from chevalet.engine.task cimport Task
from chevalet.lexicon.graph cimport WordGraph

cdef int64_t ENDLESS, POINT, _WORK_BETWEEN_CHECKS, _SLOT_WORK, _CALL_WORK
cdef int _BATCH, _BATCH_FOR_BEST
cdef Py_ssize_t _MOST_MOVES_KEPT, _MOST_GENERATORS_KEPT


@cython.final
cdef class Generator:
    cdef readonly SearchBoard board
    cdef SubRacks rack
    cdef readonly MoveList moves
    cdef int64_t work, _last_check
    cdef object _rules
    cdef int _most_playable
    cdef RackEquity _equity
    cdef Slots _slots
    cdef Candidates _candidates
    cdef SlotFiller _filler
    cdef int _batch[32]
    cdef int _answers[32]

    cdef set_rules(self, rules)

    @cython.locals(line=int, anchors=uint64_t)
    cpdef int generate(
        self, uint64_t rack, int wanted, LeaveTable leaves, int going_out, int most_exchanged
    ) except -1 nogil

    @cython.locals(equity=int64_t)
    cpdef int64_t regret(
        self, uint64_t rack, uint64_t played, int score, LeaveTable leaves, int most_exchanged
    ) except -1

    @cython.locals(line=int)
    cdef int add_new_plays(self, uint64_t rack) except -1 nogil

    cdef int _load(self, uint64_t rack, LeaveTable leaves, int going_out) except -1 nogil

    @cython.locals(index=int, used=int, equity=int64_t, size=int, tiles=uint64_t, tile=int)
    cdef int _add_exchanges(self, int most) except -1 nogil

    @cython.locals(
        size=int, at=int, slot=Slot, answer=int, first=Py_ssize_t, listed=Py_ssize_t,
        count=Py_ssize_t,
    )
    cdef int _fill_slots(self) except -1 nogil

    @cython.locals(size=int, floor=int64_t, index=int, slack=int64_t)
    cdef inline int _ask_for_batch(self) except -1 nogil

    cdef inline int _count_work(self, int64_t work) except -1 nogil


@cython.locals(generator=Generator)
cpdef Generator borrow(lexicon, board, rules)

cpdef give_back(lexicon, Generator generator)


cdef class _Request(Task):
    cdef Generator generator
    cdef const uint8_t* cells
    cdef uint64_t rack
    cdef LeaveTable leaves
    cdef int wanted, going_out, most_exchanged

    cdef int run(self) except -1 nogil


@cython.locals(cells=bytes, request=_Request)
cpdef FoundMoves find_moves(
    board, rack, lexicon, rules, int wanted, LeaveTable leaves=*, int going_out=*,
    int most_exchanged=*,
)
