cimport cython
from libc.stdint cimport int64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.structs cimport Move

cdef int64_t ENDLESS


@cython.final
cdef class MoveList:
    cdef Py_ssize_t count, capacity, wanted, _most_wanted
    cdef int64_t floor
    cdef bytearray buffer, _best_buffer
    cdef Move* items
    cdef int64_t* _best

    @cython.locals(index=Py_ssize_t)
    cdef int clear(self, Py_ssize_t wanted) except -1 nogil

    cdef int add(self, Move move) except -1 nogil

    @cython.locals(kept=Py_ssize_t, index=Py_ssize_t)
    cdef void drop_below_floor(self) noexcept nogil

    @cython.locals(index=Py_ssize_t)
    cdef inline void _raise_floor(self, int64_t equity) noexcept nogil

    cdef int _allocate_best(self, Py_ssize_t count) except -1 with gil
    cdef int _grow(self) except -1 with gil
