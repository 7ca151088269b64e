cimport cython
from libc.stdint cimport int64_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport racks, sizes
from chevalet.engine.anagrams cimport Keys
from chevalet.engine.racks cimport SubRacks

cdef int64_t POINT


@cython.final
cdef class LeaveTable:
    cdef tuple _arguments, _buffers
    cdef int _shift, _longest
    cdef uint64_t* _keys
    cdef int64_t* _values
    cdef int64_t _singles[sizes.CODES]
    cdef int64_t _pairs[sizes.CODES * sizes.CODES]
    cdef uint8_t _shapes[sizes.CODES]
    cdef int64_t _balance[sizes.RACK_SIZES * sizes.RACK_SIZES]

    @cython.locals(rack=SubRacks)
    cpdef list values(self, leaves)

    @cython.locals(rack=SubRacks, row=Py_ssize_t, leave=uint64_t, size=int, code=int, _=int)
    cpdef bytearray values_of_counts(self, bytes counts, int kinds)

    @cython.locals(index=int, kept=int, size=int, value=int64_t, slot=uint64_t)
    cdef void fill(self, SubRacks rack, int64_t* values) noexcept nogil

    @cython.locals(mask=uint64_t, code=int, others=uint64_t, second=int, neither=int, both=int64_t)
    cdef void _add_up(self, SubRacks rack, int64_t* sums) noexcept nogil

    @cython.locals(slot=uint64_t)
    cdef inline uint64_t _slot(self, uint64_t key) noexcept nogil

    @cython.locals(key=uint64_t, slot=uint64_t, leaves=bytes, start=Py_ssize_t, end=Py_ssize_t)
    cdef void _list(self, listed, Keys factors)

    @cython.locals(code=int, key=uint64_t, other=int, slot=uint64_t, beyond=int64_t)
    cdef void _fit(self, Keys factors)


@cython.final
cdef class RackEquity:
    cdef SubRacks _rack
    cdef bytearray _buffer
    cdef int64_t* leave_values
    cdef int64_t bonuses[sizes.RACK_SIZES]
    cdef int64_t best_leaves[sizes.RACK_SIZES]
    cdef int64_t best_points[sizes.RACK_SIZES]
    cdef int64_t bounds[sizes.RACK_SIZES * 4]
    cdef int64_t shortfalls[sizes.SUBRACKS]

    @cython.locals(index=int)
    cdef void value_leaves(self, LeaveTable leaves, int64_t going_out) noexcept nogil

    @cython.locals(size=int, factor=int, index=int, mask=int, points=int64_t, value=int64_t)
    cdef void find_bounds(self) noexcept nogil

    @cython.locals(
        size=int, points=int64_t, value=int64_t, least=int64_t, spare=int, tiles=int, copies=int,
        swapped=int,
    )
    cdef inline void _find_shortfall(self, int mask) noexcept nogil
