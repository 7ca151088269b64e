"""The part of an equity that does not depend on the board: the bonus and the leave."""

from chevalet.lexicon import bits
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import POINT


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

    def __init__(self, rack: SubRacks) -> None:
        if not bits.compiled():
            self.bonuses = bits.table(10)
            self.best_leaves = bits.table(10)
            self.best_points = bits.table(10)
            self.bounds = bits.table(40)
            self.shortfalls = bits.table(512)
        self._rack = rack
        self._buffer = bytearray(8 * 512)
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
            size, points = self._rack.sizes[mask], self._rack.points[mask]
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
        size, points = self._rack.sizes[mask], POINT * self._rack.points[mask]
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
