"""What a move tells of the tiles kept: with most leaves, another move would have been better."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import exp
from random import Random
from typing import NamedTuple

from chevalet.core import Board, Rules, cells_of
from chevalet.engine import racks
from chevalet.engine.generator import Generator, borrow, give_back
from chevalet.engine.leaves import LeaveTable, empty_bag_table
from chevalet.engine.sizes import POINT
from chevalet.lexicon import Lexicon

#: Anyone may miss a better move. This is how often a close one is missed, and the points of
#: difference at which that happens half as often.
_OVERSIGHT, _OVERSIGHT_POINTS = 0.04, 4.0
#: The points of equity given up that make a move e times less likely. The second is for exchanges,
#: whose tiles are hidden, and for less than a rack in the bag, when equity is a poor guide.
_TOLERANCE, _LOOSE_TOLERANCE = 0.5, 5.0
#: What a tile is usually worth to a player who keeps it in an exchange.
_KEPT_TILE = 3.0
_MOST_TRIES = 12


class LastMove(NamedTuple):
    """A play or an exchange, as another player saw it.

    Attributes:
        seat: The mover's place among the seats in play.
        board: The board before the move.
        played: The rack codes of the tiles played, and none for an exchange.
        bag_size: The tiles in the bag before the move.
        known: The tiles that are known to have been kept.
        size: How many others were.
        unseen: The tiles that those are among.
    """

    seat: int
    board: Board
    played: bytes
    score: int
    bag_size: int
    known: bytes
    size: int
    unseen: bytes


class Inference:
    """Weighs the leaves that a move may have kept."""

    def __init__(
        self, move: LastMove, generator: Generator, rules: Rules, leaves: LeaveTable
    ) -> None:
        self.move, self._generator, self._played = move, generator, pack(move.played)
        self._leaves = leaves if move.bag_size else empty_bag_table(move.board.tile_set)
        self._most_exchanged = rules.rack_size if move.bag_size >= rules.exchange_minimum else 0
        is_plain = move.played and move.bag_size >= rules.rack_size
        self._tolerance = _TOLERANCE if is_plain else _LOOSE_TOLERANCE

    def likelihood(self, leave: bytes) -> float:
        """Return the chance that a player who had these unknown tiles would make that move."""
        move, kept = self.move, self.move.known + leave
        if move.played:
            rack, most = pack(kept + move.played), self._most_exchanged
            regret = self._generator.regret(rack, self._played, move.score, self._leaves, most)
            points = regret / POINT
        else:
            points = max(0.0, _KEPT_TILE * len(kept) - self._leaves.value(kept))
        oversight = _OVERSIGHT / (1 + points / _OVERSIGHT_POINTS)
        return oversight + (1 - _OVERSIGHT) * exp(-points / self._tolerance)

    def any_leave(self, chance: Random) -> bytes:
        return bytes(sorted(chance.sample(self.move.unseen, self.move.size)))

    def likely_leave(self, chance: Random) -> bytes:
        """Draw leaves until one fits the move. The last one tried is taken anyway."""
        for _ in range(_MOST_TRIES):
            if chance.random() < self.likelihood(leave := self.any_leave(chance)):
                break
        return leave


@contextmanager
def inference(
    move: LastMove, lexicon: Lexicon, rules: Rules, leaves: LeaveTable
) -> Iterator[Inference]:
    generator = borrow(lexicon, move.board, rules)
    generator.board.load(cells_of(move.board))
    yield Inference(move, generator, rules, leaves)
    give_back(lexicon, generator)


def pack(codes: bytes) -> int:
    return racks.pack(bytes(sorted(codes)))
