cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint8_p
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen.subracks cimport SubRacks


@cython.final
cdef class Lines:
    cdef SubRacks _rack
    cdef WordGraph _graph
    cdef tuple _buffers
    cdef int _height, _width, first_down, size
    cdef uint8_t* tiles
    cdef uint8_t* letter_factors
    cdef uint8_t* word_factors
    cdef uint8_t* anchors
    cdef uint8_t* crossed
    cdef uint8_t* best_values
    cdef uint64_t* allowed
    cdef uint32_t* nodes
    cdef uint32_t* cross_points

    @cython.locals(size=int, flags=uint8_p)
    cdef void _allocate(self)

    cdef inline int _across(self, int row, int col) noexcept
    cdef inline int _down(self, int row, int col) noexcept

    @cython.locals(
        playable=uint64_t, best_value=int, cell=int, row=int, col=int, across=int, down=int,
        tile=uint8_t, by_letter=uint8_t, by_word=uint8_t,
    )
    cdef void _copy(self, bytes cells, bytes letter_factors, bytes word_factors)

    @cython.locals(tiles=uint8_p, has_tiles=bint, row=int, col=int, across=int, down=int)
    cdef bint _find_anchors(self) noexcept

    @cython.locals(row=int, col=int)
    cdef void _anchor_start(self, object layout)

    @cython.locals(first=int, stop=int, points=int, at=int, node=int)
    cdef void _cross_check(self, int place, int twin) noexcept

    @cython.locals(hooks=uint64_t, letter=int, end=int)
    cdef uint64_t _hooks(self, int node, uint64_t letters, int first, int stop) noexcept

    @cython.locals(at=int)
    cdef inline int _follow(self, int node, int first, int stop) noexcept
