"""Tiles off the board, in no order."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_type
from chevalet.core.alphabet import (
    AS_LETTERS,
    BLANK,
    Alphabet,
    check_same_letters,
    plain_word,
    read_tiles,
    write_tiles,
)
from chevalet.core.codes import in_order, unplayed_codes, without
from chevalet.core.faults import TILES_NOT_HELD, UNKNOWN_LETTER
from chevalet.core.tiles import FRENCH, TileSet

LARGEST_RACK = 9


def _in_order(codes: bytes | bytearray) -> bytes:
    return bytes(sorted(codes))


@frozen(repr=False)
class Rack:
    """Tiles off the board: a rack, a leave, a draw or the unseen tiles. Build one with `parse`.

    Iterating gives each tile's letter in alphabetical order, then `?` for each blank. `+` joins
    two racks, and `-` takes tiles away, raising `IllegalActionError` for one that is not there.
    The second rack may be given as text.

    Examples:
        >>> Rack.parse("jouer?s") - "JOUE"
        Rack.parse('RS?')
    """

    _codes: bytes = field(default=b"", converter=_in_order)
    alphabet: Alphabet = field(default=FRENCH.alphabet, eq=attrgetter("letters"))

    def __attrs_post_init__(self) -> None:
        letters = check_type("alphabet", self.alphabet, Alphabet).letters
        if self._codes and self._codes[-1] > len(letters):
            raise UNKNOWN_LETTER(letter=self._codes[-1], text=repr(self._codes))

    @classmethod
    def parse(cls, text: str, *, tile_set: TileSet = FRENCH) -> Self:
        """Read tiles in either case, with `?` for a blank and `[CH]` for a two-letter tile."""
        alphabet = check_type("tile_set", tile_set, TileSet).alphabet
        return cls(read_rack(text, alphabet), alphabet)

    @classmethod
    def full_set(cls, tile_set: TileSet = FRENCH) -> Self:
        """Return every tile of a tile set."""
        codes = unplayed_codes(b"", check_type("tile_set", tile_set, TileSet).counts)
        return cls(codes, tile_set.alphabet)

    def points(self, tile_set: TileSet) -> int:
        """Return the sum of the face values in a tile set."""
        check_same_letters(self.alphabet, check_type("tile_set", tile_set, TileSet).alphabet)
        return sum([tile_set.values[code] for code in self._codes])

    def lacks(self, tiles: "Rack | str") -> "Rack":
        """Return those of `tiles` that this rack cannot supply."""
        tiles = as_rack(tiles, self.alphabet)
        return rack_of(without(tiles._codes, self._codes), self.alphabet)

    def __add__(self, tiles: "Rack | str") -> "Rack":
        tiles = as_rack(tiles, self.alphabet)
        return rack_of(in_order(self._codes + tiles._codes), self.alphabet)

    def __sub__(self, tiles: "Rack | str") -> "Rack":
        tiles = as_rack(tiles, self.alphabet)
        kept = without(self._codes, tiles._codes)
        if len(kept) + len(tiles._codes) != len(self._codes):
            raise TILES_NOT_HELD(tiles=self.lacks(tiles))
        return rack_of(kept, self.alphabet)

    def __len__(self) -> int:
        return len(self._codes)

    def __iter__(self) -> Iterator[str]:
        return (plain_word([code], self.alphabet) for code in blanks_last(self))

    def __str__(self) -> str:
        return write_tiles(blanks_last(self), self.alphabet)

    def __repr__(self) -> str:
        if self.alphabet.letters == FRENCH.alphabet.letters:
            return f"Rack.parse({str(self)!r})"
        return f"<Rack {self}>"


_new = object.__new__
_set_codes, _set_alphabet = (vars(Rack)[name].__set__ for name in ("_codes", "alphabet"))


def rack_of(codes: bytes, alphabet: Alphabet) -> Rack:
    """Build a rack with no check, from codes of this alphabet that are in order."""
    rack = _new(Rack)
    _set_codes(rack, codes)
    _set_alphabet(rack, alphabet)
    return rack


def blanks_last(rack: Rack) -> bytes:
    """Return the board codes of a rack, in the order that it is shown in."""
    return rack._codes.lstrip(b"\0") + bytes([BLANK]) * rack._codes.count(0)


def read_rack(text: str, alphabet: Alphabet) -> bytes:
    """Return the rack codes that a text names."""
    codes = read_tiles("".join(check_type("rack", text, str).split()), alphabet)
    if 0 in codes:
        raise UNKNOWN_LETTER(letter=".", text=text)
    return codes.translate(AS_LETTERS)


def as_rack(tiles: Rack | str, alphabet: Alphabet) -> Rack:
    """Accept tiles as a rack or as its text."""
    if not isinstance(tiles, Rack):
        return Rack(read_rack(tiles, alphabet), alphabet)
    check_same_letters(alphabet, tiles.alphabet)
    return tiles
