cimport cython
from libc.stdint cimport int64_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.movegen cimport structs
from chevalet.movegen.structs cimport Move
from chevalet.movegen.subracks cimport SubRacks
from chevalet.search cimport records
from chevalet.search.records cimport Outlook

cdef int64_t ENDLESS


@cython.final
cdef class Outlooks:
    cdef SubRacks _rack
    cdef bytearray _buffer
    cdef Outlook* by_rest
    cdef int64_t _scores[512]
    cdef int64_t _best_in_1[512]
    cdef int _usual[512]

    @cython.locals(index=Py_ssize_t, used=int, mask=uint64_t, played=int)
    cdef void load(self, Move* moves, Py_ssize_t first, Py_ssize_t stop, int count) noexcept nogil

    @cython.locals(tile=int, copies=int, mask=uint64_t, unused=int)
    cdef inline void _list_masks(self) noexcept nogil

    @cython.locals(best=int64_t, tiles=int, tile=int)
    cdef inline void _find_best_in_1(self, int mask) noexcept nogil

    @cython.locals(out_in_2=int64_t, best_in_2=int64_t, part=int, stuck=int64_t)
    cdef inline Outlook _outlook(self, int mask) noexcept nogil


@cython.locals(value=int64_t)
cdef int64_t race(Outlook mine, Outlook theirs, int64_t their_out) noexcept nogil
