"""Leave values as a table: the tiles and a number on each row."""

import re
from collections.abc import Iterator
from contextlib import suppress

from chevalet.bots import faults
from chevalet.bots.klv import MOST_LEAVES
from chevalet.core import Alphabet
from chevalet.core.checks import MOST_POINTS
from chevalet.core.rack import LARGEST_RACK, read_rack
from chevalet.core.tables import DELIMITERS, find_delimiter, read_table
from chevalet.core.text import split_lines

VERSION = 1

#: A number of vowels and of consonants.
Shape = tuple[int, int]

_VERSION_LINE = re.compile(r"#\s*chevalet-leaves\s+([0-9]{1,9})\b")
_TILES_HEADING = re.compile(r"(leave|rack|tile|letter|reliquat|tirage|lettre)s?", re.IGNORECASE)
_VALUE_HEADING = re.compile(r"(val|equit|équit|worth|point)\w*", re.IGNORECASE)
_SUMMARY = re.compile(r"total|totaux|somme|sum|mean|average|moyenne", re.IGNORECASE)
_BALANCE = re.compile(r"([0-9])/([0-9])")
_PLAIN_LEAVE = re.compile(r"[A-Z?]{1,6}|[a-z?]{1,2}")
_MOST_TITLES = 10

_Row = tuple[int, list[str]]


def read_values(
    text: str, alphabet: Alphabet, header: bool | None, delimiter: str | None
) -> dict[bytes | Shape, float]:
    """Return the value of each leave, and of each balance of vowels and consonants."""
    rows, delimiter = _rows(text, delimiter)
    start = 0 if header is False else _first_value(rows, header)
    columns = _columns(rows[start - 1][1] if start else [], rows[start:])
    listed: dict[bytes | Shape, float] = {}
    for line, cells in rows[start:]:
        written = delimiter.join(cells)
        entry = _read_row(cells, columns, alphabet)
        if entry is None or (delimiter == "," and not start and _has_decimal_comma(cells)):
            raise faults.BAD_LEAVE_ROW(line=line, text=written, most=LARGEST_RACK)
        if header is not False and _SUMMARY.fullmatch(cells[columns[0]]):
            raise faults.DOUBTFUL_LEAVE(line=line, text=written)
        if entry[0] in listed:
            raise faults.REPEATED_LEAVE(line=line, text=written)
        listed[entry[0]] = entry[1]
    return listed


def _rows(text: str, delimiter: str | None) -> tuple[list[_Row], str]:
    """Return the cells of each line that is neither empty nor a comment, and their delimiter."""
    if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > VERSION:
        raise faults.LEAVES_TOO_NEW(version=stated[1])
    if "\0" in text:
        raise faults.DAMAGED_KLV()
    if text.count("\n") > MOST_LEAVES:
        raise faults.TOO_MANY_LEAVES(most=MOST_LEAVES)
    lines = ["" if line.lstrip(' "').startswith("#") else line for line in split_lines(text)]
    delimiter = delimiter or find_delimiter(lines) or " "
    table: Iterator[_Row] = read_table(lines, delimiter)
    if delimiter == " ":
        table = enumerate(map(str.split, lines), start=1)
    rows = ((line, [cell.strip() for cell in cells]) for line, cells in table)
    return [row for row in rows if "".join(row[1]).strip(DELIMITERS)], delimiter


def _first_value(rows: list[_Row], header: bool | None) -> int:
    """Return the number of rows above the values: a title, and the names of the columns."""
    for at, (_, cells) in enumerate(rows[:_MOST_TITLES]):
        filled = list(filter(None, cells))
        texts = [cell for cell in filled if _number(cell) is None]
        if texts == filled and len(texts) > 1 and any(map(_TILES_HEADING.fullmatch, texts)):
            return at + 1
        has_number = len(texts) < len(filled) > 1 and len(texts) <= 2
        # A row whose value is damaged must be refused, and not taken for a title.
        is_leave = len(cells) > 1 and _PLAIN_LEAVE.fullmatch(cells[0])
        if (has_number or is_leave) and not (header and not at):
            return at
    return 0


def _columns(headings: list[str], rows: list[_Row]) -> tuple[int, int]:
    """Return the column of the tiles and that of the values, by their names or else their look."""
    cells = rows[0][1] if rows else []
    texts = [at for at, cell in enumerate(cells) if cell and _number(cell) is None] or [0]
    tiles = next((at for at, x in enumerate(headings) if _TILES_HEADING.fullmatch(x)), texts[0])
    numbers = [at for at, cell in enumerate(cells) if _number(cell) is not None]
    usual = next((at for at in numbers if at > tiles), numbers[0] if numbers else 1)
    return tiles, next((at for at, x in enumerate(headings) if _VALUE_HEADING.fullmatch(x)), usual)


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
        key, value = _read_key(cells[columns[0]], alphabet), _number(cells[columns[1]])
        if value is not None and len(key) <= LARGEST_RACK and abs(value) <= MOST_POINTS:
            return key, value
    return None


def _read_key(text: str, alphabet: Alphabet) -> bytes | Shape:
    if shape := _BALANCE.fullmatch(text):
        return int(shape[1]), int(shape[2])
    return bytes(sorted(read_rack(text, alphabet)))


def _has_decimal_comma(cells: list[str]) -> bool:
    """Whether a row such as `S,8,5` could be 8.5 as well as 8 with a third column."""
    return len(cells) == 3 and cells[1].lstrip("+-−").isdigit() and cells[2].isdigit()
