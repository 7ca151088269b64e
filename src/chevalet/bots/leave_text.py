"""Leave values as a table: the tiles and a number on each row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, dropwhile

from chevalet.bots import faults
from chevalet.bots.klv import MOST_LEAVES
from chevalet.core import Alphabet
from chevalet.core.checks import MOST_POINTS
from chevalet.core.decoding import if_binary
from chevalet.core.faults import TWO_COLUMNS
from chevalet.core.headings import Headings
from chevalet.core.rack import LARGEST_RACK, read_rack
from chevalet.core.tables import Row, Table
from chevalet.lexicon.text_list import only_table

VERSION = 1

#: A number of vowels and of consonants.
Shape = tuple[int, int]

_VERSION_LINE = re.compile(r"#\s*chevalet-leaves\s+([0-9]{1,9})\b")
_HEADINGS = Headings(
    2,
    tiles=("leaves?|reliquats?", "(rack|tile|letter|tirage|lettre)s?"),
    value=("values?|valeurs?", r"(val|equit|worth|point)\w*", r"(mean|average|avg|moyenne)( \w+)?"),
)
_SUMMARY = re.compile(r"total|totaux|somme|sum|mean|average|moyenne", re.IGNORECASE)
_BALANCE = re.compile(r"([0-9])/([0-9])")
_PLAIN_LEAVE = re.compile(r"[A-Z?]{1,6}|[a-z?]{1,2}")


def read_values(
    data: bytes | str,
    alphabet: Alphabet,
    header: bool | None,
    delimiter: str | None,
    encoding: str | None,
) -> dict[bytes | Shape, float]:
    """Return the value of each leave, and of each balance of vowels and consonants."""
    with if_binary(faults.DAMAGED_KLV):
        table = only_table(data, _HEADINGS, alphabet, delimiter, encoding)
    if (stated := _VERSION_LINE.match("".join(table.lines[:1]))) and int(stated[1]) > VERSION:
        raise faults.LEAVES_TOO_NEW(version=stated[1])
    if len(table.lines) > MOST_LEAVES:
        raise faults.TOO_MANY_LEAVES(most=MOST_LEAVES)
    rows, columns, width = _body(table, header)
    listed: dict[bytes | Shape, float] = {}
    for line, cells in rows:
        written = table.lines[line - 1].strip()
        entry = _read_row(cells, columns, alphabet)
        # An unquoted decimal comma makes one more cell.
        if entry is None or (table.delimiter == "," and any(map(str.isdigit, cells[width:]))):
            raise faults.BAD_LEAVE_ROW(line=line, text=written, most=LARGEST_RACK)
        if header is not False and _SUMMARY.fullmatch(cells[columns[0]]):
            raise faults.DOUBTFUL_LEAVE(line=line, text=written)
        if entry[0] in listed:
            raise faults.REPEATED_LEAVE(line=line, text=written)
        listed[entry[0]] = entry[1]
    return listed


def _body(table: Table, header: bool | None) -> tuple[Iterator[Row], tuple[int, int], int]:
    """Return the rows of values, the columns of their tiles and value, and how many there are."""
    rows: Iterator[Row] = (row for row in table.rows() if not row.cells[0].startswith("#"))
    if header is not False and (found := _HEADINGS.find(table)):
        columns = found.columns["tiles"], found.columns["value"]
        return (row for row in rows if row.line > found.row.line), columns, len(found.row.cells)
    if header:
        next(rows, None)
    rows = rows if header is False else dropwhile(_is_title, rows)
    line, cells = first = next(rows, Row(0, []))
    numbers = [at for at, cell in enumerate(cells) if _number(cell) is not None] or [1]
    if len(numbers) > 1 and not (
        table.delimiter == "," and "".join(cells[1:]).lstrip("-").isdigit()
    ):
        one, other = (f"{at + 1} ({cells[at]})" for at in numbers[:2])
        raise TWO_COLUMNS(line=line, first=one, second=other)
    tiles = next((at for at, cell in enumerate(cells) if cell and at not in numbers), 0)
    return chain([first] if line else [], rows), (tiles, numbers[0]), max(tiles, numbers[0]) + 1


def _is_title(row: Row) -> bool:
    filled = list(filter(None, row.cells))
    texts = sum(_number(cell) is None for cell in filled)
    # A row whose value is damaged must be refused, and not taken for a title.
    is_leave = len(row.cells) > 1 and _PLAIN_LEAVE.fullmatch(row.cells[0])
    return not (is_leave or (0 < texts < len(filled) and texts <= 2 and " " not in filled[0]))


def _number(text: str) -> float | None:
    """Read a number. `INF` and `NAN` are leaves."""
    try:
        return None if text.isalpha() else float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def _read_row(
    cells: list[str], columns: tuple[int, int], alphabet: Alphabet
) -> tuple[bytes | Shape, float] | None:
    with suppress(ValueError, IndexError):
        tiles, value = cells[columns[0]], _number(cells[columns[1]])
        shape = _BALANCE.fullmatch(tiles)
        key = (int(shape[1]), int(shape[2])) if shape else bytes(sorted(read_rack(tiles, alphabet)))
        if value is not None and len(key) <= LARGEST_RACK and abs(value) <= MOST_POINTS:
            return key, value
    return None
