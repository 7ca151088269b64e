cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen cimport gil, structs
from chevalet.movegen.board cimport SearchBoard
from chevalet.movegen.candidates cimport Candidates
from chevalet.movegen.filler cimport SlotFiller
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.move_list cimport MoveList
from chevalet.movegen.rack_equity cimport RackEquity
from chevalet.movegen.slots cimport Slots
from chevalet.movegen.structs cimport Slot
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t ENDLESS, _WORK_BETWEEN_CHECKS, _SLOT_WORK, _CALL_WORK
cdef int _BATCH, _BATCH_FOR_BEST
cdef Py_ssize_t _MOST_MOVES_KEPT, _MOST_GENERATORS_KEPT


@cython.final
cdef class Generator:
    cdef readonly SearchBoard board
    cdef SubRacks rack
    cdef readonly MoveList moves
    cdef int64_t _work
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
cpdef Generator borrow(list pool, WordGraph graph, layout, tile_set, rules)

cpdef give_back(list pool, Generator generator)
