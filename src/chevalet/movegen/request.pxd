cimport cython
from libc.stdint cimport uint8_t, uint64_t

from chevalet.movegen cimport gil, racks
from chevalet.movegen.generator cimport Generator
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.task cimport Task
from chevalet.movegen.unpacking cimport FoundMoves


cdef class _Request(Task):
    cdef Generator generator
    cdef const uint8_t* cells
    cdef uint64_t rack
    cdef LeaveTable leaves
    cdef int wanted, going_out, most_exchanged

    cdef int run(self) except -1 nogil


@cython.locals(cells=bytes, request=_Request)
cpdef FoundMoves find_moves(
    board, rack, lexicon, rules, int wanted, LeaveTable leaves=*, int going_out=*,
    int most_exchanged=*,
)
