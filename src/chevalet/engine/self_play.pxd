cimport cython
from libc.stdint cimport uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport gil, racks, sizes, structs, wins
from chevalet.engine.evaluation cimport Evaluator
from chevalet.engine.game cimport SearchGame
from chevalet.engine.structs cimport Move
from chevalet.engine.task cimport Task
from chevalet.engine.wins cimport WinTable

cdef int _MOST_IDLE_TURNS, _SURE


cdef class Table(Task):
    cdef SearchGame _game
    cdef Evaluator _first, _second
    cdef WinTable _wins
    cdef readonly int turns
    cdef int _patience, _capacity, _idle_turns
    cdef int _exchanges[2]
    cdef bytearray _buffer
    cdef Move* _log

    @cython.locals(at=int, move=Move)
    cpdef rows(self, games)

    cdef int _make(self, Move move) except -1 nogil

    @cython.locals(is_patient=bint, most=int)
    cdef int run(self) except -1 nogil

    @cython.locals(best=int)
    cdef int _take_turn(self, Evaluator player, int most) except -1 nogil

    @cython.locals(
        seat=int, ending=Move, chance=int, value=double, own=int, theirs=int, can_go_out=bint,
        blocked=int, kept=double, best=int, hope=int,
    )
    cdef int _take_last_turn(self, Evaluator player) except -1 nogil

    @cython.locals(kept=int, odds=double, chance=int)
    cdef int _chance_after(self, Move move, double value) noexcept nogil

    @cython.locals(rack=uint64_t, tiles=uint64_t, tile=int, code=uint64_t, kind=int)
    cdef Move _idle_move(self, int exchanged) noexcept nogil

    cdef int _grow(self) except -1 with gil


cdef int _result(double spread) noexcept nogil
