"""The one reader of tables: CSV, spaced text, a workbook or a web page, as rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from chevalet.core import faults, page, workbook
from chevalet.core.checks import check_choice, check_number, check_optional
from chevalet.core.decoding import WINDOWS, check_encoding, decode
from chevalet.core.text import split_lines

#: In order of preference: a comma may be part of a figure or of a sentence.
DELIMITERS = "\t;|,"
#: How many rows show the shape of a table, and how many may be above its headings.
SAMPLE, DEEPEST_HEADER = 200, 50

#: The first line by which Excel is told the delimiter.
_STATED = re.compile(r'"?sep=(.)"?[;,]*', re.IGNORECASE)
#: A cell that no other delimiter cuts, unless it is a figure.
_WHOLE = re.compile(r"(?!.*  )[^\t;|,]*|[-+0-9 ,]*")
#: What an earlier program left of an accent that it misread.
_GARBLED = re.compile("\ufffd|Ã[©¨ª§]")
_TALLEST_CELL = 20

_Count = Callable[[list[str]], int]


class Row(NamedTuple):
    """A row's first line, from 1, and its cells without their padding."""

    line: int
    cells: list[str]


class Table(NamedTuple):
    """Lines, and how they part into cells: by a delimiter, or with none by spaces.

    A workbook's tab or a page's table has a `name`, and no quoting.
    """

    lines: Sequence[str]
    delimiter: str
    name: str = ""
    has_quoting: bool = True

    def rows(self) -> Iterator[Row]:
        """Yield the rows that are not blank."""
        at = 0
        while at < len(self.lines):
            cells, height = self.cells_at(at)
            if any(cells):
                yield Row(at + 1, cells)
            at += height

    def cells_at(self, at: int) -> tuple[list[str], int]:
        """Return the cells of the row that starts at an index, and the number of its lines."""
        line, sign = self.lines[at], self.delimiter
        if not sign:
            cells = re.split(r"\s{2,}|\t", line.strip())
            return cells if len(cells) > 1 else line.split(), 1
        cells = [cell.strip() for cell in line.split(sign)]
        # A quote alone in its cell is a ditto mark, and one that is never closed is plain text.
        if self.has_quoting and '"' in line and any(x[:1] == '"' != x for x in cells):
            tall = [x + "\n" for x in self.lines[at : at + _TALLEST_CELL]]
            reader = csv.reader(tall, delimiter=sign, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                quoted, height = next(reader), reader.line_num
                widths = [x.count(sign) + 1 for x in tall[:height]]
                if height == 1 or not min(widths) >= len(quoted) > 2:
                    return [cell.strip() for cell in quoted], height
        return cells, 1


def read_tables(
    data: bytes | str,
    count_headings: _Count,
    *,
    most_rows: int,
    most_bytes: int,
    encoding: str | None = None,
    delimiter: str | None = None,
    code_page: str = WINDOWS,
) -> list[Table]:
    """Return the tables of a file. The limits are on what a workbook or a page expands to."""
    check_encoding(encoding)
    if workbook.is_workbook(data):
        tabs = workbook.tabs(data, most_rows, most_bytes)
        tables = [Table(lines, "\t", name, has_quoting=False) for name, lines in tabs]
    elif page.is_page(text := decode(data, encoding, code_page)):
        tables = [
            Table(x, find_delimiter(x, count_headings) if is_text else "\t", name, is_text)
            for name, x, is_text in page.tables(text, most_rows)
        ]
    else:
        lines = split_lines(text)
        tables = [Table(lines, (delimiter or find_delimiter(lines, count_headings)).strip(" "))]
    for table in tables:
        if garbled := _GARBLED.search(text := "\n".join(table.lines)):
            raise faults.LOST_ACCENT(line=text.count("\n", 0, garbled.start()) + 1)
    return tables


def find_delimiter(lines: Sequence[str], count_headings: _Count = lambda _: 0) -> str:
    """Return the sign that gives the most headings, and then the most rows that start soundly."""
    if stated := _STATED.fullmatch(lines[0] if lines else ""):
        return stated[1]
    sample = list(islice((x for x in lines if x.strip(DELIMITERS + ' "')), SAMPLE))

    def sense(sign: str) -> tuple[int, int]:
        rows = [row.cells for row in Table(sample, sign).rows()]
        filled = [list(filter(None, cells)) for cells in rows]
        cuts = sum(len(cells) - 1 for cells in filled if _WHOLE.fullmatch(cells[0]))
        return max(map(count_headings, rows[:DEEPEST_HEADER]), default=0), cuts

    senses = {sign: sense(sign) for sign in DELIMITERS if any(sign in line for line in sample)}
    best = max(senses, key=senses.__getitem__, default="")
    headings, cuts = senses.get(best, (0, 0))
    # A few cells may hold a sign where spaces part them all. Single ones may only part a title.
    spaced = (re.split(r"\s{2,}", line) for line in sample[:DEEPEST_HEADER])
    is_aligned = max(map(count_headings, spaced), default=0) > headings
    return best if (headings or 2 * cuts >= len(sample)) and not is_aligned else ""


def check_table_options(header: object, delimiter: object) -> None:
    """Check the arguments by which a caller settles how a table is read."""
    check_optional("header", header, bool)
    if (sign := check_optional("delimiter", delimiter, str)) is not None:
        check_number("len(delimiter)", len(sign), 1, 1)
        if sign in '"\r\n' or sign.isalnum():
            check_choice("delimiter", sign, (*DELIMITERS, " ", ":", "="))
