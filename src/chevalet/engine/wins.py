"""Winning chances by lead and unseen tiles. tools/wins/train.py fits them."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from chevalet._base import bits

_MOST_ROWS = 128
#: Odds of e to this power are a certainty, and far larger ones would overflow.
_SURE = 30.0

#: Chances are given to the thousandth, so that the spread decides between those that are as good.
_LEAST_CHANCE = 0.001


class WinTable:
    """One logistic curve of the lead for each number of tiles that the player to move cannot see.

    A row gives what being to move is worth, then the lead that multiplies the odds of a win by e.
    Both are in points. The last row serves for any greater number of tiles.
    """

    _tempos: bits.Floats
    _scales: bits.Floats

    def __init__(self, rows: Sequence[tuple[float, float]]) -> None:
        bits.allocate(self)
        for unseen in range(_MOST_ROWS):
            self._tempos[unseen], self._scales[unseen] = rows[min(unseen, len(rows) - 1)]

    def scale(self, unseen: int) -> float:
        return self._scales[min(unseen, _MOST_ROWS - 1)]

    def odds_against(self, lead: float, unseen: int, is_their_turn: bool) -> float:
        """Return the odds that one opponent wins, given the lead over them, leaves included.

        The chance of beating all the opponents is 1 over 1 plus the sum of their odds.
        """
        tempo = self._tempos[min(unseen, _MOST_ROWS - 1)] if is_their_turn else 0.0
        return odds(lead - tempo, self.scale(unseen))


def odds(lead: float, scale: float) -> float:
    """Return the odds against a lead that is known to about `scale` points, or exactly for 0."""
    if scale:
        return bits.exp(min(-lead / scale, _SURE))
    return 1.0 if lead == 0 else 0.0 if lead > 0 else bits.exp(_SURE)


@cache
def win_table() -> WinTable:
    lines = files("chevalet.engine").joinpath("data/wins-1.csv").read_text("utf-8").splitlines()
    rows = [line.split(",") for line in lines[2:]]
    return WinTable([(float(tempo), float(scale)) for _, tempo, scale in rows])


class Estimate(NamedTuple):
    """The mover's chance of winning, where a tie counts half, and the spread that they gain.

    The true gain is within `margin` of this one about 19 times in 20.
    """

    chance: float
    gain: float
    margin: float
    is_proven: bool = False


def unproven_chance(chance: float, bag_size: int) -> float:
    """Round a chance that is not proven, so that a sure win still comes before it.

    While tiles remain to be drawn, it also stays above a sure loss.
    """
    return round(min(max(chance, _LEAST_CHANCE if bag_size else 0.0), 1 - _LEAST_CHANCE), 3)


def exact_chance(chance: float) -> float:
    """Round a chance that is proven, but never to a certainty that it is not."""
    return chance if chance in (0, 1) else unproven_chance(chance, 1)
