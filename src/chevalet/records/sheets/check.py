"""Checking a sheet."""

import re
from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from chevalet.core.checks import check_type
from chevalet.core.errors import ScrabbleError
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.core.tiles import TileSet
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import FORMULAS, Formula
from chevalet.duplicate.marking import invalid_words
from chevalet.lexicon import Lexicon
from chevalet.movegen import best_play
from chevalet.records.report import Finding, Report, unreadable
from chevalet.records.sheets import faults
from chevalet.records.sheets.replay import Account, Step, replay
from chevalet.records.sheets.sheet import Sheet, SheetStep, remark


def validate_sheet(
    sheet: Sheet,
    *,
    rules: Formula | Rules | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> Report:
    """Check the draws, leftovers, placements, scores and totals; with a lexicon, words and tops."""
    formulas = _formulas(sheet, rules, tile_set)
    account = replay(sheet, list(formulas))
    formula = account.stock.formula
    findings = [*sheet.findings, *_gaps(sheet), *account.findings, *_ending(account)]
    if formulas[formula] not in (None, "normal"):
        inferred = faults.FORMULA_INFERRED(formula=formulas[formula])
        findings.append(remark(1, "rack", inferred, "note"))
    if lexicon is not None:
        try:
            formula.rules.tile_set.alphabet._require(lexicon.alphabet)
        except ScrabbleError as problem:
            return unreadable(problem.with_traceback(None))
        findings += [x for step in account.steps for x in _words(step, formula.rules, lexicon)]
    unchecked = ("racks",) * (not _has_draws(sheet)) + ("words", "tops") * (lexicon is None)
    return Report(
        findings,
        recorded_scores=(_recorded_total(sheet),),
        computed_scores=(account.tally.computed,),
        unchecked=unchecked,
    )


def sheet_steps(
    sheet: Sheet, rules: Formula | Rules | None, tile_set: TileSet | None
) -> tuple[SheetStep, ...]:
    account = replay(sheet, list(_formulas(sheet, rules, tile_set)))
    first, *boards = *(step.board for step in account.steps), account.board
    steps = zip(boards, account.steps, strict=True)
    return SheetStep(first, None, 1), *(SheetStep(x, y.reading.play, y.move.line) for x, y in steps)


def _formulas(
    sheet: Sheet, rules: Formula | Rules | None, tile_set: TileSet | None
) -> dict[Formula, str | None]:
    """Return the formulas to try, likeliest first, each with its name unless the caller gave it."""
    named: dict[Formula, str | None]
    if tile_set is not None:
        check_type("tile_set", tile_set, TileSet)
    if isinstance(rules, Formula):
        named = {rules: None}
    elif rules is not None:
        named = {Formula(rules): None, Formula(rules, joker=True): "joker"}
    else:
        size = _usual_draw_size(sheet, tile_set or STANDARD_RULES.tile_set)
        names = [name for name, formula in FORMULAS.items() if formula.rules.rack_size == size]
        # 7 et 8 with no play of eight tiles looks like 7 sur 8, and only the title can tell.
        title = re.sub(r"\W+", "-", sheet.title.lower())
        names.sort(key=lambda name: name.removesuffix("-joker") not in f"{title}-joker-normal")
        named = {FORMULAS[name]: name for name in names or ("normal", "joker")}
    if tile_set is None:
        return named
    return {evolve(x, rules=evolve(x.rules, tile_set=tile_set)): name for x, name in named.items()}


def _usual_draw_size(sheet: Sheet, tile_set: TileSet) -> int:
    sizes: Counter[int] = Counter()
    for move in sheet.moves:
        try:
            sizes[len(Draw.parse(move.draw, tile_set=tile_set).tiles)] += 1
        except ScrabbleError:
            continue
    return max(sorted(sizes), key=sizes.__getitem__, default=0)


def _has_draws(sheet: Sheet) -> bool:
    return not sheet.moves or 2 * sum(bool(move.draw) for move in sheet.moves) > len(sheet.moves)


def _gaps(sheet: Sheet) -> Iterator[Finding]:
    has_draws = _has_draws(sheet)
    for move in sheet.moves:
        if has_draws and not move.draw:
            yield remark(move.line, "rack", faults.NO_DRAW(word=move.word), "warning")
        if move.score is None:
            yield remark(move.line, "syntax", faults.NO_SCORE(word=move.word))


def _ending(account: Account) -> Iterator[Finding]:
    stock = account.stock
    # With no more than one draw left, it may well be that nothing could be played.
    if account.is_exact and not stock.ending() and len(stock.tiles) > stock.draw_size():
        line = account.steps[-1].move.line if account.steps else 1
        yield remark(line, "ending", faults.SHEET_UNFINISHED(count=len(stock.tiles)), "note")


def _words(step: Step, rules: Rules, lexicon: Lexicon) -> Iterator[Finding]:
    move, board, rack, reading = step
    if reading.play is None or not reading.is_sure:
        return
    if problem := invalid_words(board, reading.play, lexicon):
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
