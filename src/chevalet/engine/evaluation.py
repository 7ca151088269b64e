"""The one evaluator: what a move is worth with no search, and so which move a static player makes.

The generator finds the best moves by score plus leave. Anything richer reranks those few: the
correction for a short bag, then the network or a user's function.
"""

from collections.abc import Callable
from typing import NamedTuple

from chevalet._base import bits
from chevalet.core import Rules
from chevalet.engine import move_list, racks, sizes, structs
from chevalet.engine.game import SearchGame
from chevalet.engine.leaves import TEMPO, LeaveTable, empty_bag_table
from chevalet.engine.network import Features, Network
from chevalet.engine.rows import Rows
from chevalet.engine.sizes import POINT

#: With less than a rack in the bag, in tenths: the share of a leave's worth that remains, the cost
#: of each point on it, and that of drawing the last tile, which lets the next player start on the
#: endgame. They were fitted to the final spreads of self-play games.
_LEAVE_SHARE, _POINT_COST, _LAST_TILE_COST = 7, 6, 100
_SHORT_BAG_LIST = 5

#: Given a buffer of rows and their number, it returns a double for each.
Function = Callable[[bytearray, int], bytearray]


class Judgement(NamedTuple):
    """How a player values moves. With no leaves, it goes by the score alone."""

    leaves: LeaveTable | None = None
    network: Network | None = None
    function: Function | None = None

    def breadth(self, bag_size: int, rack_size: int) -> int:
        """Return how many of the generator's best moves may come first."""
        if self.function is not None or (self.network is not None and bag_size):
            return sizes.SHORTLIST
        return _SHORT_BAG_LIST if self.leaves is not None and 0 < bag_size < rack_size else 1


def equity(
    score: int, leave: int, points_kept: int, played: int, bag_size: int, rack_size: int
) -> float:
    """Return a move's score plus the worth of its leave, which is given in thousandths."""
    if not 0 < bag_size < rack_size:
        return (POINT * score + leave) / (1.0 * POINT)
    costs = _POINT_COST * points_kept + _LAST_TILE_COST * (played >= bag_size)
    return (POINT * (10 * score - costs) + _LEAVE_SHARE * leave) / (10.0 * POINT)


class Evaluator:
    """Values the moves of whoever is to move in one game, on one thread.

    Attributes:
        moves: The last shortlist, in the generator's order.
        values: What each of its moves is worth, in points.
        count: Its length.
    """

    values: bits.Floats

    def __init__(self, game: SearchGame, rules: Rules, judgement: Judgement) -> None:
        bits.allocate(self)
        self._game, self._leaves, self.function = game, judgement.leaves, judgement.function
        self._generator = self._game.generator
        self.has_leaves, self.has_function = self._leaves is not None, self.function is not None
        self._has_network = judgement.network is not None
        self._last_leaves = empty_bag_table(rules.tile_set) if self.has_leaves else None
        self.rows = Rows(game, rules)
        if judgement.network is not None:
            self._features = Features(game, judgement.network, rules.tile_set.counts)
        self._breadth = judgement.breadth(rules.rack_size, rules.rack_size)
        self._short_breadth = judgement.breadth(1, rules.rack_size)
        self._last_breadth = judgement.breadth(0, rules.rack_size)
        self._buffer = structs.move_buffer(sizes.SHORTLIST)
        self.moves = structs.moves(self._buffer)

    def find(self, wanted: int, going_out: int, most_exchanged: int) -> None:
        """List the best few moves by score and leave, with `going_out` points for keeping none."""
        seat = self._game.turn
        rack = self._game.racks[seat] if self._game.may_move(seat) else 0
        if self._game.bag_size:
            self._generator.generate(rack, wanted, self._leaves, 0, most_exchanged)
        else:
            self._generator.generate(rack, wanted, self._last_leaves, going_out, 0)
        found, self.count = self._generator.moves.count, 0
        while self.count < min(wanted, found):
            at = move_list.best_index(self._generator.moves.items, self.count, found)
            self.moves[self.count] = self._generator.moves.items[at]
            self._generator.moves.items[at] = self._generator.moves.items[self.count]
            self.count += 1

    def choose(self, most_exchanged: int) -> int:
        """Return the index in `moves` of the best move that does not go out, or -1."""
        self.find(self.breadth(), -sizes.OUT_FIRST, most_exchanged)
        while self.count and self.goes_out(self.moves[self.count - 1]):
            self.count -= 1
        self._value_all()
        best = 0 if self.count else -1
        for at in range(1, self.count):
            best = at if self.values[at] > self.values[best] else best
        return best

    def breadth(self) -> int:
        if self._game.bag_size >= self._game.rules.rack_size:
            return self._breadth
        return self._short_breadth if self._game.bag_size else self._last_breadth

    def goes_out(self, move: structs.Move) -> bool:
        is_whole_rack = move.size == racks.size(self._game.racks[self._game.turn])
        return is_whole_rack and not self._game.bag_size

    def value(self, move: structs.Move) -> float:
        """Return the built-in value of a move whose `equity` is its score plus its leave."""
        seat, bag_size = self._game.turn, self._game.bag_size
        if not self.has_leaves:
            return 1.0 * move.score
        if self.goes_out(move):
            return move.score + 2.0 * self._game.others_points(seat) + TEMPO
        played = move.size if move.kind == structs.PLAY else 0
        kept = racks.without(self._game.racks[seat], move.used if played else 0)
        points, leave = racks.points(kept, self._generator.board.values), move.equity
        leave -= POINT * move.score
        return equity(move.score, leave, points, played, bag_size, self._game.rules.rack_size)

    def values_of(self, moves: list[structs.Move]) -> list[float]:
        """Return the values of any moves. A user's function gets them all in one batch."""
        if self.has_function and moves:
            self.rows.start(len(moves))
            for move in moves:
                self.rows.add(move, self.value(move))
            return list(memoryview(self.call()).cast("d"))
        self._prepare()
        return [self._full_value(move) for move in moves]

    def call(self) -> bytearray:
        """Return what the user's function says of `rows`."""
        assert self.function is not None
        return self.function(self.rows.buffer, self.rows.count)

    def _value_all(self) -> None:
        if self.has_function and self.count:
            self._value_by_function()
        else:
            self._prepare()
            for at in range(self.count):
                self.values[at] = self._full_value(self.moves[at])

    def _value_by_function(self) -> None:
        self.rows.start(self.count)
        for at in range(self.count):
            self.rows.add(self.moves[at], self.value(self.moves[at]))
        buffer = self.call()
        for at in range(self.count):
            self.values[at] = bits.doubles(buffer)[at]

    def _prepare(self) -> None:
        if self._has_network and self._game.bag_size:
            self._features.prepare()

    def _full_value(self, move: structs.Move) -> float:
        value = self.value(move)
        if self._has_network and self._game.bag_size:
            return value + self._features.value(move, value)
        return value

    def shortlist(self) -> list[structs.Move]:
        return [self.moves[at] for at in range(self.count)]
