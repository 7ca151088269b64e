"""What the tiles kept are worth: the bundled values, a user's own, or an estimate."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from attrs import evolve, field, frozen

from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.files import write_whole
from chevalet._base.tables import Options
from chevalet.bots import faults
from chevalet.bots.batches import Batch, numpy
from chevalet.bots.leaves.klv import is_klv, read_klv
from chevalet.bots.leaves.text import Shape, read_values, write_values
from chevalet.core import FRENCH, Alphabet, Rack, ScoredPlay, TileSet
from chevalet.core.alphabet import check_same_letters, codes_of
from chevalet.core.names import tile_set_of_file
from chevalet.core.rack import LARGEST_RACK, as_rack
from chevalet.core.tiles import ENGLISH, SUPER_ENGLISH
from chevalet.engine.leaves import LeaveList, LeaveTable
from chevalet.engine.packing import PlayArrays
from chevalet.engine.plays import Plays
from chevalet.lexicon.limits import MOST_BYTES, expand

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

#: The default tile set of `load`, which a KLV2 file's name can overrule.
_FRENCH_UNLESS_NAMED = evolve(FRENCH)


@frozen(repr=False)
class Leaves:
    """The points that tiles kept are worth. Build one with `french`, `english`, `load` or `parse`.

    A leave that is not listed is worth its single tiles, plus what each of its pairs is listed at
    beyond its two tiles, plus its balance of vowels and consonants. So a file may list every
    leave, or single tiles alone.

    Attributes:
        alphabet: The letters that the values are for.
    """

    alphabet: Alphabet
    _values: LeaveList = field(hash=False)
    _balance: dict[Shape, float] = field(hash=False)
    _table: LeaveTable = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        table = LeaveTable(self._values, vowels=vowel_codes(self.alphabet), balance=self._balance)
        object.__setattr__(self, "_table", table)

    @staticmethod
    def french() -> "Leaves":
        """Return the bundled French values, trained by self-play with the bundled word list."""
        return _bundled(FRENCH)

    @staticmethod
    def english() -> "Leaves":
        """Return the bundled English values, trained in the same way."""
        return _bundled(ENGLISH)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        tile_set: TileSet = _FRENCH_UNLESS_NAMED,
        header: bool | None = None,
        delimiter: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a file, as `parse` does. The tiles are French unless a name such as `DISC2` tells.

        Raises:
            OSError: The file cannot be read.
            BadFileError: As for `parse`.
        """
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        if tile_set is _FRENCH_UNLESS_NAMED:
            tile_set = tile_set_of_file(Path(path).name) or FRENCH
        return cls.parse(
            data, tile_set=tile_set, header=header, delimiter=delimiter, encoding=encoding
        )

    @classmethod
    def parse(
        cls,
        data: bytes | str,
        *,
        tile_set: TileSet = FRENCH,
        header: bool | None = None,
        delimiter: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a KLV2 file, or rows such as `ERS?,31.5`. Either may be compressed with gzip or xz.

        The row `1/3,-2` is for 1 vowel with 3 consonants. A title, headings, other columns, lines
        that start with `#`, other delimiters and decimal commas are accepted.

        Args:
            data: The file's content.
            tile_set: Whose letters the leaves are made of.
            header: Whether the first row is a title or names the columns. By default its look
                decides, and a row such as `Total,-4` is refused as doubtful.
            delimiter: What separates the columns. By default it is found.
            encoding: That of a text that is not Unicode, if not Windows' for this language.

        Raises:
            BadFileError: The file is damaged or too large, a row cannot be read or repeats a leave,
                or there is none.
        """
        alphabet = check_type("tile_set", tile_set, TileSet).alphabet
        options = Options(encoding, delimiter, header)
        data = expand(data) if isinstance(data, bytes) else check_type("data", data, str)
        if isinstance(data, bytes) and is_klv(data):
            values, balance = read_klv(data, alphabet), {}
        else:
            listed = read_values(data, alphabet, options)
            values = LeaveList.of({key: x for key, x in listed.items() if isinstance(key, bytes)})
            balance = {key: x for key, x in listed.items() if isinstance(key, tuple)}
        if not values.size and not balance:
            raise faults.NO_LEAVES()
        return cls(alphabet, values, balance)

    def value(self, leave: Rack | str) -> float:
        """Return the points that keeping these tiles is worth."""
        codes = codes_of(as_rack(leave, self.alphabet))
        check_number("len(leave)", len(codes), 0, LARGEST_RACK)
        return self._table.value(codes)

    def values(self, plays: Iterable[ScoredPlay] | PlayArrays | Batch) -> "NDArray[float64]":
        """Return the worth of each play's leave as a NumPy array."""
        np = numpy()
        if isinstance(plays, Plays):
            check_same_letters(self.alphabet, plays[0].leave.alphabet if plays else self.alphabet)
            plays = plays.arrays() if plays else ()
        if not isinstance(plays, PlayArrays | Batch):
            racks = (check_type("plays", x, ScoredPlay).leave for x in check_items("plays", plays))
            leaves = [codes_of(as_rack(rack, self.alphabet)) for rack in racks]
            return cast("NDArray[float64]", np.array(self._table.values(leaves)))
        counts, kinds = np.asarray(plays.leaves), len(self.alphabet.letters) + 1
        check_number("leaves.shape[1]", counts.shape[1], kinds, kinds)
        values = self._table.values_of_counts(counts.tobytes(), kinds)
        return cast("NDArray[float64]", np.frombuffer(values))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the values as CSV, which `load` reads back exactly.

        Raises:
            OSError: The file cannot be written. One that was there is left as it was.
            BadSettingError: The name is that of a KLV file.
        """
        if Path(path).suffix.lower() in (".klv", ".klv2"):
            raise faults.NO_KLV_OUTPUT(name=Path(path).name)
        write_whole(path, write_values(self._values.items(), self._balance, self.alphabet).encode())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Leaves, (self.alphabet, self._values, self._balance)

    def __repr__(self) -> str:
        return f"<Leaves: {self._values.size} listed>"


def table_for(leaves: Leaves | None, tile_set: TileSet) -> LeaveTable:
    """Return the generator's form of these leaves, or with None of the best that we have."""
    if leaves is None:
        return _default_table(tile_set)
    check_same_letters(tile_set.alphabet, leaves.alphabet)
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
    return Leaves(tile_set.alphabet, LeaveList.of(values), balance)


@lru_cache(maxsize=16)
def _default_table(tile_set: TileSet) -> LeaveTable:
    if tile_set in (ENGLISH, SUPER_ENGLISH):
        return Leaves.english()._table
    return (Leaves.french() if tile_set == FRENCH else estimate(tile_set))._table


@cache
def _bundled(tile_set: TileSet) -> Leaves:
    text = files("chevalet.bots").joinpath(f"data/{tile_set.name}-1.csv").read_text("utf-8")
    return Leaves.parse(text, tile_set=tile_set)
