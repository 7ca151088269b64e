"""A tile as players see it, and the set of tiles in a box."""

from collections.abc import Mapping
from typing import Self

from attrs import field, frozen

from chevalet.core.alphabet import BLANK, Alphabet
from chevalet.core.checks import check_number, check_type, of_type
from chevalet.core.faults import OTHER_ALPHABET

# These keep the highest possible score within the generator's 32 bits.
_HIGHEST_VALUE = 99
_MOST_COPIES = 255


@frozen
class Tile:
    """A tile on the board.

    Attributes:
        letter: The letter that it shows or stands for, in capitals.
        points: Its face value: 0 for a blank.
        is_blank: Whether it is a blank.
    """

    letter: str
    points: int
    is_blank: bool = False


@frozen(repr=False, cache_hash=True)
class TileSet:
    """An alphabet, with the number and the value of each tile. Build one with `from_table`.

    Attributes:
        alphabet: The letters.
        counts: The number of blanks, then of each letter in order.
        values: 0 for the blank, then each letter's points.
        name: What records and messages call it. It takes no part in comparisons.
    """

    alphabet: Alphabet = field(validator=of_type(Alphabet))
    counts: tuple[int, ...] = field(validator=of_type(tuple))
    values: tuple[int, ...] = field(validator=of_type(tuple))
    name: str = field(default="custom", validator=of_type(str), eq=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        kinds = len(self.alphabet.letters) + 1
        check_number("len(counts)", len(self.counts), kinds, kinds)
        check_number("len(values)", len(self.values), kinds, kinds)
        counts, values = [], []
        for code, (count, value) in enumerate(zip(self.counts, self.values, strict=True)):
            tile = self.alphabet._decode([code or BLANK])
            counts.append(check_number(f"counts[{tile}]", count, 0, _MOST_COPIES))
            values.append(check_number(f"values[{tile}]", value, 0, _HIGHEST_VALUE if code else 0))
        object.__setattr__(self, "counts", tuple(counts))
        object.__setattr__(self, "values", tuple(values))

    @classmethod
    def from_table(
        cls,
        tiles: Mapping[str, tuple[int, int]],
        *,
        blanks: int = 2,
        alphabet: Alphabet | None = None,
        name: str = "custom",
    ) -> Self:
        """Build a tile set from `{letter: (count, points)}`.

        Args:
            tiles: Each letter's count and value. With a count of 0, only a blank can be it.
            blanks: The number of blanks.
            alphabet: The same letters with their vowels and folding. By default the vowels
                are A, E, I, O and U.
            name: What to call it.
        """
        if alphabet is None:
            alphabet = Alphabet(tiles, vowels=[letter for letter in "AEIOU" if letter in tiles])
        if set(tiles) != set(check_type("alphabet", alphabet, Alphabet).letters):
            raise OTHER_ALPHABET(expected=" ".join(alphabet.letters), found=" ".join(tiles))
        counts, values = zip((blanks, 0), *(tiles[x] for x in alphabet.letters), strict=True)
        return cls(alphabet, counts, values, name=name)

    def _tile(self, code: int) -> Tile:
        """Return the tile that a board code stands for."""
        if code < BLANK:
            return Tile(self.alphabet._decode([code]), self.values[code])
        return Tile(self.alphabet._decode([code - BLANK or BLANK]), 0, is_blank=True)

    def __len__(self) -> int:
        return sum(self.counts)

    def __repr__(self) -> str:
        return f"<TileSet {self.name}: {len(self)} tiles>"
