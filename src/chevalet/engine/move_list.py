"""The list of packed moves that the generator fills, and their order."""

from chevalet._base import bits
from chevalet.engine import sizes, structs
from chevalet.engine.sizes import ENDLESS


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


class SortedMoves:
    """Packed moves by falling equity, then in the order that `Plays` describes."""

    def __init__(self, buffer: list[structs.Move], count: int) -> None:
        self._buffer, self.count = buffer, count
        self._is_sorted = False

    def at(self, index: int) -> structs.Move:
        """Return the move at an index below `count`. The first can be had without a sort."""
        if index or self._is_sorted:
            return self.in_order()[index]
        return best_of(structs.moves(self._buffer), self.count)

    def in_order(self) -> list[structs.Move]:
        if not self._is_sorted:
            self._sort()
        return structs.moves(self._buffer)

    def scores(self) -> tuple[int, ...]:
        moves = self.in_order()
        return tuple([moves[index].score for index in range(self.count)])

    def __reduce__(self) -> tuple[object, tuple[list[structs.Move]]]:
        return _unpickle, ([self.at(index) for index in range(self.count)],)

    def _sort(self) -> None:
        """A merge sort in place of `sorted` spares making an object of each move."""
        count, merged = self.count, self._buffer[:]
        spare = structs.move_buffer(count)
        run = 1
        while run < count:
            source, target = structs.moves(merged), structs.moves(spare)
            first = 0
            while first < count:
                _merge(source, target, first, min(first + run, count), min(first + 2 * run, count))
                first += 2 * run
            merged, spare = spare, merged
            run *= 2
        self._buffer = merged
        self._is_sorted = True


def copy_of(moves: MoveList) -> SortedMoves:
    return SortedMoves(structs.first_moves(moves.buffer, moves.count), moves.count)


def best_of(moves: list[structs.Move], count: int) -> structs.Move:
    """Return the move that would be sorted first, of at least one."""
    return moves[best_index(moves, 0, count)]


def best_index(moves: list[structs.Move], first: int, stop: int) -> int:
    best = first
    for index in range(first + 1, stop):
        if _comes_first(moves, index, best):
            best = index
    return best


def sort_key(move: structs.Move) -> tuple[int, ...]:
    """Return a key that tells moves apart, and sorts them as `legal_moves` does: a pass last."""
    kind = structs.SWAP + 1 if move.kind == structs.PASS else move.kind
    return kind, -int(move.score), move.line, move.start, move.size, move.tiles


def _comes_first(moves: list[structs.Move], index: int, other: int) -> bool:
    rank, other_rank = _rank(moves[index]), _rank(moves[other])
    return moves[index].tiles < moves[other].tiles if rank == other_rank else rank > other_rank


def _rank(move: structs.Move) -> int:
    """Return the equity, then counted backwards `| kind 1 | line 7 | start 6 | size 4 |` bits."""
    line = move.kind * sizes.MOST_LINES + move.line
    return move.equity * 2**18 - ((line * sizes.WORD_BITS + move.start) << 4 | move.size)


def _merge(
    source: list[structs.Move], target: list[structs.Move], first: int, middle: int, stop: int
) -> None:
    left, right = first, middle
    for to in range(first, stop):
        from_left = right == stop or (left < middle and _comes_first(source, left, right))
        target[to] = source[left if from_left else right]
        left += from_left
        right += 1 - from_left


def _unpickle(moves: list[structs.Move]) -> SortedMoves:
    listed = MoveList()
    for move in moves:
        listed.add(move)
    return copy_of(listed)
