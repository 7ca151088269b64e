"""The tile sets that ship with the library. Their letters are in the order of KWG files."""

from chevalet.core.alphabet import Alphabet
from chevalet.core.tiles import TileSet


def _tile_set(name: str, table: str, *, vowels: str = "AEIOU", semivowels: str = "") -> TileSet:
    """Read entries of the form `letter:count:points`."""
    entries = (entry.split(":") for entry in table.split())
    tiles = {letter: (int(count), int(points)) for letter, count, points in entries}
    alphabet = Alphabet(tiles, vowels=vowels, semivowels=semivowels)
    return TileSet.from_table(tiles, alphabet=alphabet, name=name)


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

TILE_SETS = {tiles.name: tiles for tiles in (FRENCH, ENGLISH, GERMAN, SPANISH, CATALAN, POLISH)}
