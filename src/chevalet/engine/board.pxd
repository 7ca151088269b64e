cimport cython
from libc.stdint cimport uint32_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet.engine cimport sizes, structs
from chevalet.engine.anagrams cimport Keys
from chevalet.engine.structs cimport CrossCheck, Move, Run
from chevalet.lexicon.graph cimport WordGraph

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


@cython.final
cdef class SearchBoard:
    cdef object layout, tile_set
    cdef int height, width, line_count, stride, place_count, tile_count, _start_row, _start_col
    cdef readonly uint64_t key
    cdef CrossChecker _checker
    cdef Keys _factors
    cdef tuple _buffers
    cdef bytearray _value_buffer, _before_buffer, _after_buffer, _check_buffer
    cdef uint8_t* values
    cdef uint8_t* tiles
    cdef uint8_t* letter_factors
    cdef uint8_t* word_factors
    cdef uint8_t* cross_factors
    cdef uint64_t* cross_sets
    cdef uint32_t* cross_points
    cdef Run* before
    cdef Run* after
    cdef CrossCheck* checks
    cdef uint64_t squares[sizes.MOST_LINES]
    cdef uint64_t filled[sizes.MOST_LINES]
    cdef uint64_t crossed[sizes.MOST_LINES]
    cdef uint64_t touched[sizes.MOST_LINES]
    cdef uint64_t _changed[sizes.MOST_LINES]
    cdef int _changed_lines[sizes.MOST_LINES]
    cdef int _changed_count

    cdef int place(self, int line, int at) noexcept nogil
    cdef int line_across(self, int line, int at) noexcept nogil
    cdef int index_of(self, int line) noexcept nogil

    @cython.locals(filled=uint64_t)
    cdef uint64_t anchors(self, int line) noexcept nogil

    @cython.locals(row=int, first=int, col=int)
    cpdef void load(self, const uint8_t* cells) noexcept nogil

    @cython.locals(word=uint64_t, taken=uint64_t, squares=uint64_t, tiles=uint64_t, at=int)
    cdef uint64_t make(self, Move move) noexcept nogil

    @cython.locals(code=int)
    cdef void unmake(self, Move move, uint64_t taken) noexcept nogil

    @cython.locals(line=int)
    cdef void clear_touched(self) noexcept nogil

    @cython.locals(line=int)
    cdef void touch_anchors(self) noexcept nogil

    @cython.locals(size=int)
    cdef _allocate(self)

    @cython.locals(no_tiles=Run, line=int, is_row=bint, length=int, at=int, cell=int, place=int)
    cdef _lay_out(self, bytes letter_factors, bytes word_factors)

    @cython.locals(other=int, index=int, place=int, old=int)
    cdef inline void _set(self, int line, int at, int code) noexcept nogil

    @cython.locals(place=int, square=uint64_t)
    cdef inline void _set_place(self, int line, int at, int code) noexcept nogil

    @cython.locals(index=int, line=int, filled=uint64_t, words=uint64_t, ends=uint64_t)
    cdef void _update(self) noexcept nogil

    @cython.locals(
        place=int, other=int, index=int, twin=int, before=Run, after=Run, first=int, length=int,
        check=CrossCheck,
    )
    cdef inline void _cross_check(self, int line, int at) noexcept nogil

    @cython.locals(key=uint64_t, points=int, length=int)
    cdef inline Run _run(self, int place, int step) noexcept nogil
