cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.keys cimport Keys


@cython.final
cdef class SubRacks:
    cdef int size, blanks, count, count_without_blanks
    cdef uint64_t held
    cdef uint8_t codes[9]
    cdef uint16_t copies[64]
    cdef uint8_t values[128]
    cdef uint16_t masks[512]
    cdef uint8_t sizes[512]
    cdef uint16_t points[512]
    cdef uint64_t keys[512]
    cdef uint16_t rests[512]

    @cython.locals(best=int)
    cdef int best_value(self, uint64_t letters) noexcept

    @cython.locals(left=uint64_t, tile=int)
    cdef uint64_t used_up(self, int mask) noexcept

    @cython.locals(code=int, tile=int)
    cdef void _read(self, bytes codes, tuple values)

    @cython.locals(
        first=int, tile=int, code=int, stop=int, index=int, smaller=int, mask=int, rest=int
    )
    cdef void _list(self, Keys factors)
