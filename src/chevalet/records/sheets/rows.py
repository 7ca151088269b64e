"""One row of a sheet, and which of a move's parts its cells are.

Headings put the columns in order and leave out any others. With none, cells go by their shape.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from chevalet.core.headings import Header, Headings
from chevalet.core.tables import DELIMITERS, Table

LONGEST_LINE = 500
_LAST_LINE = 15

Kind = Literal["move", "damaged", "draw", "header", "total", "other"]

_SIGNS = str.maketrans("–—−‑", "----")
# The star of a scrabble, when it stands alone before a figure or a reference, or ends the row.
_SCRABBLE_MARK = re.compile(r"[\t ]\*(?=[\t ][A-Za-z]?[\t ]?[0-9]|$)")
_CELL_BREAK = re.compile(r"\s{2,}|[\t;|]")
_NOT_A_TOTAL = r"\b(?! (cum|tot)).*"
HEADINGS = Headings(
    3,
    number=("coups?|move", "no?|num(ero)?", r"(no?|num(ero)?|coups?|move)\b.*"),
    draw=("tirages?|draw", "lettres|rack", r"(tirages?|lettres|draw|rack)\b.*"),
    word=(
        "mots?|word",
        "(mot|solution) (du )?top|solutions?",
        "tops?",
        r"(mots?|solutions?|word) .*",
    ),
    reference=(
        "ref(erences?)?",
        "(ref|pos)\\w* (du )?top|pos(itions?)?|places?",
        r"(ref|pos|place).*",
    ),
    score=("scores?|points|pts", "(score|points) (du )?top", f"(points|pts|scores?){_NOT_A_TOTAL}"),
    total=(r"cum(ul\w*)?", r"((points|pts|scores?|sous) ?)?(cum(ul\w*)?|tot(al|aux)?)", "cum.*"),
)
_NEEDED = {"draw", "word", "reference", "score"}
_ORDER = ("number", "draw", "word", "reference", "score", "total")

# A tab parts two cells. A single space may do so too, or may pad one: `H 4`, `EU + AINRS`, `1 034`.
_GAP = "[\t ]"
_AMOUNT = r"(?:[1-9][ .,'][0-9]{3}|[0-9]{1,6})(?:[.,]0{1,2})?"
_NUMBER = rf"(?:(?:(?i:coup|n°|#) ?)?(?P<number>[0-9]{{1,3}})(?:\.0)?(?: ?[.):°]{_GAP}?|{_GAP}))?"
_DRAW = r"(?P<draw>[^\s\d]\S*(?:(?<=[+-]) [^\s\d]+| \+\S*){0,3})"
_START = rf"{_NUMBER}(?:{_DRAW}{_GAP})?"
_WORD = r"(?P<word>(?![A-Za-z][0-9]+\b)[^\s\d]\S+)"
_REFERENCE = r"(?P<reference>[A-Za-z](?:[\t -][01]?|[0-9]?)[0-9]|[0-9]{1,2}[\t -]?[A-Za-z])"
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
    """A line that is not blank. A `damaged` one is a move with no reference or no score.

    A `total` has only `amounts`: every figure on it. A move such as `FUMEE 12 H 4` can be read
    two ways, and `if_score_first` is the second.
    """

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
    is_score_first: bool = False
    if_score_first: "Row | None" = None


def read_rows(table: Table) -> Iterator[Row]:
    """Yield the rows that are not blank."""
    header = HEADINGS.find(table)
    header = header if header and header.columns.keys() >= _NEEDED else None
    has_others = header and sum(map(bool, header.row.cells)) > len(header.columns)
    for own in (x for x in table.rows() if any(map(str.isalnum, "".join(x.cells)))):
        text = table.lines[own.line - 1].rstrip(DELIMITERS + " ")
        fields = own.cells if table.delimiter else [text]
        is_long = max(len(text), sum(map(len, fields))) > LONGEST_LINE
        row = _read_row(own.line, [text[:LONGEST_LINE]] if is_long else fields)
        if is_long:
            row = Row(own.line, row.text, "other")
        elif row.kind != "move" and (HEADINGS.count(own.cells) or HEADINGS.count(text.split())):
            row = Row(own.line, row.text, "header")
        elif header and own.line > header.row.line and _fits(header, own.cells):
            parts = header.parts(own)
            named = _read_row(own.line, [parts.get(part, "") for part in _ORDER])
            # Among other columns, a cell of the right shape may be any of theirs.
            is_only_reading = has_others and len(header.cells(own)) >= len(header.columns)
            if named.kind == "move" or (is_only_reading and row.kind != "total"):
                row = named._replace(text=row.text, if_score_first=None)
            elif named.kind == "draw" and row.kind not in ("move", "total"):
                row = named
        yield row


def _fits(header: Header, cells: list[str]) -> bool:
    """Whether a row has no cell too many, as where spaces pad a reference."""
    return bool(header.table.delimiter) or len(cells) <= len(header.row.cells)


def in_one_order(rows: list[Row]) -> list[Row]:
    """Read the moves that can be read two ways in the order of the others. Eliot's is known."""
    votes = [row.is_score_first for row in rows if row.kind == "move" and not row.if_score_first]
    is_eliot = bool(rows) and rows[0].text.lower() == "eliot"
    if is_eliot or 2 * sum(votes) > len(votes):
        return [row.if_score_first or row for row in rows]
    return rows


def _read_row(line: int, fields: list[str]) -> Row:
    # A leading apostrophe is how a spreadsheet is told that `-ABC` is no formula.
    parted = (x for field in fields for x in _CELL_BREAK.split(field.removeprefix("'")))
    cells = [" ".join(cell.split()) for cell in parted if cell.strip()]
    title, text = " ".join(cells), "\t".join(cells).translate(_SIGNS)
    text = _SCRABBLE_MARK.sub("", text) if "*" in text else text
    for pattern in _MOVES:
        if match := pattern.fullmatch(text):
            return _move(line, title, match)
    if _FOOTER.fullmatch(text):
        amounts = re.findall(rf"(?<![0-9]){_AMOUNT}", text)
        return Row(line, title, "total", amounts=tuple(map(_amount, amounts)))
    if match := _LONE_DRAW.fullmatch(text):
        return _row(line, title, "draw", match)
    if match := _DAMAGED[0].fullmatch(text) or _DAMAGED[1].fullmatch(text):
        return _row(line, title, "damaged", match)
    return Row(line, title, "other")


def _move(line: int, title: str, match: re.Match[str]) -> Row:
    row = _row(line, title, "move", match)
    if match.re is _MOVES[2]:
        return row._replace(is_score_first=True)
    is_parted = match["reference"][0].isdigit() and not match["reference"].isalnum()
    if not (is_parted and (other := _MOVES[2].fullmatch(match.string))):
        return row
    second = _move(line, title, other)
    return second if int(row.reference[:-1]) > _LAST_LINE else row._replace(if_score_first=second)


def _row(line: int, text: str, kind: Kind, match: re.Match[str]) -> Row:
    parts = {name: value or "" for name, value in match.groupdict().items()}
    number, score, total = (parts.get(name) for name in ("number", "score", "total"))
    draw = parts["draw"].replace(" ", "").replace("*", "?").removeprefix("=")
    draw = draw if "]" in draw else draw.replace("[", "?")
    # A spreadsheet that took a draw for a formula shows only an error, such as `#NAME?`.
    draw = "" if draw.startswith("#") else draw
    return Row(
        line,
        text,
        kind,
        number=int(number) if number else None,
        draw=draw if draw.strip("-.") else "",
        word=parts.get("word", "").rstrip("*"),
        reference=re.sub(r"[\t -]", "", parts.get("reference", "")).upper(),
        score=_amount(score) if score else None,
        total=_amount(total) if total else None,
    )


def _amount(text: str) -> int:
    return int(re.sub(r"[.,]0{1,2}$|[ .,']", "", text))
