cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet._base cimport bits
from chevalet._base.bits cimport double_p
from chevalet.engine cimport gil, racks, sizes, structs, wins
from chevalet.engine.evaluation cimport Evaluator
from chevalet.engine.game cimport SearchGame
from chevalet.engine.structs cimport Move, Undo
from chevalet.engine.task cimport Task
from chevalet.engine.wins cimport WinTable

cdef int64_t POINT, TEMPO, _BILLION
cdef int _BREADTH
cdef double _ENDGAME_SCALE, _MOST_POINTS


cdef class Rollouts(Task):
    cdef SearchGame _game
    cdef Evaluator _evaluator
    cdef WinTable _wins
    cdef int _plies, _seat, _keeper
    cdef uint64_t* _kept
    cdef Move _candidate
    cdef tuple _buffers
    cdef Move* _chosen
    cdef Move* _listed
    cdef int64_t* _owners
    cdef int _plies_chosen
    cdef bint _is_going_on
    cdef uint64_t _seed
    cdef Py_ssize_t _first_guess, _guess_count
    cdef int64_t* _results
    cdef int64_t _leave_values[sizes.MOST_SEATS]

    @cython.locals(kept=bytearray, buffer=bytearray, unit=object)
    cpdef results(self, job, uint64_t seed)

    @cython.locals(guess=Py_ssize_t, seed=uint64_t, seat=int)
    cdef int run(self) except -1 nogil

    @cython.locals(count=Py_ssize_t, ply=int)
    cdef _choose_by_function(self)

    @cython.locals(best=Py_ssize_t, values=double_p, row=Py_ssize_t, equity=int64_t, move=Move)
    cdef _take_best(self, int ply, bytearray buffer)

    @cython.locals(undo=Undo, has_move=bint, reply=Move)
    cdef int _play_out(self, Move move, int ply, Py_ssize_t guess) except -1 nogil

    @cython.locals(going_out=int)
    cdef int _find(self, int wanted) except -1 nogil

    @cython.locals(at=int, move=Move, row=Py_ssize_t)
    cdef int _list_replies(self, int ply, Py_ssize_t guess) except -1 nogil

    @cython.locals(
        game_turn=int, is_over=bint, unseen=int, total=int64_t, odds=double, seat=int, lead=int64_t,
        points=double,
    )
    cdef void _keep_result(self, Py_ssize_t guess) noexcept nogil

    @cython.locals(rest=int64_t)
    cdef inline int64_t _value(self, int seat, bint is_over) noexcept nogil


@cython.locals(line=int, start=int, length=int, size=int, tiles=uint64_t, score=int, used=int)
cdef Move _with_equity(Move move, int64_t equity) noexcept nogil
