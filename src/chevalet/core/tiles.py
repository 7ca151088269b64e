"""A tile, the set of tiles in a box, and the sets that ship with the library."""

from collections.abc import Mapping
from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_number, check_type, of_type
from chevalet.core.alphabet import BLANK, Alphabet, plain_word
from chevalet.core.faults import OTHER_ALPHABET

# These keep the highest possible score within the generator's 32 bits.
_HIGHEST_VALUE = 99
_MOST_COPIES = 255

MOST_POINTS = 100_000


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
            tile = plain_word([code or BLANK], self.alphabet)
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

    def __len__(self) -> int:
        return sum(self.counts)

    def __repr__(self) -> str:
        return f"<TileSet {self.name}: {len(self)} tiles>"


def tile_of(code: int, tile_set: TileSet) -> Tile:
    """Return the tile that a board code stands for."""
    if code < BLANK:
        return Tile(plain_word([code], tile_set.alphabet), tile_set.values[code])
    return Tile(plain_word([code - BLANK or BLANK], tile_set.alphabet), 0, is_blank=True)


def _tile_set(
    name: str, table: str, *, vowels: str = "AEIOU", semivowels: str = "", blanks: int = 2
) -> TileSet:
    """Read entries of the form `letter:count:points`."""
    entries = (entry.split(":") for entry in table.split())
    tiles = {letter: (int(count), int(points)) for letter, count, points in entries}
    alphabet = Alphabet(tiles, vowels=vowels, semivowels=semivowels)
    return TileSet.from_table(tiles, blanks=blanks, alphabet=alphabet, name=name)


FRENCH = _tile_set(
    "french",
    """A:9:1 B:2:3 C:2:3 D:3:2 E:15:1 F:2:4 G:2:2 H:2:4 I:8:1 J:1:8 K:1:10 L:5:1 M:3:2
    N:6:1 O:6:1 P:2:3 Q:1:8 R:6:1 S:6:1 T:6:1 U:6:1 V:2:4 W:1:10 X:1:10 Y:1:10 Z:1:10""",
    semivowels="Y",
)
ENGLISH = _tile_set(
    "english",
    """A:9:1 B:2:3 C:2:3 D:4:2 E:12:1 F:2:4 G:3:2 H:2:4 I:9:1 J:1:8 K:1:5 L:4:1 M:2:3
    N:6:1 O:8:1 P:2:3 Q:1:10 R:6:1 S:4:1 T:6:1 U:4:1 V:2:4 W:2:4 X:1:8 Y:2:4 Z:1:10""",
    semivowels="Y",
)
GERMAN = _tile_set(
    "german",
    """A:5:1 Ä:1:6 B:2:3 C:2:4 D:4:1 E:15:1 F:2:4 G:3:2 H:4:2 I:6:1 J:1:6 K:2:4 L:3:2 M:4:3
    N:9:1 O:3:2 Ö:1:8 P:1:4 Q:1:10 R:6:1 S:7:1 T:6:1 U:6:1 Ü:1:6 V:1:6 W:1:3 X:1:8 Y:1:10 Z:1:3""",
    vowels="AÄEIOÖUÜ",
    semivowels="Y",
)
SPANISH = _tile_set(
    "spanish",
    """A:12:1 B:2:3 C:4:3 CH:1:5 D:5:2 E:12:1 F:1:4 G:2:2 H:2:4 I:6:1 J:1:8 L:4:1 LL:1:8 M:2:3
    N:5:1 Ñ:1:8 O:9:1 P:2:3 Q:1:5 R:5:1 RR:1:8 S:6:1 T:4:1 U:5:1 V:1:4 X:1:8 Y:1:4 Z:1:10""",
)
CATALAN = _tile_set(
    "catalan",
    """A:12:1 B:2:3 C:3:2 Ç:1:10 D:3:2 E:13:1 F:1:4 G:2:3 H:1:8 I:8:1 J:1:8 L:4:1 L·L:1:10
    M:3:2 N:6:1 NY:1:10 O:5:1 P:2:3 QU:1:8 R:8:1 S:8:1 T:5:1 U:4:1 V:1:4 X:1:10 Z:1:8""",
)
POLISH = _tile_set(
    "polish",
    """A:9:1 Ą:1:5 B:2:3 C:3:2 Ć:1:6 D:3:2 E:7:1 Ę:1:5 F:1:5 G:2:3 H:2:3 I:8:1 J:2:3 K:3:2 L:3:2
    Ł:2:3 M:3:2 N:5:1 Ń:1:7 O:6:1 Ó:1:5 P:3:2 R:4:1 S:4:1 Ś:1:5 T:3:2 U:2:3 W:4:1 Y:4:2 Z:5:1
    Ź:1:9 Ż:1:5""",
    vowels="AĄEĘIOÓUY",
)
NORWEGIAN = _tile_set(
    "norwegian",
    """A:7:1 B:3:4 C:1:10 D:5:1 E:9:1 F:4:2 G:4:2 H:3:3 I:5:1 J:2:4 K:4:2 L:5:1 M:3:2 N:6:1
    O:4:2 P:2:4 Q:0:0 R:6:1 S:6:1 T:6:1 U:3:4 V:3:4 W:1:8 X:0:0 Y:1:6 Ü:0:0 Z:0:0 Æ:1:6 Ä:0:0
    Ø:2:5 Ö:0:0 Å:2:4""",
    vowels="AEIOUYÜÆÄØÖÅ",
)
SWEDISH = _tile_set(
    "swedish",
    """A:8:1 B:2:4 C:1:8 D:5:1 E:7:1 F:2:3 G:3:2 H:2:2 I:5:1 J:1:7 K:3:2 L:5:1 M:3:2 N:6:1
    O:5:2 P:2:4 Q:0:0 R:8:1 S:8:1 T:8:1 U:3:4 V:2:3 W:0:0 X:1:8 Y:1:7 Ü:0:0 Z:1:10 Å:2:4 Ä:2:3
    Æ:0:0 Ö:2:4""",
    vowels="AEIOUYÜÅÄÆÖ",
)
SLOVENE = _tile_set(
    "slovene",
    """A:10:1 B:2:4 C:1:8 Č:1:5 D:4:2 E:11:1 F:1:10 G:2:4 H:1:5 I:9:1 J:4:1 K:3:3 L:4:1 M:2:3
    N:7:1 O:8:1 P:2:3 Q:0:0 R:6:1 S:6:1 Š:1:6 T:4:1 U:2:3 V:4:2 W:0:0 X:0:0 Y:0:0 Z:2:4 Ž:1:10""",
)
DUTCH = _tile_set(
    "dutch",
    """A:6:1 B:2:3 C:2:5 D:5:2 E:18:1 F:2:4 G:3:3 H:2:4 I:4:1 J:2:4 K:3:3 L:3:3 M:3:3
    N:10:1 O:6:1 P:2:3 Q:1:10 R:5:2 S:5:2 T:5:2 U:3:4 V:2:4 W:2:5 X:1:8 Y:1:8 Z:2:4""",
    semivowels="Y",
)
ITALIAN = _tile_set(
    "italian",
    """A:14:1 B:3:5 C:6:2 D:3:5 E:11:1 F:3:5 G:2:8 H:2:8 I:12:1 J:0:0 K:0:0 L:5:3 M:5:3
    N:5:3 O:15:1 P:3:5 Q:1:10 R:6:2 S:6:2 T:6:2 U:5:3 V:3:5 W:0:0 X:0:0 Y:0:0 Z:2:8""",
)
PORTUGUESE = _tile_set(
    "portuguese",
    """A:14:1 B:3:3 C:4:2 Ç:2:3 D:5:2 E:11:1 F:2:4 G:2:4 H:2:4 I:10:1 J:2:5 K:0:0 L:5:2 M:6:1
    N:4:3 O:10:1 P:4:2 Q:1:6 R:6:1 S:8:1 T:5:1 U:7:1 V:2:4 W:0:0 X:1:8 Y:0:0 Z:1:8""",
    blanks=3,
)
SUPER_ENGLISH = _tile_set(
    "english_super",
    """A:16:1 B:4:3 C:6:3 D:8:2 E:24:1 F:4:4 G:5:2 H:5:4 I:13:1 J:2:8 K:2:5 L:7:1 M:6:3
    N:13:1 O:15:1 P:4:3 Q:2:10 R:13:1 S:10:1 T:15:1 U:7:1 V:3:4 W:4:4 X:2:8 Y:4:4 Z:2:10""",
    semivowels="Y",
    blanks=4,
)

#: The sets that most records are played with, and the others.
COMMON_SETS = (FRENCH, ENGLISH, GERMAN, SPANISH, CATALAN, POLISH)
RARE_SETS = (NORWEGIAN, SWEDISH, SLOVENE, DUTCH, ITALIAN, PORTUGUESE)

TILE_SETS = {tiles.name: tiles for tiles in (*COMMON_SETS, *RARE_SETS, SUPER_ENGLISH)}
