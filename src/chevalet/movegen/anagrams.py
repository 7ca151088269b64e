"""The words of one length, filed by the letters that they hold. Derived from the word graph."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen.keys import KEYS, Keys


class Sieve:
    """A Bloom filter small enough to stay in the cache. Most keys that are asked for are absent."""

    def __init__(self, entries: int) -> None:
        size_bits = bits.highest(entries // 4 | 1) + 1
        self.size = bits.bit(size_bits)
        self.shift = 64 - size_bits
        self._buffer = bytearray(8 * self.size)
        self.cells = bits.uint64s(self._buffer)

    def add(self, key: int) -> None:
        self.cells[key >> self.shift] |= bits.bit(key >> 26 & 63) | bits.bit(key >> 32 & 63)

    def may_hold(self, key: int) -> int:
        """1 if the key was added, and nearly always 0 if not."""
        cell = self.cells[key >> self.shift]
        return cell >> (key >> 26 & 63) & cell >> (key >> 32 & 63) & 1

    def sift(self, keys: memoryview, first: int, stop: int, factor: int, kept: memoryview) -> int:
        """List in `kept` the indexes of the keys that, times `factor`, may be held. Count them."""
        count = 0
        for index in range(first, stop):
            # Always writing, and moving on or not, leaves no branch to mispredict.
            kept[count] = index
            count += self.may_hold(bits.times(keys[index], factor))
        return count

    def sift_letters(
        self, key: int, letters: int, factors: Keys, kept: list[int], count: int
    ) -> int:
        """Add, after `count` others in `kept`, the keys of one letter more that may be held."""
        while letters:
            kept[count] = longer = bits.times(key, factors.primes[bits.lowest(letters)])
            count += self.may_hold(longer)
            letters &= letters - 1
        return count


class AnagramTable:
    """A hash table whose buckets lie end to end.

    Attributes:
        letters: The words, `length` bytes each.
        keys: The key of each word, then four that match nothing.
        starts: The first word of each bucket, then the number of words.
        shift: How far to shift a key to get its bucket.
        sieve: The words' keys.
    """

    def __init__(self, graph: WordGraph, length: int) -> None:
        words = _Speller(graph, length)
        self.length = length
        self.count = words.count
        self.sieve = Sieve(self.count)
        self.shift = self.sieve.shift - 1
        self._stems: Sieve | None = None
        self._buffers = (
            bits.scratch(length * self.count),
            bytearray(8 * (self.count + 4)),
            bytearray(4 * (2 * self.sieve.size + 1)),
        )
        self.letters = bits.uint8s(self._buffers[0])
        self.keys = bits.uint64s(self._buffers[1])
        self.starts = bits.uint32s(self._buffers[2])
        self._file(words.letters, KEYS)

    def stems(self) -> Sieve:
        """The keys of the words less any one letter: what a blank could make a word of."""
        if self._stems is None:
            self._stems = self._sieve_of_stems(KEYS)
        return self._stems

    def _file(self, words: memoryview, factors: Keys) -> None:
        """Sort the words into their buckets, by counting."""
        buffer = bits.scratch(8 * self.count)
        keys = bits.uint64s(buffer)
        length = self.length
        for word in range(self.count):
            key = 1
            for at in range(word * length, (word + 1) * length):
                key *= factors.primes[words[at]]
            keys[word] = key = bits.times(key, factors.empty)
            self.sieve.add(key)
            self.starts[key >> self.shift] += 1
        for bucket in range(2 * self.sieve.size):
            self.starts[bucket + 1] += self.starts[bucket]
        for word in range(self.count):
            bucket = keys[word] >> self.shift
            self.starts[bucket] = at = self.starts[bucket] - 1
            self.keys[at] = keys[word]
            bits.copy(self.letters, at * length, words, word * length, length)

    def _sieve_of_stems(self, factors: Keys) -> Sieve:
        stems = Sieve(self.count * self.length // 3)
        for word in range(self.count):
            key = self.keys[word]
            for at in range(word * self.length, (word + 1) * self.length):
                stems.add(bits.times(key, factors.inverses[self.letters[at]]))
        return stems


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
