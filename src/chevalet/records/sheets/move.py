"""One move of a Duplicate sheet, as it was written."""

from functools import partial

from attrs import field, frozen

from chevalet.core import Notation
from chevalet.records.report import finding_on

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
