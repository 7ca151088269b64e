"""A Duplicate sheet as it was written, right or wrong."""

from attrs import field, frozen

from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Play
from chevalet.core.rules import Rules
from chevalet.core.squares import Notation
from chevalet.core.tiles import TileSet
from chevalet.duplicate import Formula
from chevalet.records.report import Category, Finding, Severity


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


@frozen
class SheetStep:
    """The game after one move of a sheet.

    Attributes:
        board: The board.
        play: The tiles just placed; None at the start, or if the word could go nowhere.
        line: The word's line in the file.
    """

    board: Board
    play: Play | None
    line: int


@frozen(repr=False)
class Sheet:
    """A Duplicate game as a club's sheet tells it. Get one from `read`; check it with `validate`.

    Two sheets are equal when they say the same things, whatever their layout and encoding.

    Attributes:
        moves: The moves, in order.
        title: The text above them, on one line.
        total: The total written below them, if any.
        last_draw: A draw that follows the last word, if any.
        total_line: The total's line in the file.
        findings: The remarks made while reading.
        source: The text of each line, or of each row of a workbook, to quote beside a finding.
    """

    moves: tuple[SheetMove, ...] = ()
    title: str = field(default="", kw_only=True)
    total: int | None = field(default=None, kw_only=True)
    last_draw: str = field(default="", kw_only=True)
    total_line: int = field(default=0, eq=False, kw_only=True)
    findings: tuple[Finding, ...] = field(default=(), eq=False, kw_only=True)
    source: tuple[str, ...] = field(default=(), eq=False, kw_only=True)

    def replay(
        self, *, rules: Formula | Rules | None = None, tile_set: TileSet | None = None
    ) -> tuple[SheetStep, ...]:
        """Return the game step by step: index 0 is the empty board, and `n` follows move `n`.

        The options are those of `validate`. A faulty move is placed where `validate` finds that
        the rest of the sheet puts it.

        Raises:
            ScrabbleError: An option is of the wrong type.
        """
        from chevalet.records.sheets.check import sheet_steps

        return sheet_steps(self, rules, tile_set)

    def __repr__(self) -> str:
        return f"<Sheet of {len(self.moves)} moves>"


def remark(
    line: int, category: Category, problem: ScrabbleError, severity: Severity = "error"
) -> Finding:
    """Return a finding on a sheet, with the two figures of its problem if it has them."""
    recorded, computed = problem.data.get("recorded"), problem.data.get("computed")
    return Finding(
        line,
        category,
        problem,
        severity,
        recorded=recorded if isinstance(recorded, int) else None,
        computed=computed if isinstance(computed, int) else None,
        notation=Notation.FRENCH,
    )
