cimport cython
from libc.stdint cimport uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport racks, sizes, structs
from chevalet.engine.board cimport SearchBoard
from chevalet.engine.game cimport SearchGame
from chevalet.engine.structs cimport Move, Run

cdef int _PLAIN, _BINGOS, _HEAVY, _HOOKS, _LEAVE, _UNSEEN, _BAG, _OTHERS
cdef int _FIRST, _MIDDLE, _LAST, _HEAVY_TILE
cdef double _USUAL_POINTS, _HEAVY_POINTS, _THROUGH, _LONG_RUN


@cython.final
cdef class Network:
    cdef tuple _arguments, _buffers
    cdef double* frequencies
    cdef double* _weights

    @cython.locals(unit=int, at=int, first=int, start=int, total=double)
    cdef double value(self, int* inputs, double* hidden) noexcept nogil


@cython.final
cdef class Features:
    cdef SearchGame _game
    cdef SearchBoard _board
    cdef Network _network
    cdef bytearray _count_buffer
    cdef uint8_t* _counts
    cdef int _tile_count, _total
    cdef uint64_t _heavy_letters, _kept_letters
    cdef double _heavy_share
    cdef int inputs[sizes.INPUTS]
    cdef int _unseen[sizes.CODES]
    cdef double _hidden[sizes.HIDDEN + sizes.SECOND]
    cdef double _masses[sizes.INPUTS]
    cdef double _supply[3 * sizes.KINDS]
    cdef double _board_fits[3 * sizes.KINDS]
    cdef double _fits[3 * sizes.WORD_BITS]
    cdef double _heavy_shares[sizes.WORD_BITS]

    @cython.locals(code=int, usual=double, plenty=double, place=int, at=int)
    cpdef void prepare(self) noexcept nogil

    cdef double value(self, Move move, double equity) noexcept nogil

    @cython.locals(at=int, kept=uint64_t, tile=int, squares=uint64_t, line=int)
    cpdef void describe(self, Move move, double equity) noexcept nogil

    @cython.locals(played=int, bag_size=int, code=int, lead=double, urgency=double)
    cdef void _count_tiles(self, Move move, double equity) noexcept nogil

    @cython.locals(first=int, crossed=uint64_t, playable=uint64_t, at=int, starts=uint64_t)
    cdef void _scan(self, int line, uint64_t anchors) noexcept nogil

    @cython.locals(
        letters=uint64_t, takers=int, heavy=int, best=int, first_fit=double, middle_fit=double,
        last_fit=double, code=int, weight=int, points=int, safety=double, hook=int,
    )
    cdef void _weigh_hook(self, int place, int at) noexcept nogil

    @cython.locals(
        before=Run, lengths=uint64_t, start=int, points=int, through=int, ease=double,
        word_factor=int, letter_factors=int, cross_points=double, heavy_letter=int,
        heavy_cross=int, heavy_share=double, is_joined=bint, size=int, place=int, after=Run,
        cross=int, letter=int, share=double, ending=double, score=double, heavy_score=double,
        kind=int,
    )
    cdef void _add_slots(self, int first, int at, uint64_t playable, uint64_t anchors) noexcept nogil

    cdef inline void _add_slot(self, int size, int through, double score, double ease) noexcept nogil

    @cython.locals(nearest=int, fit=double)
    cdef inline double _run_fit(self, int place, int length, int part) noexcept nogil


cdef int _band(double score) noexcept nogil
cdef int _byte(double value) noexcept nogil
