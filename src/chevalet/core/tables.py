"""Tables as text: the cells of sheets, word lists, leave values and grids, and aligned columns."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chevalet.core.checks import check_choice, check_number, check_optional

#: In order of preference: a comma may be part of a figure or of a sentence.
DELIMITERS = "\t;|,"

#: The first line by which Excel is told the delimiter.
_STATED = re.compile(r'"?sep=(.)"?[;,]*', re.IGNORECASE)
_SAMPLE = 200
_TALLEST_CELL = 20


def find_delimiter(lines: Sequence[str]) -> str:
    """Return the sign that separates the cells of a table, or nothing if the lines are no table."""
    if stated := _STATED.fullmatch(lines[0] if lines else ""):
        return stated[1]
    # The sniffer gives up at a title, a total or a short row, so it is shown one typical line.
    filled = [line for line in lines[:_SAMPLE] if line.strip(DELIMITERS + " ")] or [""]
    typical = sorted(filled, key=lambda x: sum(map(x.count, DELIMITERS)))[len(filled) // 2]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(typical[:_SAMPLE], DELIMITERS).delimiter
    except csv.Error:
        return ""


def check_table_options(header: object, delimiter: object) -> None:
    """Check the arguments by which a caller settles how a table is read."""
    check_optional("header", header, bool)
    if (sign := check_optional("delimiter", delimiter, str)) is not None:
        check_number("len(delimiter)", len(sign), 1, 1)
        if sign in '"\r\n' or sign.isalnum():
            check_choice("delimiter", sign, (*DELIMITERS, " ", ":", "="))


def read_table(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number of each row's first line, from 1, and its cells with their padding."""
    at, delimiter = 0, delimiter or "\t"
    while at < len(lines):
        cells, height = lines[at].split(delimiter), 1
        if '"' in lines[at]:
            tall = (line + "\n" for line in lines[at : at + _TALLEST_CELL])
            reader = csv.reader(tall, delimiter=delimiter, skipinitialspace=True, strict=True)
            # A quote that is never closed is part of the text, and must not take in later rows.
            with suppress(csv.Error):
                cells, height = next(reader), reader.line_num
        yield at + 1, cells
        at += height


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Return rows as lines of text, each column flush left (`<`) or right (`>`)."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{side}{width}" for side, width in zip(sides, widths, strict=False)]
    return ["  ".join(map(format, row, specs)).rstrip() for row in rows]
