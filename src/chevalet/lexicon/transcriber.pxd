cimport cython
from libc.stdint cimport uint64_t

from chevalet._base cimport bits
from chevalet.lexicon.graph cimport WordGraph

cdef int _REMEMBERED, _NOT_ASKED, _NOT_ONE_LETTER


@cython.final
cdef class Transcriber:
    cdef object _alphabet
    cdef tuple _names
    cdef bytearray _known
    cdef bint _has_digraphs
    cdef uint64_t _partners[64]

    @cython.locals(codes=bytearray, previous=int, at=Py_ssize_t, code=int)
    cpdef bytes codes(self, str word)

    @cython.locals(text=str, node=int, code=int, at=Py_ssize_t)
    cpdef bint is_word(self, object word, WordGraph graph) except -1

    cpdef str text(self, bytes codes)

    @cython.locals(code=int)
    cdef int _code(self, int point, int previous) except -1
