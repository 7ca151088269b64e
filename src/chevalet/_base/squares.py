"""Squares, and the two notations that name them."""

import re
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

#: No row or column is named beyond this one, which is far off any board.
FURTHEST = 1000

_REFERENCE = re.compile(r"([A-Z]{1,2})\s*([0-9]{1,2})|([0-9]{1,2})\s*([A-Z]{1,2})")


class Notation(StrEnum):
    """How a reference such as `H4` is read. It is never guessed."""

    FRENCH = "french"
    """The letter is the row: `H4` runs across and `4H` down."""
    GCG = "gcg"
    """The number is the row: `8D` runs across and `D8` down."""


class Square(NamedTuple):
    """A square, counted from 0 at the top left. A plain `(row, col)` serves wherever one does."""

    row: int
    col: int

    def name(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return the square's letter and number, such as `H4`."""
        if not (0 <= self.row < FURTHEST and 0 <= self.col < FURTHEST):
            return f"({self.row}, {self.col})"
        return write_reference(self, notation == Notation.FRENCH, notation)

    def __str__(self) -> str:
        return self.name()


def letter_label(index: int) -> str:
    """Return A to Z, then AA, AB and so on. A line before the first has no letter."""
    if index < 0:
        return "?"
    laps, letter = divmod(index, len(ascii_uppercase))
    return (letter_label(laps - 1) if laps else "") + ascii_uppercase[letter]


def row_label(row: int, notation: Notation) -> str:
    return letter_label(row) if notation == Notation.FRENCH else str(row + 1)


def col_label(col: int, notation: Notation) -> str:
    return str(col + 1) if notation == Notation.FRENCH else letter_label(col)


def write_reference(start: Square, across: bool, notation: Notation) -> str:
    """Return a reference such as `H4`. It names first the line that the word runs along."""
    row, col = row_label(start.row, notation), col_label(start.col, notation)
    return row + col if across else col + row


def read_reference(text: str, notation: Notation) -> tuple[Square, bool] | None:
    """Return the first square and whether the word runs across, or None for other text."""
    match = _REFERENCE.fullmatch(text.upper())
    if match is None:
        return None
    letter_first = match[1] is not None
    number = int(match[2] or match[3]) - 1
    letter = -1
    for char in match[1] or match[4]:
        letter = (letter + 1) * len(ascii_uppercase) + ord(char) - ord("A")
    if notation == Notation.FRENCH:
        return Square(letter, number), letter_first
    return Square(number, letter), not letter_first
