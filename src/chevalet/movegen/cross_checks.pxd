cimport cython
from libc.stdint cimport uint8_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen cimport structs
from chevalet.movegen.structs cimport CrossCheck

cdef int _CACHE_BITS, _LONGEST_CACHED


@cython.final
cdef class CrossChecker:
    cdef WordGraph _graph
    cdef bytearray _key_buffer, _answer_buffer
    cdef uint64_t* _keys
    cdef CrossCheck* _answers
    cdef CrossCheck unconstrained

    @cython.locals(key=uint64_t, at=int, entry=uint64_t)
    cdef CrossCheck check(self, uint8_t* tiles, int gap, int length) noexcept nogil

    @cython.locals(node=int, hooks=uint64_t)
    cdef CrossCheck _look_up(self, uint8_t* tiles, int gap, int length) noexcept nogil
