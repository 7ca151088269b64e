"""Finding the table of slips in a file, and which of its columns is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core import ScrabbleError
from chevalet.core.tables import find_delimiter, read_table
from chevalet.core.text import decode, split_lines, without_accents
from chevalet.records.sheets import workbook
from chevalet.records.slips import faults

LARGEST_FILE = 20_000_000
MOST_ROWS = 300_000
_MOST_UNPACKED = 100_000_000

#: What each column may be called, the surest first. Old Mac and DOS files garble Réf.'s accent.
_HEADINGS = {
    "move": (
        r"(?:(?:no?|num\w*)\W*(?:d[eu] )?)?(?:coups?|move|tour|turn)\b",
        r"(?:no?|num\w*)\W*$",
    ),
    "first name": (r"prenom$|first ?name",),
    "player": (r"(?:nom d[eu] )?joueu|player", r"noms?\b|(?:last ?|sur)?name"),
    "table": (r".*\btable\b",),
    "word": (r"mots?\b|word", r"solution"),
    "reference": (r"ref|r.?f\.?$", r"pos|(?:em)?place|case|coord"),
    "score": (
        r"scores?\b(?! (?:cum|tot))",
        r"(?:(?:nb|nombre)\W*(?:de )?)?(?:points?|pts)\b(?! (?:cum|tot))",
    ),
    "game": (r"partie|manche|game",),
}
_NEEDED = {"move": "Coup", "player": "Joueur", "word": "Mot", "reference": "Réf.", "score": "Score"}
#: Headings further down than this are not looked for.
_DEEPEST_HEADER = 50

Row = tuple[int, list[str]]


class SlipTable(NamedTuple):
    """The rows that are not blank, each with its line, and each part's column.

    Attributes:
        header: The row of headings; at line 0 if there is none.
    """

    rows: list[Row]
    header: Row
    columns: dict[str, int]


def find_table(data: bytes) -> SlipTable:
    too_large = faults.SLIPS_TOO_LARGE(most=MOST_ROWS, megabytes=LARGEST_FILE // 1_000_000)
    if len(data) > LARGEST_FILE:
        raise too_large
    if is_workbook := workbook.is_workbook(data):
        tabs = dict(workbook.tabs(data, MOST_ROWS + 1, _MOST_UNPACKED, has_draws=False))
    else:
        tabs = {"": split_lines(decode(data))}
    if any(len(lines) > MOST_ROWS for lines in tabs.values()):
        raise too_large
    cells = {name: _rows(x, "\t" if is_workbook else find_delimiter(x)) for name, x in tabs.items()}
    tables = {name: table for name, rows in cells.items() if (table := _under_headings(rows))}
    whole = {name: x for name, x in tables.items() if x.columns.keys() >= _NEEDED.keys()}
    if len(filled := [name for name, table in whole.items() if len(table.rows) > 1]) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(games=filled)
    if whole:
        return whole[(filled or list(whole))[0]]
    for table in tables.values():
        missing = [heading for part, heading in _NEEDED.items() if part not in table.columns]
        raise faults.SLIP_COLUMN_MISSING(line=table.header[0], columns=missing)
    return _without_headings(max(cells.values(), key=len, default=[]))


def has_slip_headings(data: bytes) -> bool:
    """Whether a file has the headings of slips and none for a draw, which a sheet has."""
    try:
        _, headings = find_table(data).header
    except ScrabbleError:
        return False
    return bool(headings) and not any(re.match("tirage|draw|rack", x.lower()) for x in headings)


def _rows(lines: Sequence[str], delimiter: str) -> list[Row]:
    if not delimiter:
        lines = [re.sub(r"\s{2,}", "\t", line.strip()) for line in lines]
    # A leading apostrophe is how a spreadsheet is told that a cell is no formula.
    rows = (
        (line, [" ".join(cell.split()).removeprefix("'") for cell in cells])
        for line, cells in read_table(lines, delimiter)
    )
    return [row for row in rows if any(row[1])]


def _under_headings(rows: list[Row]) -> SlipTable | None:
    tables = [SlipTable(rows, row, _columns(row[1])) for row in rows[:_DEEPEST_HEADER]]
    best = max(tables, key=lambda x: len(x.columns.keys() & _NEEDED), default=None)
    return best if best and len(best.columns.keys() & _NEEDED) >= 3 else None


def _columns(headings: list[str]) -> dict[str, int]:
    """Return the column of each part that a row names. Headings hold no figure, unlike slips."""
    names = {
        at: without_accents(x).lower() for at, x in enumerate(headings) if not re.search(r"\d", x)
    }
    columns = {}
    for part, patterns in _HEADINGS.items():
        found = (
            at for pattern in patterns for at, name in names.items() if re.match(pattern, name)
        )
        if (at := next(found, None)) is not None:
            columns[part] = at
            del names[at]
    if "first name" in columns and "player" not in columns:
        columns["player"] = columns.pop("first name")
    if "table" in columns:
        columns.setdefault("player", columns["table"])
    return columns


def _without_headings(rows: list[Row]) -> SlipTable:
    """Take the columns in their usual order, from the first number that starts a row."""
    for _, cells in rows[:_DEEPEST_HEADER]:
        first = next(at for at, cell in enumerate(cells) if cell)
        if cells[first].isdecimal() and len(cells) >= first + len(_NEEDED):
            return SlipTable(rows, (0, []), {part: first + at for at, part in enumerate(_NEEDED)})
    raise faults.NO_SLIPS()
