"""The best plays of a move, and the official preference among equal ones."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from chevalet.core import BLANK, Rack, ScoredPlay
from chevalet.duplicate.draws import Stock


def by_score(plays: Sequence[ScoredPlay], stock: Stock) -> Iterator[list[ScoredPlay]]:
    """Yield the plays of each score, best first. An opening down gives way to one across."""
    for _, group in groupby(plays, key=attrgetter("score")):
        equals = list(group)
        if stock.number == 1:
            equals = [play for play in equals if _is_across(play)] or equals
        yield equals


def in_preference(plays: list[ScoredPlay], stock: Stock, rack: Rack) -> tuple[ScoredPlay, ...]:
    """Order equal plays: those that keep a blank, then those that end the game, then the rest."""

    def drawbacks(play: ScoredPlay) -> tuple[int, bool]:
        codes, left = stock.after(rack, play.move)
        return sum(code > BLANK for code in codes), left.ending() is None

    return tuple(sorted(plays, key=drawbacks) if len(plays) > 1 else plays)


def _is_across(play: ScoredPlay) -> bool:
    return play.move.squares[0].row == play.move.squares[-1].row
