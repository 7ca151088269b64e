"""A handful of tiles in no order."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Self

from attrs import field, frozen

from chevalet.core.alphabet import AS_LETTERS, BLANK, Alphabet
from chevalet.core.checks import check_type
from chevalet.core.faults import TILES_NOT_HELD, UNKNOWN_LETTER
from chevalet.core.tile_sets import FRENCH
from chevalet.core.tiles import TileSet


def _in_order(codes: bytes | bytearray) -> bytes:
    return bytes(sorted(codes))


@frozen(repr=False)
class Rack:
    """Tiles off the board: a rack, a leave, a draw or the unseen tiles. Build one with `parse`.

    Iterating gives each tile's letter in alphabetical order, then `?` for each blank. `+` joins
    two racks, and `-` takes tiles away, raising `ScrabbleError` for one that is not there.
    """

    _codes: bytes = field(default=b"", converter=_in_order)
    alphabet: Alphabet = field(default=FRENCH.alphabet, eq=attrgetter("letters"))

    def __attrs_post_init__(self) -> None:
        if self._codes and self._codes[-1] > len(self.alphabet.letters):
            raise UNKNOWN_LETTER(letter=self._codes[-1], text=repr(self._codes))

    @classmethod
    def parse(cls, text: str, *, tile_set: TileSet = FRENCH) -> Self:
        """Read tiles in either case, with `?` for a blank and `[CH]` for a two-letter tile.

        Raises:
            ScrabbleError: A character is not a tile.
        """
        return cls(read_rack(text, tile_set.alphabet), tile_set.alphabet)

    @classmethod
    def full_set(cls, tile_set: TileSet = FRENCH) -> Self:
        """Return every tile of a tile set."""
        codes = b"".join([bytes([code]) * count for code, count in enumerate(tile_set.counts)])
        return cls(codes, tile_set.alphabet)

    def points(self, tile_set: TileSet) -> int:
        """Return the sum of the face values in a tile set.

        Raises:
            ScrabbleError: The tile set has other letters.
        """
        self.alphabet._require(tile_set.alphabet)
        return sum([tile_set.values[code] for code in self._codes])

    def lacks(self, tiles: "Rack") -> "Rack":
        """Return those of `tiles` that this rack cannot supply.

        Raises:
            ScrabbleError: The racks are of different alphabets.
        """
        self.alphabet._require(tiles.alphabet)
        return Rack(without(tiles._codes, self._codes), self.alphabet)

    def __add__(self, tiles: "Rack") -> "Rack":
        self.alphabet._require(tiles.alphabet)
        return Rack(self._codes + tiles._codes, self.alphabet)

    def __sub__(self, tiles: "Rack") -> "Rack":
        self.alphabet._require(tiles.alphabet)
        kept = without(self._codes, tiles._codes)
        if len(kept) + len(tiles._codes) != len(self._codes):
            raise TILES_NOT_HELD(tiles=self.lacks(tiles))
        return Rack(kept, self.alphabet)

    def __len__(self) -> int:
        return len(self._codes)

    def __iter__(self) -> Iterator[str]:
        return (self.alphabet._decode([code]) for code in self._blanks_last())

    def __str__(self) -> str:
        return self.alphabet._write_tiles(self._blanks_last())

    def __repr__(self) -> str:
        if self.alphabet.letters == FRENCH.alphabet.letters:
            return f"Rack.parse({str(self)!r})"
        return f"<Rack {self}>"

    def _blanks_last(self) -> bytes:
        return self._codes.lstrip(b"\0") + bytes([BLANK]) * self._codes.count(0)


def without(codes: bytes, taken: bytes) -> bytearray:
    """Take each of `taken` out of `codes` once, where it is there."""
    kept = bytearray(codes)
    for code in taken:
        if code in kept:
            kept.remove(code)
    return kept


def read_rack(text: str, alphabet: Alphabet) -> bytes:
    """Return the rack codes that a text names."""
    codes = alphabet._read_tiles("".join(check_type("rack", text, str).split()))
    if 0 in codes:
        raise UNKNOWN_LETTER(letter=".", text=text)
    return codes.translate(AS_LETTERS)


def as_rack(tiles: Rack | str, alphabet: Alphabet) -> Rack:
    """Accept tiles as a rack or as its text."""
    if not isinstance(tiles, Rack):
        return Rack(read_rack(tiles, alphabet), alphabet)
    alphabet._require(tiles.alphabet)
    return tiles
