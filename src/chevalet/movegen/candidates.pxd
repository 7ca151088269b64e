cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint64_p
from chevalet.movegen.anagrams cimport AnagramTable
from chevalet.movegen.handfuls cimport Handfuls
from chevalet.movegen.keys cimport Keys


@cython.final
cdef class Candidates:
    cdef Handfuls _handfuls
    cdef Keys _factors
    cdef int _blanks
    cdef bytearray _word_buffer, _sifted_buffer
    cdef uint32_t* words
    cdef uint32_t* _sifted
    cdef Py_ssize_t used, first
    cdef uint64_t _hits[512]
    cdef uint64_t _asked_keys[512]
    cdef uint16_t _asked_shapes[512]
    cdef Py_ssize_t _answer_firsts[512]
    cdef uint32_t _answer_counts[512]

    @cython.locals(any_word=bint, shape=int, key=uint64_t, entry=int)
    cdef Py_ssize_t find(
        self, AnagramTable table, uint64_t through, int count, int64_t slack
    ) except -1

    @cython.locals(handfuls=Handfuls, first=int, middle=int, hits=Py_ssize_t, hit=Py_ssize_t)
    cdef int _look_up(self, AnagramTable table, uint64_t through, int count, int64_t slack) except -1

    @cython.locals(
        keys=uint64_p, completions=uint64_p, hits=Py_ssize_t, index=Py_ssize_t, stem=uint32_t,
        key=uint64_t,
    )
    cdef int _look_up_stems(
        self, AnagramTable table, uint64_t through, int first, int stop
    ) except -1

    @cython.locals(
        shift=int, length=Py_ssize_t, hit=Py_ssize_t, most=Py_ssize_t, bucket=uint64_t,
        used=Py_ssize_t, key=uint64_t, first=Py_ssize_t, word=Py_ssize_t,
    )
    cdef int _add_anagrams(self, AnagramTable table, Py_ssize_t hits) except -1

    @cython.locals(word=Py_ssize_t)
    cdef int _add_all(self, AnagramTable table) except -1

    cdef inline int _reserve(self, Py_ssize_t count) except -1
