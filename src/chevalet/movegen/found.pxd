cimport cython
from libc.stdint cimport int64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport int64_p

cdef int64_t ENDLESS


@cython.final
cdef class Found:
    cdef readonly Py_ssize_t count
    cdef int64_t floor
    cdef Py_ssize_t _capacity, _wanted
    cdef bytearray _buffer, _best_buffer, _sorted
    cdef int64_t* _moves
    cdef int64_t* _best

    @cython.locals(at=Py_ssize_t)
    cdef int add(self, int64_t equity, int start, int count, int64_t tiles, int64_t score) except -1

    @cython.locals(kept=Py_ssize_t, move=Py_ssize_t)
    cdef void finish(self) noexcept

    @cython.locals(moves=int64_p, move=Py_ssize_t, rank=int64_t, tiles=int64_t, score=int64_t)
    cpdef tuple move(self, Py_ssize_t index)

    @cython.locals(moves=int64_p, move=Py_ssize_t)
    cpdef tuple scores(self)

    cdef bytearray _in_order(self)

    @cython.locals(
        count=Py_ssize_t, merged=bytearray, spare=bytearray, run=Py_ssize_t, source=int64_p,
        target=int64_p, first=Py_ssize_t,
    )
    cdef bytearray _sort(self)

    @cython.locals(larger=bytearray)
    cdef int _grow(self) except -1

    @cython.locals(index=Py_ssize_t)
    cdef void _raise_floor(self, int64_t equity) noexcept


@cython.locals(found=Found)
cpdef Found _unpickle(list moves)

@cython.locals(codes=bytearray, tile=int)
cdef bytes _codes(int64_t tiles, int count)

cdef bint _comes_first(int64_t* moves, Py_ssize_t move, Py_ssize_t other) noexcept
cdef void _copy_move(int64_t* target, Py_ssize_t to, int64_t* source, Py_ssize_t move) noexcept

@cython.locals(left=Py_ssize_t, right=Py_ssize_t, to=Py_ssize_t, from_left=bint)
cdef void _merge(
    int64_t* source, int64_t* target, Py_ssize_t first, Py_ssize_t middle, Py_ssize_t stop
) noexcept
