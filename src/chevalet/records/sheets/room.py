"""The players of a sheet that another program saved, with what each handed in."""

from collections.abc import Iterator
from typing import NamedTuple

from chevalet.duplicate import DuplicateGame, Overrule, Slip, Warn
from chevalet.duplicate.rulings import Verdict
from chevalet.turns.actions import Penalty


class Marked(NamedTuple):
    """A slip, and the points that the program gave it. They are None if it did not save them."""

    slip: Slip
    points: int | None


class Room(NamedTuple):
    """`moves` holds the slips and the rulings of each move, and `program` is who marked them."""

    program: str
    players: tuple[str, ...]
    tables: tuple[int, ...] | None
    moves: tuple[tuple[Marked | Warn | Penalty, ...], ...]

    def with_entries(self, game: DuplicateGame) -> DuplicateGame:
        """Give a game's last move its entries. A slip keeps its mark whatever the word list."""
        number = len(game.history)
        entries = self.moves[number - 1]
        game = game.amend(number, *(x.slip if isinstance(x, Marked) else x for x in entries))
        return game.amend(number, *self._verdicts(game))

    def _verdicts(self, game: DuplicateGame) -> Iterator[Overrule]:
        marks = game.history[-1].marks
        for slip, points in (x for x in self.moves[len(game.history) - 1] if isinstance(x, Marked)):
            mark = marks[slip.seat]
            if points is not None and (
                mark.score != points or (points and mark.verdict != "correct")
            ):
                verdict: Verdict = "correct" if points else "zero"
                yield Overrule(slip.seat, verdict, points or None, reason=self.program)
