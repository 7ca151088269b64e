cimport cython
from libc.stdint cimport int16_t, uint8_t

from chevalet._base cimport bits
from chevalet._base.bits cimport int64_p
from chevalet.engine cimport racks, sizes, structs
from chevalet.engine.move_list cimport SortedMoves
from chevalet.engine.structs cimport Move, Move_p

cdef object _new, _new_tuple, _set


@cython.final
cdef class FoundMoves:
    cdef readonly SortedMoves packed
    cdef readonly Py_ssize_t count
    cdef readonly object board, rack, rules

    cpdef equity(self, Py_ssize_t index)
    @cython.locals(move=Move)
    cpdef move(self, Py_ssize_t index)
    cpdef play(self, Py_ssize_t index)


cpdef swapped_square(Move move)
cpdef tiles_played(Move move)
cpdef unpack(Move move, board, rack, rules)

@cython.locals(codes=bytearray, tile=int)
cdef bytes _codes(Move move)

cdef _scored_play(Move move, board, rack, rules)

@cython.locals(
    cells=bytes, codes=bytes, height=int, width=int, across=bint, row=int, col=int, word=bytearray,
    squares=list, at=int,
)
cdef _play(Move move, board)

@cython.locals(leave=bytearray, tile=Py_ssize_t)
cdef bytes _leave(bytes rack, int used)



cpdef Move as_packed(move, equity, board, rack) except *


@cython.locals(moves=Move_p, height=int, scores=int64_p, index=Py_ssize_t, move=Move)
cdef _fill_words(FoundMoves found, uint8_t* rows, uint8_t* cols, uint8_t* across, bytearray buffer)

@cython.locals(
    moves=Move_p, cells=bytes, height=int, width=int, index=Py_ssize_t, move=Move, cell=int,
    step=int, tile=int,
)
cdef _fill_tiles(FoundMoves found, uint8_t* tiles, int16_t* squares, int columns)

@cython.locals(moves=Move_p, codes=bytes, index=Py_ssize_t, tile=Py_ssize_t)
cdef _fill_leaves(FoundMoves found, uint8_t* leaves, int kinds)
