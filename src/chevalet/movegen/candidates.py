"""The words that a rack makes with some letters of the board, in any order."""

from chevalet.lexicon import bits
from chevalet.movegen.anagrams import AnagramTable
from chevalet.movegen.handfuls import Handfuls
from chevalet.movegen.keys import KEYS, Keys


class Candidates:
    """Looks words up for one rack. Many slots play through the same letters and share an answer.

    Attributes:
        words: Where each word found starts in its table's letters. After the `used` ones, there is
            room for a copy of any answer.
        first: Where the last answer starts in `words`.
    """

    def __init__(self, handfuls: Handfuls, blanks: int) -> None:
        if not bits.compiled():
            self._hits = bits.table(512)
            self._asked_keys = bits.table(512)
            self._asked_shapes = bits.table(512)
            self._answer_firsts = bits.table(512)
            self._answer_counts = bits.table(512)
        self._handfuls = handfuls
        self._blanks = blanks
        self._factors: Keys = KEYS
        self._word_buffer = bits.scratch(16384)
        self.words = bits.uint32s(self._word_buffer)
        self.used = self.first = 0
        self._sifted_buffer = bits.scratch(4 * self._handfuls.capacity)
        self._sifted = bits.uint32s(self._sifted_buffer)

    def find(self, table: AnagramTable, through: int, count: int, slack: int) -> int:
        """Find the words that `count` tiles make with the letters whose primes give `through`.

        Return how many there are. `Handfuls.prepare` explains `slack`. Three blanks make more
        handfuls than there are words, so then every word is a candidate.
        """
        any_word = min(self._blanks, count) > 2
        if any_word:
            through = count = 0
        shape = 16 * table.length + count
        key = bits.times(through + 2 * shape, self._factors.empty)
        # A clash among the 512 answers kept costs only a second look-up.
        entry = key >> 55
        if self._asked_keys[entry] != key or self._asked_shapes[entry] != shape:
            self._asked_keys[entry] = key
            self._asked_shapes[entry] = shape
            self._answer_firsts[entry] = self.used
            if any_word:
                self._add_all(table)
            else:
                self._look_up(table, through, count, slack)
            self._answer_counts[entry] = self.used - self._answer_firsts[entry]
        self.first = self._answer_firsts[entry]
        return self._answer_counts[entry]

    def _look_up(self, table: AnagramTable, through: int, count: int, slack: int) -> None:
        handfuls = self._handfuls
        handfuls.prepare(count, slack)
        first, middle = handfuls.firsts[count], handfuls.first_stems[count]
        hits = table.sieve.sift(handfuls.keys, first, middle, through, self._sifted)
        for hit in range(hits):
            self._hits[hit] = bits.times(handfuls.keys[self._sifted[hit]], through)
        self._add_anagrams(table, hits)
        if middle < handfuls.stops[count]:
            self._look_up_stems(table, through, middle, handfuls.stops[count])

    def _look_up_stems(self, table: AnagramTable, through: int, first: int, stop: int) -> None:
        keys, completions = self._handfuls.keys, self._handfuls.completions
        hits = 0
        for index in range(table.stems().sift(keys, first, stop, through, self._sifted)):
            stem = self._sifted[index]
            key = bits.times(keys[stem], through)
            hits = table.sieve.sift_letters(key, completions[stem], self._factors, self._hits, hits)
            # The next stem may add a key for every letter.
            if hits > 512 - 64:
                self._add_anagrams(table, hits)
                hits = 0
        self._add_anagrams(table, hits)

    def _add_anagrams(self, table: AnagramTable, hits: int) -> None:
        """Add the words that have the keys in `_hits`. Each pass fetches what the next reads."""
        shift, length = table.shift, table.length
        for hit in range(hits):
            bits.prefetch(table.starts, self._hits[hit] >> shift)
        most = 1
        for hit in range(hits):
            bucket = self._hits[hit] >> shift
            bits.prefetch(table.keys, table.starts[bucket])
            bits.prefetch(table.letters, table.starts[bucket] * length)
            most += table.starts[bucket + 1] - table.starts[bucket]
        self._reserve(most)
        used = self.used
        for hit in range(hits):
            key = self._hits[hit]
            first = table.starts[key >> shift]
            # Reading on into the next bucket finds nothing, and the loop's end is easy to predict.
            for word in range(first, max(table.starts[(key >> shift) + 1], first + 4)):
                self.words[used] = word * length
                used += table.keys[word] == key
        self.used = used

    def _add_all(self, table: AnagramTable) -> None:
        self._reserve(table.count)
        for word in range(table.count):
            self.words[self.used + word] = word * table.length
        self.used += table.count

    def _reserve(self, count: int) -> None:
        """Make room for more words of 4 bytes, and for as many again as there will be."""
        while 8 * (self.used + count) > len(self._word_buffer):
            self._word_buffer = self._word_buffer * 2
            self.words = bits.uint32s(self._word_buffer)
