"""Which list goes with which tiles, when the caller names only one of them."""

from chevalet._base.checks import check_optional
from chevalet.core import FRENCH, STANDARD_RULES, Rules, TileSet
from chevalet.core.names import language_of, tile_set_of_list
from chevalet.lexicon.lexicon import Lexicon, bundled_list, tile_sets_of


def default_lexicon(tile_set: TileSet, named: str = "") -> Lexicon:
    """Return the bundled list in the language of some tiles, or of the lexicon of a record."""
    return bundled_list(language_of(tile_set, named) or FRENCH.name)


def language_of_list(lexicon: Lexicon) -> str | None:
    """Return a lexicon's language, if it has the name and the letters of a well-known list."""
    tiles = tile_set_of_list(lexicon.name)
    return tiles.name if tiles and tiles.alphabet.letters == lexicon.alphabet.letters else None


def foreign_tiles(lexicon: Lexicon | None) -> TileSet | None:
    """Return a lexicon's tiles, if they are known and are not the French ones."""
    check_optional("lexicon", lexicon, Lexicon)
    first, *others = [FRENCH] if lexicon is None else tile_sets_of(lexicon)
    return None if others or first == FRENCH else first


def rules_for(lexicon: Lexicon | None) -> Rules:
    """Return the FISF's rules, with a lexicon's own tiles."""
    tiles = foreign_tiles(lexicon)
    return Rules(tile_set=tiles) if tiles else STANDARD_RULES
