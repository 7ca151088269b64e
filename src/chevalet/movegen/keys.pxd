cimport cython
from libc.stdint cimport uint64_t

from chevalet.lexicon cimport bits


@cython.final
cdef class Keys:
    cdef bytearray _buffer
    cdef uint64_t* primes
    cdef uint64_t* inverses
    cdef uint64_t empty

    @cython.locals(key=uint64_t, code=cython.uchar)
    cdef uint64_t of(self, bytes codes) except 0
