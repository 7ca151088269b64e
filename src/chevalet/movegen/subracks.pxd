cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.keys cimport Keys


@cython.final
cdef class SubRacks:
    cdef Keys _factors
    cdef bytearray _buffer
    cdef int64_t* scratch
    cdef int size, blanks, count, count_without_blanks
    cdef uint64_t letters
    cdef uint8_t codes[9]
    cdef uint16_t copies[64]
    cdef uint16_t masks[512]
    cdef uint16_t sizes[512]
    cdef uint16_t points[512]
    cdef uint64_t keys[512]
    cdef uint16_t rests[512]

    @cython.locals(tile=int, code=int)
    cdef void load(self, uint64_t rack, uint8_t* values) noexcept nogil

    @cython.locals(left=uint64_t, tile=int)
    cdef uint64_t used_up(self, int mask) noexcept nogil

    @cython.locals(
        count=int, first=int, tile=int, code=int, value=int, prime=uint64_t, copies=int,
        left_out=int, stop=int, index=int, smaller=int, mask=int,
    )
    cdef void _list(self, uint8_t* values) noexcept nogil
