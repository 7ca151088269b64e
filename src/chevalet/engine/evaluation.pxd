cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet._base cimport bits
from chevalet.engine cimport move_list, racks, sizes, structs
from chevalet.engine.game cimport SearchGame
from chevalet.engine.generator cimport Generator
from chevalet.engine.leaves cimport LeaveTable
from chevalet.engine.network cimport Features
from chevalet.engine.rows cimport Rows
from chevalet.engine.structs cimport Move

cdef int64_t POINT, TEMPO, _LEAVE_SHARE, _POINT_COST, _LAST_TILE_COST


@cython.locals(costs=int64_t)
cpdef double equity(
    int64_t score, int64_t leave, int points_kept, int played, int bag_size, int rack_size
) noexcept nogil


@cython.final
cdef class Evaluator:
    cdef SearchGame _game
    cdef Generator _generator
    cdef LeaveTable _leaves, _last_leaves
    cdef Features _features
    cdef Rows rows
    cdef object function
    cdef bint has_leaves, has_function, _has_network
    cdef int count, _breadth, _short_breadth, _last_breadth
    cdef bytearray _buffer
    cdef Move* moves
    cdef double values[sizes.SHORTLIST]

    @cython.locals(seat=int, rack=uint64_t, found=Py_ssize_t, at=Py_ssize_t)
    cdef int find(self, int wanted, int going_out, int most_exchanged) except -1 nogil

    @cython.locals(best=int, at=int)
    cpdef int choose(self, int most_exchanged) except -2 nogil

    cdef int breadth(self) noexcept nogil

    @cython.locals(is_whole_rack=bint)
    cdef bint goes_out(self, Move move) noexcept nogil

    @cython.locals(seat=int, bag_size=int, played=int, kept=uint64_t, points=int, leave=int64_t)
    cpdef double value(self, Move move) noexcept nogil

    cdef bytearray call(self)

    @cython.locals(at=int)
    cdef int _value_all(self) except -1 nogil

    @cython.locals(at=int, buffer=bytearray)
    cdef int _value_by_function(self) except -1 with gil

    cdef void _prepare(self) noexcept nogil

    @cython.locals(value=double)
    cdef double _full_value(self, Move move) noexcept nogil

