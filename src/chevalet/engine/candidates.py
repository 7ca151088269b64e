"""The words that a rack makes with some letters of the board, in any order."""

from chevalet._base import bits
from chevalet.engine import anagrams, sizes, structs
from chevalet.engine.anagrams import KEYS, Keys
from chevalet.engine.leaves import RackEquity
from chevalet.engine.racks import SubRacks
from chevalet.engine.sizes import ENDLESS
from chevalet.lexicon.graph import WordGraph

#: With two blanks, each sub-rack of the 7 other tiles is a key, a stem, and a stem for each letter.
_CAPACITY = sizes.SUBRACKS // 4 * (1 + sizes.CODES)

_CACHE_BITS = 10
#: A rack of 9 has 126 sub-racks of one size, and a blank has 63 letters.
_MOST_HITS_AT_ONCE = 128
_ANY_WORD = 2**32 - 1


class RackKeys:
    """Lists the keys of each size when it is first asked for, for up to two blanks.

    Letters that need a blank are listed as a stem: all but the last blank's letter. Each is listed
    once however many ways the blanks could spell it, because a blank is tried only as a letter of
    which the sub-rack leaves no copy.

    Attributes:
        keys: The whole keys and the stems.
        completions: For a stem, the mask of the letters that its last blank may be.
        firsts: By size, where its whole keys start.
        first_stems: Where they stop and its stems start.
        stops: Where those stop.
    """

    firsts: bits.Array
    first_stems: bits.Array
    stops: bits.Array
    _slacks: bits.Array

    def __init__(self, rack: SubRacks, equity: RackEquity, letters: int) -> None:
        bits.allocate(self)
        self._rack = rack
        self._equity = equity
        self._letters = letters
        self._factors: Keys = KEYS
        self.capacity = _CAPACITY
        self._buffers = tuple([bits.scratch(8 * _CAPACITY) for _ in range(3)])
        self.keys = bits.uint64s(self._buffers[0])
        self.completions = bits.uint64s(self._buffers[1])
        self._masks = bits.uint64s(self._buffers[2])

    def clear(self) -> None:
        """Forget the last rack."""
        self._listed = 0
        for size in range(sizes.RACK_SIZES):
            self._slacks[size] = 0

    def prepare(self, size: int, slack: int) -> None:
        """Have a size listed, less the keys whose shortfall exceeds `slack`.

        They are dropped for good, so `slack`, which is positive, must never rise.
        """
        if not self._slacks[size]:
            self._list(size)
            self._slacks[size] = ENDLESS
        if slack < self._slacks[size]:
            self._slacks[size] = slack
            first, middle = self.firsts[size], self.first_stems[size]
            self.first_stems[size] = self._keep(first, middle, first, slack)
            self.stops[size] = self._keep(middle, self.stops[size], self.first_stems[size], slack)

    def _list(self, size: int) -> None:
        self.firsts[size] = listed = self._listed
        for index in range(self._rack.count_without_blanks):
            self._masks[listed] = mask = self._rack.masks[index]
            self.keys[listed] = self._rack.keys[mask]
            listed += self._rack.tile_counts[mask] == size
        self.first_stems[size] = self._listed = listed
        for index in range(self._rack.count_without_blanks if self._rack.blanks else 0):
            mask = self._rack.masks[index]
            if 0 < size - self._rack.tile_counts[mask] <= self._rack.blanks:
                self._list_stems(mask, size - self._rack.tile_counts[mask])
        self.stops[size] = self._listed

    def _list_stems(self, mask: int, blanks: int) -> None:
        key = self._rack.keys[mask]
        letters = self._letters & self._rack.used_up(mask)
        mask |= bits.below(blanks) << (self._rack.size - self._rack.blanks)
        if blanks == 1:
            self._add_stem(mask, key, letters)
            return
        while letters:
            # The second blank is no earlier in the alphabet than the first.
            prime = self._factors.primes[bits.lowest(letters)]
            self._add_stem(mask, bits.times(key, prime), letters)
            letters &= letters - 1

    def _add_stem(self, mask: int, key: int, completions: int) -> None:
        self.keys[self._listed] = key
        self.completions[self._listed] = completions
        self._masks[self._listed] = mask
        self._listed += 1

    def _keep(self, first: int, stop: int, to: int, slack: int) -> int:
        """Move those within `slack` down to `to`, and return where they stop."""
        for index in range(first, stop):
            self.keys[to] = self.keys[index]
            self.completions[to] = self.completions[index]
            self._masks[to] = mask = self._masks[index]
            to += self._equity.shortfalls[mask] <= slack
        return to


class Candidates:
    """Looks words up for one rack. Many slots play through the same letters and share an answer.

    Several slots are asked about before any word is fetched, so that the table entries come from
    memory together.

    Attributes:
        tables: The anagram tables that have been needed so far, by length.
        words: Where each word found starts in its table's letters. After the `used` ones, there is
            room for a copy of any answer.
        firsts: Where each answer starts in `words`.
        stops: Where it stops.
    """

    def __init__(self, graph: WordGraph, rack_keys: RackKeys, most_slots: int) -> None:
        self._graph = graph
        self._rack_keys = rack_keys
        self._factors: Keys = KEYS
        self._tables_held: list[anagrams.AnagramTable] = []
        self._has_table = self._has_stems = self._rack_number = 0
        self._table_buffer = structs.anagrams_buffer(sizes.WORD_BITS)
        self._stem_buffer = structs.bloom_filter_buffer(sizes.WORD_BITS)
        self.tables = structs.anagrams(self._table_buffer)
        self._stems = structs.bloom_filters(self._stem_buffer)
        self._allocate(most_slots)
        self._word_capacity = self._hit_capacity = 2048
        self._word_buffer = bits.scratch(4 * self._word_capacity)
        self._hit_buffer = bits.scratch(8 * self._hit_capacity)
        self.words = bits.uint32s(self._word_buffer)
        self._hits = bits.uint64s(self._hit_buffer)

    def clear(self, blanks: int) -> None:
        """Start on a new rack, which holds this many blanks."""
        self._rack_keys.clear()
        self._rack_number += 1
        self._salt = bits.mix(self._rack_number) | 1
        self._blanks = blanks
        self.used = self._asked = self._fetched = self._hit_count = 0

    def ask(self, slot: structs.Slot, slack: int) -> int:
        """Return the number of the answer that will list the words for a slot.

        `RackKeys.prepare` explains `slack`. Three blanks make more keys than there are words, so
        then every word is a candidate.
        """
        size = slot.size if min(self._blanks, slot.size) <= 2 else 0
        question = bits.times(slot.through if size else 0, self._factors.empty)
        question ^= bits.times(16 * slot.length + size, self._salt)
        # A clash among the questions kept costs only a second look-up.
        entry = question >> sizes.WORD_BITS - _CACHE_BITS
        if self._questions[entry] != question:
            if not self._has_table >> slot.length & 1:
                self._get_table(slot.length)
            if size:
                self._look_up(slot, slack)
            self._questions[entry], self._answers[entry] = question, self._asked
            self._lengths[self._asked] = slot.length
            self._hit_stops[self._asked] = self._hit_count if size else _ANY_WORD
            self._asked += 1
        return self._answers[entry]

    def fetch(self) -> None:
        """List the words of the answers that were asked for since the last call."""
        first_hit = 0
        for answer in range(self._fetched, self._asked):
            self.firsts[answer], length = self.used, self._lengths[answer]
            if self._hit_stops[answer] == _ANY_WORD:
                self._add_words(0, self.tables[length].word_count, length)
            else:
                for hit in range(first_hit, self._hit_stops[answer]):
                    self._add_anagrams(self._hits[hit], length)
                first_hit = self._hit_stops[answer]
            self.stops[answer] = self.used
        self._fetched, self._hit_count = self._asked, 0

    def _look_up(self, slot: structs.Slot, slack: int) -> None:
        """Add to `_hits` the keys that the Bloom filter lets through."""
        self._rack_keys.prepare(slot.size, slack)
        first, middle = self._rack_keys.firsts[slot.size], self._rack_keys.first_stems[slot.size]
        keys, table = bits.skip64(self._rack_keys.keys, first), self.tables[slot.length]
        count = anagrams.select_keys(
            table.filter, keys, middle - first, slot.through, self._selected
        )
        room = self._room_for_hits()
        for hit in range(count):
            room[hit] = key = bits.times(keys[self._selected[hit]], slot.through)
            bits.prefetch(table.entries, 2 * (key >> table.shift))
        self._hit_count += count
        if middle < self._rack_keys.stops[slot.size]:
            self._look_up_stems(slot, middle, self._rack_keys.stops[slot.size])

    def _look_up_stems(self, slot: structs.Slot, first: int, stop: int) -> None:
        if not self._has_stems >> slot.length & 1:
            self._get_stems(slot.length)
        keys = bits.skip64(self._rack_keys.keys, first)
        completions = bits.skip64(self._rack_keys.completions, first)
        table, stems = self.tables[slot.length], self._stems[slot.length]
        primes = self._factors.primes
        for index in range(
            anagrams.select_keys(stems, keys, stop - first, slot.through, self._selected)
        ):
            stem, room = self._selected[index], self._room_for_hits()
            key = bits.times(keys[stem], slot.through)
            count = anagrams.select_letters(table.filter, key, completions[stem], primes, room)
            for hit in range(count):
                bits.prefetch(table.entries, 2 * (room[hit] >> table.shift))
            self._hit_count += count

    def _room_for_hits(self) -> memoryview:
        if self._hit_count + _MOST_HITS_AT_ONCE > self._hit_capacity:
            self._grow_hits()
        return bits.skip64(self._hits, self._hit_count)

    def _add_anagrams(self, key: int, length: int) -> None:
        table = self.tables[length]
        check, at = key & bits.below(32), 2 * (key >> table.shift)
        while table.entries[at] != check and table.entries[at]:
            at += 2
        bits.prefetch(table.letters, table.entries[at + 1] * length)
        self._add_words(table.entries[at + 1], table.entries[at + 3], length)

    def _add_words(self, first: int, stop: int, length: int) -> None:
        """Add the words of a table from one index to another."""
        while 2 * (self.used + stop - first + 4) > self._word_capacity:
            self._grow_words()
        words = bits.skip32(self.words, self.used)
        # Few keys have over 4 words. Writing that many anyway makes the loop's end easy to predict.
        for word in range(4):
            words[word] = (first + word) * length
        for word in range(4, stop - first):
            words[word] = (first + word) * length
        self.used += stop - first

    def _allocate(self, most_slots: int) -> None:
        self._buffers = (
            bits.scratch(4 * self._rack_keys.capacity),
            bytearray(8 << _CACHE_BITS),
            bits.scratch(4 << _CACHE_BITS),
            bits.scratch(4 * 4 * most_slots),
        )
        self._selected = bits.uint32s(self._buffers[0])
        self._questions = bits.uint64s(self._buffers[1])
        self._answers = bits.uint32s(self._buffers[2])
        self.firsts = bits.uint32s(self._buffers[3])
        self.stops = bits.skip32(self.firsts, most_slots)
        self._lengths = bits.skip32(self.stops, most_slots)
        self._hit_stops = bits.skip32(self._lengths, most_slots)

    def _grow_words(self) -> None:
        self._word_buffer = self._word_buffer * 2
        self.words = bits.uint32s(self._word_buffer)
        self._word_capacity *= 2

    def _grow_hits(self) -> None:
        self._hit_buffer = self._hit_buffer * 2
        self._hits = bits.uint64s(self._hit_buffer)
        self._hit_capacity *= 2

    def _get_table(self, length: int) -> None:
        table = anagrams.table_of(self._graph, length)
        self._tables_held.append(table)
        self.tables[length] = table.view()
        self._has_table |= bits.bit(length)

    def _get_stems(self, length: int) -> None:
        table = anagrams.table_of(self._graph, length)
        self._tables_held.append(table)
        self._stems[length] = table.stems()
        self._has_stems |= bits.bit(length)
