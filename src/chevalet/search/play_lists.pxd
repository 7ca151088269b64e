cimport cython
from libc.stdint cimport uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport racks, structs
from chevalet.movegen.board cimport SearchBoard
from chevalet.movegen.generator cimport Generator
from chevalet.movegen.move_list cimport MoveList
from chevalet.movegen.structs cimport Move
from chevalet.search cimport records


@cython.final
cdef class PlayLists:
    cdef Generator _generator
    cdef SearchBoard _board
    cdef MoveList _moves
    cdef Py_ssize_t firsts[2 * records.MOST_PLIES]
    cdef Py_ssize_t stops[2 * records.MOST_PLIES]
    cdef uint64_t _racks[2 * records.MOST_PLIES]

    @cython.locals(at=int)
    cdef int add(self, int ply, int seat, uint64_t rack, bint is_first) except -1 nogil

    @cython.locals(index=Py_ssize_t, move=Move, touched=uint64_t)
    cdef int _copy_untouched(self, int earlier, uint64_t kept) except -1 nogil


@cython.locals(gone=uint64_t, lower=uint64_t)
cdef uint64_t _renumber(uint64_t used, uint64_t kept) noexcept nogil

@cython.locals(line=int, start=int, length=int, size=int)
cdef Move _with_used(Move move, int used) noexcept nogil
