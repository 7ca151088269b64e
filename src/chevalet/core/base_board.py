"""The squares of a board and what they hold. `Board` adds moves and scores to it."""

from attrs import field, frozen

from chevalet.core.alphabet import BLANK
from chevalet.core.checks import of_type
from chevalet.core.faults import BAD_BOARD
from chevalet.core.layout import STANDARD_LAYOUT, Layout, SquareLike
from chevalet.core.squares import Square
from chevalet.core.tile_sets import FRENCH
from chevalet.core.tiles import Tile, TileSet


@frozen(repr=False, kw_only=True)
class BaseBoard:
    """A layout, a tile set, and the board code on each square in reading order (0 if empty)."""

    layout: Layout = field(default=STANDARD_LAYOUT, validator=of_type(Layout), hash=False)
    tile_set: TileSet = field(default=FRENCH, validator=of_type(TileSet), hash=False)
    _cells: bytes = field(default=b"", validator=of_type(bytes))

    def __attrs_post_init__(self) -> None:
        height, width = self.layout.height, self.layout.width
        if self.is_empty():
            object.__setattr__(self, "_cells", bytes(height * width))
        # The generator indexes its tables with these codes, unchecked.
        letters = range(1, len(self.tile_set.alphabet.letters) + 1)
        codes = bytes([0, *letters, *(code + BLANK for code in letters)])
        if self._cells.translate(None, codes) or len(self._cells) != height * width:
            raise BAD_BOARD(height=height, width=width)

    def is_empty(self) -> bool:
        """Whether no tile has been played."""
        return self._cells.count(0) == len(self._cells)

    def tiles(self) -> dict[Square, Tile]:
        """Return the tile on each filled square, in reading order."""
        square, tile = self.layout.square, self.tile_set._tile
        return {square(index): tile(code) for index, code in enumerate(self._cells) if code}

    def __getitem__(self, square: SquareLike) -> Tile | None:
        code = self._cells[self.layout.index(square)]
        return self.tile_set._tile(code) if code else None
