"""What the tiles kept are worth: the bundled French values, a user's own, or an estimate."""

import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Self

from attrs import field, frozen

from chevalet.bots import faults
from chevalet.core import FRENCH, Alphabet, TileSet
from chevalet.core.checks import MOST_POINTS, check_number, check_type
from chevalet.core.rack import LARGEST_RACK, Rack, as_rack, read_rack
from chevalet.core.tables import DELIMITERS, find_delimiter, read_table
from chevalet.core.text import decode, split_lines
from chevalet.movegen import LeaveTable

VERSION = 1

_VERSION_LINE = re.compile(r"#\s*chevalet-leaves\s+([0-9]{1,9})\b")
_HEADING = re.compile(r"(leave|rack|tiles|reliquat|tirage|lettres)[^0-9]+", re.IGNORECASE)
_BALANCE = re.compile(r"([0-9])/([0-9])")

Shape = tuple[int, int]


@frozen(repr=False)
class Leaves:
    """The worth of any tiles kept, in points. Build one with `french`, `load` or `parse`.

    A leave that is not listed is worth its single tiles, plus what each of its pairs is listed at
    beyond its two tiles, plus its balance of vowels and consonants. So a file may list every
    leave, or single tiles alone.

    Attributes:
        alphabet: The letters that the values are for.
    """

    alphabet: Alphabet
    _values: dict[bytes, float] = field(hash=False)
    _balance: dict[Shape, float] = field(hash=False)
    _table: LeaveTable = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        table = LeaveTable(self._values, vowels=vowel_codes(self.alphabet), balance=self._balance)
        object.__setattr__(self, "_table", table)

    @staticmethod
    def french() -> "Leaves":
        """Return the bundled values, trained by self-play with the bundled word list."""
        return _french()

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, tile_set: TileSet = FRENCH) -> Self:
        """Read a CSV file, as `parse` does.

        Raises:
            OSError: The file cannot be read.
            ScrabbleError: As for `parse`.
        """
        return cls.parse(Path(path).read_bytes(), tile_set=tile_set)

    @classmethod
    def parse(cls, data: bytes | str, *, tile_set: TileSet = FRENCH) -> Self:
        """Read CSV rows such as `ERS?,31.5`. The row `1/3,-2` is for 1 vowel with 3 consonants.

        The heading `leave,value`, lines that start with `#`, semicolons, tabs and decimal commas
        are accepted.

        Raises:
            ScrabbleError: A row cannot be read or repeats a leave, or there is none.
        """
        alphabet = check_type("tile_set", tile_set, TileSet).alphabet
        text = decode(data if isinstance(data, bytes) else check_type("data", data, str))
        listed: dict[bytes | Shape, float] = {}
        for line, row in _rows(text):
            key, value = _read_row(line, row, alphabet)
            if key in listed:
                raise faults.REPEATED_LEAVE(line=line, text=",".join(row))
            listed[key] = value
        if not listed:
            raise faults.NO_LEAVES()
        values = {key: value for key, value in listed.items() if isinstance(key, bytes)}
        balance = {key: value for key, value in listed.items() if isinstance(key, tuple)}
        return cls(alphabet, values, balance)

    def value(self, leave: Rack | str) -> float:
        """Return the points that keeping these tiles is worth.

        Raises:
            ScrabbleError: They are not tiles of this alphabet, or are more than a rack holds.
        """
        codes = as_rack(leave, self.alphabet)._codes
        check_number("len(leave)", len(codes), 0, LARGEST_RACK)
        return self._table.value(codes)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Leaves, (self.alphabet, self._values, self._balance)

    def __repr__(self) -> str:
        return f"<Leaves: {len(self._values)} listed>"


def table_for(leaves: Leaves | None, tile_set: TileSet) -> LeaveTable:
    """Return the generator's form of these leaves, or with None of the best that we have."""
    if leaves is None:
        return _default_table(tile_set)
    tile_set.alphabet._require(leaves.alphabet)
    return leaves._table


def vowel_codes(alphabet: Alphabet) -> bytes:
    return bytes([code for code, x in enumerate(alphabet.letters, 1) if x in alphabet.vowels])


def estimate(tile_set: TileSet) -> Leaves:
    """Guess values from the tiles alone: keep blanks, cheap tiles, no twins and a mix of kinds."""
    values = {b"\0": 22.0, b"\0\0": 38.0}
    for code in range(1, len(tile_set.values)):
        single = max(2.0 - 1.2 * tile_set.values[code], -4.0)
        twins = -3.0 if tile_set.counts[code] * 10 > len(tile_set) else -6.0
        values[bytes([code])] = single
        values[bytes([code, code])] = 2 * single + twins
    sizes = range(LARGEST_RACK + 1) if tile_set.alphabet.vowels else ()
    balance = {(v, c): -1.5 * (0.55 * v - 0.45 * c) ** 2 for v in sizes for c in sizes}
    return Leaves(tile_set.alphabet, values, balance)


@lru_cache(maxsize=16)
def _default_table(tile_set: TileSet) -> LeaveTable:
    return (_french() if tile_set == FRENCH else estimate(tile_set))._table


@cache
def _french() -> Leaves:
    return Leaves.parse(files(__package__).joinpath("data/french-1.csv").read_text("utf-8"))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Return the cells of each line, less the empty ones, the comments and a heading."""
    if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > VERSION:
        raise faults.LEAVES_TOO_NEW(version=stated[1])
    lines = ["" if line.lstrip().startswith("#") else line for line in split_lines(text)]
    table = read_table(lines, find_delimiter(lines))
    rows = [(line, cells) for line, cells in table if "".join(cells).strip(DELIMITERS + " ")]
    return rows[1:] if rows and _HEADING.fullmatch(" ".join(rows[0][1])) else rows


def _read_row(line: int, cells: list[str], alphabet: Alphabet) -> tuple[bytes | Shape, float]:
    with suppress(ValueError):
        tiles, number, *others = map(str.strip, cells)
        key, value = _read_key(tiles, alphabet), float(number.replace(",", ".").replace("−", "-"))
        if len(key) <= LARGEST_RACK and abs(value) <= MOST_POINTS and not any(others):
            return key, value
    raise faults.BAD_LEAVE_ROW(line=line, text=",".join(cells), most=LARGEST_RACK)


def _read_key(text: str, alphabet: Alphabet) -> bytes | Shape:
    if shape := _BALANCE.fullmatch(text):
        return int(shape[1]), int(shape[2])
    return bytes(sorted(read_rack(text, alphabet)))
