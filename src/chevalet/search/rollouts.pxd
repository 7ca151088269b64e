cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport gil, sorted_moves, structs
from chevalet.movegen.generator cimport Generator
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.structs cimport Move
from chevalet.movegen.task cimport Task
from chevalet.search.game cimport SearchGame
from chevalet.search.records cimport Undo

cdef int64_t POINT, TEMPO


cdef class Rollouts(Task):
    cdef SearchGame _game
    cdef Generator _generator
    cdef LeaveTable _leaves, _last_leaves
    cdef int _plies, _seat
    cdef Move _candidate, _best_move
    cdef uint64_t _seed
    cdef Py_ssize_t _first_guess, _guess_count
    cdef int64_t* _leads
    cdef int64_t _leave_values[4]

    @cython.locals(buffer=bytearray, unit=object)
    cpdef list leads(self, Move candidate, uint64_t seed, guesses)

    @cython.locals(guess=Py_ssize_t, seat=int)
    cdef int run(self) except -1 nogil

    @cython.locals(undo=Undo)
    cdef int _play_out(self, Move move, int plies, Py_ssize_t guess) except -1 nogil

    @cython.locals(seat=int, rack=uint64_t, going_out=int, count=Py_ssize_t)
    cdef int _find_best_move(self) except -1 nogil

    @cython.locals(is_over=bint, total=int64_t, seat=int, value=int64_t)
    cdef int64_t _lead(self) noexcept nogil
