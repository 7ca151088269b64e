"""The rows of an .xlsx workbook, as lines of text. It needs the `xlsx` extra."""

import re
from collections.abc import Iterator
from io import BytesIO

from chevalet.core import ScrabbleError
from chevalet.records.sheets import faults

_SIGNATURE = b"PK\3\4"
_MOST_UNPACKED = 10_000_000

_DRAW_AS_FORMULA = re.compile(r"=[-+][-+?A-Za-z ]+")
_MOST_TABS = 20
_MOST_COLUMNS = 30

_Row = tuple[object, ...]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def tabs(
    data: bytes, most_rows: int, most_bytes: int = _MOST_UNPACKED, *, has_draws: bool = True
) -> list[tuple[str, list[str]]]:
    """Return the name and the lines of each tab, with a tab character between cells.

    A draw such as -ABC is stored as a formula, so a workbook that has draws is read twice.
    """
    try:
        return _read(data, most_rows, most_bytes, has_draws)
    except ScrabbleError:
        raise
    except ImportError:
        raise faults.NEEDS_OPENPYXL() from None
    except Exception as error:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise faults.BAD_WORKBOOK(detail=str(error) or type(error).__name__) from None


def _read(
    data: bytes, most_rows: int, most_bytes: int, has_draws: bool
) -> list[tuple[str, list[str]]]:
    from zipfile import ZipFile

    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > most_bytes:
            raise faults.WORKBOOK_TOO_LARGE(most=most_bytes)
    formulas = _rows(data, most_rows, data_only=False) if has_draws else {}
    found, size = [], 0
    for name, rows in _rows(data, most_rows, data_only=True).items():
        lines = []
        for row in rows:
            if name in formulas:
                row = tuple(map(_as_typed, row, next(formulas[name])))
            lines.append("\t".join(["" if x is None else _text(x) for x in row]).rstrip())
            if (size := size + len(lines[-1])) > most_bytes:
                raise faults.WORKBOOK_TOO_LARGE(most=most_bytes)
        found.append((name, lines))
    return found


def _rows(data: bytes, most_rows: int, *, data_only: bool) -> dict[str, Iterator[_Row]]:
    from openpyxl import load_workbook

    book = load_workbook(BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    return {
        tab.title: tab.iter_rows(max_row=most_rows, max_col=_MOST_COLUMNS, values_only=True)
        for tab in book.worksheets[:_MOST_TABS]
    }


def _as_typed(value: object, formula: object) -> object:
    """Return the draw that a formula with no value was meant to be, or else the cell's value."""
    is_error = value is None or (isinstance(value, str) and value.startswith("#"))
    if is_error and isinstance(formula, str) and _DRAW_AS_FORMULA.fullmatch(formula):
        return formula.removeprefix("=")
    return value


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "VRAI" if value else "FAUX"
    return " ".join(str(value).split())
