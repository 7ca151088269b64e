"""The words of one length, indexed by the letters that they hold. Derived from the word graph."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen import bloom, structs
from chevalet.movegen.keys import KEYS, Keys

_SPARE_ENTRIES = 4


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
        self._filter_buffer = bloom.new_buffer(self.word_count)
        self.filter = bloom.over(self._filter_buffer)
        self.shift = 63 - bits.highest(self.word_count + self.word_count // 4 | 1)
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
            self._stem_buffer = self._list_stems()
        return bloom.over(self._stem_buffer)

    def _key_of(self, word: memoryview) -> int:
        key = 1
        for at in range(self._length):
            key *= self._factors.primes[word[at]]
        return bits.times(key, self._factors.empty)

    def _index(self, words: memoryview) -> None:
        """Give each word its entry, then sort the words by entry, by counting."""
        length, size = self._length, bits.bit(64 - self.shift) + _SPARE_ENTRIES
        self._entry_buffer = bytearray(8 * size)
        self.entries = bits.uint32s(self._entry_buffer)
        buffer = bits.scratch(8 * self.word_count)
        keys = bits.uint64s(buffer)
        for word in range(self.word_count):
            keys[word] = self._key_of(bits.skip8(words, word * length))
        bloom.add(self.filter, keys, self.word_count)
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
        buffer = bloom.new_buffer(self.word_count * self._length // 3)
        stems, key_buffer = bloom.over(buffer), bits.scratch(8 * self._length)
        keys = bits.uint64s(key_buffer)
        for index in range(self.word_count):
            word = bits.skip8(self.letters, index * self._length)
            key = self._key_of(word)
            for at in range(self._length):
                keys[at] = bits.times(key, self._factors.inverses[word[at]])
            bloom.add(stems, keys, self._length)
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
        self._buffer = bits.scratch(64 * length)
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
