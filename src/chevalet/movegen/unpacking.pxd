cimport cython

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.sorted_moves cimport SortedMoves
from chevalet.movegen.structs cimport Move

cdef object _new, _new_tuple, _set


@cython.final
cdef class FoundMoves:
    cdef readonly SortedMoves packed
    cdef readonly Py_ssize_t count
    cdef readonly object board, rack, rules

    cpdef equity(self, Py_ssize_t index)
    cpdef move(self, Py_ssize_t index)
    cpdef play(self, Py_ssize_t index)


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
