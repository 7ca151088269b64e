cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.board cimport SearchBoard
from chevalet.movegen.structs cimport Move

cdef int _MOST_THREATS


@cython.final
cdef class Threats:
    cdef SearchBoard _board
    cdef bytearray _threat_buffer, _cell_buffer
    cdef Move* _threats
    cdef uint32_t* _disturbed
    cdef Py_ssize_t _row_size, _cell_count
    cdef int _count

    @cython.locals(cell=Py_ssize_t, index=Py_ssize_t, rank=int)
    cdef void load(
        self, Move* moves, Py_ssize_t first, Py_ssize_t stop, int rack_size
    ) noexcept nogil

    @cython.locals(still_open=uint64_t, cell=int, step=int, squares=uint64_t)
    cdef int64_t best_score_after(self, Move move) noexcept nogil

    @cython.locals(rank=int)
    cdef inline void _add(self, Move move) noexcept nogil

    @cython.locals(
        line=int, cell=int, step=int, side=int, offset=int, at=int, twin=int, before=int, after=int
    )
    cdef void _mark(self, Move threat, uint32_t mark) noexcept nogil

    cdef inline int _cell(self, int line, int at) noexcept nogil
    cdef inline int _step(self, int line) noexcept nogil


cdef bint _share_slot(Move move, Move other) noexcept nogil
