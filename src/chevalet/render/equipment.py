"""Descriptions of the board and the tiles, which every game has."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from chevalet._base.squares import col_label, row_label
from chevalet.core import BLANK, Lang, Layout, Notation, Rack, Scene, Square, TileSet, cells_of
from chevalet.core.alphabet import tile_names
from chevalet.core.draw import premium_label
from chevalet.core.rack import blanks_last
from chevalet.core.tiles import tile_of
from chevalet.render import description_types as types


def describe_board(scene: Scene, lang: Lang, notation: Notation) -> types.Board:
    layout, tiles = scene.board.layout, _board_tiles(scene.board.tile_set)
    squares = [square.copy() for square in _empty_squares(layout, lang, notation)]
    for square, code in zip(squares, cells_of(scene.board), strict=True):
        if code:
            square["tile"] = tiles[code].copy()
    for square, code in zip(
        squares, cells_of(scene.printed) if scene.printed else (), strict=False
    ):
        square["printed"] = tiles[code]["letter"] if code else None
    for row, col in scene.last:
        squares[row * layout.width + col]["is_last"] = True
    if scene.star:
        squares[layout.index(scene.star)]["is_start"] = True
    return {
        "row_labels": [row_label(row, notation) for row in range(layout.height)],
        "col_labels": [col_label(col, notation) for col in range(layout.width)],
        "squares": [squares[at : at + layout.width] for at in range(0, len(squares), layout.width)],
    }


def describe_rack(rack: Rack, scene: Scene) -> list[types.LooseTile]:
    tiles = _loose_tiles(scene.rack_tiles, scene.board.tile_set)
    return [tiles[code].copy() for code in blanks_last(rack)]


def describe_unseen(unseen: Rack, scene: Scene) -> list[types.UnseenTile]:
    tiles = _loose_tiles(scene.rack_tiles, scene.board.tile_set)
    return [{**tiles[code], "count": n} for code, n in Counter(blanks_last(unseen)).items()]


def blank_letters(tile_set: TileSet) -> list[types.BlankLetter]:
    if not tile_set.counts[0]:
        return []
    names, letters = tile_names(tile_set.alphabet), enumerate(tile_set.alphabet.letters, start=1)
    return [{"letter": letter, "text": names[code + BLANK]} for code, letter in letters]


def as_pairs(squares: Iterable[Square]) -> list[list[int]]:
    return [[row, col] for row, col in squares]


@lru_cache(maxsize=64)
def _empty_squares(layout: Layout, lang: Lang, notation: Notation) -> tuple[types.Square, ...]:
    return tuple(
        {
            "row": row,
            "col": col,
            "name": Square(row, col).name(notation=notation),
            "letter_premium": layout.premium((row, col))[0],
            "word_premium": layout.premium((row, col))[1],
            "label": premium_label(symbol, lang),
            "is_start": False,
            "printed": None,
            "tile": None,
            "is_last": False,
        }
        for row, symbols in enumerate(layout.rows)
        for col, symbol in enumerate(symbols)
    )


@lru_cache(maxsize=16)
def _board_tiles(tile_set: TileSet) -> dict[int, types.Tile]:
    tiles = {code: tile_of(code, tile_set) for code in tile_names(tile_set.alphabet) if code}
    return {
        code: {"letter": tile.letter, "points": tile.points, "is_blank": tile.is_blank}
        for code, tile in tiles.items()
    }


@lru_cache(maxsize=16)
def _loose_tiles(deck: TileSet, letters: TileSet) -> dict[int, types.LooseTile]:
    """A deck of cards has its premium cards after its letters: the double, then the triple."""
    last_letter = len(letters.alphabet.letters)
    return {
        code: {
            **tile,
            "text": tile["letter"] if len(tile["letter"]) == 1 else f"[{tile['letter']}]",
            "word_premium": 1 + max(0, code % BLANK - last_letter),
        }
        for code, tile in _board_tiles(deck).items()
        if code <= BLANK
    }
