cimport cython
from libc.stdint cimport int16_t, uint8_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport int64_p
from chevalet.movegen.structs cimport Move, Move_p
from chevalet.movegen.unpacking cimport FoundMoves

@cython.locals(moves=Move_p, height=int, scores=int64_p, index=Py_ssize_t, move=Move)
cdef _fill_words(FoundMoves found, uint8_t* rows, uint8_t* cols, uint8_t* across, bytearray buffer)

@cython.locals(
    moves=Move_p, cells=bytes, height=int, width=int, index=Py_ssize_t, move=Move, cell=int,
    step=int, tile=int,
)
cdef _fill_tiles(FoundMoves found, uint8_t* tiles, int16_t* squares, int columns)

@cython.locals(moves=Move_p, codes=bytes, index=Py_ssize_t, tile=Py_ssize_t)
cdef _fill_leaves(FoundMoves found, uint8_t* leaves, int kinds)
