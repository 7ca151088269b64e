cimport cython
from libc.stdint cimport uint64_t

from chevalet.lexicon cimport bits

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

    cpdef str text(self, bytes codes)

    cdef int _code(self, int point) except -1
