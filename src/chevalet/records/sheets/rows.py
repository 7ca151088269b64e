"""One line of a sheet: its cells, and which of a move's parts they are.

Cells are told apart by their shape, not by their column, so any separator will do, and empty
cells do not matter.
"""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

LONGEST_LINE = 500

Kind = Literal["move", "damaged", "draw", "header", "total", "other"]

_SIGNS = str.maketrans("–—−‑", "----")
_WIDE_SPACE = re.compile(r"\s{2,}")
_HEADINGS = re.compile(
    r"\b(?:coups?|tirages?|lettres|mots?|solutions?|tops?|ref|references?|pos|positions?|places?"
    r"|points|pts|scores?|cumul|total|move|draw|rack|word)\b"
)

# A tab parts two cells. A single space may do so too, or may pad one: `H 4`, `EU + AINRS`, `1 034`.
_GAP = "[\t ]"
_AMOUNT = r"(?:[1-9][ .,'][0-9]{3}|[0-9]{1,6})(?:[.,]0{1,2})?"
_NUMBER = rf"(?:(?:(?i:coup|n°|#) ?)?(?P<number>[0-9]{{1,3}})(?:\.0)?(?: ?[.):°]{_GAP}?|{_GAP}))?"
_DRAW = r"(?P<draw>[^\s\d]\S*(?:(?<=[+-]) [^\s\d]+| \+\S*){0,3})"
_START = rf"{_NUMBER}(?:{_DRAW}{_GAP})?"
_WORD = r"(?P<word>(?![A-Za-z][0-9]+\b)[^\s\d]\S+)"
_REFERENCE = r"(?P<reference>[A-Za-z](?:[\t -][01]?|[0-9]?)[0-9]|[0-9]{1,2}[\t -]?[A-Za-z])"
_SCORE = rf"(?P<score>[+-]?{_AMOUNT})(?: ?(?i:pts?|points))?"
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
    re.compile(rf"{_START}{_WORD}{_GAP}{_REFERENCE}(?:{_GAP}\S+{_TOTAL})?"),
    re.compile(rf"{_START}{_WORD}(?:{_GAP}\S+)??{_GAP}{_SCORE}{_TOTAL}"),
)


class Row(NamedTuple):
    """A line that is not blank. A `damaged` one is a move with no reference or no score."""

    line: int
    text: str
    kind: Kind
    number: int | None = None
    draw: str = ""
    word: str = ""
    reference: str = ""
    score: int | None = None
    total: int | None = None


def read_rows(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """Return the rows of numbered lines."""
    # A comma is prose, or part of a figure, unless most lines are full of them.
    has_commas = 2 * sum(text.count(",") >= 3 for _, text in lines) >= len(lines)
    delimiters = ";\t|" + "," * has_commas
    return [row for line, text in lines if (row := _read_row(line, text, delimiters))]


def _read_row(line: int, written: str, delimiters: str) -> Row | None:
    """Return what a line holds, or None if it is blank or only a rule."""
    title = " ".join(cells := _cells(written[:LONGEST_LINE], delimiters))
    text = "\t".join(cells).translate(_SIGNS)
    if not any(char.isalnum() for char in text):
        return None
    if len(written.rstrip(delimiters + " ")) > LONGEST_LINE:
        return Row(line, title, "other")
    for pattern in _MOVES:
        if match := pattern.fullmatch(text):
            return _row(line, title, "move", match)
    if _FOOTER.fullmatch(text):
        amounts = re.findall(rf"(?<![0-9]){_AMOUNT}", text)
        return Row(line, title, "total", total=max(map(_amount, amounts)))
    if len(_HEADINGS.findall(plain(text).lower())) >= 3 and not re.search("[0-9]", text):
        return Row(line, title, "header")
    if match := _LONE_DRAW.fullmatch(text):
        return _row(line, title, "draw", match)
    if match := _DAMAGED[0].fullmatch(text) or _DAMAGED[1].fullmatch(text):
        return _row(line, title, "damaged", match)
    return Row(line, title, "other")


def plain(text: str) -> str:
    """Return text without its accents."""
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def _cells(line: str, delimiters: str) -> list[str]:
    delimiter = next((sign for sign in delimiters if sign in line), "\t")
    (fields,) = csv.reader([line.replace("\0", " ")], delimiter=delimiter, skipinitialspace=True)
    # A leading apostrophe is how a spreadsheet is told that `-ABC` is no formula.
    cells = (x for field in fields for x in _WIDE_SPACE.split(field.strip().removeprefix("'")))
    return [" ".join(cell.split()) for cell in cells if cell.strip()]


def _row(line: int, text: str, kind: Kind, match: re.Match[str]) -> Row:
    parts = {name: value or "" for name, value in match.groupdict().items()}
    number, score, total = (parts.get(name) for name in ("number", "score", "total"))
    draw = parts["draw"].replace(" ", "").replace("*", "?").removeprefix("=")
    return Row(
        line,
        text,
        kind,
        number=int(number) if number else None,
        draw=draw if draw.strip("-.") else "",
        word=parts.get("word", ""),
        reference=re.sub(r"[\t -]", "", parts.get("reference", "")).upper(),
        score=_amount(score) if score else None,
        total=_amount(total) if total else None,
    )


def _amount(text: str) -> int:
    return int(re.sub(r"[.,]0{1,2}$|[ .,']", "", text))
