"""Leave values as a table: the tiles and a number on each row."""

import re
from contextlib import suppress
from itertools import dropwhile

from chevalet._base.faults import TWO_COLUMNS
from chevalet._base.tables import Headings, Options, Row, Table
from chevalet.bots import faults
from chevalet.bots.leaves.klv import MOST_LEAVES
from chevalet.core import MOST_POINTS, Alphabet, Rack
from chevalet.core.rack import LARGEST_RACK, read_rack
from chevalet.lexicon.text_list import only_table

VERSION = 1

#: A number of vowels and of consonants.
Shape = tuple[int, int]
Key = bytes | Shape

_VERSION_LINE = re.compile(r"#\s*chevalet-leaves\s+([0-9]{1,9})\b")
_HEADINGS = Headings(
    2,
    tiles="leaves?|reliquats? > (rack|tile|letter|tirage|lettre)s?",
    value=r"values?|valeurs? > (val|equit|worth|point)\w* > (mean|average|avg|moyenne)( \w+)?",
)
_SUMMARY = re.compile(r"total|totaux|somme|sum|mean|average|moyenne", re.IGNORECASE)
_BALANCE = re.compile(r"([0-9])/([0-9])")
_PLAIN_LEAVE = re.compile(r"[A-Z?]{1,6}|[a-z?]{1,2}")


def read_values(data: bytes | str, alphabet: Alphabet, options: Options) -> dict[Key, float]:
    """Return the value of each leave, and of each balance of vowels and consonants."""
    table, header = only_table(data, _HEADINGS, alphabet, options), options.header
    if any("\0" in line for line in table.lines):
        raise faults.DAMAGED_KLV()
    if len(table.lines) > MOST_LEAVES:
        raise faults.TOO_MANY_LEAVES(most=MOST_LEAVES)
    if (stated := _VERSION_LINE.match("".join(table.lines[:1]))) and int(stated[1]) > VERSION:
        raise faults.LEAVES_TOO_NEW(version=stated[1])
    rows, tiles, figure, width = _body(table, header)
    listed: dict[Key, float] = {}
    for line, cells in rows:
        written, cells = table.lines[line - 1].strip(), [*cells, *[""] * (width - len(cells))]
        key, value = _key(cells[tiles], alphabet), _number(cells[figure])
        # An unquoted decimal comma makes one more cell.
        is_cut = table.delimiter == "," and any(map(str.isdigit, cells[width:]))
        is_too_large = len(key or b"") > LARGEST_RACK or not abs(value or 0) <= MOST_POINTS
        if key is None or value is None or is_too_large or is_cut:
            raise faults.BAD_LEAVE_ROW(line=line, text=written, most=LARGEST_RACK)
        if header is not False and _SUMMARY.fullmatch(cells[tiles]):
            raise faults.DOUBTFUL_LEAVE(line=line, text=written)
        if key in listed:
            raise faults.REPEATED_LEAVE(line=line, text=written)
        listed[key] = value
    return listed


def _body(table: Table, header: bool | None) -> tuple[list[Row], int, int, int]:
    """Return the rows of values, the columns of their tiles and value, and how many there are."""
    rows = [row for row in table.rows() if not row.cells[0].startswith("#")]
    if header is not False and (found := _HEADINGS.find(table)):
        rows = [row for row in rows if row.line > found.row.line]
        return rows, found.columns["tiles"], found.columns["value"], len(found.row.cells)
    rows = rows if header is False else list(dropwhile(_is_title, rows[bool(header) :]))
    line, cells = rows[0] if rows else (0, [])
    figure, *others = [at for at, cell in enumerate(cells) if _number(cell) is not None] or [1]
    if others and not (table.delimiter == "," and "".join(cells[1:]).lstrip("-").isdigit()):
        first, second = (f"{at + 1} ({cells[at]})" for at in (figure, others[0]))
        raise TWO_COLUMNS(line=line, first=first, second=second)
    tiles = next((at for at, cell in enumerate(cells) if cell and _number(cell) is None), 0)
    return rows, tiles, figure, max(tiles, figure) + 1


def _is_title(row: Row) -> bool:
    filled = list(filter(None, row.cells))
    texts = sum(_number(cell) is None for cell in filled)
    # A row whose value is damaged must be refused, and not taken for a title.
    is_leave = len(row.cells) > 1 and _PLAIN_LEAVE.fullmatch(row.cells[0])
    return not (is_leave or (0 < texts < len(filled) and texts <= 2))


def _number(text: str) -> float | None:
    """Read a number. `INF` and `NAN` are leaves."""
    with suppress(ValueError):
        return None if text.isalpha() else float(text.replace(",", ".").replace("−", "-"))
    return None


def _key(text: str, alphabet: Alphabet) -> Key | None:
    with suppress(ValueError):
        shape = _BALANCE.fullmatch(text)
        return (int(shape[1]), int(shape[2])) if shape else bytes(sorted(read_rack(text, alphabet)))
    return None


def write_values(
    values: dict[bytes, float], balance: dict[Shape, float], alphabet: Alphabet
) -> str:
    rows = [(f"{vowels}/{consonants}", x) for (vowels, consonants), x in balance.items()]
    shortest_first = sorted(filter(None, values), key=lambda leave: (len(leave), leave))
    rows += [(str(Rack(leave, alphabet)), values[leave]) for leave in shortest_first]
    lines = (f"{key},{round(value, 3)}\n" for key, value in rows)
    return f"# chevalet-leaves {VERSION}\nleave,value\n{''.join(lines)}"
