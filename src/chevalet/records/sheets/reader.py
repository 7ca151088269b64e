"""Reading a sheet from text, CSV or a workbook."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from chevalet.core.text import decode, split_lines
from chevalet.records.report import Finding
from chevalet.records.sheets import faults, workbook
from chevalet.records.sheets.rows import Row, read_rows
from chevalet.records.sheets.sheet import Sheet, SheetMove, remark
from chevalet.records.sheets.table import Table, find_table

MOST_MOVES = 120
#: Lines past this many, blank ones aside, are not looked at.
MOST_ROWS = 1000


def read_sheet(data: bytes | str) -> Sheet | None:
    """Return the sheet that the data holds, or None if it holds none.

    Raises:
        ScrabbleError: It is a workbook that cannot be read, or has more moves than any game.
    """
    if isinstance(data, bytes) and workbook.is_workbook(data):
        return _read_workbook(data)
    return _read_lines(split_lines(decode(data)))


def _read_workbook(data: bytes) -> Sheet | None:
    sheets = ((name, _read_lines(lines)) for name, lines in workbook.tabs(data, MOST_ROWS))
    found = [(name, sheet) for name, sheet in sheets if sheet]
    games = [(name, sheet) for name, sheet in found if sheet.moves] or found[:1]
    if not games:
        return None
    (tab, sheet), *others = games
    skipped = [
        remark(1, "syntax", faults.OTHER_TABS(tab=tab, other=x), "warning") for x, _ in others
    ]
    return evolve(sheet, findings=(*sheet.findings, *skipped))


def _read_lines(lines: Sequence[str]) -> Sheet | None:
    filled = [(at, line) for at, line in enumerate(lines, start=1) if line.strip(' \t;,|"')]
    table = find_table(read_rows(filled[:MOST_ROWS]))
    if table is None:
        return None
    if len(filled) > MOST_ROWS or sum(bool(row.word) for row in table.body) > MOST_MOVES:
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
        source=tuple(lines),
    )


def _pair_up(table: Table, findings: list[Finding]) -> tuple[list[SheetMove], str]:
    """Give each word the draw before it. Return the moves, and any draw left after them."""
    moves: list[SheetMove] = []
    waiting: Row | None = None
    for row in table.body:
        for part in ("word", "draw") if table.is_staggered else ("draw", "word"):
            if part == "word" and row.word:
                moves.append(_move(row, waiting))
                waiting = None
            elif part == "draw" and row.draw:
                if waiting and not row.draw.startswith("-"):
                    problem = faults.UNPLAYED_DRAW(draw=waiting.draw)
                    findings.append(remark(waiting.line, "syntax", problem, "warning"))
                waiting = row
    return moves, waiting.draw if waiting else ""


def _move(row: Row, drawn: Row | None) -> SheetMove:
    return SheetMove(
        drawn.draw if drawn else "",
        row.word,
        row.reference,
        row.score,
        row.total,
        line=row.line,
        draw_line=(drawn or row).line,
    )


def _stray_rows(table: Table) -> Iterator[Finding]:
    for row in table.body:
        if row.kind == "other":
            # A line with no figure in it is a comment, not a mistyped move.
            has_figure = any(char.isdigit() for char in row.text)
            problem = faults.UNREADABLE_ROW(text=row.text)
            yield remark(row.line, "syntax", problem, "error" if has_figure else "warning")
    later = [row for row in table.foot if row.kind == "move"]
    if later:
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
    return 2 * agreeing >= given - 2


def _footer(table: Table) -> Row | None:
    """Return the total. A bare figure is one only just below the moves, and past their numbers."""
    for at, row in enumerate(table.foot):
        is_labelled = not row.text[0].isdigit()
        is_in_place = at == 0 and max(row.amounts, default=0) > len(table.body) + 1
        if row.kind == "total" and (is_labelled or is_in_place):
            return row
    return None
