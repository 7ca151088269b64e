cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from chevalet.lexicon cimport bits
from chevalet.lexicon.bits cimport uint8_p, uint64_p
from chevalet.lexicon.graph cimport WordGraph
from chevalet.movegen cimport bloom, structs
from chevalet.movegen.keys cimport Keys
from chevalet.movegen.structs cimport Anagrams, BloomFilter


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
