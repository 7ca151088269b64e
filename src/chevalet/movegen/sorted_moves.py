"""The order of moves, and a copy of a move list that is sorted when it is first read."""

from chevalet.movegen import structs
from chevalet.movegen.move_list import MoveList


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
    best = 0
    for index in range(1, count):
        if _comes_first(moves, index, best):
            best = index
    return moves[best]


def _comes_first(moves: list[structs.Move], index: int, other: int) -> bool:
    rank, other_rank = _rank(moves[index]), _rank(moves[other])
    return moves[index].tiles < moves[other].tiles if rank == other_rank else rank > other_rank


def _rank(move: structs.Move) -> int:
    """Return the equity, then counted backwards `| kind 1 | line 7 | start 6 | size 4 |` bits."""
    return move.equity * 2**18 - (((move.kind << 7 | move.line) << 6 | move.start) << 4 | move.size)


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
