"""One row of a sheet, and which of a move's parts its cells are.

Headings put the columns in order and leave out any others. With none, cells go by their shape.
"""

import re
from itertools import islice
from typing import Literal, NamedTuple

from chevalet._base import tables
from chevalet._base.tables import DELIMITERS, Header, Headings, Table

LONGEST_LINE = 500

Kind = Literal["move", "damaged", "draw", "header", "total", "other"]

_SIGNS = str.maketrans("–—−‑", "----")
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


class Row(NamedTuple):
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


def read_rows(table: Table, most: int) -> list[Row]:
    """Return the first rows. `FUMEE 12 H 4` is read in the order of the others, or in Eliot's."""
    header = HEADINGS.find(table)
    header = header if header and header.columns.keys() >= {*_PARTS[1:-1]} else None
    own = list(islice((x for x in table.rows() if any(map(str.isalnum, "".join(x.cells)))), most))
    texts = [table.lines[row.line - 1].rstrip(DELIMITERS + " ") for row in own]
    cells = [x.cells if table.delimiter else [text] for x, text in zip(own, texts, strict=True)]
    plain = [_plain(x)[:LONGEST_LINE] for x in cells]
    usual, _, score_first = (sum(bool(x.fullmatch(text)) for text in plain) for x in _MOVES)
    orders = _MOVES[::-1] if score_first > usual or plain[:1] == ["Eliot"] else _MOVES
    rows = []
    for row, line, text in zip(own, texts, plain, strict=True):
        found = _read_row(row.line, text, orders)
        if max(len(line), len(text) + 1) > LONGEST_LINE:
            found = Row(row.line, found.text, "other")
        elif found.kind != "move" and (HEADINGS.count(row.cells) or HEADINGS.count(line.split())):
            found = Row(row.line, found.text, "header")
        elif header and row.line > header.row.line:
            found = _by_headings(header, row, found)
        rows.append(found)
    return rows


def _by_headings(header: Header, row: tables.Row, by_shape: Row) -> Row:
    """Read a row by its columns, unless only its shape makes sense of it."""
    parts, width = header.parts(row), len(header.row.cells)
    named = _read_row(row.line, _plain([parts.get(x, "") for x in _PARTS])[:LONGEST_LINE], _MOVES)
    # Among other columns, a cell of the right shape may be any of theirs.
    has_others = sum(map(bool, header.row.cells)) > len(parts) <= len(header.cells(row))
    is_draw = named.kind == "draw" and by_shape.kind != "move"
    is_surer = named.kind == "move" or (by_shape.kind != "total" and (has_others or is_draw))
    is_padded = not header.table.delimiter and len(row.cells) > width
    return named._replace(text=by_shape.text) if is_surer and not is_padded else by_shape


def _plain(fields: list[str]) -> str:
    # A leading apostrophe is how a spreadsheet is told that `-ABC` is no formula.
    parted = (x for field in fields for x in _CELL_BREAK.split(field.removeprefix("'")))
    return _SCRABBLE_MARK.sub("", "\t".join(" ".join(x.split()) for x in parted if x.strip()))


def _read_row(line: int, text: str, orders: tuple[re.Pattern[str], ...]) -> Row:
    title, text = text.replace("\t", " "), text.translate(_SIGNS)
    if match := next(filter(None, (order.fullmatch(text) for order in orders)), None):
        return _row(line, title, "move", match)
    if _FOOTER.fullmatch(text):
        amounts = re.findall(rf"(?<![0-9]){_AMOUNT}", text)
        return Row(line, title, "total", amounts=tuple(map(_amount, amounts)))
    if match := next(filter(None, (x.fullmatch(text) for x in (_LONE_DRAW, *_DAMAGED))), None):
        return _row(line, title, "draw" if match.re is _LONE_DRAW else "damaged", match)
    return Row(line, title, "other")


def _row(line: int, text: str, kind: Kind, match: re.Match[str]) -> Row:
    parts = match.groupdict("")
    number, score, total = (
        _amount(x) if (x := parts.get(y)) else None for y in ("number", "score", "total")
    )
    draw = parts["draw"].replace(" ", "").replace("*", "?").removeprefix("=")
    draw = draw if "]" in draw else draw.replace("[", "?")
    # A spreadsheet that took a draw for a formula shows only an error, such as `#NAME?`.
    draw = "" if draw.startswith("#") or not draw.strip("-.") else draw
    word, reference = parts.get("word", ""), re.sub(r"[\t -]", "", parts.get("reference", ""))
    return Row(line, text, kind, number, draw, word.rstrip("*"), reference.upper(), score, total)


def _amount(text: str) -> int:
    return int(re.sub(r"[.,]0{1,2}$|[ .,']", "", text))
