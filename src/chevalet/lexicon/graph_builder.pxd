cimport cython
from libc.stdint cimport uint64_t

from chevalet.lexicon cimport bits


@cython.final
cdef class _Builder:
    cdef readonly object masks, arcs
    cdef dict closed
    cdef bytes last_word
    cdef uint64_t open_masks[64]
    cdef list open_arcs

    @cython.locals(length=Py_ssize_t, shared=int, limit=int, depth=int, letter=int)
    cpdef add(self, bytes word)

    @cython.locals(depth=int)
    cpdef close_down_to(self, int shared)

    @cython.locals(arcs=list)
    cpdef close(self, int depth)
