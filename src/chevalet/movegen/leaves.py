"""What the tiles kept are worth to a player who looks beyond the score."""

from collections.abc import Mapping
from functools import lru_cache

from chevalet.core.tiles import TileSet
from chevalet.lexicon import bits
from chevalet.movegen import racks
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.leave_list import LeaveList, checked_leave, thousandths
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import POINT

#: What going out is worth beyond the final count: the opponent has no further turn.
TEMPO = 10


class LeaveTable:
    """The value of any leave, in points. Leaves are written as `Rack._codes` writes them.

    A leave that is listed has its listed value. Any other is worth the sum of its single tiles,
    plus what each of its pairs is listed at beyond its two tiles, plus, from three tiles up, the
    `balance` of its vowels and consonants. Whatever is not listed there counts 0.

    Args:
        values: The listed leaves.
        vowels: The codes that `balance` counts as vowels. A blank is neither kind.
        balance: A value for each number of vowels and of consonants.

    Raises:
        ScrabbleError: A leave is no rack's codes, or a value is not a number within a million.
    """

    def __init__(
        self,
        values: Mapping[bytes, float] | LeaveList,
        *,
        vowels: bytes = b"",
        balance: Mapping[tuple[int, int], float] | None = None,
    ) -> None:
        if not bits.compiled():
            self._singles = bits.table(64)
            self._pairs = bits.table(64 * 64)
            self._shapes = bits.table(64)
            self._balance = bits.table(100)
        self._arguments = (
            values if isinstance(values, LeaveList) else LeaveList.of(values),
            vowels,
            dict(balance or {}),
        )
        self._list(self._arguments[0], KEYS)
        self._fit(KEYS)
        for code in range(1, 64):
            self._shapes[code] = 10 if code in vowels else 1
        for (vowel_count, consonants), value in self._arguments[2].items():
            if 0 <= vowel_count <= 9 and 0 <= consonants <= 9:
                self._balance[10 * vowel_count + consonants] = thousandths(value)

    def value(self, leave: bytes) -> float:
        """The value of a leave.

        Raises:
            ScrabbleError: It has more tiles than any rack, or a code that is no tile's.
        """
        rack, no_values, buffer = SubRacks(), bytearray(64), bytearray(8 * 512)
        rack.load(racks.pack(bytes(sorted(checked_leave(leave)))), bits.uint8s(no_values))
        self.fill(rack, bits.int64s(buffer))
        value: int = memoryview(buffer).cast("q")[0]
        return value / POINT

    def fill(self, rack: SubRacks, values: memoryview) -> None:
        """For each sub-rack, by its mask, give the value in thousandths of the rest of the rack."""
        for index in range(rack.count):
            bits.prefetch(self._keys, rack.keys[rack.masks[index]] >> self._shift)
            bits.prefetch(self._values, rack.keys[rack.masks[index]] >> self._shift)
        self._add_up(rack, rack.scratch)
        for index in range(rack.count):
            kept = rack.masks[index]
            size, value = rack.sizes[kept], rack.scratch[2 * kept]
            if size > 2:
                value += self._balance[rack.scratch[2 * kept + 1]]
            if size <= self._longest:
                slot = self._slot(rack.keys[kept])
                value = self._values[slot] if self._keys[slot] else value
            values[rack.rests[kept]] = value

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _unpickle, self._arguments

    def _add_up(self, rack: SubRacks, sums: memoryview) -> None:
        """For each mask, give the sum of its singles and pairs, then its index in the balance."""
        sums[0] = sums[1] = 0
        for mask in range(1, bits.bit(rack.size)):
            code = rack.codes[bits.lowest(mask)]
            others = mask & (mask - 1)
            sums[2 * mask + 1] = sums[2 * others + 1] + self._shapes[code]
            if others:
                # Leaving out either of two tiles counts twice the pairs that hold neither.
                second = bits.lowest(others)
                neither = others ^ bits.bit(second)
                both = sums[2 * others] + sums[2 * (mask ^ bits.bit(second))] - sums[2 * neither]
                sums[2 * mask] = both + self._pairs[64 * code + rack.codes[second]]
            else:
                sums[2 * mask] = self._singles[code]

    def _slot(self, key: int) -> int:
        """Where a key is in the hash table, or the empty slot where it would go."""
        slot = key >> self._shift
        while self._keys[slot] and self._keys[slot] != key:
            slot = (slot + 1) & bits.below(64 - self._shift)
        return slot

    def _list(self, listed: LeaveList, factors: Keys) -> None:
        size_bits = bits.highest(listed.size | 1) + 2
        self._shift = 64 - size_bits
        self._buffers = (bytearray(8 << size_bits), bytearray(8 << size_bits))
        self._keys = bits.uint64s(self._buffers[0])
        self._values = bits.int64s(self._buffers[1])
        leaves, start, self._longest = listed.leaves, 0, 0
        for value in memoryview(listed.values).cast("i"):
            end = start + 1 + leaves[start]
            self._longest = max(self._longest, leaves[start])
            key = factors.of(leaves[start + 1 : end])
            slot = self._slot(key)
            self._keys[slot], self._values[slot], start = key, value, end

    def _fit(self, factors: Keys) -> None:
        """Read the singles and the pairs off the listed leaves."""
        for code in range(64):
            key = bits.times(factors.empty, factors.primes[code])
            self._singles[code] = self._values[self._slot(key)]
            for other in range(code + 1):
                slot = self._slot(bits.times(key, factors.primes[other]))
                if self._keys[slot]:
                    beyond = self._values[slot] - self._singles[code] - self._singles[other]
                    self._pairs[64 * code + other] = self._pairs[64 * other + code] = beyond


@lru_cache(maxsize=16)
def empty_bag_table(tile_set: TileSet) -> LeaveTable:
    """With nothing to draw, a tile kept is a debt, and either way of counting doubles it."""
    return LeaveTable({bytes([code]): -2 * value for code, value in enumerate(tile_set.values)})


def _unpickle(
    values: LeaveList, vowels: bytes, balance: dict[tuple[int, int], float]
) -> LeaveTable:
    return LeaveTable(values, vowels=vowels, balance=balance)
