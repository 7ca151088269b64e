"""The tabs of an .xlsx workbook as Excel shows them. It needs the `xlsx` extra."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import repeat
from typing import Any, TypeGuard

from chevalet._base import faults
from chevalet._base.errors import ScrabbleError
from chevalet._base.text import compose

_DRAW = re.compile(r"=[-+][-+?A-Za-z ]+")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_MOST_TABS, MOST_COLUMNS = 50, 100

#: The most rows, and the most bytes, that a file may expand to.
Limits = tuple[int, int]
_Rows = list[list[str]]


def is_workbook(data: bytes | str) -> TypeGuard[bytes]:
    return isinstance(data, bytes) and data.startswith(b"PK\3\4")


def tabs(data: bytes, limits: Limits) -> list[tuple[str, list[str]]]:
    """Return the name and the lines of each visible tab, with a tab character between cells."""
    try:
        # openpyxl warns of each feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            found = dict(_tabs(data, limits, {}))
            if any(cell[:1] == "=" for rows in found.values() for row in rows for cell in row):
                found = dict(_tabs(data, limits, found))
    except ScrabbleError:
        raise
    except ImportError:
        raise faults.NEEDS_OPENPYXL() from None
    except Exception as error:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise faults.BAD_WORKBOOK(detail=str(error) or type(error).__name__) from None
    return [(name, ["\t".join(row).rstrip() for row in rows]) for name, rows in found.items()]


def _tabs(data: bytes, limits: Limits, typed: dict[str, _Rows]) -> Iterator[tuple[str, _Rows]]:
    """Yield the cells as typed or, given those, as computed. A draw like -ABC is no formula."""
    from zipfile import ZipFile

    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    (most_rows, most), size, archive = limits, 0, ZipFile(BytesIO(data))
    too_large = faults.WORKBOOK_TOO_LARGE(most=most, rows=most_rows, tabs=_MOST_TABS)
    if sum(member.file_size for member in archive.infolist()) > most:
        raise too_large
    book = load_workbook(BytesIO(data), read_only=True, data_only=bool(typed), keep_links=False)
    for number, tab in enumerate(x for x in book.worksheets if x.sheet_state == "visible"):
        tab.reset_dimensions()  # Some programs state a size that leaves rows out.
        rows: _Rows = []
        for cells in tab.iter_rows(max_row=most_rows + 1):
            formulas = typed[tab.title][len(rows)] if typed else repeat("")
            rows.append(row := list(map(_text, cells[:MOST_COLUMNS], formulas)))
            size += sum(map(len, row))
            if size > most or number >= _MOST_TABS or (len(rows) > most_rows and any(row)):
                raise too_large
        # Read-only mode leaves merged cells out. Each stands in every row that it covers.
        for merged in _MERGED.findall(archive.read(vars(tab)["_worksheet_path"])):
            left, top, _, bottom = (x or 1 for x in range_boundaries(merged.decode()))
            for row in rows[top:bottom] if left <= MOST_COLUMNS else []:
                row += [""] * (left - len(row))
                row[left - 1] = "".join(rows[top - 1][left - 1 : left])
                if (size := size + len(row[left - 1]) + 1) > most:
                    raise too_large
        yield tab.title, rows


def _text(cell: Any, formula: str) -> str:
    if _DRAW.fullmatch(formula):
        return formula[1:]
    if (value := cell.value) is None or isinstance(value, bool):
        # A formula that was never computed stands as typed, so that no reader takes it for blank.
        return {None: formula if cell.data_type == "n" else "", True: "VRAI", False: "FAUX"}[value]
    # This is how a workbook stores a line break or a tab in a cell.
    return compose(" ".join(re.sub("_x000[9AD]_", " ", str(value)).split()))
