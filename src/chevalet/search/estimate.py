"""What a search says of one move."""

from typing import NamedTuple

#: Chances are given to the thousandth, so that the spread decides between those that are as good.
_LEAST_CHANCE = 0.001


class Estimate(NamedTuple):
    """The mover's chance of winning, where a tie counts half, and the spread that they gain."""

    chance: float
    gain: float
    is_proven: bool = False


def unsure(chance: float, bag_size: int) -> float:
    """Round a chance that is not proven, so that a sure win still comes before it.

    While tiles remain to be drawn, it also stays above a sure loss.
    """
    return round(min(max(chance, _LEAST_CHANCE if bag_size else 0.0), 1 - _LEAST_CHANCE), 3)
