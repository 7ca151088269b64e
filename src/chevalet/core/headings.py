"""The one finder of a table's headings, and of which column is which."""

import re
from itertools import islice
from typing import NamedTuple

from chevalet.core import faults
from chevalet.core.tables import DEEPEST_HEADER, Row, Table
from chevalet.core.text import without_accents
from chevalet.core.workbook import MOST_COLUMNS

_PHRASE = re.compile(r"\S+(?: \S+)*")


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
        words = (" ".join(re.findall(r"[^\W_]+", cell)) for cell in cells[:MOST_COLUMNS])
        names = {
            at: without_accents(x).lower() for at, x in enumerate(words) if not re.search(r"\d", x)
        }
        fits: dict[str, list[int]] = {}
        for part, pattern in self._patterns:
            if part not in fits and (found := [x for x in names if pattern.fullmatch(names[x])]):
                fits[part] = found
                names = {at: name for at, name in names.items() if at not in found}
        return fits
