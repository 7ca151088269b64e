"""The tabs of an .xlsx workbook as Excel shows them. It needs the `xlsx` extra."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import TypeGuard

from chevalet.core import faults
from chevalet.core.errors import ScrabbleError
from chevalet.core.text import compose

_DRAW_AS_FORMULA = re.compile(r"=[-+][-+?A-Za-z ]+")
_MOST_TABS, _MOST_COLUMNS = 50, 100

_Tab = tuple[str, list[list[str]]]


def is_workbook(data: bytes | str) -> TypeGuard[bytes]:
    return isinstance(data, bytes) and data.startswith(b"PK\3\4")


def tabs(data: bytes, most_rows: int, most_bytes: int) -> list[tuple[str, list[str]]]:
    """Return the name and the lines of each visible tab, with a tab character between cells."""
    try:
        # openpyxl warns of each feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            found = list(_tabs(data, most_rows, most_bytes, data_only=False))
            if any(cell.startswith("=") for _, rows in found for row in rows for cell in row):
                shown = _tabs(data, most_rows, most_bytes, data_only=True)
                found = list(map(_as_typed, found, shown))
    except ScrabbleError:
        raise
    except ImportError:
        raise faults.NEEDS_OPENPYXL() from None
    except Exception as error:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise faults.BAD_WORKBOOK(detail=str(error) or type(error).__name__) from None
    return [(name, ["\t".join(row).rstrip() for row in rows]) for name, rows in found]


def _tabs(data: bytes, most_rows: int, most_bytes: int, *, data_only: bool) -> Iterator[_Tab]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    too_large = faults.WORKBOOK_TOO_LARGE(most=most_bytes, rows=most_rows, tabs=_MOST_TABS)
    if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > most_bytes:
        raise too_large
    book, size = load_workbook(BytesIO(data), True, data_only=data_only, keep_links=False), 0
    for number, tab in enumerate(x for x in book.worksheets if x.sheet_state == "visible"):
        tab.reset_dimensions()  # Some programs state a size that leaves rows out.
        rows = []
        for values in tab.iter_rows(max_row=most_rows + 1, values_only=True):
            rows.append([_text(value) for value in values[:_MOST_COLUMNS]])
            size += sum(map(len, rows[-1]))
            is_too_long = len(rows) > most_rows and any(rows[-1])
            if size > most_bytes or number >= _MOST_TABS or is_too_long:
                raise too_large
        yield tab.title, rows


def _as_typed(formulas: _Tab, shown: _Tab) -> _Tab:
    """Return a tab as it is shown, but for a draw such as -ABC, which is stored as a formula."""
    for typed, row in zip(formulas[1], shown[1], strict=True):
        for at, formula in enumerate(typed):
            if row[at][:1] in ("", "#") and _DRAW_AS_FORMULA.fullmatch(formula):
                row[at] = formula.removeprefix("=")
    return shown


def _text(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "", True: "VRAI", False: "FAUX"}[value]
    # This is how a workbook stores a line break or a tab in a cell.
    return compose(" ".join(re.sub("_x000[9AD]_", " ", str(value)).split()))
