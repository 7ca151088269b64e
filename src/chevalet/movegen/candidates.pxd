cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint64_p
from chevalet.movegen.anagrams cimport AnagramTable
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.subracks cimport SubRacks
from chevalet.movegen.worth cimport Worth


@cython.final
cdef class Candidates:
    cdef Worth _worth
    cdef SubRacks _rack
    cdef Keys _factors
    cdef uint64_t _letters
    cdef bytearray _word_buffer
    cdef uint32_t* words
    cdef Py_ssize_t used, first
    cdef tuple _buffers
    cdef uint64_t* _keys
    cdef uint64_t* _completions
    cdef uint64_t* _sifted
    cdef uint64_t* _hits
    cdef int64_t* _shortfalls
    cdef int64_t _slacks[10]
    cdef int _listed
    cdef int _ranges[30]
    cdef uint64_t _known_keys[512]
    cdef Py_ssize_t _known[1536]

    @cython.locals(any_word=bint, shape=Py_ssize_t, key=uint64_t, entry=int, first=Py_ssize_t)
    cdef Py_ssize_t find(
        self, AnagramTable table, uint64_t through, int count, int64_t slack
    ) except -1

    cdef int _allocate(self, Py_ssize_t keys) except -1

    @cython.locals(first=int, middle=int, kept=int, stop=int)
    cdef void _narrow(self, int count, int64_t slack) noexcept

    @cython.locals(index=int, shortfall=int64_t)
    cdef inline int _drop(self, int first, int stop, int to, int64_t slack) noexcept

    @cython.locals(index=Py_ssize_t, stem=uint64_t, key=uint64_t, hits=Py_ssize_t, found=uint64_p)
    cdef int _look_up_stems(
        self, AnagramTable table, uint64_t through, int first, int stop
    ) except -1

    @cython.locals(first=int, middle=int, stop=int, hits=Py_ssize_t, hit=Py_ssize_t)
    cdef int _look_up(self, AnagramTable table, uint64_t through, int count) except -1

    @cython.locals(rack=SubRacks, index=int, mask=int)
    cdef void _list_keys(self, int count) noexcept

    @cython.locals(key=uint64_t, letters=uint64_t, stem=uint64_t)
    cdef inline void _list_stems(self, int mask, int blanks) noexcept

    cdef inline void _list_key(self, int mask, uint64_t key, uint64_t completions) noexcept

    @cython.locals(
        shift=int, length=Py_ssize_t, hit=Py_ssize_t, most=Py_ssize_t, bucket=uint64_t,
        used=Py_ssize_t, key=uint64_t, first=Py_ssize_t, word=Py_ssize_t,
    )
    cdef int _add_anagrams(self, AnagramTable table, Py_ssize_t hits) except -1

    @cython.locals(word=Py_ssize_t)
    cdef int _add_all(self, AnagramTable table) except -1

    cdef inline int _reserve(self, Py_ssize_t count) except -1
