cimport cython
from libc.stdint cimport uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.structs cimport BloomFilter

cdef bytearray new_buffer(Py_ssize_t key_count)
cdef BloomFilter over(bytearray buffer) noexcept

@cython.locals(index=Py_ssize_t, key=uint64_t)
cdef void add(BloomFilter filter, uint64_t* keys, Py_ssize_t count) noexcept nogil

@cython.locals(total=Py_ssize_t, index=Py_ssize_t)
cdef Py_ssize_t select(
    BloomFilter filter, uint64_t* keys, Py_ssize_t count, uint64_t factor, uint32_t* selected
) noexcept nogil

@cython.locals(total=Py_ssize_t, longer=uint64_t)
cdef Py_ssize_t select_letters(
    BloomFilter filter, uint64_t key, uint64_t letters, uint64_t* primes, uint64_t* selected
) noexcept nogil

@cython.locals(cell=uint64_t)
cdef uint64_t _may_hold(BloomFilter filter, uint64_t key) noexcept nogil
