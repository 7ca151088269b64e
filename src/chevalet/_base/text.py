"""Users' text: decoding it, splitting it into lines, and showing it back harmlessly."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

_LONGEST_NAME = 1000
_SLICE = re.compile(r".{1,256}[^\x00-\x7f]{0,64}", re.DOTALL)


def compose(text: str) -> str:
    """Join each accent to its letter."""
    if text.isascii():
        return text
    # In slices, since normalising a long run of accents takes quadratic time.
    return "".join([unicodedata.normalize("NFC", part) for part in _SLICE.findall(text)])


def split_lines(text: str) -> list[str]:
    """Split where an editor does: `str.splitlines` also breaks at form feeds and the like."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def printable(text: str) -> str:
    """Escape line breaks and control codes, so that the text stays one line of plain text."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Return rows as lines of text, each column flush left (`<`) or right (`>`)."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{side}{width}" for side, width in zip(sides, widths, strict=False)]
    return ["  ".join(map(format, row, specs)).rstrip() for row in rows]


def without_accents(text: str) -> str:
    """Return the plain letters of a text, for comparing names. What is not ASCII is dropped."""
    return unicodedata.normalize("NFD", text[:_LONGEST_NAME]).encode("ascii", "ignore").decode()


def type_name(kind: type) -> str:
    """Return what JSON calls a class: `AddTime` is `add-time`."""
    return _hyphenated(kind.__name__)


@cache
def _hyphenated(name: str) -> str:
    return "-".join(re.findall("[A-Z][a-z]+", name)).lower()
