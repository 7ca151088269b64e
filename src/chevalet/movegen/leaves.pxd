cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport racks
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.subracks cimport SubRacks


@cython.final
cdef class LeaveTable:
    cdef tuple _arguments, _buffers
    cdef int _shift, _longest
    cdef uint64_t* _keys
    cdef int64_t* _values
    cdef int64_t _singles[64]
    cdef int64_t _pairs[4096]
    cdef uint8_t _shapes[64]
    cdef int64_t _balance[100]

    @cython.locals(rack=SubRacks)
    cpdef value(self, leave)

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
