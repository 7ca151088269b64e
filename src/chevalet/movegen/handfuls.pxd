cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.subracks cimport SubRacks
from chevalet.movegen.worth cimport Worth


@cython.final
cdef class Handfuls:
    cdef Worth _worth
    cdef SubRacks _rack
    cdef Keys _factors
    cdef tuple _buffers
    cdef uint64_t _letters
    cdef int capacity, _listed
    cdef uint64_t* keys
    cdef uint64_t* completions
    cdef int64_t* _shortfalls
    cdef int firsts[10]
    cdef int first_stems[10]
    cdef int stops[10]
    cdef int64_t _slacks[10]

    @cython.locals(first=int, middle=int)
    cdef void prepare(self, int size, int64_t slack) noexcept

    @cython.locals(blanks=int, stems=int, size=int)
    cdef int _allocate(self) except -1

    @cython.locals(rack=SubRacks, index=int, mask=int)
    cdef void _list(self, int size) noexcept

    @cython.locals(key=uint64_t, letters=uint64_t)
    cdef void _list_stems(self, int mask, int blanks) noexcept

    cdef inline void _add(self, int mask, uint64_t key, uint64_t completions) noexcept

    @cython.locals(index=int, shortfall=int64_t)
    cdef inline int _keep(self, int first, int stop, int to, int64_t slack) noexcept
