"""What other programs call tile sets, lexicons and boards."""

import re

from chevalet.core.layout import STANDARD_LAYOUT, SUPER_LAYOUT, Layout
from chevalet.core.tiles import TILE_SETS, TileSet

#: How the name of each language's lexicons starts.
_LEXICONS = {
    "french": "fra|ods|french",
    "english": "csw|nwl|nswl|twl|otcwl|owl|ospd|osw|sowpods|ecwl|cel|cgl|iwi|america|collins|"
    "english",
    "german": "rd[0-9]|german|deutsch",
    "spanish": "file|fise|spanish",
    "catalan": "disc|catalan",
    "polish": "osps|polish",
    "norwegian": "nsf|norwegian|norsk",
    "swedish": "saol|swedish|svenska",
    "slovene": "slv|sloven",
    "dutch": "dsw|swl|dutch|nederlands",
    "italian": "zinga|italian",
    "portuguese": "portugu",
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
        "norwegian": "norsk no",
        "swedish": "svenska sv",
        "slovene": "slovenian slovenščina sl",
        "dutch": "nederlands nl",
        "italian": "italiano it",
        "portuguese": "português portugues pt",
        "english_super": "super_english super-english english-super",
    }.items()
    for own in spellings.split()
}
_LAYOUTS = {
    STANDARD_LAYOUT: ("CrosswordGame", "standard", "standard15"),
    SUPER_LAYOUT: ("SuperCrosswordGame", "super", "standard21"),
}
_LAYOUTS_BY_NAME = {name.lower(): layout for layout, names in _LAYOUTS.items() for name in names}


def tile_set_named(name: str) -> TileSet | None:
    name = name.lower()
    return TILE_SETS.get(_OWN_NAMES.get(name, name))


def tile_set_of_lexicon(name: str) -> TileSet | None:
    """Return the tiles that a well-known lexicon, such as FRA24 or CSW21, is played with."""
    found = (
        tiles for tiles, start in _LEXICONS.items() if re.match(f"(super-)?({start})", name.lower())
    )
    return TILE_SETS.get(next(found, ""))


def tile_set_of_file(stem: str) -> TileSet | None:
    """Return the tiles that a file's name tells, by naming a well-known list or a language."""
    return tile_set_of_list(stem) or tile_set_named(_first_word(stem))


def tile_set_of_list(name: str) -> TileSet | None:
    """Like `tile_set_of_lexicon`, but `DISC2` is a lexicon's name and `discours` is not."""
    starts = {tiles: start.replace("[0-9]", "") for tiles, start in _LEXICONS.items()}
    found = (tiles for tiles in starts if re.fullmatch(starts[tiles], _first_word(name)))
    return TILE_SETS.get(next(found, ""))


def _first_word(name: str) -> str:
    return re.split(r"(?<=[a-z])(?=[^a-z])", name.lower().removeprefix("super-"))[0]


def language_of(tile_set: TileSet, lexicon: str = "") -> str | None:
    """Return the language that a game's lexicon tells by its name, or else its tiles."""
    tiles = tile_set_of_lexicon(lexicon) or tile_set
    # House rules may change a few tiles of a set, which keeps its name.
    name = name_of(tiles) or name_of(tile_set_named(tiles.name) or tiles)
    return name and name.removesuffix("_super")


def name_of(tile_set: TileSet) -> str | None:
    """Return the name of a shipped tile set, whatever this copy of it is called."""
    return next((name for name, tiles in TILE_SETS.items() if tiles == tile_set), None)


def layout_named(name: str) -> Layout | None:
    return _LAYOUTS_BY_NAME.get(name.lower())


def layout_name(layout: Layout) -> str | None:
    return _LAYOUTS[layout][0] if layout in _LAYOUTS else None
