cimport cython
from libc.stdint cimport uint8_t, uint64_t

from chevalet.lexicon cimport bits

@cython.locals(rack=uint64_t, code=cython.uchar)
cpdef uint64_t pack(bytes codes) except? 0

@cython.locals(tile=int)
cpdef bytes unpack(uint64_t rack)

cdef int size(uint64_t rack) noexcept nogil
cdef int code_at(uint64_t rack, int tile) noexcept nogil

@cython.locals(shift=int)
cdef uint64_t with_tile(uint64_t rack, uint64_t code) noexcept nogil

@cython.locals(tile=int)
cdef uint64_t without(uint64_t rack, uint64_t subrack) noexcept nogil

@cython.locals(tile=int)
cdef int first_copy(uint64_t rack, int code) noexcept nogil

@cython.locals(mask=int, tile=int)
cdef int subrack(uint64_t rack, uint64_t part) noexcept nogil

@cython.locals(total=int)
cdef int points(uint64_t rack, uint8_t* values) noexcept nogil
