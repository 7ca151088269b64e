cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chevalet._base cimport bits
from chevalet._base.bits cimport uint32_p, uint64_p
from chevalet.engine cimport anagrams, sizes, structs
from chevalet.engine.anagrams cimport AnagramTable, Keys
from chevalet.engine.leaves cimport RackEquity
from chevalet.engine.racks cimport SubRacks
from chevalet.engine.structs cimport Anagrams, BloomFilter, Slot
from chevalet.lexicon.graph cimport WordGraph

cdef int64_t ENDLESS
cdef int _CACHE_BITS, _MOST_HITS_AT_ONCE
cdef uint32_t _ANY_WORD


@cython.final
cdef class RackKeys:
    cdef SubRacks _rack
    cdef RackEquity _equity
    cdef Keys _factors
    cdef tuple _buffers
    cdef uint64_t _letters
    cdef int capacity, _listed
    cdef uint64_t* keys
    cdef uint64_t* completions
    cdef uint64_t* _masks
    cdef int firsts[sizes.RACK_SIZES]
    cdef int first_stems[sizes.RACK_SIZES]
    cdef int stops[sizes.RACK_SIZES]
    cdef int64_t _slacks[sizes.RACK_SIZES]

    @cython.locals(size=int)
    cdef void clear(self) noexcept nogil

    @cython.locals(first=int, middle=int)
    cdef void prepare(self, int size, int64_t slack) noexcept nogil

    @cython.locals(listed=Py_ssize_t, index=int, mask=int)
    cdef void _list(self, int size) noexcept nogil

    @cython.locals(key=uint64_t, letters=uint64_t, prime=uint64_t)
    cdef void _list_stems(self, int mask, int blanks) noexcept nogil

    cdef inline void _add_stem(self, int mask, uint64_t key, uint64_t completions) noexcept nogil

    @cython.locals(index=int, mask=uint64_t)
    cdef inline int _keep(self, int first, int stop, int to, int64_t slack) noexcept nogil


@cython.final
cdef class Candidates:
    cdef WordGraph _graph
    cdef RackKeys _rack_keys
    cdef Keys _factors
    cdef list _tables_held
    cdef tuple _buffers
    cdef bytearray _table_buffer, _stem_buffer, _word_buffer, _hit_buffer
    cdef uint64_t _has_table, _has_stems, _rack_number, _salt
    cdef int _blanks
    cdef Py_ssize_t used, _asked, _fetched, _hit_count, _word_capacity, _hit_capacity
    cdef Anagrams* tables
    cdef BloomFilter* _stems
    cdef uint32_t* _selected
    cdef uint64_t* _hits
    cdef uint64_t* _questions
    cdef uint32_t* _answers
    cdef uint32_t* _lengths
    cdef uint32_t* _hit_stops
    cdef uint32_t* firsts
    cdef uint32_t* stops
    cdef uint32_t* words

    cdef void clear(self, int blanks) noexcept nogil

    @cython.locals(size=int, question=uint64_t, entry=uint64_t)
    cdef int ask(self, Slot slot, int64_t slack) except -1 nogil

    @cython.locals(first_hit=Py_ssize_t, answer=Py_ssize_t, length=int, hit=Py_ssize_t)
    cdef int fetch(self) except -1 nogil

    @cython.locals(
        first=int, middle=int, keys=uint64_p, table=Anagrams, count=Py_ssize_t, room=uint64_p,
        hit=Py_ssize_t, key=uint64_t,
    )
    cdef inline int _look_up(self, Slot slot, int64_t slack) except -1 nogil

    @cython.locals(
        keys=uint64_p, completions=uint64_p, table=Anagrams, stems=BloomFilter, primes=uint64_p,
        index=Py_ssize_t, stem=uint32_t, room=uint64_p, key=uint64_t, count=Py_ssize_t,
        hit=Py_ssize_t,
    )
    cdef int _look_up_stems(self, Slot slot, int first, int stop) except -1 nogil

    cdef inline uint64_t* _room_for_hits(self) except NULL nogil

    @cython.locals(table=Anagrams, check=uint32_t, at=uint64_t)
    cdef inline int _add_anagrams(self, uint64_t key, int length) except -1 nogil

    @cython.locals(words=uint32_p, word=Py_ssize_t)
    cdef inline int _add_words(self, Py_ssize_t first, Py_ssize_t stop, int length) except -1 nogil

    cdef _allocate(self, Py_ssize_t most_slots)
    cdef int _grow_words(self) except -1 with gil
    cdef int _grow_hits(self) except -1 with gil

    @cython.locals(table=AnagramTable)
    cdef int _get_table(self, int length) except -1 with gil

    @cython.locals(table=AnagramTable)
    cdef int _get_stems(self, int length) except -1 with gil
