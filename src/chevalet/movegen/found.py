"""The moves found so far, packed three numbers each, and their order."""

from chevalet.lexicon import bits
from chevalet.movegen.units import ENDLESS


class Found:
    """Keeps every move, or only the best few and those that tie with the last of them.

    A move is its rank, its tiles and its score. The rank is the equity in thousandths, then 14 bits
    for the place where the word starts and 4 for the number of tiles, both counted backwards so
    that the higher rank comes first. The tiles are 7 bits each, the first one highest.

    Attributes:
        count: The number of moves.
        floor: The least equity that is still worth adding.
    """

    def __init__(self, wanted: int) -> None:
        """Keep the best `wanted` moves, or all of them for 0."""
        self.count = 0
        self.floor = -ENDLESS
        self._capacity = 32 if wanted else 1024
        self._buffer = bits.scratch(24 * self._capacity)
        self._moves = bits.int64s(self._buffer)
        self._sorted: bytearray | None = None
        self._wanted = wanted
        self._best_buffer = bits.scratch(8 * wanted)
        self._best = bits.int64s(self._best_buffer)
        for index in range(self._wanted):
            self._best[index] = self.floor

    def add(self, equity: int, start: int, count: int, tiles: int, score: int) -> None:
        """Add a move whose equity reaches the floor."""
        if self.count == self._capacity:
            self._grow()
        at = 3 * self.count
        self._moves[at] = equity * 0x40000 + 0x3FFFF - (start << 4 | count)
        self._moves[at + 1] = tiles
        self._moves[at + 2] = score
        self.count += 1
        if self._wanted:
            self._raise_floor(equity)

    def finish(self) -> None:
        """Drop the moves that the floor has passed since they were added."""
        if not self._wanted:
            return
        kept = 0
        for move in range(self.count):
            if self._moves[3 * move] >> 18 >= self.floor:
                _copy_move(self._moves, kept, self._moves, move)
                kept += 1
        self.count = kept

    def move(self, index: int) -> tuple[int, int, bytes, int]:
        """The equity, place, tiles and score of the move at an index, counted from the best.

        The index must be below `count`. Only the first move can be had without a sort.
        """
        if index or self._sorted is not None:
            ordered = self._in_order()
            moves = bits.int64s(ordered)
        else:
            moves = self._moves
            for move in range(1, self.count):
                if _comes_first(moves, move, index):
                    index = move
        rank, tiles, score = moves[3 * index], moves[3 * index + 1], moves[3 * index + 2]
        return rank >> 18, ~rank >> 4 & 0x3FFF, _codes(tiles, ~rank & 15), score

    def scores(self) -> tuple[int, ...]:
        """The score of each move, best first."""
        ordered = self._in_order()
        moves = bits.int64s(ordered)
        return tuple([moves[3 * move + 2] for move in range(self.count)])

    def __reduce__(self) -> tuple[object, tuple[list[tuple[int, int, bytes, int]]]]:
        return _unpickle, ([self.move(index) for index in range(self.count)],)

    def _in_order(self) -> bytearray:
        if self._sorted is None:
            self._sorted = self._sort()
        return self._sorted

    def _sort(self) -> bytearray:
        """A merge sort in place of `sorted` spares making an object of each move."""
        count = self.count
        merged = self._buffer[: 24 * count]
        spare = bits.scratch(24 * count)
        run = 1
        while run < count:
            source, target = bits.int64s(merged), bits.int64s(spare)
            first = 0
            while first < count:
                _merge(source, target, first, min(first + run, count), min(first + 2 * run, count))
                first += 2 * run
            merged, spare = spare, merged
            run *= 2
        return merged

    def _grow(self) -> None:
        larger = bits.scratch(4 * 24 * self._capacity)
        bits.copy(bits.uint8s(larger), 0, bits.uint8s(self._buffer), 0, 24 * self._capacity)
        self._buffer = larger
        self._moves = bits.int64s(larger)
        self._capacity *= 4

    def _raise_floor(self, equity: int) -> None:
        """Put an equity among the best, which are in rising order, and drop the least."""
        index = 0
        while index + 1 < self._wanted and self._best[index + 1] < equity:
            self._best[index] = self._best[index + 1]
            index += 1
        self._best[index] = equity
        self.floor = self._best[0]


def _unpickle(moves: list[tuple[int, int, bytes, int]]) -> Found:
    found = Found(0)
    for equity, start, codes, score in moves:
        tiles = 0
        for code in codes:
            tiles = tiles << 7 | code
        found.add(equity, start, len(codes), tiles, score)
    return found


def _codes(tiles: int, count: int) -> bytes:
    codes = bits.scratch(count)
    for tile in range(count):
        codes[tile] = tiles >> 7 * (count - 1 - tile) & 127
    return bytes(codes)


def _comes_first(moves: memoryview, move: int, other: int) -> bool:
    if moves[3 * move] == moves[3 * other]:
        return moves[3 * move + 1] < moves[3 * other + 1]
    return moves[3 * move] > moves[3 * other]


def _copy_move(target: memoryview, to: int, source: memoryview, move: int) -> None:
    target[3 * to] = source[3 * move]
    target[3 * to + 1] = source[3 * move + 1]
    target[3 * to + 2] = source[3 * move + 2]


def _merge(source: memoryview, target: memoryview, first: int, middle: int, stop: int) -> None:
    left, right = first, middle
    for to in range(first, stop):
        from_left = right == stop or (left < middle and _comes_first(source, left, right))
        _copy_move(target, to, source, left if from_left else right)
        left += from_left
        right += 1 - from_left
