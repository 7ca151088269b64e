"""One move of a Duplicate sheet as it was written, and the slips that a program saved with it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from attrs import field, frozen

from chevalet.core import Notation
from chevalet.duplicate import DuplicateGame, Overrule, Slip, Warn
from chevalet.duplicate.rulings import Verdict
from chevalet.records.report import finding_on
from chevalet.turns.actions import Penalty

#: A finding on a sheet, whose squares are named in French notation.
remark = partial(finding_on, notation=Notation.FRENCH)


@frozen
class SheetMove:
    """One move of a sheet, with its own draw even where the rows are staggered.

    Attributes:
        draw: The draw as written; empty if there is none.
        word: The word as written, accents and marked blanks included.
        reference: Where it starts, in French notation; empty if there is none.
        score: The points announced, if any.
        total: The running total announced, if any.
        line: The word's line in the file, from 1. It is not compared.
        draw_line: The draw's line, likewise.
    """

    draw: str
    word: str
    reference: str
    score: int | None
    total: int | None = None
    line: int = field(default=0, eq=False, kw_only=True)
    draw_line: int = field(default=0, eq=False, kw_only=True)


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
