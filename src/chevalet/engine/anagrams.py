"""The words of one length, indexed by the letters that they hold. Derived from the word graph.

The key of some letters, whatever their order, is the product of a prime for each, modulo 2**64.
Keys differ for any two sets of up to 7 letters, or of up to 9 in an alphabet of 32; beyond that
they are a very good hash. The primes are odd, so multiplying by an inverse takes a letter out.

Most keys asked for are absent, so a Bloom filter that stays in the cache comes first. A key's top
bits choose a cell, and two groups of 6 bits from its middle choose two bits there.
"""

from chevalet._base import bits
from chevalet.engine import sizes, structs
from chevalet.lexicon.graph import WordGraph

_SPARE_ENTRIES, _FIRST_WORDS = 4, 64


class Keys:
    """The factors, by letter code, where C can read them.

    Attributes:
        empty: The key of no letters. It is large and odd, so the top bits of every key are mixed.
    """

    def __init__(self) -> None:
        self._buffer = bytearray(2 * 8 * sizes.CODES)
        self.primes = bits.uint64s(self._buffer)
        self.inverses = bits.skip64(self.primes, sizes.CODES)
        self.empty = 0x9E37_79B9_7F4A_7C15
        code = 1
        for number in range(3, 314, 2):
            if all(number % divisor for divisor in range(3, min(number, 18), 2)):
                # The blank, code 0, takes the last and largest.
                self.primes[code % sizes.CODES] = number
                self.inverses[code % sizes.CODES] = pow(number, -1, 2**64)
                code += 1

    def of(self, codes: bytes) -> int:
        """The key of some rack codes."""
        key = self.empty
        for code in codes:
            key = bits.times(key, self.primes[code])
        return key


KEYS = Keys()


def filter_buffer(key_count: int) -> bytearray:
    """Return the cells of an empty filter, with 16 to 32 bits for each key."""
    return bytearray(16 << bits.highest(key_count // 4 | 1))


def filter_over(buffer: bytearray) -> structs.BloomFilter:
    return structs.BloomFilter(
        bits.uint64s(buffer), sizes.WORD_BITS - bits.highest(len(buffer) // 8)
    )


def add_keys(filter: structs.BloomFilter, keys: memoryview, count: int) -> None:
    for index in range(count):
        key = keys[index]
        filter.cells[key >> filter.shift] |= _bits_of(key)


def select_keys(
    filter: structs.BloomFilter, keys: memoryview, count: int, factor: int, selected: memoryview
) -> int:
    """List the indexes of the keys that the filter may hold once multiplied, and count them."""
    total = first = 0
    while first < count:
        # With no branch and no write between them, the filter's cells come from memory together.
        held = 0
        for index in range(first, min(first + sizes.WORD_BITS, count)):
            held |= _may_hold(filter, bits.times(keys[index], factor)) << index - first
        while held:
            selected[total] = first + bits.lowest(held)
            total, held = total + 1, held & held - 1
        first += sizes.WORD_BITS
    return total


def select_letters(
    filter: structs.BloomFilter, key: int, letters: int, primes: memoryview, selected: memoryview
) -> int:
    """List the keys of one of these letters more that the filter may hold, and count them."""
    total = held = 0
    while letters:
        letter = bits.lowest(letters)
        held |= _may_hold(filter, bits.times(key, primes[letter])) << letter
        letters &= letters - 1
    while held:
        selected[total] = bits.times(key, primes[bits.lowest(held)])
        total, held = total + 1, held & held - 1
    return total


def _may_hold(filter: structs.BloomFilter, key: int) -> int:
    return not _bits_of(key) & ~filter.cells[key >> filter.shift]


def _bits_of(key: int) -> int:
    return bits.bit((key >> 26) % sizes.WORD_BITS) | bits.bit((key >> 32) % sizes.WORD_BITS)


class AnagramTable:
    """A hash table from the key of some letters to the words that they spell. It never changes.

    Attributes:
        word_count: The number of words.
        letters: The words end to end, those of each entry together and in the order of the entries.
        entries: Two numbers each: the low half of a key, or 0 if it is free, and the index of its
            first word. A key is at the entry that its top bits give, or soon after.
        shift: How far to shift a key to get that entry.
        filter: The words' keys.
    """

    def __init__(self, graph: WordGraph, length: int) -> None:
        words = _Speller(graph, length)
        self._length = length
        self._factors: Keys = KEYS
        self.word_count = words.count
        self._stem_buffer: bytearray | None = None
        self._filter_buffer = filter_buffer(self.word_count)
        self.filter = filter_over(self._filter_buffer)
        self.shift = sizes.WORD_BITS - 1 - bits.highest(self.word_count + self.word_count // 4 | 1)
        self._letter_buffer = bits.scratch(length * self.word_count)
        self.letters = bits.uint8s(self._letter_buffer)
        self._index(words.letters)

    def view(self) -> structs.Anagrams:
        """Return the table as a struct, which can be read without the GIL."""
        return structs.Anagrams(
            self.word_count, self.letters, self.entries, self.shift, self.filter
        )

    def stems(self) -> structs.BloomFilter:
        """Return the keys of the words less any one letter: what a blank could make a word of."""
        if self._stem_buffer is None:
            # Interpreted, this filter takes seconds to make and saves none, so it lets all through.
            self._stem_buffer = self._list_stems() if bits.compiled() else bytearray(b"\xff" * 16)
        return filter_over(self._stem_buffer)

    def _key_of(self, word: memoryview) -> int:
        key = 1
        for at in range(self._length):
            key *= self._factors.primes[word[at]]
        return bits.times(key, self._factors.empty)

    def _index(self, words: memoryview) -> None:
        """Give each word its entry, then sort the words by entry, by counting."""
        length, size = self._length, bits.bit(sizes.WORD_BITS - self.shift) + _SPARE_ENTRIES
        self._entry_buffer = bytearray(8 * size)
        self.entries = bits.uint32s(self._entry_buffer)
        buffer = bits.scratch(8 * self.word_count)
        keys = bits.uint64s(buffer)
        for word in range(self.word_count):
            keys[word] = self._key_of(bits.skip8(words, word * length))
        add_keys(self.filter, keys, self.word_count)
        for word in range(self.word_count):
            keys[word] = entry = self._claim_entry(keys[word])
            self.entries[2 * entry + 1] += 1
        for entry in range(1, len(self._entry_buffer) // 8):
            self.entries[2 * entry + 1] += self.entries[2 * entry - 1]
        for word in range(self.word_count):
            self.entries[2 * keys[word] + 1] = at = self.entries[2 * keys[word] + 1] - 1
            bits.copy(self.letters, at * length, words, word * length, length)

    def _claim_entry(self, key: int) -> int:
        entry, check = key >> self.shift, key & bits.below(32)
        while self.entries[2 * entry] and self.entries[2 * entry] != check:
            entry += 1
        self.entries[2 * entry] = check
        # Probing does not wrap round, so the table ends with free entries.
        if 8 * (entry + 3) > len(self._entry_buffer):
            self._entry_buffer = self._entry_buffer + bytes(8 * _SPARE_ENTRIES)
            self.entries = bits.uint32s(self._entry_buffer)
        return entry

    def _list_stems(self) -> bytearray:
        buffer = filter_buffer(self.word_count * self._length // 3)
        stems, key_buffer = filter_over(buffer), bits.scratch(8 * self._length)
        keys = bits.uint64s(key_buffer)
        for index in range(self.word_count):
            word = bits.skip8(self.letters, index * self._length)
            key = self._key_of(word)
            for at in range(self._length):
                keys[at] = bits.times(key, self._factors.inverses[word[at]])
            add_keys(stems, keys, self._length)
        return buffer


def table_of(graph: WordGraph, length: int) -> AnagramTable:
    """Return the graph's table for a length, derived on first use.

    Threads that race here each build the same table, and nobody sees one half built.
    """
    table: AnagramTable | None = graph.tables[length]
    if table is None:
        table = graph.tables[length] = AnagramTable(graph, length)
    return table


class _Speller:
    """Writes out the graph's words of one length, end to end."""

    def __init__(self, graph: WordGraph, length: int) -> None:
        self.graph = graph
        self.length = length
        self.count = 0
        self._buffer = bits.scratch(_FIRST_WORDS * length)
        self.letters = bits.uint8s(self._buffer)
        # For each node, its last visit: the letters that were left to spell, and the words written.
        self._visit_buffer = bytearray(12 * (graph.root + 1))
        self._visits = bits.uint32s(self._visit_buffer)
        self._spell(graph.root, length)

    def _spell(self, node: int, left: int) -> None:
        """Add a word for each ending of `left` letters. The callers fill in what comes before."""
        first = self.count
        if left == 0:
            self._add_words(1)
        elif self._visits[3 * node] == left:
            earlier, count = self._visits[3 * node + 1], self._visits[3 * node + 2]
            self._add_words(count)
            size = self.length
            bits.copy(self.letters, first * size, self.letters, earlier * size, count * size)
        else:
            self._spell_children(node, left)
            self._visits[3 * node] = left
            self._visits[3 * node + 1] = first
            self._visits[3 * node + 2] = self.count - first

    def _spell_children(self, node: int, left: int) -> None:
        letters = self.graph.letters(node)
        for rank in range(bits.count(letters)):
            child = self.graph.nth_child(node, rank)
            if self.graph.lengths(child) >> (left - 1) & 1:
                letter = bits.lowest(letters)
                first = self.count
                self._spell(child, left - 1)
                for word in range(first + 1, self.count + 1):
                    self.letters[word * self.length - left] = letter
            letters &= letters - 1

    def _add_words(self, count: int) -> None:
        self.count += count
        while self.count * self.length > len(self._buffer):
            self._buffer = self._buffer * 2
            self.letters = bits.uint8s(self._buffer)
