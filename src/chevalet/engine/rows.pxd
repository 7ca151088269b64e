cimport cython
from libc.stdint cimport int16_t, int64_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport racks, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.game cimport SearchGame
from chevalet.engine.structs cimport Move

cdef int _NUMBERS, _PLACE, _MOST_COUNTED


@cython.final
cdef class Rows:
    cdef SearchGame _game
    cdef SearchBoard _board
    cdef readonly bytearray buffer
    cdef readonly Py_ssize_t count
    cdef Py_ssize_t _size
    cdef int _rack_size, _kinds
    cdef int _unseen[sizes.CODES]
    cdef uint8_t* _bytes
    cdef int16_t* _int16s
    cdef int64_t* _int64s
    cdef double* _doubles

    cpdef start(self, Py_ssize_t most)

    @cython.locals(
        row=Py_ssize_t, played=int, squares=Py_ssize_t, tiles=Py_ssize_t, leave=Py_ssize_t,
        kept=uint64_t, tile=int, code=int, shift=int, cells=Py_ssize_t, width=int, line=int,
        first=int,
    )
    cdef void add(self, Move move, double equity) noexcept nogil

    @cython.locals(across=bint, width=int, row=int, col=int, cell=int, tile=int)
    cdef void _lay(
        self, Move move, Py_ssize_t squares, Py_ssize_t tiles, Py_ssize_t cells
    ) noexcept nogil
