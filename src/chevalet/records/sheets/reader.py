"""Reading a sheet from text, CSV, a workbook or a web page."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from chevalet.core.errors import ScrabbleError, raise_first
from chevalet.core.tables import Options, Table, read_tables
from chevalet.core.workbook import is_workbook
from chevalet.records.report import Finding, Severity
from chevalet.records.sheets import faults
from chevalet.records.sheets.move import SheetMove, remark
from chevalet.records.sheets.rows import HEADINGS, Row, read_rows
from chevalet.records.sheets.sections import Sections, find_sections, lacking
from chevalet.records.sheets.sheet import Sheet

MOST_MOVES = 120
#: Lines past this many, blank ones aside, are not looked at.
MOST_ROWS = 1000
_LIMITS = 10_000, 10_000_000


def read_sheet(data: bytes | str) -> Sheet | None:
    """Return the game that a file holds, if any. A second one that differs is an error."""
    found: list[tuple[str, Sheet]] = []
    refusals = []
    for table in read_tables(data, HEADINGS.count, _LIMITS, Options()):
        try:
            found += [(table.name, sheet)] if (sheet := _read_table(table)) else []
        except ScrabbleError as refusal:
            refusals.append(refusal)
    if not (games := [x for x in found if _is_a_game(x[1])]):
        raise_first(refusals)
        return max((sheet for _, sheet in found), key=lambda x: bool(x.moves), default=None)
    (name, sheet), *others = games
    fault = faults.OTHER_TABS if is_workbook(data) else faults.OTHER_TABLES
    for other, own in others:
        severity: Severity = "warning" if own.moves == sheet.moves else "error"
        skipped = remark(1, "syntax", fault(tab=name, other=other), severity)
        sheet = evolve(sheet, findings=(*sheet.findings, skipped))
    return sheet


def _is_a_game(sheet: Sheet) -> bool:
    """Whether most words come from their draws. A ranking, with its series such as 4A, has none."""
    spelled = sum(lacking(move.word, move.draw) <= 2 for move in sheet.moves if move.draw)
    return 2 * spelled >= len(sheet.moves) > 0


def _read_table(source: Table) -> Sheet | None:
    rows = read_rows(source, MOST_ROWS + 1)
    if any(row.text == "Game type: Free game" for row in rows):
        raise faults.ELIOT_FREE_GAME()
    if (table := find_sections(rows)) is None:
        return None
    if len(rows) > MOST_ROWS or sum(bool(row.word) for row in table.body) > MOST_MOVES:
        raise faults.SHEET_TOO_LONG(most=MOST_MOVES)
    findings = [*_stray_rows(table), *_numbering(table.body)]
    moves, last_draw = _pair_up(table, findings)
    if not _has_running_total(moves):
        findings.append(remark(moves[0].line, "syntax", faults.UNKNOWN_COLUMN(), "note"))
        moves = [evolve(move, total=None) for move in moves]
    # The line of the total may count other things too, such as the moves.
    footer, added = _footer(table), sum(move.score or 0 for move in moves)
    return Sheet(
        tuple(moves),
        title=" ".join(row.text for row in table.head),
        total=min(footer.amounts, key=lambda amount: abs(amount - added)) if footer else None,
        last_draw=last_draw,
        total_line=footer.line if footer else 0,
        findings=tuple(findings),
        source=tuple(source.lines),
    )


def _pair_up(table: Sections, findings: list[Finding]) -> tuple[list[SheetMove], str]:
    """Give each word the draw before it. Return the moves, and any draw left after them."""
    moves: list[SheetMove] = []
    waiting: Row | None = None
    for row in table.body:
        for part in ("word", "draw") if table.is_staggered else ("draw", "word"):
            if part == "word" and row.word:
                drawn = waiting or row._replace(draw="")
                written = drawn.draw, row.word, row.reference, row.score, row.total
                moves.append(SheetMove(*written, line=row.line, draw_line=drawn.line))
                waiting = None
            elif part == "draw" and row.draw:
                if waiting and not row.draw.startswith("-"):
                    problem = faults.UNPLAYED_DRAW(draw=waiting.draw)
                    findings.append(remark(waiting.line, "syntax", problem, "warning"))
                waiting = row
    return moves, waiting.draw if waiting else ""


def _stray_rows(table: Sections) -> Iterator[Finding]:
    for row in (row for row in table.body if row.kind == "other"):
        # A line with no figure in it is a comment, not a mistyped move.
        severity: Severity = "error" if any(map(str.isdigit, row.text)) else "warning"
        yield remark(row.line, "syntax", faults.UNREADABLE_ROW(text=row.text), severity)
    if later := [row for row in table.foot if row.kind == "move"]:
        yield remark(later[0].line, "syntax", faults.SECOND_GAME())


def _numbering(body: list[Row]) -> Iterator[Finding]:
    numbered = [(row.number, row) for row in body if row.number is not None]
    for (previous, above), (number, row) in pairwise(numbered):
        if number != previous + 1 and not (number == previous and above.kind == "draw"):
            problem = faults.MOVE_NUMBER(number=number, previous=previous)
            yield remark(row.line, "turn", problem, "warning")


def _has_running_total(moves: list[SheetMove]) -> bool:
    """Whether any column after the scores adds them up, a few mistakes aside."""
    given = agreeing = total = 0
    for move in moves:
        total += move.score or 0
        if move.total is not None:
            given, agreeing, total = given + 1, agreeing + (move.total == total), move.total
    return 2 * agreeing >= given - 2 and (agreeing > 0 or given < 2)


def _footer(table: Sections) -> Row | None:
    """Return the row of the total: a labelled one, or a large figure just below the moves."""
    for at, row in enumerate(table.foot):
        is_in_place = at == 0 and max(row.amounts, default=0) > len(table.body) + 1
        if row.kind == "total" and (is_in_place or not row.text[0].isdigit()):
            return row
    return None
