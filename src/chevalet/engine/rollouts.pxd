cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport gil, move_list, racks, sizes, structs, wins
from chevalet.engine.game cimport SearchGame
from chevalet.engine.generator cimport Generator
from chevalet.engine.leaves cimport LeaveTable
from chevalet.engine.structs cimport Move, Undo
from chevalet.engine.task cimport Task
from chevalet.engine.wins cimport WinTable

cdef int64_t POINT, TEMPO, _BILLION
cdef double _ENDGAME_SCALE


cdef class Rollouts(Task):
    cdef SearchGame _game
    cdef Generator _generator
    cdef LeaveTable _leaves, _last_leaves
    cdef WinTable _wins
    cdef int _plies, _seat, _keeper
    cdef uint64_t* _kept
    cdef Move _candidate, _best_move
    cdef uint64_t _seed
    cdef Py_ssize_t _first_guess, _guess_count
    cdef int64_t* _results
    cdef int64_t _leave_values[sizes.MOST_SEATS]

    @cython.locals(kept=bytearray, buffer=bytearray, unit=object)
    cpdef results(self, job, uint64_t seed)

    @cython.locals(guess=Py_ssize_t, seed=uint64_t, seat=int)
    cdef int run(self) except -1 nogil

    @cython.locals(undo=Undo)
    cdef int _play_out(self, Move move, int plies, Py_ssize_t guess) except -1 nogil

    @cython.locals(seat=int, rack=uint64_t, going_out=int, count=Py_ssize_t)
    cdef int _find_best_move(self) except -1 nogil

    @cython.locals(
        game_turn=int, is_over=bint, unseen=int, total=int64_t, odds=double, seat=int, lead=int64_t,
        points=double,
    )
    cdef void _keep_result(self, Py_ssize_t guess) noexcept nogil

    @cython.locals(rest=int64_t)
    cdef inline int64_t _value(self, int seat, bint is_over) noexcept nogil
