"""Reading the rows of a grid as people type them, or save them from a spreadsheet."""

import re
from collections.abc import Sequence
from textwrap import dedent

from chevalet._base.tables import DELIMITERS, Table, find_delimiter
from chevalet._base.text import split_lines

#: What may stand for a square with no letter.
_MARKS = ".#_-*·■"
_SQUARE = re.compile(r"\[[^]]*\]|.")
_PROSE = re.compile(r"\w\w \w|\w \w\w|^\s*[A-ZÀ-Ý][a-zà-ÿ]{2}")


def read_squares(text: str) -> list[list[str]]:
    """Return what is written on each square, row by row. An empty square is an empty text."""
    lines = [line.rstrip() for line in split_lines(text) if line.strip(DELIMITERS + ' "')]
    while len(lines) > 1 and _is_title(lines[0], lines[1:]):
        del lines[0]
    if delimiter := find_delimiter(lines):
        rows = [cells for _, cells in Table(lines, delimiter).rows()]
    elif any(mark in line for line in lines for mark in _MARKS):
        rows = [_SQUARE.findall("".join(line.split())) for line in lines]
    else:
        rows = [_SQUARE.findall(line) for line in dedent("\n".join(lines)).split("\n")]
        if not any(square.strip() for row in rows for square in row[1::2]):
            rows = [row[::2] for row in rows]
    return [[square.strip().strip(_MARKS) for square in row] for row in rows]


def _is_title(line: str, below: Sequence[str]) -> bool:
    """Whether a line reads as a phrase or a capitalised word, as no line below it does."""
    # With spaces for empty squares, a row of two words looks like a phrase.
    has_marks = any(mark in row for row in below for mark in _MARKS + DELIMITERS)
    is_row = not has_marks and line.isupper() == below[-1].isupper() and not line.istitle()
    is_prose = _PROSE.search(line) and not _PROSE.search(below[-1]) and not is_row
    return bool(is_prose or re.search(r"\w\w[:=]", line))
