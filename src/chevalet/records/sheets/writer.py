"""Writing a sheet, as aligned text or as CSV."""

import csv
from io import StringIO
from itertools import accumulate
from typing import Literal

from chevalet.core.checks import check_choice
from chevalet.core.text import printable
from chevalet.duplicate import FORMULAS, DuplicateGame
from chevalet.records.sheets.sheet import Sheet, SheetMove

_HEADINGS = ("N°", "Tirage", "Mot", "Réf.", "Score", "Cumul")
_ALIGNMENTS = "><<<>>"
_FORMULA_SIGNS = ("=", "+", "-", "@", "'")


def write_sheet(game: Sheet | DuplicateGame, *, format: Literal["text", "csv"] = "text") -> str:
    """Return a sheet, or a game's finished moves, with each draw beside its word.

    CSV is for a French spreadsheet: semicolons, CRLF and a byte-order mark.

    Raises:
        ScrabbleError: The format is neither of the two.
    """
    check_choice("format", format, ("text", "csv"))
    sheet = game if isinstance(game, Sheet) else as_sheet(game)
    title, rows = printable(sheet.title), [list(map(printable, row)) for row in _rows(sheet)]
    return _as_csv(title, rows) if format == "csv" else _as_text(title, rows)


def as_sheet(game: DuplicateGame) -> Sheet:
    """Return the sheet of a game's finished moves, titled with its formula and lexicon."""
    totals = accumulate(move.score for move in game.history)
    moves = []
    for move, total in zip(game.history, totals, strict=True):
        reference, word = str(move.top).split()
        moves.append(SheetMove(str(move.draw), word, reference, move.score, total))
    names = [name for name, formula in FORMULAS.items() if formula == game.formula]
    title = ", ".join(["Duplicate", *names, game.lexicon.name])
    return Sheet(tuple(moves), title=title, total=game.top_total)


def _rows(sheet: Sheet) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [_HEADINGS]
    for number, move in enumerate(sheet.moves, start=1):
        score = "?" if move.score is None else str(move.score)
        total = "" if move.total is None else str(move.total)
        rows.append((str(number), move.draw, move.word, move.reference or "?", score, total))
    if sheet.last_draw:
        rows.append((str(len(rows)), sheet.last_draw, "", "", "", ""))
    if sheet.total is not None:
        rows.append(("", "", "", "Total", str(sheet.total), ""))
    has_totals = any(move.total is not None for move in sheet.moves)
    return rows if has_totals else [row[:-1] for row in rows]


def _as_text(title: str, rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{side}{width}" for side, width in zip(_ALIGNMENTS, widths, strict=False)]
    lines = ["  ".join(map(format, row, specs)).rstrip() for row in rows]
    return "\n".join([title, "", *lines] if title else lines) + "\n"


def _as_csv(title: str, rows: list[list[str]]) -> str:
    out = StringIO()
    titles = [[title] + [""] * (len(rows[0]) - 1)] if title else []
    csv.writer(out, delimiter=";").writerows(map(as_plain_text, row) for row in titles + rows)
    return "\ufeff" + out.getvalue()


def as_plain_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running `-ABC` or `=1+1` as a formula."""
    return "'" + cell if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
