"""A move with its figures."""

from math import nan
from typing import NamedTuple, Self

from chevalet.core import Action, ScoredPlay


class _Pair(NamedTuple):
    move: Action | ScoredPlay
    equity: float


class Choice(_Pair):
    """A move with its figures. Get one from a bot's `rank`. It unpacks as `move, equity`.

    Attributes:
        move: The move, or a challenge or blank swap that comes before one.
        equity: Its value in points: for the equity player its score plus the value of the tiles
            kept, and for a search the spread that it gains.
    """

    _win_chance, _is_proven = nan, False

    def __new__(
        cls,
        move: Action | ScoredPlay,
        equity: float,
        win_chance: float = nan,
        is_proven: bool = False,
    ) -> Self:
        choice = super().__new__(cls, move, equity)
        choice._win_chance, choice._is_proven = win_chance, is_proven
        return choice

    @property
    def win_chance(self) -> float:
        """The player's chance of winning after the move, to the thousandth. A tie counts half."""
        return self._win_chance

    @property
    def is_proven(self) -> bool:
        """Whether the figures are exact, and no move that is ranked lower does better.

        If a move leaves tiles in the bag, that supposes that both players then know their order.
        """
        return self._is_proven

    def __repr__(self) -> str:
        return f"<Choice {self.move}: equity {self.equity:.1f}, win chance {self.win_chance:.1%}>"
