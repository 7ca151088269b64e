"""The words that a rack makes with some letters of the board, in any order."""

from chevalet.lexicon import bits
from chevalet.movegen.anagrams import AnagramTable
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.worth import Worth


class Candidates:
    """Looks words up for one rack. Many slots play through the same letters and share an answer.

    A word is listed once however many ways the blanks could spell it: a blank is tried only as a
    letter of which the sub-rack leaves no copy.

    Attributes:
        words: Where each word found starts in its table's letters. After the `used` ones, there is
            room for a copy of the last answer.
        first: Where the last answer starts in `words`.
    """

    def __init__(self, worth: Worth, letters: int) -> None:
        if not bits.compiled():
            self._ranges = bits.table(30)
            self._slacks = bits.table(10)
            self._known_keys = bits.table(512)
            self._known = bits.table(3 * 512)
        self._worth = worth
        self._rack = self._worth.rack
        self._letters = letters
        self._factors: Keys = KEYS
        self._word_buffer = bits.scratch(16384)
        self.words = bits.uint32s(self._word_buffer)
        self.used = self.first = 0
        stems = 1 + bits.count(letters) if self._rack.blanks > 1 else self._rack.blanks
        self._allocate(self._rack.count_without_blanks * (1 + stems))
        self._listed = 0

    def find(self, table: AnagramTable, through: int, count: int, slack: int) -> int:
        """Find the words that `count` tiles make with the letters whose primes give `through`.

        Return how many there are. Tiles whose shortfall exceeds `slack`, which must never rise
        from one call to the next, are left out. With three blanks or more, every word is found.
        """
        any_word = min(self._rack.blanks, count) > 2
        if any_word:
            through = 1
        shape = 16 * table.length + count
        key = bits.times(through + 2 * shape, self._factors.empty)
        # A clash in this small cache costs only a second look-up.
        entry = key >> 55
        if self._known_keys[entry] != key or self._known[3 * entry] != shape:
            first = self.used
            if any_word:
                self._add_all(table)
            else:
                self._narrow(count, slack)
                self._look_up(table, through, count)
            self._known_keys[entry] = key
            self._known[3 * entry] = shape
            self._known[3 * entry + 1] = first
            self._known[3 * entry + 2] = self.used - first
        self.first = self._known[3 * entry + 1]
        return self._known[3 * entry + 2]

    def _allocate(self, keys: int) -> None:
        self._buffers = (bits.scratch(8 * (3 * keys + 512)), bits.scratch(8 * keys))
        self._keys = bits.uint64s(self._buffers[0])
        self._completions = bits.skip64(self._keys, keys)
        self._sifted = bits.skip64(self._keys, 2 * keys)
        self._hits = bits.skip64(self._keys, 3 * keys)
        self._shortfalls = bits.int64s(self._buffers[1])

    def _look_up(self, table: AnagramTable, through: int, count: int) -> None:
        first, middle = self._ranges[3 * count], self._ranges[3 * count + 1]
        stop = self._ranges[3 * count + 2]
        hits = table.sieve.sift(self._keys, first, middle, through, self._sifted)
        for hit in range(hits):
            self._hits[hit] = bits.times(self._keys[self._sifted[hit]], through)
        self._add_anagrams(table, hits)
        if middle < stop:
            self._look_up_stems(table, through, middle, stop)

    def _look_up_stems(self, table: AnagramTable, through: int, first: int, stop: int) -> None:
        hits = 0
        for index in range(table.stems().sift(self._keys, first, stop, through, self._sifted)):
            stem = self._sifted[index]
            key = bits.times(self._keys[stem], through)
            found = bits.skip64(self._hits, hits)
            hits += table.sieve.sift_letters(key, self._completions[stem], self._factors, found)
            if hits > 512 - 64:
                self._add_anagrams(table, hits)
                hits = 0
        self._add_anagrams(table, hits)

    def _narrow(self, count: int, slack: int) -> None:
        """Have the keys of `count` tiles listed, less those that can no longer be good enough."""
        if not self._slacks[count]:
            self._list_keys(count)
        if slack != self._slacks[count]:
            first, middle = self._ranges[3 * count], self._ranges[3 * count + 1]
            kept = self._ranges[3 * count + 1] = self._drop(first, middle, first, slack)
            stop = self._ranges[3 * count + 2]
            self._ranges[3 * count + 2] = self._drop(middle, stop, kept, slack)
        self._slacks[count] = slack

    def _drop(self, first: int, stop: int, to: int, slack: int) -> int:
        for index in range(first, stop):
            self._keys[to] = self._keys[index]
            self._completions[to] = self._completions[index]
            self._shortfalls[to] = shortfall = self._shortfalls[index]
            to += shortfall <= slack
        return to

    def _list_keys(self, count: int) -> None:
        """List the sub-racks of `count` letters, then the stems that a last blank completes."""
        rack = self._rack
        self._ranges[3 * count] = self._listed
        for index in range(rack.count_without_blanks):
            mask = rack.masks[index]
            if rack.sizes[mask] == count:
                self._list_key(mask, rack.keys[mask], 0)
        self._ranges[3 * count + 1] = self._listed
        if rack.blanks:
            for index in range(rack.count_without_blanks):
                self._list_stems(rack.masks[index], count - rack.sizes[rack.masks[index]])
        self._ranges[3 * count + 2] = self._listed

    def _list_stems(self, mask: int, blanks: int) -> None:
        if not 0 < blanks <= self._rack.blanks:
            return
        key = self._rack.keys[mask]
        letters = self._letters & self._rack.used_up(mask)
        mask |= bits.below(blanks) << (self._rack.size - self._rack.blanks)
        if blanks == 1:
            self._list_key(mask, key, letters)
            return
        while letters:
            # The second blank is no earlier in the alphabet than the first.
            stem = bits.times(key, self._factors.primes[bits.lowest(letters)])
            self._list_key(mask, stem, letters)
            letters &= letters - 1

    def _list_key(self, mask: int, key: int, completions: int) -> None:
        self._keys[self._listed] = key
        self._completions[self._listed] = completions
        self._shortfalls[self._listed] = self._worth.shortfalls[mask]
        self._listed += 1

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
        while 8 * (self.used + count) > len(self._word_buffer):
            self._word_buffer = self._word_buffer * 2
            self.words = bits.uint32s(self._word_buffer)
