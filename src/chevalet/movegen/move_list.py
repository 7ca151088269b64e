"""The array that the generator fills."""

from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.units import ENDLESS


class MoveList:
    """Keeps every move, or only the best few and those that tie with the last of them.

    Attributes:
        items: The moves, in no order. The array moves in memory when it grows.
        count: The number of moves.
        wanted: How many of the best to keep, or 0 for all.
        floor: The least equity that is still worth adding.
    """

    def __init__(self) -> None:
        self.capacity = 1024
        self.buffer = structs.move_buffer(self.capacity)
        self.items = structs.moves(self.buffer)
        self._allocate_best(16)
        self.clear(0)

    def clear(self, wanted: int) -> None:
        self.count, self.wanted, self.floor = 0, wanted, -ENDLESS
        if wanted > self._most_wanted:
            self._allocate_best(wanted)
        for index in range(wanted):
            self._best[index] = self.floor

    def add(self, move: structs.Move) -> None:
        """Add a move whose equity reaches the floor."""
        if self.count == self.capacity:
            self._grow()
        self.items[self.count] = move
        self.count += 1
        if self.wanted:
            self._raise_floor(move.equity)

    def drop_below_floor(self) -> None:
        """Drop the moves that the floor has passed since they were added."""
        kept = 0
        for index in range(self.count):
            if self.items[index].equity >= self.floor:
                self.items[kept] = self.items[index]
                kept += 1
        self.count = kept

    def _raise_floor(self, equity: int) -> None:
        """Put an equity among the best, which are in rising order, and drop the least."""
        index = 0
        while index + 1 < self.wanted and self._best[index + 1] < equity:
            self._best[index] = self._best[index + 1]
            index += 1
        self._best[index] = equity
        self.floor = self._best[0]

    def _allocate_best(self, count: int) -> None:
        self._best_buffer = bits.scratch(8 * count)
        self._best = bits.int64s(self._best_buffer)
        self._most_wanted = count

    def _grow(self) -> None:
        self.buffer = self.buffer * 2
        self.items = structs.moves(self.buffer)
        self.capacity *= 2
