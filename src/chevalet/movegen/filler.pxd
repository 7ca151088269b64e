cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint8_p, uint32_p
from chevalet.movegen cimport structs
from chevalet.movegen.board cimport SearchBoard
from chevalet.movegen.candidates cimport Candidates
from chevalet.movegen.move_list cimport MoveList
from chevalet.movegen.rack_equity cimport RackEquity
from chevalet.movegen.structs cimport Move, Slot
from chevalet.movegen.subracks cimport SubRacks

cdef int64_t POINT


@cython.final
cdef class SlotFiller:
    cdef SearchBoard _board
    cdef SubRacks _rack
    cdef RackEquity _equity
    cdef Candidates _candidates
    cdef MoveList _moves
    cdef Slot _slot
    cdef int64_t _fixed_points
    cdef int _offsets[9]
    cdef int64_t _weights[9]
    cdef int _letters[9]

    @cython.locals(
        letters=uint8_p, words=uint32_p, kept=uint32_p, first=int, filled=uint64_t,
        crossed=uint64_t, checks=uint64_t, offset=int, allowed=uint64_t, index=Py_ssize_t,
    )
    cdef int fill(self, Slot slot, Py_ssize_t first_word, Py_ssize_t count) except -1 nogil

    @cython.locals(
        word_factor=int64_t, cross_points=int64_t, points=int64_t, tile=int, offset=int, place=int,
        both_words=int64_t, bonus=int64_t,
    )
    cdef inline void _weigh(self, int first, uint64_t empty) noexcept nogil

    @cython.locals(
        score=int64_t, blanks=int, tiles=uint64_t, used=int, missing=int, tile=int, letter=int,
        unused=int,
    )
    cdef inline int _score(self, uint8_t* word) except -1 nogil

    @cython.locals(
        spare=int, tile=int, letter=int, still_missing=int, now_used=int, lower=int64_t,
        marked=uint64_t,
    )
    cdef int _place_blank(
        self, int first, int blanks, int missing, int64_t score, uint64_t tiles, int used
    ) except -1 nogil

    cdef inline bint _may_count(self, int64_t score) noexcept nogil
    cdef inline int _first_with(self, int letter, int tiles) noexcept nogil

    @cython.locals(equity=int64_t, slot=Slot, line=int, start=int, length=int, size=int, move=Move)
    cdef inline int _add(self, int64_t score, uint64_t tiles, int used) except -1 nogil


@cython.locals(total=Py_ssize_t, index=Py_ssize_t, word=uint32_t)
cdef Py_ssize_t _keep(
    uint32_t* words, Py_ssize_t count, uint8_t* column, uint64_t allowed, uint32_t* kept
) noexcept nogil
