"""What the tiles kept are worth: the part of an equity that does not depend on the board."""

from array import array
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from chevalet._base import bits
from chevalet._base.checks import check_number, check_type
from chevalet.core import TileSet
from chevalet.core.alphabet import MOST_LETTERS
from chevalet.core.faults import LEAVE_VALUE_OUT_OF_RANGE
from chevalet.core.rack import LARGEST_RACK
from chevalet.engine import racks, sizes
from chevalet.engine.anagrams import KEYS, Keys
from chevalet.engine.racks import SubRacks
from chevalet.engine.sizes import POINT

_HIGHEST_VALUE = 1_000_000

#: What going out is worth beyond the final count: the opponent has no further turn.
TEMPO = 10


class LeaveList(NamedTuple):
    """Listed leaves in the order of their codes.

    Attributes:
        leaves: For each leave, its number of tiles and then their codes.
        values: The value of each, in thousandths of a point, as 32-bit integers.
    """

    leaves: bytes
    values: bytes

    @staticmethod
    def of(values: Mapping[bytes, float]) -> "LeaveList":
        order = sorted(map(checked_leave, values))
        leaves = b"".join([bytes([len(leave)]) + leave for leave in order])
        return LeaveList(leaves, array("i", [thousandths(values[x]) for x in order]).tobytes())

    @property
    def size(self) -> int:
        return len(self.values) // 4

    def items(self) -> dict[bytes, float]:
        values, start = {}, 0
        for value in memoryview(self.values).cast("i"):
            end = start + 1 + self.leaves[start]
            values[self.leaves[start + 1 : end]], start = value / (1.0 * POINT), end
        return values


def checked_leave(leave: bytes) -> bytes:
    check_number("len(leave)", len(check_type("leave", leave, bytes)), 0, LARGEST_RACK)
    check_number("max(leave)", max(leave, default=0), 0, MOST_LETTERS)
    return leave


def thousandths(value: float) -> int:
    if not isinstance(value, int | float) or not abs(value) <= _HIGHEST_VALUE:
        raise LEAVE_VALUE_OUT_OF_RANGE(value=repr(value), most=_HIGHEST_VALUE)
    return round(value * POINT)


class LeaveTable:
    """The value of any leave, in points. Leaves are written as sorted tile codes.

    A leave that is listed has its listed value. Any other is worth the sum of its single tiles,
    plus what each of its pairs is listed at beyond its two tiles, plus, from three tiles up, the
    `balance` of its vowels and consonants. Whatever is not listed there counts 0.

    Args:
        values: The listed leaves.
        vowels: The codes that `balance` counts as vowels. A blank is neither kind.
        balance: A value for each number of vowels and of consonants.
    """

    _singles: bits.Array
    _pairs: bits.Array
    _shapes: bits.Array
    _balance: bits.Array

    def __init__(
        self,
        values: Mapping[bytes, float] | LeaveList,
        *,
        vowels: bytes = b"",
        balance: Mapping[tuple[int, int], float] | None = None,
    ) -> None:
        bits.allocate(self)
        self._arguments = (
            values if isinstance(values, LeaveList) else LeaveList.of(values),
            vowels,
            dict(balance or {}),
        )
        self._list(self._arguments[0], KEYS)
        self._fit(KEYS)
        for code in range(1, sizes.CODES):
            self._shapes[code] = sizes.RACK_SIZES if code in vowels else 1
        for (vowel_count, consonants), value in self._arguments[2].items():
            if 0 <= vowel_count <= sizes.MOST_TILES and 0 <= consonants <= sizes.MOST_TILES:
                self._balance[sizes.RACK_SIZES * vowel_count + consonants] = thousandths(value)

    def value(self, leave: bytes) -> float:
        """The value of a leave."""
        return self.values([leave])[0]

    def values(self, leaves: Iterable[bytes]) -> list[float]:
        rack, no_values = SubRacks(), bytearray(sizes.CODES)
        buffer, values = bits.scratch(8 * sizes.SUBRACKS), []
        for leave in leaves:
            rack.load(racks.pack(bytes(sorted(checked_leave(leave)))), bits.uint8s(no_values))
            self.fill(rack, bits.int64s(buffer))
            values.append(bits.int64s(buffer)[0] / (1.0 * POINT))
        return values

    def values_of_counts(self, counts: bytes, kinds: int) -> bytearray:
        """Return a double for each row of counts by code. A row stops at the largest rack."""
        rack, no_values = SubRacks(), bytearray(sizes.CODES)
        buffer, values = bits.scratch(8 * sizes.SUBRACKS), bytearray(8 * (len(counts) // kinds))
        for row in range(len(counts) // kinds):
            leave = size = 0
            for code in range(kinds):
                for _ in range(min(counts[row * kinds + code], sizes.MOST_TILES - size)):
                    leave, size = leave << sizes.TILE_BITS | code + 1, size + 1
            rack.load(leave, bits.uint8s(no_values))
            self.fill(rack, bits.int64s(buffer))
            bits.doubles(values)[row] = bits.int64s(buffer)[0] / (1.0 * POINT)
        return values

    def fill(self, rack: SubRacks, values: memoryview) -> None:
        """For each sub-rack, by its mask, give the value in thousandths of the rest of the rack."""
        for index in range(rack.count):
            bits.prefetch(self._keys, rack.keys[rack.masks[index]] >> self._shift)
            bits.prefetch(self._values, rack.keys[rack.masks[index]] >> self._shift)
        self._add_up(rack, rack.scratch)
        for index in range(rack.count):
            kept = rack.masks[index]
            size, value = rack.tile_counts[kept], rack.scratch[2 * kept]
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
                sums[2 * mask] = both + self._pairs[sizes.CODES * code + rack.codes[second]]
            else:
                sums[2 * mask] = self._singles[code]

    def _slot(self, key: int) -> int:
        """Where a key is in the hash table, or the empty slot where it would go."""
        slot = key >> self._shift
        while self._keys[slot] and self._keys[slot] != key:
            slot = (slot + 1) & bits.below(sizes.WORD_BITS - self._shift)
        return slot

    def _list(self, listed: LeaveList, factors: Keys) -> None:
        size_bits = bits.highest(listed.size | 1) + 2
        self._shift = sizes.WORD_BITS - size_bits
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
        for code in range(sizes.CODES):
            key = bits.times(factors.empty, factors.primes[code])
            self._singles[code] = self._values[self._slot(key)]
            for other in range(code + 1):
                slot = self._slot(bits.times(key, factors.primes[other]))
                if self._keys[slot]:
                    beyond = self._values[slot] - self._singles[code] - self._singles[other]
                    self._pairs[sizes.CODES * code + other] = self._pairs[
                        sizes.CODES * other + code
                    ] = beyond


@lru_cache(maxsize=16)
def empty_bag_table(tile_set: TileSet) -> LeaveTable:
    """With nothing to draw, a tile kept is a debt, and either way of counting doubles it."""
    return LeaveTable({bytes([code]): -2 * value for code, value in enumerate(tile_set.values)})


def _unpickle(
    values: LeaveList, vowels: bytes, balance: dict[tuple[int, int], float]
) -> LeaveTable:
    return LeaveTable(values, vowels=vowels, balance=balance)


class RackEquity:
    """What playing each sub-rack is worth anywhere, in thousandths of a point.

    Attributes:
        bonuses: The bonus in points, by number of tiles played.
        leave_values: The value of the tiles kept, by sub-rack played.
        best_leaves: The best of those, by number of tiles played.
        best_points: The highest face value, by number of tiles played.
        bounds: At `4 * size + factor`, for a word factor up to 3, the most that so many tiles give
            in face value times the factor, bonus and leave.
        shortfalls: By sub-rack, the least by which a play of its letters misses those bounds.
    """

    bonuses: bits.Array
    best_leaves: bits.Array
    best_points: bits.Array
    bounds: bits.Array
    shortfalls: bits.Array

    def __init__(self, rack: SubRacks) -> None:
        bits.allocate(self)
        self._rack = rack
        self._buffer = bytearray(8 * sizes.SUBRACKS)
        self.leave_values = bits.int64s(self._buffer)

    def value_leaves(self, leaves: LeaveTable | None, going_out: int) -> None:
        """Value the leaves of the rack just loaded. Keeping none earns `going_out` points more."""
        if leaves is not None:
            leaves.fill(self._rack, self.leave_values)
        else:
            for index in range(self._rack.count):
                self.leave_values[self._rack.masks[index]] = 0
        self.leave_values[bits.below(self._rack.size)] += POINT * going_out

    def find_bounds(self) -> None:
        """Work out the bounds and the shortfalls, which only a search for the best moves needs."""
        for size in range(self._rack.size + 1):
            # The first tiles of the rack are a sub-rack, so this is a real leave to start from.
            self.best_leaves[size] = value = self.leave_values[bits.below(size)]
            self.best_points[size] = 0
            for factor in range(1, 4):
                self.bounds[4 * size + factor] = value
        for index in range(self._rack.count):
            mask = self._rack.masks[index]
            size, points = self._rack.tile_counts[mask], self._rack.points[mask]
            value = self.leave_values[mask]
            self.best_leaves[size] = max(self.best_leaves[size], value)
            self.best_points[size] = max(self.best_points[size], points)
            value += POINT * self.bonuses[size]
            for factor in range(1, 4):
                value += POINT * points
                self.bounds[4 * size + factor] = max(self.bounds[4 * size + factor], value)
        for index in range(self._rack.count - 1, -1, -1):
            self._find_shortfall(self._rack.masks[index])

    def _find_shortfall(self, mask: int) -> None:
        size, points = self._rack.tile_counts[mask], POINT * self._rack.points[mask]
        value = self.leave_values[mask] + POINT * self.bonuses[size] + points
        least = self.bounds[4 * size + 1] - value
        least = min(least, self.bounds[4 * size + 2] - value - points)
        least = min(least, self.bounds[4 * size + 3] - value - 2 * points)
        # The same letters can be played with a spare blank in place of any of the tiles.
        spare = self._rack.copies[0] & ~mask
        tiles = mask & ~self._rack.copies[0] if spare else 0
        while tiles:
            copies = tiles & self._rack.copies[self._rack.codes[bits.lowest(tiles)]]
            swapped = mask ^ bits.bit(bits.highest(copies)) ^ (spare & -spare)
            least = min(least, self.shortfalls[swapped])
            tiles ^= copies
        self.shortfalls[mask] = least
