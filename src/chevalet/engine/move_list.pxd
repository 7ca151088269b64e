cimport cython
from libc.stdint cimport int64_t

from chevalet._base cimport bits
from chevalet.engine cimport sizes, structs
from chevalet.engine.structs cimport Move, Move_p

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


@cython.final
cdef class SortedMoves:
    cdef readonly Py_ssize_t count
    cdef bytearray _buffer
    cdef bint _is_sorted

    cpdef Move at(self, Py_ssize_t index)

    cdef Move* in_order(self) except? NULL

    @cython.locals(moves=Move_p, index=Py_ssize_t)
    cpdef tuple scores(self)

    @cython.locals(
        count=Py_ssize_t, merged=bytearray, spare=bytearray, run=Py_ssize_t, source=Move_p,
        target=Move_p, first=Py_ssize_t,
    )
    cdef _sort(self)


cpdef SortedMoves copy_of(MoveList moves)

cdef Move best_of(Move* moves, Py_ssize_t count) noexcept nogil

@cython.locals(best=Py_ssize_t, index=Py_ssize_t)
cdef Py_ssize_t best_index(Move* moves, Py_ssize_t first, Py_ssize_t stop) noexcept nogil

cpdef tuple sort_key(Move move)

@cython.locals(rank=int64_t, other_rank=int64_t)
cdef bint _comes_first(Move* moves, Py_ssize_t index, Py_ssize_t other) noexcept nogil

@cython.locals(line=int)
cdef int64_t _rank(Move move) noexcept nogil

@cython.locals(left=Py_ssize_t, right=Py_ssize_t, to=Py_ssize_t, from_left=bint)
cdef void _merge(
    Move* source, Move* target, Py_ssize_t first, Py_ssize_t middle, Py_ssize_t stop
) noexcept nogil

@cython.locals(listed=MoveList)
cpdef SortedMoves _unpickle(list moves)
