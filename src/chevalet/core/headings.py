"""The one finder of a table's headings, and of which column is which."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from chevalet.core import faults
from chevalet.core.tables import DEEPEST_HEADER, Row, Table
from chevalet.core.text import without_accents

_WIDEST = 100
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")


class Header(NamedTuple):
    """A table's row of headings, at line 0 if it has none, and the column of each part."""

    table: Table
    row: Row
    columns: dict[str, int]

    def parts(self, row: Row) -> dict[str, str]:
        """Return what a row holds for each part."""
        cells = self.cells(row)
        return {part: cells[at] if at < len(cells) else "" for part, at in self.columns.items()}

    def cells(self, row: Row) -> list[str]:
        """Return a row's cells. Spaces show no empty one, so each is put under its heading."""
        width = len(self.row.cells)
        if self.table.delimiter or not width:
            return row.cells
        if len(row.cells) >= width:
            return [*row.cells[: width - 1], " ".join(row.cells[width - 1 :])]
        above, own = (
            list(_SPACED_CELL.finditer(self.table.lines[x.line - 1])) for x in (self.row, row)
        )
        placed = {min(above, key=lambda x: _distance(x, cell)): cell[0] for cell in own}
        is_aligned = len(above) == width and len(placed) == len(row.cells)
        return [placed.get(heading, "") for heading in above] if is_aligned else row.cells


class Headings:
    """What each column of a kind of table may be called.

    Each part has patterns for a whole heading in plain lower case, the surest first. A row is one
    of headings if it names `fewest` parts.
    """

    def __init__(self, fewest: int, **patterns: Sequence[str]) -> None:
        self._fewest = fewest
        ranked = ((n, part, x) for part, own in patterns.items() for n, x in enumerate(own))
        self._patterns = [(part, re.compile(x)) for _, part, x in sorted(ranked)]

    def count(self, cells: list[str]) -> int:
        """Return how many parts a row names, or 0 if they are too few."""
        found = len(self._fits(cells))
        return found if found >= self._fewest else 0

    def find(self, table: Table) -> Header | None:
        """Return the row that names the most. Two columns that fit equally must hold the same."""
        top = islice(table.rows(), DEEPEST_HEADER)
        row = max(top, key=lambda x: self.count(x.cells), default=None)
        if row is None or not self.count(row.cells):
            return None
        header = Header(table, row, {})
        for part, (best, *others) in self._fits(row.cells).items():
            for other in others:
                own, rival = _column(header, best), _column(header, other)
                if any(own) and any(rival) and own != rival:
                    first, second = (f"{at + 1} ({row.cells[at]})" for at in (best, other))
                    raise faults.TWO_COLUMNS(line=row.line, first=first, second=second)
                best = best if any(own) else other
            header.columns[part] = best
        return header

    def _fits(self, cells: list[str]) -> dict[str, list[int]]:
        """Return the columns that fit each part best. Headings hold no figure, unlike most rows."""
        names = {
            at: without_accents(" ".join(re.findall(r"[^\W_]+", cell))).lower()
            for at, cell in enumerate(cells[:_WIDEST])
            if cell and not re.search(r"\d", cell)
        }
        fits: dict[str, list[int]] = {}
        for part, pattern in self._patterns:
            if part not in fits and (found := [x for x in names if pattern.fullmatch(names[x])]):
                fits[part] = found
                names = {at: name for at, name in names.items() if at not in found}
        return fits


def _column(header: Header, at: int) -> list[str]:
    below = (row for row in header.table.rows() if row.line > header.row.line)
    return ["".join(header.cells(row)[at : at + 1]) for row in below]


def _distance(heading: re.Match[str], cell: re.Match[str]) -> int:
    return max(heading.start() - cell.end(), cell.start() - heading.end())
