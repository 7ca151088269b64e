cimport cython
from libc.stdint cimport int64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t POINT


@cython.final
cdef class Worth:
    cdef SubRacks rack
    cdef tuple _buffers
    cdef int64_t* kept_values
    cdef int64_t* shortfalls
    cdef int64_t bonuses[10]
    cdef int64_t best_kept[10]
    cdef int64_t _most[30]
    cdef int64_t _most_points[10]

    @cython.locals(known=int64_t, beyond=int64_t)
    cdef int64_t most_from_tiles(self, int count, int64_t word_factor) noexcept

    cdef void _value_leaves(self, LeaveTable leaves)

    @cython.locals(
        rack=SubRacks, count=int, factor=int, index=int, mask=int, points=int64_t, value=int64_t
    )
    cdef void _find_best(self, tuple bonuses)

    @cython.locals(
        rack=SubRacks, index=int, mask=int, count=int, points=int64_t, value=int64_t,
        least=int64_t, spare=int, tiles=int, copies=int, swapped=int,
    )
    cdef void _find_shortfalls(self) noexcept
