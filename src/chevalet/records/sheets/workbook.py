"""The rows of an .xlsx workbook, as lines of text. It needs the `xlsx` extra."""

from io import BytesIO

from chevalet.core import ScrabbleError
from chevalet.records.sheets import faults

_SIGNATURE = b"PK\3\4"
MOST_UNPACKED = 10_000_000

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
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    area = {"max_row": most_rows, "max_col": _MOST_COLUMNS}
    return [
        (tab.title, [_line(row) for row in tab.iter_rows(**area, values_only=True)])
        for tab in book.worksheets[:_MOST_TABS]
    ]


def _line(row: tuple[object, ...]) -> str:
    cells = ("" if value is None else " ".join(str(value).split()) for value in row)
    return "\t".join(cells).rstrip()
