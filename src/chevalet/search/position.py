"""The position that a search starts from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from chevalet.core import Board, Rack
from chevalet.lexicon import Lexicon
from chevalet.movegen.generator import borrow, give_back
from chevalet.search.game import SearchGame
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.tally import Tally


class SearchPosition(NamedTuple):
    """A classic game as the player to move knows it.

    Attributes:
        known: The tiles known to be on each rack.
        unseen: The other tiles of the racks, and those of the bag.
    """

    board: Board
    tally: Tally
    lexicon: Lexicon
    known: Sequence[Rack]
    unseen: Rack

    @contextmanager
    def game(self) -> Iterator[SearchGame]:
        """Set the position up on a generator of its own."""
        pool, board, rules = self.lexicon._generators, self.board, self.tally.rules
        generator = borrow(pool, self.lexicon._graph, board.layout, board.tile_set, rules)
        generator.board.load(board._cells)
        yield SearchGame(generator, self.tally, self.known, self.unseen)
        give_back(pool, generator)


def lead_of(tally: Tally, seat: int) -> float:
    """Return a seat's lead over the mean of the others, overtime penalties included."""
    scores = list(tally.scores)
    for penalty in overtime_penalties(tally) if tally.ending is None else ():
        scores[penalty.seat] += penalty.points
    others = [scores[other] for other in tally.seats_in_play if other != seat]
    return scores[seat] - sum(others) / len(others)
