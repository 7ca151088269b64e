"""A Duplicate game as a sheet, and a sheet as a table."""

from itertools import accumulate

from chevalet.duplicate import FORMULAS, DuplicateGame
from chevalet.records.listing import Listing
from chevalet.records.sheets.move import SheetMove
from chevalet.records.sheets.sheet import Sheet

_HEADINGS = ("N°", "Tirage", "Mot", "Réf.", "Score", "Cumul")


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


def listing_of(sheet: Sheet) -> Listing:
    """Return a sheet's table, with each draw beside its word."""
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
    headings, *body = rows if has_totals else [row[:-1] for row in rows]
    return Listing(sheet.title, headings, "><<<>>", body)
