cimport cython

from chevalet.lexicon cimport bits

cdef object _new, _new_tuple, _set


@cython.final
cdef class Unpacker:
    cdef tuple _found_for
    cdef bytes _cells, _rack
    cdef int _height, _width
    cdef object _alphabet

    cpdef move(self, int place, bytes codes, object score)

    @cython.locals(row_places=int)
    cpdef play(self, int place, bytes codes, object score)

    @cython.locals(word=bytearray, squares=list, code=cython.uchar)
    cdef _lay(self, int row, int col, bint across, bytes codes)

    @cython.locals(played=int, code=cython.uchar, tile=int, leave=bytearray)
    cdef bytearray _leave(self, bytes codes)
