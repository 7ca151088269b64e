"""What other programs call tile sets, lexicons, boards and variants."""

import re

from chevalet.core import TileSet
from chevalet.core.tile_sets import TILE_SETS

_LEXICONS = {
    "french": "fra|ods|french",
    "english": "csw|nwl|nswl|twl|otcwl|owl|ospd|osw|sowpods|ecwl|cel|collins|english",
    "german": "rd[0-9]|german|deutsch",
    "spanish": "file|fise|spanish",
    "catalan": "disc|catalan",
    "polish": "osps|polish",
}
_OWN_NAMES = {
    own: name
    for name, spellings in {
        "french": "français francais fr",
        "english": "anglais en",
        "german": "deutsch de",
        "spanish": "español espanol es",
        "catalan": "català catala ca",
        "polish": "polski pl",
    }.items()
    for own in spellings.split()
}
_STANDARD_BOARDS = ("", "standard", "standard15", "crosswordgame")
# WordSmog differs only in which words are valid.
_CLASSIC_VARIANTS = ("", "classic", "wordsmog")


def tile_set_named(name: str) -> TileSet | None:
    name = name.lower()
    return TILE_SETS.get(_OWN_NAMES.get(name, name))


def tile_set_of_lexicon(name: str) -> TileSet | None:
    """Return the tiles that a well-known lexicon, such as FRA24 or CSW21, is played with."""
    found = (tiles for tiles, start in _LEXICONS.items() if re.match(start, name.lower()))
    return TILE_SETS.get(next(found, ""))


def name_of(tile_set: TileSet) -> str | None:
    """Return the name of a shipped tile set, whatever this copy of it is called."""
    return next((name for name, tiles in TILE_SETS.items() if tiles == tile_set), None)


def is_standard_board(name: str) -> bool:
    return name.lower() in _STANDARD_BOARDS


def is_classic_variant(name: str) -> bool:
    return name.lower() in _CLASSIC_VARIANTS
