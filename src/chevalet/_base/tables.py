"""The one reader of tables: the cells of CSV, text, a workbook or a page, and their headings."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from attrs import frozen

from chevalet._base import faults, page
from chevalet._base.checks import check_choice, check_encoding, check_optional
from chevalet._base.decoding import WINDOWS, decode
from chevalet._base.text import split_lines, without_accents
from chevalet._base.workbook import MOST_COLUMNS, Limits, is_workbook, tabs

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

Count = Callable[[list[str]], int]

_PHRASE, _WORD, _DIGIT = map(re.compile, (r"\S+(?: \S+)*", r"[^\W_]+", r"\d"))


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """Lines, and the delimiter of their cells. With none, spaces part them."""

    lines: Sequence[str]
    delimiter: str
    name: str = ""
    has_quoting: bool = True

    def rows(self) -> Iterator[Row]:
        """Yield the rows that are not blank, each with its first line, from 1."""
        at = 0
        while at < len(self.lines):
            cells, height = self.cells_at(at)
            yield from [Row(at + 1, cells)] if any(cells) else []
            at += height

    def cells_at(self, at: int) -> tuple[list[str], int]:
        """Return the cells of the row that starts at an index, and the number of its lines."""
        line, sign = self.lines[at], self.delimiter
        if not sign:
            cells = re.split(r"\s{2,}|\t", line.strip())
            return cells if len(cells) > 1 else line.split(), 1
        cells = [cell.strip() for cell in line.split(sign)]
        # A quote alone in its cell is a ditto mark, and none may take in whole rows below it.
        if self.has_quoting and '"' in line and any(x[:1] == '"' != x for x in cells):
            tall = [x + "\n" for x in self.lines[at : at + _TALLEST_CELL]]
            reader = csv.reader(tall, delimiter=sign, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                quoted, height = next(reader), reader.line_num
                if (
                    height == 1
                    or not min(x.count(sign) + 1 for x in tall[:height]) >= len(quoted) > 2
                ):
                    return [cell.strip() for cell in quoted], height
        return cells, 1


@frozen
class Options:
    """What a caller settles."""

    encoding: str | None = None
    delimiter: str | None = None
    header: bool | None = None

    def __attrs_post_init__(self) -> None:
        check_encoding(self.encoding)
        check_optional("header", self.header, bool)
        if self.delimiter is not None and not re.fullmatch(r'[^\w"\r\n]|_', str(self.delimiter)):
            check_choice("delimiter", self.delimiter, (*DELIMITERS, " ", ":", "="))


def read_tables(
    data: bytes | str, count: Count, limits: Limits, options: Options, code_page: str = WINDOWS
) -> list[Table]:
    """Return the tables of a file. `count` tells how many known headings a row holds."""
    if is_workbook(data):
        tables = [Table(x, "\t", name, False) for name, x in tabs(data, limits)]
    elif page.is_page(text := decode(data, options.encoding, code_page)):
        shown = page.tables(text, limits[0])
        tables = [Table(x, tab or find_delimiter(x, count), n, not tab) for n, x, tab in shown]
    else:
        lines = split_lines(text)
        tables = [Table(lines, (options.delimiter or find_delimiter(lines, count)).strip(" "))]
    for text in ("\n".join(table.lines) for table in tables):
        if garbled := _GARBLED.search(text):
            raise faults.LOST_ACCENT(line=text.count("\n", 0, garbled.start()) + 1)
    return tables


def find_delimiter(lines: Sequence[str], count: Count = lambda _: 0) -> str:
    """Return the sign that gives the most headings, and then the most rows that start soundly."""
    if stated := _STATED.fullmatch(lines[0] if lines else ""):
        return stated[1]
    sample = list(islice((x for x in lines if x.strip(DELIMITERS + ' "')), SAMPLE))
    senses = {}
    for sign in (x for x in DELIMITERS if any(x in line for line in sample)):
        rows = [list(filter(None, row.cells)) for row in Table(sample, sign).rows()]
        cuts = sum(len(cells) - 1 for cells in rows if _WHOLE.fullmatch(cells[0]))
        senses[sign] = max(map(count, rows[:DEEPEST_HEADER]), default=0), cuts
    best = max(senses, key=senses.__getitem__, default="")
    headings, cuts = senses.get(best, (0, 0))
    # A few cells may hold a sign where spaces part them all. Single ones may only part a title.
    is_aligned = any(count(re.split(r"\s{2,}", x)) > headings for x in sample[:DEEPEST_HEADER])
    return best if (headings or 2 * cuts >= len(sample)) and not is_aligned else ""


class Header(NamedTuple):
    """A table's row of headings, at line 0 if it has none, and the column of each part."""

    table: Table
    row: Row
    columns: dict[str, int]

    def parts(self, row: Row) -> dict[str, str]:
        cells = self.cells(row)
        return {part: cells[at] if at < len(cells) else "" for part, at in self.columns.items()}

    def column(self, at: int) -> list[str]:
        below = (row for row in self.table.rows() if row.line > self.row.line)
        return ["".join(self.cells(row)[at : at + 1]) for row in below]

    def cells(self, row: Row) -> list[str]:
        """Return a row's cells. Spaces show no empty one, so each goes under its heading."""
        if self.table.delimiter or not (width := len(self.row.cells)):
            return row.cells
        if len(row.cells) >= width:
            return [*row.cells[: width - 1], " ".join(row.cells[width - 1 :])]
        above, own = ([*_PHRASE.finditer(self.table.lines[x.line - 1])] for x in (self.row, row))
        gaps = ({x: max(x.start() - y.end(), y.start() - x.end()) for x in above} for y in own)
        placed = {min(x, key=x.__getitem__): y[0] for x, y in zip(gaps, own, strict=True)}
        is_aligned = len(above) == width and len(placed) == len(row.cells)
        return [placed.get(heading, "") for heading in above] if is_aligned else row.cells


class Headings:
    """What each column of a kind of table may be called. A header names at least `fewest`.

    Each part has patterns for a whole heading in plain lower case, as `surest > less sure`.
    """

    def __init__(self, fewest: int, **parts: str) -> None:
        ranked = ((n, part, x) for part in parts for n, x in enumerate(parts[part].split(" > ")))
        self._fewest, self._patterns = fewest, [(x, re.compile(y)) for _, x, y in sorted(ranked)]

    def count(self, cells: list[str]) -> int:
        return found if (found := len(self._fits(cells))) >= self._fewest else 0

    def find(self, table: Table, deepest: int = DEEPEST_HEADER) -> Header | None:
        """Return the row that names the most. Two columns that fit equally must hold the same."""
        row = max(islice(table.rows(), deepest), key=lambda x: self.count(x.cells), default=None)
        if row is None or not self.count(row.cells):
            return None
        header = Header(table, row, {})
        for part, fits in self._fits(row.cells).items():
            rivals = {tuple(header.column(at)): at for at in fits[::-1]} if len(fits) > 1 else {}
            if len(filled := sorted(at for cells, at in rivals.items() if any(cells))) > 1:
                first, second = (f"{at + 1} ({row.cells[at]})" for at in filled[:2])
                raise faults.TWO_COLUMNS(line=row.line, first=first, second=second)
            header.columns[part] = (filled or fits)[0]
        return header

    def _fits(self, cells: list[str]) -> dict[str, list[int]]:
        """Return the columns that fit each part best. Headings hold no figure, unlike most rows."""
        texts = {at: x for at, x in enumerate(cells[:MOST_COLUMNS]) if not _DIGIT.search(x)}
        if len(texts) < self._fewest:
            return {}
        names = {at: without_accents(" ".join(_WORD.findall(x))).lower() for at, x in texts.items()}
        fits: dict[str, list[int]] = {}
        for part, pattern in self._patterns:
            if part not in fits and (found := [x for x in names if pattern.fullmatch(names[x])]):
                fits[part] = found
                names = {at: name for at, name in names.items() if at not in found}
        return fits
