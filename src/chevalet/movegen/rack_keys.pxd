cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.rack_equity cimport RackEquity
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t ENDLESS


@cython.final
cdef class RackKeys:
    cdef SubRacks _rack
    cdef RackEquity _equity
    cdef Keys _factors
    cdef tuple _buffers
    cdef uint64_t _letters
    cdef int capacity, _listed
    cdef uint64_t* keys
    cdef uint64_t* completions
    cdef uint64_t* _masks
    cdef int firsts[10]
    cdef int first_stems[10]
    cdef int stops[10]
    cdef int64_t _slacks[10]

    @cython.locals(size=int)
    cdef void clear(self) noexcept nogil

    @cython.locals(first=int, middle=int)
    cdef void prepare(self, int size, int64_t slack) noexcept nogil

    @cython.locals(listed=Py_ssize_t, index=int, mask=int)
    cdef void _list(self, int size) noexcept nogil

    @cython.locals(key=uint64_t, letters=uint64_t, prime=uint64_t)
    cdef void _list_stems(self, int mask, int blanks) noexcept nogil

    cdef inline void _add_stem(self, int mask, uint64_t key, uint64_t completions) noexcept nogil

    @cython.locals(index=int, mask=uint64_t)
    cdef inline int _keep(self, int first, int stop, int to, int64_t slack) noexcept nogil
