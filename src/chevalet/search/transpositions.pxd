cimport cython
from libc.stdint cimport uint64_t

from chevalet.search cimport records
from chevalet.search.records cimport Entry


@cython.final
cdef class TranspositionTable:
    cdef uint64_t _mask
    cdef bytearray _buffer
    cdef Entry* _entries

    @cython.locals(at=uint64_t)
    cdef Entry find(self, uint64_t key) noexcept nogil

    @cython.locals(at=uint64_t)
    cdef void store(self, Entry entry) noexcept nogil
