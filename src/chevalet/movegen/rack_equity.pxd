cimport cython
from libc.stdint cimport int64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t POINT


@cython.final
cdef class RackEquity:
    cdef SubRacks _rack
    cdef bytearray _buffer
    cdef int64_t* leave_values
    cdef int64_t bonuses[10]
    cdef int64_t best_leaves[10]
    cdef int64_t best_points[10]
    cdef int64_t bounds[40]
    cdef int64_t shortfalls[512]

    @cython.locals(index=int)
    cdef void value_leaves(self, LeaveTable leaves, int64_t going_out) noexcept nogil

    @cython.locals(size=int, factor=int, index=int, mask=int, points=int64_t, value=int64_t)
    cdef void find_bounds(self) noexcept nogil

    @cython.locals(
        size=int, points=int64_t, value=int64_t, least=int64_t, spare=int, tiles=int, copies=int,
        swapped=int,
    )
    cdef inline void _find_shortfall(self, int mask) noexcept nogil
