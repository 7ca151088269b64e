cimport cython
from libc.stdint cimport uint32_t, uint64_t, uint8_t

from chevalet._base cimport bits
from chevalet._base.bits cimport uint64_p, uint8_p
from chevalet.engine cimport sizes, structs
from chevalet.engine.structs cimport Anagrams, BloomFilter
from chevalet.lexicon.graph cimport WordGraph


@cython.final
cdef class Keys:
    cdef bytearray _buffer
    cdef uint64_t* primes
    cdef uint64_t* inverses
    cdef uint64_t empty

    @cython.locals(key=uint64_t, code=cython.uchar)
    cdef uint64_t of(self, bytes codes) except 0


cdef bytearray filter_buffer(Py_ssize_t key_count)
cdef BloomFilter filter_over(bytearray buffer) noexcept

@cython.locals(index=Py_ssize_t, key=uint64_t)
cdef void add_keys(BloomFilter filter, uint64_t* keys, Py_ssize_t count) noexcept nogil

@cython.locals(total=Py_ssize_t, first=Py_ssize_t, held=uint64_t, index=Py_ssize_t)
cdef Py_ssize_t select_keys(
    BloomFilter filter, uint64_t* keys, Py_ssize_t count, uint64_t factor, uint32_t* selected
) noexcept nogil

@cython.locals(total=Py_ssize_t, held=uint64_t, letter=int)
cdef Py_ssize_t select_letters(
    BloomFilter filter, uint64_t key, uint64_t letters, uint64_t* primes, uint64_t* selected
) noexcept nogil

cdef uint64_t _may_hold(BloomFilter filter, uint64_t key) noexcept nogil
cdef uint64_t _bits_of(uint64_t key) noexcept nogil


@cython.final
cdef class AnagramTable:
    cdef Py_ssize_t _length, word_count
    cdef Keys _factors
    cdef bytearray _filter_buffer, _stem_buffer, _letter_buffer, _entry_buffer
    cdef uint8_t* letters
    cdef uint32_t* entries
    cdef int shift
    cdef BloomFilter filter

    cdef Anagrams view(self) noexcept
    cdef BloomFilter stems(self)

    @cython.locals(key=uint64_t, at=Py_ssize_t)
    cdef inline uint64_t _key_of(self, uint8_t* word) noexcept

    @cython.locals(
        length=Py_ssize_t, size=Py_ssize_t, buffer=bytearray, keys=uint64_p, word=Py_ssize_t,
        entry=Py_ssize_t, at=Py_ssize_t,
    )
    cdef _index(self, uint8_t* words)

    @cython.locals(entry=Py_ssize_t, check=uint32_t)
    cdef inline Py_ssize_t _claim_entry(self, uint64_t key) except -1

    @cython.locals(
        buffer=bytearray, stems=BloomFilter, key_buffer=bytearray, keys=uint64_p, index=Py_ssize_t,
        word=uint8_p, key=uint64_t, at=Py_ssize_t,
    )
    cdef bytearray _list_stems(self)


@cython.locals(table=AnagramTable)
cdef AnagramTable table_of(WordGraph graph, int length)


@cython.final
cdef class _Speller:
    cdef WordGraph graph
    cdef Py_ssize_t length, count
    cdef bytearray _buffer, _visit_buffer
    cdef uint8_t* letters
    cdef uint32_t* _visits

    @cython.locals(first=Py_ssize_t, earlier=Py_ssize_t, count=Py_ssize_t, size=Py_ssize_t)
    cdef void _spell(self, Py_ssize_t node, uint32_t left)

    @cython.locals(
        letters=uint64_t, rank=int, child=int, letter=int, first=Py_ssize_t, word=Py_ssize_t
    )
    cdef void _spell_children(self, int node, int left)

    cdef void _add_words(self, Py_ssize_t count)
