"""Which moves of an endgame position are worth trying, and in what order."""

from chevalet.lexicon import bits
from chevalet.movegen import racks, structs
from chevalet.movegen.units import ENDLESS
from chevalet.search import outlooks, records
from chevalet.search.game import SearchGame
from chevalet.search.outlooks import Outlooks
from chevalet.search.play_lists import PlayLists
from chevalet.search.threats import Threats

#: What the move that did best in the last position of this ply gains on its estimate.
_KILLER_BONUS = 14
_FIRST = 1 << 30
_INDEXES = 1 << 32


class MoveOrder:
    """A heap of moves for each ply, end to end. An item is an estimate, then a move's index.

    Attributes:
        count: The number of items in all the heaps.
        best_out: The index of the mover's best out-play, or -1.
        best_pruned: The most that any move left out of the last heap can be worth.
    """

    def __init__(self, game: SearchGame) -> None:
        if not bits.compiled():
            self.killers = bits.table(records.MOST_PLIES)
        self._game = game
        self._moves = self._game.generator.moves
        self._lists = PlayLists(self._game.generator)
        self._threats = Threats(self._game.generator.board)
        self._mine = Outlooks(self._game.generator.rack)
        self._theirs = Outlooks(self._game.generator.rack)
        self.count, self._capacity = 0, 1024
        self._buffer = bits.scratch(8 * self._capacity)
        self._items = bits.int64s(self._buffer)

    def list_own_plays(self, ply: int, is_first: bool) -> None:
        """List the plays of the player to move, and find `best_out`."""
        seat = self._game.turn
        self._lists.add(ply, seat, self._game.racks[seat], is_first)
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        size, best = self._game.generator.rack.size, -1
        for index in range(first, stop if self._may_go_out(seat) else first):
            move = self._moves.items[index]
            if move.size == size and (best < 0 or move.score > self._moves.items[best].score):
                best = index
        self.best_out = best

    def add_heap(self, ply: int, is_first: bool, alpha: int, hint: int) -> None:
        """Add a heap of the other moves, less those that an out-play in reply holds to `alpha`."""
        seat, other, heap = self._game.turn, 1 - self._game.turn, self.count
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        self._mine.load(self._moves.items, first, stop, 512)
        self._study_opponent(ply, other, is_first)
        self.best_pruned, self._hint, self._killer = -ENDLESS, hint, self.killers[ply]
        size = racks.size(self._game.racks[seat])
        for index in range(first, stop if self._game.may_move(seat) else first):
            if self._moves.items[index].size < size or self._game.bag_size:
                self._consider(index, alpha)
        self._add_pass(alpha)
        if self._game.rules.allows_swaps and self._game.may_move(seat):
            self._add_swaps(self._game.racks[seat])
        for at in range((self.count - heap) // 2 - 1, -1, -1):
            self._sift_down(heap, at)

    def pop(self, heap: int) -> int:
        """Take the most promising move off the last heap, which starts at `heap`."""
        index = self._items[heap] & bits.below(32)
        self.count -= 1
        self._items[heap] = self._items[self.count]
        self._sift_down(heap, 0)
        return index

    def _study_opponent(self, ply: int, seat: int, is_first: bool) -> None:
        self._lists.add(ply, seat, self._game.racks[seat], is_first)
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        self._theirs.load(self._moves.items, first, stop, 1)
        size = self._game.generator.rack.size
        self._threats.load(
            self._moves.items, first, stop if self._may_go_out(seat) else first, size
        )

    def _may_go_out(self, seat: int) -> bool:
        return self._game.may_move(seat) and not self._game.bag_size

    def _consider(self, index: int, alpha: int) -> None:
        move = self._moves.items[index]
        mine, their_out = self._mine.by_rest[move.used], self._threats.best_score_after(move)
        at_most = move.score + mine.best_in_0 - their_out
        if their_out >= 0 and at_most <= alpha:
            self.best_pruned = max(self.best_pruned, at_most)
        else:
            self._push(index, move.score + outlooks.race(mine, self._theirs.by_rest[0], their_out))

    def _add_pass(self, alpha: int) -> None:
        self._moves.add(self._game.pass_move())
        seat = self._game.turn
        if self._game.idle_turns + 1 < self._game.rules.idle_limit:
            self._consider(self._moves.count - 1, alpha)
        else:
            blocked = self._game.rack_points(1 - seat) - self._game.rack_points(seat)
            self._push(self._moves.count - 1, blocked)

    def _add_swaps(self, rack: int) -> None:
        for row in range(self._game.generator.board.height):
            first = self._game.generator.board.place(row, 0)
            for col in range(self._game.generator.board.width):
                letter = self._game.generator.board.tiles[first + col] - 64
                used = racks.first_copy(rack, letter) if letter > 0 else 0
                if used:
                    self._moves.add(structs.Move(0, letter, 0, used, structs.SWAP, row, col, 1, 1))
                    self._push(self._moves.count - 1, 0)

    def _push(self, index: int, estimate: int) -> None:
        if self.count == self._capacity:
            self._grow()
        identity = move_id(self._moves.items[index])
        estimate += _KILLER_BONUS * (identity == self._killer)
        estimate = _FIRST if identity == self._hint else min(max(estimate, -_FIRST), _FIRST - 1)
        self._items[self.count] = estimate * _INDEXES + index
        self.count += 1

    def _sift_down(self, heap: int, at: int) -> None:
        item, size = self._items[heap + at], self.count - heap
        while 2 * at + 1 < size:
            child = 2 * at + 1
            child += child + 1 < size and self._items[heap + child + 1] > self._items[heap + child]
            if self._items[heap + child] <= item:
                break
            self._items[heap + at] = self._items[heap + child]
            at = child
        self._items[heap + at] = item

    def _grow(self) -> None:
        self._buffer = self._buffer * 2
        self._items = bits.int64s(self._buffer)
        self._capacity *= 2


def move_id(move: structs.Move) -> int:
    """Return 32 bits that stand for a move whatever the rack, and are never 0."""
    where = move.kind << 16 | move.line << 8 | move.start
    return bits.mix(move.tiles ^ bits.mix(where)) >> 32 | 1
