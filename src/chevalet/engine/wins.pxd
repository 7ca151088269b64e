cimport cython

from chevalet._base cimport bits

cdef int _MOST_ROWS
cdef double _SURE


@cython.final
cdef class WinTable:
    cdef double _tempos[128]
    cdef double _scales[128]

    cpdef double scale(self, int unseen) noexcept nogil

    @cython.locals(tempo=double)
    cpdef double odds_against(self, double lead, int unseen, bint is_their_turn) noexcept nogil


cpdef double odds(double lead, double scale) noexcept nogil
