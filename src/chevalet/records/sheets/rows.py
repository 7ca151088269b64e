"""One line of a sheet: its cells, and which of a move's parts they are.

Cells are told apart by their shape, so any separator will do, and empty cells do not matter.
Headings serve only to put the columns in order, and to leave out any others.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chevalet.core.tables import DELIMITERS, find_delimiter, read_table
from chevalet.core.text import without_accents

LONGEST_LINE = 500
_LAST_LINE = 15

Kind = Literal["move", "damaged", "draw", "header", "total", "other"]

_SIGNS = str.maketrans("–—−‑", "----")
# The star of a scrabble, when it stands alone before a figure or a reference, or ends the row.
_SCRABBLE_MARK = re.compile(r"[\t ]\*(?=[\t ][A-Za-z]?[\t ]?[0-9]|$)")
_CELL_BREAK = re.compile(r"\s{2,}|[\t;|]")
_COLUMNS = {
    "number": r"(?:no?|num(?:ero)?|coups?|move)\b",
    "draw": r"(?:tirages?|lettres|draw|rack)\b",
    "word": r"(?:mots?|solutions?|tops?|word)\b",
    "reference": r"(?:ref|references?|pos|positions?|places?)\b",
    "score": r"(?:points|pts|scores?)\b(?! (?:cum|tot))",
    "total": r"(?:(?:points|pts|scores?|sous).)?(?:cum(?:ul\w*)?|tot(?:al|aux)?)\b",
}
_HEADINGS = re.compile(rf"\b(?:{'|'.join(_COLUMNS.values())})")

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


def read_rows(lines: Sequence[str]) -> Iterator[Row]:
    """Yield the rows that are not blank."""
    delimiter = find_delimiter(lines)
    order: list[int] = []
    for line, cells in read_table([text[:LONGEST_LINE] for text in lines], delimiter):
        # A leading apostrophe is how a spreadsheet is told that `-ABC` is no formula.
        fields = [cell.strip().removeprefix("'") for cell in cells]
        if not any(map(str.isalnum, "".join(fields))):
            continue
        row = _read_row(line, fields)
        if len(lines[line - 1].rstrip(DELIMITERS + " ")) > LONGEST_LINE:
            row = Row(line, row.text, "other")
        elif row.kind == "header":
            order = _column_order(fields)
        elif order and row.kind != "total":
            by_header = _read_row(line, [fields[at] for at in order if at < len(fields)])
            if by_header.kind == "move" or (by_header.kind == "draw" and row.kind != "move"):
                row = by_header._replace(if_score_first=None)
        yield row


def in_one_order(rows: list[Row]) -> list[Row]:
    """Read the moves that can be read two ways in the order of the others. Eliot's is known."""
    votes = [row.is_score_first for row in rows if row.kind == "move" and not row.if_score_first]
    is_eliot = bool(rows) and rows[0].text.lower() == "eliot"
    if is_eliot or 2 * sum(votes) > len(votes):
        return [row.if_score_first or row for row in rows]
    return rows


def _column_order(headings: list[str]) -> list[int]:
    """Return the column of each part of a move, if the four main ones are named."""
    names = [without_accents(heading).lower() for heading in headings]
    columns: dict[str, int] = {}
    for part, pattern in _COLUMNS.items():
        free = (at for at, name in enumerate(names) if at not in columns.values())
        at = next((at for at in free if re.match(pattern, names[at])), None)
        if at is not None:
            columns[part] = at
    return list(columns.values()) if set(columns) >= set(_COLUMNS) - {"number", "total"} else []


def _read_row(line: int, fields: list[str]) -> Row:
    cells = [" ".join(x.split()) for field in fields for x in _CELL_BREAK.split(field) if x.strip()]
    title, text = " ".join(cells), "\t".join(cells).translate(_SIGNS)
    text = _SCRABBLE_MARK.sub("", text) if "*" in text else text
    for pattern in _MOVES:
        if match := pattern.fullmatch(text):
            return _move(line, title, match)
    if _FOOTER.fullmatch(text):
        amounts = re.findall(rf"(?<![0-9]){_AMOUNT}", text)
        return Row(line, title, "total", amounts=tuple(map(_amount, amounts)))
    if len(_HEADINGS.findall(without_accents(text).lower())) >= 3 and not re.search("[0-9]", text):
        return Row(line, title, "header")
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
