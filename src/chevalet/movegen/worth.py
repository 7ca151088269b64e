"""What playing some of a rack is worth wherever it goes: the bonus, and the leave."""

from chevalet.lexicon import bits
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import POINT


class Worth:
    """The part of an equity that does not depend on the board, in thousandths of a point.

    Attributes:
        bonuses: The bonus in points, by number of tiles played.
        kept_values: The value of the leave, by sub-rack played; 0 without a leave table.
        best_kept: The best of those, by number of tiles played.
        shortfalls: By sub-rack, the least by which a play of its letters misses a slot's bound.
    """

    def __init__(self, rack: SubRacks, bonuses: tuple[int, ...], leaves: LeaveTable | None) -> None:
        if not bits.compiled():
            self.bonuses = bits.table(10)
            self.best_kept = bits.table(10)
            self._most = bits.table(30)
            self._most_points = bits.table(10)
        self.rack = rack
        self._buffers = (bytearray(8 << self.rack.size), bits.scratch(8 << self.rack.size))
        self.kept_values = bits.int64s(self._buffers[0])
        self.shortfalls = bits.int64s(self._buffers[1])
        self._value_leaves(leaves)
        self._find_best(bonuses)
        self._find_shortfalls()

    def most_from_tiles(self, count: int, word_factor: int) -> int:
        """A bound on the face value of `count` tiles times a factor, plus their bonus and leave."""
        known = min(word_factor, 3)
        beyond = POINT * (word_factor - known) * self._most_points[count]
        return self._most[3 * count + known - 1] + beyond

    def _value_leaves(self, leaves: LeaveTable | None) -> None:
        if leaves is not None:
            leaves.fill(self.rack, self.kept_values)

    def _find_best(self, bonuses: tuple[int, ...]) -> None:
        rack = self.rack
        for count in range(rack.size + 1):
            self.bonuses[count] = bonuses[count]
            # The first tiles of the rack are a sub-rack, so this is a real leave to start from.
            self.best_kept[count] = value = self.kept_values[bits.below(count)]
            for factor in range(3):
                self._most[3 * count + factor] = value
        for index in range(rack.count):
            mask = rack.masks[index]
            count, points, value = rack.sizes[mask], rack.points[mask], self.kept_values[mask]
            self.best_kept[count] = max(self.best_kept[count], value)
            self._most_points[count] = max(self._most_points[count], points)
            value += POINT * self.bonuses[count]
            for factor in range(3):
                value += POINT * points
                self._most[3 * count + factor] = max(self._most[3 * count + factor], value)

    def _find_shortfalls(self) -> None:
        rack = self.rack
        for index in range(rack.count - 1, -1, -1):
            mask = rack.masks[index]
            count, points = rack.sizes[mask], POINT * rack.points[mask]
            value = self.kept_values[mask] + POINT * self.bonuses[count] + points
            least = self._most[3 * count] - value
            least = min(least, self._most[3 * count + 1] - value - points)
            least = min(least, self._most[3 * count + 2] - value - 2 * points)
            # The same letters can be played with a spare blank in place of any of the tiles.
            spare = rack.copies[0] & ~mask
            tiles = mask & ~rack.copies[0] if spare else 0
            while tiles:
                copies = tiles & rack.copies[rack.codes[bits.lowest(tiles)]]
                swapped = mask ^ bits.bit(bits.highest(copies)) ^ (spare & -spare)
                least = min(least, self.shortfalls[swapped])
                tiles ^= copies
            self.shortfalls[mask] = least
