"""Replaying a sheet: the search for the account of it that supposes the fewest faults.

A sheet may not name its formula or mark its blanks, and a wrong reference may show only some moves
later. So accounts are grown cheapest first. A sound sheet is replayed once, straight through.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from attrs import evolve

from chevalet.core.board import Board, overwrite
from chevalet.core.errors import ScrabbleError
from chevalet.core.rack import Rack
from chevalet.duplicate import faults as draw_faults
from chevalet.duplicate.draws import Draw, Stock
from chevalet.duplicate.formula import Formula
from chevalet.records.faults import WRONG_SCORE
from chevalet.records.report import Finding
from chevalet.records.sheets.faults import WRONG_REFERENCE
from chevalet.records.sheets.readings import ERROR, Reading, Readings
from chevalet.records.sheets.sheet import Sheet, SheetMove, remark
from chevalet.records.sheets.totals import Tally

_WARNING = 10
_TILES_UNTOUCHED = (WRONG_SCORE.code, WRONG_REFERENCE.code)
#: How many accounts of one move are tried, while they suppose few errors and once they do not.
_WIDE, _NARROW, _FEW_ERRORS = 12, 2, 5 * ERROR
#: Past this many, the sheet is beyond repair, and the rest of it is taken as written.
_MOST_CORRECTIONS, _MOST_ACCOUNTS = 400, 5000


class Step(NamedTuple):
    """A move as an account has it: the board before, the draw if it is sound, and the play."""

    move: SheetMove
    board: Board
    rack: Rack | None
    reading: Reading


class Account(NamedTuple):
    """One way to understand a sheet so far. `is_exact` is lost when tiles go astray."""

    cost: int
    board: Board
    stock: Stock
    tally: Tally = Tally()
    steps: tuple[Step, ...] = ()
    findings: tuple[Finding, ...] = ()
    is_exact: bool = True


def replay(sheet: Sheet, formulas: Sequence[Formula]) -> Account:
    """Return the cheapest account of a whole sheet. Of equal formulas, the first is preferred."""
    queue: list[tuple[int, int, int, Account, bool]] = []
    order = count()

    def offer(account: Account, *, is_corrected: bool = False) -> None:
        floor = account.cost + ERROR * is_corrected
        heappush(queue, (floor, -len(account.steps), next(order), account, is_corrected))

    for rank, formula in enumerate(formulas):
        board = Board(layout=formula.rules.layout, tile_set=formula.rules.tile_set)
        offer(_closed(sheet, Account(rank, board, Stock.full(formula))))
    tried: Counter[tuple[Formula, int, bool]] = Counter()
    corrections = 0
    while True:
        floor, _, _, account, is_corrected = heappop(queue)
        if len(account.steps) == len(sheet.moves):
            return account
        stage = (account.stock.formula, len(account.steps), is_corrected)
        tried[stage] += 1
        has_time = corrections < _MOST_CORRECTIONS and len(queue) < _MOST_ACCOUNTS
        width = _WIDE if floor < _FEW_ERRORS else _NARROW
        if tried[stage] <= (width if has_time else 0 if is_corrected else 1):
            corrections += is_corrected
            for following in _following(account, sheet.moves[len(account.steps)], is_corrected):
                offer(_closed(sheet, following))
            if not is_corrected:
                offer(account, is_corrected=True)


def _following(account: Account, move: SheetMove, is_corrected: bool) -> Iterator[Account]:
    account, rack, is_sound = _with_draw(account, move)
    readings = Readings(move, account.board, rack, is_sound, account.stock.formula.rules)
    for reading in readings.corrected() if is_corrected else readings.as_written():
        step = Step(move, account.board, rack if is_sound else None, reading)
        yield _with_total(_with_play(account, step, rack), move.total, move.line)


def _with_draw(account: Account, move: SheetMove) -> tuple[Account, Rack, bool]:
    """Check a draw. Return its tiles, or every tile left if it is unknown, and if it is sound."""
    stock = account.stock
    if not move.draw:
        return account, stock.tiles, False
    try:
        draw = Draw.parse(move.draw, tile_set=stock.formula.rules.tile_set)
    except ScrabbleError as problem:
        return _noted(account, remark(move.draw_line, "syntax", problem)), stock.tiles, False
    if account.is_exact and stock.ending():
        over = draw_faults.DUPLICATE_OVER()
        account = _noted(account, remark(move.draw_line, "ending", over, "warning"))
    for fault in stock.problems(draw):
        if _is_harmless(fault, draw, stock):
            account = _noted(account, remark(move.draw_line, "rack", fault, "warning"))
        elif account.is_exact or fault.code != draw_faults.SHORT_DRAW.code:
            account = _noted(account, remark(move.draw_line, "rack", fault))
            return account._replace(is_exact=False), draw.tiles, False
    return account, draw.tiles, True


def _is_harmless(fault: ScrabbleError, draw: Draw, stock: Stock) -> bool:
    """A needless rejection, or a plus sign out of place, leaves the game itself possible."""
    if fault.code == draw_faults.WRONG_LEFTOVER.code and stock.leftover is not None:
        is_only_split = not draw.kept.lacks(stock.leftover) or not stock.leftover.lacks(draw.kept)
        return is_only_split and not draw.tiles.lacks(stock.leftover)
    return fault.code == draw_faults.LOST_LEFTOVER.code


def _with_play(account: Account, step: Step, rack: Rack) -> Account:
    reading, board = step.reading, account.board
    if reading.play is None:
        stock = evolve(account.stock, number=account.stock.number + 1)
    else:
        # An unknown draw stands as the whole stock itself: take it as just the tiles played.
        held = reading.play.tiles if rack is account.stock.tiles else rack
        codes, stock = account.stock.after(held, reading.play)
        board = overwrite(board, reading.play.squares, codes)
    is_exact = all(finding.code in _TILES_UNTOUCHED for finding in reading.findings)
    return Account(
        account.cost + reading.cost,
        board,
        stock if is_exact and step.rack else evolve(stock, leftover=None),
        account.tally.add(reading.score, step.move.score),
        (*account.steps, step),
        account.findings + reading.findings,
        account.is_exact and is_exact,
    )


def _with_total(account: Account, total: int | None, line: int) -> Account:
    tally, fault = account.tally.check(total)
    account = account._replace(tally=tally)
    return _noted(account, remark(line, "score", fault)) if fault else account


def _closed(sheet: Sheet, account: Account) -> Account:
    """Check the sheet's total too, if the account has reached it."""
    if len(account.steps) < len(sheet.moves):
        return account
    return _with_total(account, sheet.total, sheet.total_line)


def _noted(account: Account, finding: Finding) -> Account:
    cost = ERROR if finding.severity == "error" else _WARNING
    return account._replace(cost=account.cost + cost, findings=(*account.findings, finding))
