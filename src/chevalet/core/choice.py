"""A move with its figures."""

from attrs import frozen

from chevalet.core.moves import Action, ScoredPlay


@frozen(repr=False)
class Choice:
    """A move with its figures, which `apply` takes as that move. Get one from a bot's `rank`.

    Attributes:
        move: The move, or a challenge or blank swap that comes before one.
        equity: Its value in points: for the equity player its score plus the value of the tiles
            kept, and for a search the spread that it gains.
        win_chance: The player's chance of winning after it, to the thousandth. A tie counts half.
        is_proven: Whether the figures are exact, and no move that is ranked lower does better. If
            a move leaves tiles in the bag, that supposes that both players then know their order.
    """

    move: Action | ScoredPlay
    equity: float
    win_chance: float
    is_proven: bool = False

    def __repr__(self) -> str:
        return f"<Choice {self.move}: equity {self.equity:.1f}, win chance {self.win_chance:.1%}>"
