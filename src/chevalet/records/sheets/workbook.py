"""The rows of an .xlsx workbook, as lines of text. It needs the `xlsx` extra."""

import re
from io import BytesIO

from chevalet.core import ScrabbleError
from chevalet.records.sheets import faults

_SIGNATURE = b"PK\3\4"
MOST_UNPACKED = 10_000_000

_DRAW_AS_FORMULA = re.compile(r"=[-+][-+?A-Za-z ]+")
_MOST_TABS = 20
_MOST_COLUMNS = 30


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def tabs(data: bytes, most_rows: int) -> list[tuple[str, list[str]]]:
    """Return the name and the lines of each tab, with a tab character between cells."""
    try:
        return _read(data, most_rows)
    except ScrabbleError:
        raise
    except ImportError:
        raise faults.NEEDS_OPENPYXL() from None
    except Exception as error:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise faults.BAD_WORKBOOK(detail=str(error) or type(error).__name__) from None


def _read(data: bytes, most_rows: int) -> list[tuple[str, list[str]]]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise faults.WORKBOOK_TOO_LARGE(most=MOST_UNPACKED)
    area = {"max_row": most_rows, "max_col": _MOST_COLUMNS}
    # A draw such as -ABC is stored as a formula, whose value is an error.
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    found, size = [], 0
    for tab, typed in zip(values.worksheets[:_MOST_TABS], formulas.worksheets, strict=False):
        lines = []
        rows = (x.iter_rows(**area, values_only=True) for x in (tab, typed))
        for row, typed_row in zip(*rows, strict=True):
            lines.append("\t".join(map(_text, row, typed_row)).rstrip())
            if (size := size + len(lines[-1])) > MOST_UNPACKED:
                raise faults.WORKBOOK_TOO_LARGE(most=MOST_UNPACKED)
        found.append((tab.title, lines))
    return found


def _text(value: object, typed: object) -> str:
    """Return a cell as its author typed it."""
    if isinstance(value, bool):
        return "VRAI" if value else "FAUX"
    is_error = value is None or (isinstance(value, str) and value.startswith("#"))
    if is_error and isinstance(typed, str) and _DRAW_AS_FORMULA.fullmatch(typed):
        return typed.removeprefix("=")
    return "" if value is None else " ".join(str(value).split())
