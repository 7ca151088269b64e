cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint32_p
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen.anagrams cimport AnagramTable
from chevalet.movegen.candidates cimport Candidates
from chevalet.movegen.found cimport Found
from chevalet.movegen.handfuls cimport Handfuls
from chevalet.movegen.leaves cimport LeaveTable
from chevalet.movegen.lines cimport Lines
from chevalet.movegen.slots cimport Slots, Surveyor
from chevalet.movegen.subracks cimport SubRacks
from chevalet.movegen.worth cimport Worth

cdef int64_t EXCHANGE, POINT


@cython.locals(
    rack=SubRacks, worth=Worth, found=Found, lines=Lines, surveyor=Surveyor, slots=Slots,
    filler=_Filler,
)
cpdef Found search(
    object board, bytes codes, WordGraph graph, object rules, int wanted, LeaveTable leaves,
    int most_exchanged,
)

@cython.locals(table=AnagramTable)
cdef AnagramTable _table(WordGraph graph, int length)

@cython.locals(rack=SubRacks, index=int, mask=int, tiles=int64_t, tile=int)
cdef int _add_exchanges(Worth worth, int most, Found found) except -1


@cython.final
cdef class _Filler:
    cdef Lines lines
    cdef SubRacks rack
    cdef Worth worth
    cdef Candidates candidates
    cdef Found found
    cdef int start, count
    cdef int64_t fixed_points
    cdef int offsets[9]
    cdef int64_t weights[9]
    cdef int letters[9]

    @cython.locals(
        slack=int64_t, count=Py_ssize_t, words=uint32_p, kept=uint32_p, checks=uint64_t, offset=int,
        allowed=uint64_t, index=Py_ssize_t,
    )
    cdef int fill(self, Slots slot, AnagramTable table) except -1

    @cython.locals(
        lines=Lines, word_factor=int64_t, points=int64_t, cross_points=int64_t, tile=int,
        place=int, both_words=int64_t,
    )
    cdef void _weigh(self, int start, int length, int count) noexcept

    @cython.locals(
        score=int64_t, tiles=int64_t, used=int, missing=int, tile=int, letter=int, unused=int
    )
    cdef inline int _score(self, uint8_t* word) except -1

    @cython.locals(
        spare=int, tile=int, letter=int, still_missing=int, now_used=int, lower=int64_t,
        marked=int64_t,
    )
    cdef int _place_blank(
        self, int first, int blanks, int missing, int64_t score, int64_t tiles, int used
    ) except -1

    cdef inline bint _may_count(self, int64_t score) noexcept
    cdef inline int _first_with(self, int letter, int tiles) noexcept

    @cython.locals(equity=int64_t)
    cdef inline int _add(self, int64_t score, int64_t tiles, int used) except -1


@cython.locals(total=Py_ssize_t, index=Py_ssize_t, word=uint32_t)
cdef Py_ssize_t _keep(
    uint32_t* words, Py_ssize_t count, uint8_t* column, uint64_t allowed, uint32_t* kept
) noexcept
