"""Reading a sheet from text, CSV, a workbook or a web page.

Headings put the columns in order and leave out any others. With none, cells go by their shape.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

from attrs import evolve

from chevalet._base import tables
from chevalet._base.errors import raise_first
from chevalet._base.tables import DELIMITERS, Header, Headings, Options, Table, read_tables
from chevalet._base.text import without_accents
from chevalet._base.workbook import is_workbook
from chevalet.core import ScrabbleError
from chevalet.core.codes import without
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import SheetMove, remark
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.report import Finding, Severity

LONGEST_LINE = 500

Kind = Literal["move", "damaged", "draw", "header", "total", "other"]

_SIGNS, _PADDING = str.maketrans("–—−‑", "----"), str.maketrans("", "", "\t -")
# The star of a scrabble, when it stands alone before a figure or a reference, or ends the row.
_SCRABBLE_MARK = re.compile(r"[\t ]\*(?=[\t ][A-Za-z]?[\t ]?[0-9]|$)")
_CELL_BREAK = re.compile(r"\s{2,}|[\t;|]")
_OF_TOP = r"\w* (du )?top"
HEADINGS = Headings(
    3,
    number=r"coups?|move > no?|num(ero)? > (no?|num(ero)?|coups?|move)\b.*",
    draw=r"tirages?|draw > lettres|rack > (tirages?|lettres|draw|rack)\b.*",
    word=f"mots?|word > (mot|solution){_OF_TOP}|solutions? > tops? > (mots?|solutions?|word) .*",
    reference=f"ref(erences?)? > (ref|pos){_OF_TOP}|pos(itions?)?|places? > (ref|pos|place).*",
    score=f"scores?|points|pts > (score|point){_OF_TOP} > (points|pts|scores?) (?!cum|tot).*",
    total=r"cum(ul\w*)? > ((points|pts|scores?|sous) ?)?(cum(ul\w*)?|tot(al|aux)?) > cum.*",
)
_PARTS = ("number", "draw", "word", "reference", "score", "total")

# A tab parts two cells. A single space may do so too, or may pad one: `H 4`, `EU + AINRS`, `1 034`.
_GAP = "[\t ]"
_AMOUNT = r"(?:[1-9][ .,'][0-9]{3}|[0-9]{1,6})(?:[.,]0{1,2})?"
_NUMBER = rf"(?:(?:(?i:coup|n°|#) ?)?(?P<number>[0-9]{{1,3}})(?:\.0)?(?: ?[.):°]{_GAP}?|{_GAP}))?"
_DRAW = r"(?P<draw>[^\s\d]\S*(?:(?<=[+-]) [^\s\d]+| \+\S*){0,3})"
_START = rf"{_NUMBER}(?:{_DRAW}{_GAP})?"
_WORD = r"(?P<word>(?![A-Za-z][0-9]+\b)[^\s\d]\S+)"
_DOWN = r"(?:[0-9]{1,2}|(?:0?[0-9]|1[0-5])[\t -])[A-Za-z]"
_REFERENCE = rf"(?P<reference>[A-Za-z](?:[\t -][01]?|[0-9]?)[0-9]|{_DOWN})"
_SCORE = r"(?P<score>[+-]?[0-9]{1,6}(?:[.,]0{1,2})?)(?: ?(?i:pts?|points))?"
_TOTAL = rf"(?:{_GAP}(?P<total>{_AMOUNT}))?"
_REST = rf"(?:{_GAP}.*)?"

_MOVES = (
    re.compile(rf"{_START}{_WORD}{_GAP}{_REFERENCE}{_GAP}{_SCORE}{_TOTAL}{_REST}"),
    re.compile(rf"{_START}{_REFERENCE}{_GAP}{_WORD}{_GAP}{_SCORE}{_TOTAL}{_REST}"),
    re.compile(rf"{_START}{_WORD}{_GAP}{_SCORE}{_GAP}{_REFERENCE}{_TOTAL}{_REST}"),
)
_FOOTER = re.compile(rf"(?:(?i:(?:score |le )?(?:tota(?:l|ux)|cumul|top))\b.*[0-9].*|{_AMOUNT})")
_LONE_DRAW = re.compile(rf"{_NUMBER}{_DRAW}(?:{_GAP}[-0.]+)*")
_DAMAGED = (
    re.compile(rf"{_START}{_WORD}{_GAP}{_REFERENCE}(?:{_GAP}[^\t]+{_TOTAL}(?:\t.*)?)?"),
    re.compile(rf"{_START}{_WORD}(?:{_GAP}\S+)??{_GAP}{_SCORE}{_TOTAL}"),
)

MOST_MOVES = 120
#: Lines past this many, blank ones aside, are not looked at.
MOST_ROWS = 1000
_LIMITS = 10_000, 10_000_000
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_USUAL_DRAW = range(7, 10)


class SheetRow(NamedTuple):
    """A row of a sheet. A `damaged` move lacks its reference or score; a `total` has `amounts`."""

    line: int
    text: str
    kind: Kind
    number: int | None = None
    draw: str = ""
    word: str = ""
    reference: str = ""
    score: int | None = None
    total: int | None = None
    amounts: tuple[int, ...] = ()


def read_rows(table: Table, most: int) -> list[SheetRow]:
    """Return the first rows. `FUMEE 12 H 4` is read in the order of the others, or in Eliot's."""
    header = HEADINGS.find(table)
    header = header if header and header.columns.keys() >= {*_PARTS[1:-1]} else None
    own = list(islice((x for x in table.rows() if any(map(str.isalnum, "".join(x.cells)))), most))
    texts = [table.lines[row.line - 1].rstrip(DELIMITERS + " ") for row in own]
    cells = [x.cells if table.delimiter else [text] for x, text in zip(own, texts, strict=True)]
    plain = [_plain(x)[:LONGEST_LINE] for x in cells]
    usual, score_first = (len([*filter(x.fullmatch, plain)]) for x in (_MOVES[0], _MOVES[-1]))
    orders = _MOVES[::-1] if score_first > usual or plain[:1] == ["Eliot"] else _MOVES
    rows = []
    for row, line, text in zip(own, texts, plain, strict=True):
        found = _read_row(row.line, text, orders)
        if max(len(line), len(text) + 1) > LONGEST_LINE:
            found = SheetRow(row.line, found.text, "other")
        elif found.kind != "move" and (HEADINGS.count(row.cells) or HEADINGS.count(line.split())):
            found = SheetRow(row.line, found.text, "header")
        elif header and row.line > header.row.line:
            found = _by_headings(header, row, found)
        rows.append(found)
    return rows


def _by_headings(header: Header, row: tables.Row, by_shape: SheetRow) -> SheetRow:
    """Read a row by its columns, unless only its shape makes sense of it."""
    parts, width = header.parts(row), len(header.row.cells)
    cells = [parts[x] for x in _PARTS if x in parts]
    if cells == row.cells and by_shape.kind == "move" and by_shape.reference == parts["reference"]:
        return by_shape
    named = _read_row(row.line, _plain(cells)[:LONGEST_LINE], _MOVES)
    # Among other columns, a cell of the right shape may be any of theirs.
    has_others = sum(map(bool, header.row.cells)) > len(parts) <= len(header.cells(row))
    is_draw = named.kind == "draw" and by_shape.kind != "move"
    is_surer = named.kind == "move" or (by_shape.kind != "total" and (has_others or is_draw))
    is_padded = not header.table.delimiter and len(row.cells) > width
    return named._replace(text=by_shape.text) if is_surer and not is_padded else by_shape


def _plain(fields: list[str]) -> str:
    # A leading apostrophe is how a spreadsheet is told that `-ABC` is no formula.
    parted = _CELL_BREAK.split("|".join([field.removeprefix("'") for field in fields]))
    return _SCRABBLE_MARK.sub("", "\t".join([" ".join(x.split()) for x in parted if x.strip()]))


def _read_row(line: int, text: str, orders: tuple[re.Pattern[str], ...]) -> SheetRow:
    title, text = text.replace("\t", " "), text.translate(_SIGNS)
    if match := next(filter(None, (order.fullmatch(text) for order in orders)), None):
        return _row(line, title, "move", match)
    if _FOOTER.fullmatch(text):
        amounts = re.findall(rf"(?<![0-9]){_AMOUNT}", text)
        return SheetRow(line, title, "total", amounts=tuple(map(_amount, amounts)))
    if match := next(filter(None, (x.fullmatch(text) for x in (_LONE_DRAW, *_DAMAGED))), None):
        return _row(line, title, "draw" if match.re is _LONE_DRAW else "damaged", match)
    return SheetRow(line, title, "other")


def _row(line: int, text: str, kind: Kind, match: re.Match[str]) -> SheetRow:
    parts = match.groupdict("")
    number, score, total = (
        _amount(x) if (x := parts.get(y)) else None for y in ("number", "score", "total")
    )
    draw = parts["draw"].replace(" ", "").replace("*", "?").removeprefix("=")
    draw = draw if "]" in draw else draw.replace("[", "?")
    # A spreadsheet that took a draw for a formula shows only an error, such as `#NAME?`.
    draw = "" if draw.startswith("#") or not draw.strip("-.") else draw
    word, reference = parts.get("word", ""), parts.get("reference", "").translate(_PADDING)
    return SheetRow(
        line, text, kind, number, draw, word.rstrip("*"), reference.upper(), score, total
    )


def _amount(text: str) -> int:
    return int(text if text.isdigit() else re.sub(r"[.,]0{1,2}$|[ .,']", "", text))


class _Sections(NamedTuple):
    """A sheet's rows in three parts. In a staggered body, a row's word goes with the draw above."""

    head: list[SheetRow]
    body: list[SheetRow]
    foot: list[SheetRow]
    is_staggered: bool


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
    spelled = sum(_lacking(move.word, move.draw) <= 2 for move in sheet.moves if move.draw)
    return 2 * spelled >= len(sheet.moves) > 0


def _read_table(source: Table) -> Sheet | None:
    rows = read_rows(source, MOST_ROWS + 1)
    if any(row.text == "Game type: Free game" for row in rows):
        raise faults.ELIOT_FREE_GAME()
    if (table := _find_sections(rows)) is None:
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


def _pair_up(table: _Sections, findings: list[Finding]) -> tuple[list[SheetMove], str]:
    """Give each word the draw before it. Return the moves, and any draw left after them."""
    moves: list[SheetMove] = []
    waiting: SheetRow | None = None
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


def _stray_rows(table: _Sections) -> Iterator[Finding]:
    for row in (row for row in table.body if row.kind == "other"):
        # A line with no figure in it is a comment, not a mistyped move.
        severity: Severity = "error" if any(map(str.isdigit, row.text)) else "warning"
        yield remark(row.line, "syntax", faults.UNREADABLE_ROW(text=row.text), severity)
    if later := [row for row in table.foot if row.kind == "move"]:
        yield remark(later[0].line, "syntax", faults.SECOND_GAME())


def _numbering(body: list[SheetRow]) -> Iterator[Finding]:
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


def _footer(table: _Sections) -> SheetRow | None:
    """Return the row of the total: a labelled one, or a large figure just below the moves."""
    for at, row in enumerate(table.foot):
        is_in_place = at == 0 and max(row.amounts, default=0) > len(table.body) + 1
        if row.kind == "total" and (is_in_place or not row.text[0].isdigit()):
            return row
    return None


def _find_sections(rows: list[SheetRow]) -> _Sections | None:
    """Return the table, or None if the rows are not a sheet's."""
    header = _header(rows := _without_prose(rows))
    if not (moves := _first_game(rows, header + 1)):
        rest = rows[header + 1 :]
        if header < 0 or any(row.kind == "other" for row in rest):
            return None
        end = next((at for at, row in enumerate(rest) if row.kind == "total"), len(rest))
        return _Sections(rows[:header], rest[:end], rest[end:], is_staggered=False)
    start, end = moves[0], moves[-1] + 1
    while start > 0 and _is_damaged_move(rows, start - 1):
        start -= 1
    while end < len(rows) and _continues_table(rows, end):
        end += 1
    has_draw_above = start > 0 and rows[start - 1].kind == "draw"
    is_staggered = _is_staggered(rows[start - has_draw_above : end])
    start = header + 1 if header >= 0 else start - (has_draw_above and is_staggered)
    body = rows[start:end]
    has_a_draw = any(len(row.draw.lstrip("-")) in _USUAL_DRAW for row in body)
    if header < 0 and not (2 * len(moves) >= len(body) and (has_a_draw or len(moves) >= 3)):
        return None
    return _Sections(rows[: start if header < 0 else header], body, rows[end:], is_staggered)


def _without_prose(rows: list[SheetRow]) -> list[SheetRow]:
    """Mark the lower-case lines of a sheet in capitals as text, even if they look like moves."""
    moves = [row for row in rows if row.kind == "move"]
    if 2 * sum(map(_is_lower_case, moves)) > len(moves):
        return rows
    in_capitals = [row.line for row in moves if not _is_lower_case(row)] or [0]
    inside = range(in_capitals[0], in_capitals[-1])
    kept = {row for row in moves if row.number or row.line in inside}
    return [SheetRow(*x[:2], "other") if _is_lower_case(x) and x not in kept else x for x in rows]


def _is_lower_case(row: SheetRow) -> bool:
    # Two lower-case letters could be the blanks.
    text = row.draw + row.word
    return sum(map(str.islower, text)) > max(2, sum(map(str.isupper, text)))


def _header(rows: list[SheetRow]) -> int:
    """Return the index of the row of headings, or -1. A title may pass for one move above it."""
    at = next((at for at, row in enumerate(rows) if row.kind == "header"), -1)
    moves, below = sum(row.kind == "move" for row in rows[:at]), rows[at + 1 : at + 2]
    return -1 if at < 0 or moves > len(below) else at + sum(x.kind == "header" for x in below)


def _first_game(rows: list[SheetRow], start: int) -> list[int]:
    """Return the indices of the moves, up to a total after which another game opens."""
    moves: list[int] = []
    for at in range(start, len(rows)):
        moves += [at] if rows[at].kind == "move" else []
        if rows[at].kind == "total" and moves:
            after = next((row for row in rows[at + 1 :] if row.kind != "total"), None)
            if after and (after.kind != "move" or after.number == 1):
                break
    # The first is a title, like `TOURS P1 2026`, if the second opens the game.
    opens = not start and len(moves) > 1 and rows[moves[1]].reference[0] in "H8"
    return moves[opens and _undrawn(rows, moves[1]) == 0 and _undrawn(rows, moves[0]) > 2 :]


def _continues_table(rows: list[SheetRow], at: int) -> bool:
    row, is_above_total = rows[at], at + 1 < len(rows) and rows[at + 1].kind == "total"
    is_move = row.kind == "damaged" and bool(row.reference or is_above_total)
    return row.kind == "draw" or is_move or _is_damaged_move(rows, at)


def _is_damaged_move(rows: list[SheetRow], at: int) -> bool:
    """Whether a damaged row is a move: its number is in sequence, or a draw spells its word."""
    row, numbers = rows[at], [x.number for x in rows[max(0, at - 1) : at + 2] if x.number]
    is_in_sequence = row.number and any(abs(number - row.number) == 1 for number in numbers)
    return row.kind == "damaged" and (bool(is_in_sequence) or _undrawn(rows, at) <= 1)


def _undrawn(rows: list[SheetRow], at: int) -> int:
    """Return how many letters of a word come from neither its row's draw nor the one above."""
    return min(_lacking(rows[at].word, row.draw) for row in rows[max(0, at - 1) : at + 1])


def _is_staggered(rows: list[SheetRow]) -> bool:
    """Whether the words are better spelled from the draw above than from their own row's."""
    pairs = [(above, row) for above, row in pairwise([SheetRow(0, "", "other"), *rows]) if row.word]
    from_own = sum(_lacking(row.word, row.draw) for _, row in pairs)
    from_above = accumulate((_lacking(row.word, above.draw) for above, row in pairs), initial=0)
    return all(so_far < from_own for so_far in from_above)


def _lacking(word: str, draw: str) -> int:
    letters, drawn = without_accents(word).upper().encode(), without_accents(draw).upper().encode()
    return max(0, len(without(letters.translate(None, _NOT_LETTERS), drawn)) - draw.count("?"))
