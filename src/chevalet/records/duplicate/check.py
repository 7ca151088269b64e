"""Checking a sheet."""

from collections.abc import Iterator

from chevalet.core import Rules, ScrabbleError, TileSet
from chevalet.core.alphabet import check_same_letters
from chevalet.duplicate.fitting import solution_problem
from chevalet.duplicate.formula import Formula
from chevalet.engine.plays import best_play
from chevalet.lexicon import Lexicon
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import remark
from chevalet.records.duplicate.replay import (
    Guess,
    GuessedMove,
    best_guess,
    likely_formulas,
    tiles_for,
)
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.faults import NOTHING_RECORDED
from chevalet.records.report import Finding, Report, unreadable
from chevalet.turns.plays import check_play


def validate_sheet(
    sheet: Sheet,
    *,
    rules: Formula | Rules | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> Report:
    """Check the draws, leftovers, placements, scores and totals; with a lexicon, words and tops."""
    formulas = likely_formulas(sheet.moves, sheet.title, rules, tiles_for(lexicon, rules, tile_set))
    guess = best_guess(sheet.moves, sheet.total, sheet.total_line, list(formulas))
    formula = guess.stock.formula
    unfinished = list(_ending(guess))
    findings = [*sheet.findings, *_gaps(sheet), *guess.findings, *unfinished]
    if formulas[formula] not in (None, "normal"):
        inferred = faults.FORMULA_INFERRED(formula=formulas[formula])
        findings.append(remark(1, "rack", inferred, "note"))
    if lexicon is not None:
        try:
            check_same_letters(formula.rules.tile_set.alphabet, lexicon.alphabet)
        except ScrabbleError as problem:
            return unreadable(problem.with_traceback(None))
        findings += [x for step in guess.steps for x in _words(step, formula.rules, lexicon)]
    unchecked = ("racks",) * (not _has_draws(sheet)) + ("words", "tops") * (lexicon is None)
    return Report(
        findings,
        recorded_scores=(_recorded_total(sheet),),
        computed_scores=(guess.totals.computed,),
        unchecked=unchecked,
        is_finished=not unfinished,
    )


def _has_draws(sheet: Sheet) -> bool:
    return not sheet.moves or 2 * sum(bool(move.draw) for move in sheet.moves) > len(sheet.moves)


def _gaps(sheet: Sheet) -> Iterator[Finding]:
    has_draws = _has_draws(sheet)
    if not sheet.moves:
        yield remark(1, "syntax", NOTHING_RECORDED())
    for move in sheet.moves:
        if has_draws and not move.draw:
            yield remark(move.line, "rack", faults.NO_DRAW(word=move.word), "warning")
        if move.score is None and sheet._room is None:
            yield remark(move.line, "syntax", faults.NO_SCORE(word=move.word))


def _ending(guess: Guess) -> Iterator[Finding]:
    stock = guess.stock
    # With no more than one draw left, it may well be that nothing could be played.
    # A fault can leave the count of the tiles out by another draw.
    if not stock.ending() and len(stock.tiles) > stock.draw_size() * (1 if guess.is_exact else 2):
        line = guess.steps[-1].move.line if guess.steps else 1
        yield remark(line, "ending", faults.SHEET_UNFINISHED(count=len(stock.tiles)), "note")


def _words(step: GuessedMove, rules: Rules, lexicon: Lexicon) -> Iterator[Finding]:
    move, board, rack, reading = step
    if reading.play is None or not reading.is_sure:
        return
    problems = check_play(board, reading.play, rules, lexicon=lexicon).problems
    if problem := solution_problem(problems, reading.play, rack or reading.play.tiles):
        yield remark(move.line, "word", problem)
    top = best_play(board, rack, lexicon, rules=rules) if rack else None
    if top and top.score > reading.score:
        below = faults.BELOW_TOP(
            play=reading.play, recorded=reading.score, top=top, computed=top.score
        )
        yield remark(move.line, "top", below, "warning")


def _recorded_total(sheet: Sheet) -> int:
    if sheet.total is not None:
        return sheet.total
    total = 0
    for move in sheet.moves:
        total = total + (move.score or 0) if move.total is None else move.total
    return total
