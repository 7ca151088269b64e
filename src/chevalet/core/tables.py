"""Tables as text: the cells of sheets, word lists, leave values and grids, and aligned columns."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress

#: In order of preference: a comma may be part of a figure or of a sentence.
DELIMITERS = "\t;|,"

_SAMPLE = 200
_TALLEST_CELL = 20


def find_delimiter(lines: Sequence[str]) -> str:
    """Return the sign that separates the cells of a table, or nothing if the lines are no table."""
    # The sniffer gives up at a title, a total or a short row, so it is shown one typical line.
    filled = [line for line in lines[:_SAMPLE] if line.strip(DELIMITERS + " ")] or [""]
    typical = sorted(filled, key=lambda x: sum(map(x.count, DELIMITERS)))[len(filled) // 2]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(typical[:_SAMPLE], DELIMITERS).delimiter
    except csv.Error:
        return ""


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
