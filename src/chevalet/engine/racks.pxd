cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport sizes
from chevalet.engine.anagrams cimport Keys


@cython.locals(rack=uint64_t, code=cython.uchar)
cpdef uint64_t pack(bytes codes) except? 0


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


@cython.final
cdef class SubRacks:
    cdef Keys _factors
    cdef bytearray _buffer
    cdef int64_t* scratch
    cdef int size, blanks, count, count_without_blanks
    cdef uint64_t letters
    cdef uint8_t codes[sizes.MOST_TILES]
    cdef uint16_t copies[sizes.CODES]
    cdef uint16_t masks[sizes.SUBRACKS]
    cdef uint16_t tile_counts[sizes.SUBRACKS]
    cdef uint16_t points[sizes.SUBRACKS]
    cdef uint64_t keys[sizes.SUBRACKS]
    cdef uint16_t rests[sizes.SUBRACKS]

    @cython.locals(tile=int, code=int)
    cdef void load(self, uint64_t rack, uint8_t* values) noexcept nogil

    @cython.locals(left=uint64_t, tile=int)
    cdef uint64_t used_up(self, int mask) noexcept nogil

    @cython.locals(
        count=int, first=int, tile=int, code=int, value=int, prime=uint64_t, copies=int,
        left_out=int, stop=int, index=int, smaller=int, mask=int,
    )
    cdef void _list(self, uint8_t* values) noexcept nogil
