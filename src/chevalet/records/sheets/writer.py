"""Writing a sheet, as aligned text or as CSV."""

import csv
from io import StringIO
from itertools import accumulate
from typing import Literal

from chevalet.core.tables import aligned
from chevalet.core.text import printable
from chevalet.duplicate import FORMULAS, DuplicateGame
from chevalet.records.sheets.move import SheetMove
from chevalet.records.sheets.sheet import Sheet

_HEADINGS = ("N°", "Tirage", "Mot", "Réf.", "Score", "Cumul")
_ALIGNMENTS = "><<<>>"
_FORMULA_SIGNS = ("=", "+", "-", "@", "'")


def write_sheet(game: Sheet | DuplicateGame, *, format: Literal["text", "csv"] = "text") -> str:
    """Return a sheet, or a game's finished moves, with each draw beside its word.

    CSV is for a French spreadsheet: semicolons, CRLF and a byte-order mark.
    """
    sheet = game if isinstance(game, Sheet) else as_sheet(game)
    title, rows = printable(sheet.title), [list(map(printable, row)) for row in _rows(sheet)]
    if format == "csv":
        return _as_csv(title, rows)
    return "\n".join([title, ""] * bool(title) + aligned(rows, _ALIGNMENTS)) + "\n"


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


def _as_csv(title: str, rows: list[list[str]]) -> str:
    out = StringIO()
    titles = [[title] + [""] * (len(rows[0]) - 1)] if title else []
    csv.writer(out, delimiter=";").writerows(map(as_plain_text, row) for row in titles + rows)
    return "\ufeff" + out.getvalue()


def as_plain_text(cell: str) -> str:
    """Put an apostrophe before a cell such as `-ABC`, which a spreadsheet would run."""
    return "'" + cell if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
