"""The board and the tiles on it."""

import re
from typing import Self

from attrs import frozen

from chevalet._base.checks import check_optional, check_type, unchecked
from chevalet._base.errors import raise_first
from chevalet._base.squares import Notation, Square
from chevalet.core.alphabet import AS_RACK_TILES, write_tiles
from chevalet.core.board_text import read_cells
from chevalet.core.codes import unplayed_codes, with_codes_at
from chevalet.core.draw import Scene, notebook_picture
from chevalet.core.draw.text import draw_board
from chevalet.core.faults import OTHER_EQUIPMENT
from chevalet.core.layout import STANDARD_LAYOUT, BaseBoard, Layout, cells_of
from chevalet.core.moves import Move, Play, ScoredPlay, as_move
from chevalet.core.placement import Placement, try_play
from chevalet.core.rack import Rack, rack_of
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.core.scoring import Score, itemise
from chevalet.core.tiles import FRENCH, TileSet

_EMPTY_RUN = re.compile(rb"(\0+)")


@frozen(repr=False, kw_only=True)
class Board(BaseBoard):
    """A board with its tiles. `Board()` is the empty French board, and `print` draws it.

    `board["H8"]` and `board[7, 7]` give the `Tile` on a square, or None.

    Attributes:
        layout: Its shape and premium squares.
        tile_set: The letters and values of its tiles.

    Examples:
        >>> Board().place("H4 JOUER").score("8G ART").total
        3
    """

    @classmethod
    def parse(
        cls, text: str, *, layout: Layout = STANDARD_LAYOUT, tile_set: TileSet = FRENCH
    ) -> Self:
        """Read what `str` draws, a pasted grid, or CGP's rows as `text` writes them.

        A grid has a line for each row and a dot for each empty square. Its squares may be spaced
        or a spreadsheet's cells, and labels, a frame and a title are skipped. Lower case is a
        blank, unless the whole grid is in it.

        Raises:
            BadNotationError: A letter is unknown, the rows do not fit the layout, or the text has
                over 100,000 characters.
        """
        check_type("layout", layout, Layout)
        check_type("tile_set", tile_set, TileSet)
        cells = read_cells(check_type("board", text, str), layout, tile_set)
        return cls(layout=layout, tile_set=tile_set, cells=cells)

    def text(self) -> str:
        """Write the board on one line, as `parse` reads it."""
        width, alphabet = self.layout.width, self.tile_set.alphabet
        return "/".join(
            "".join(
                str(len(run)) if at % 2 else write_tiles(run, alphabet)
                for at, run in enumerate(_EMPTY_RUN.split(self._cells[first : first + width]))
            )
            for first in range(0, len(self._cells), width)
        )

    def place(
        self, move: Move | ScoredPlay | str, *, notation: Notation = Notation.FRENCH
    ) -> "Board":
        """Return the board after a move. Words are not looked up.

        Raises:
            IllegalActionError: The tiles cannot go there.
        """
        placement = self._legal_placement(move, notation)
        return self if placement is None else with_cells(self, placement.cells)

    def score(
        self,
        move: Move | ScoredPlay | str,
        *,
        rules: Rules | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> Score:
        """Return what a move would score here, word by word.

        The bonus is that of `rules`, or else 50. The tiles and the squares are the French ones,
        unless the board or the rules name others.

        Raises:
            IllegalActionError: The tiles cannot go there.
            BadSettingError: The board and the rules name different tiles or squares.
        """
        placement = board_for(self, rules)._legal_placement(move, notation)
        return Score() if placement is None else itemise(placement, rules or STANDARD_RULES)

    def draw(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Draw the board as plain text, labelled in either notation."""
        return draw_board(self._scene(), notation)

    def _legal_placement(
        self, move: Move | ScoredPlay | str, notation: Notation
    ) -> Placement | None:
        move = as_move(move, self, notation)
        if not isinstance(move, Play):
            return None
        placement = try_play(self, move)
        raise_first(placement.problems)
        return placement

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        return Scene.of_board(self)

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        if (self.layout, self.tile_set) != (STANDARD_LAYOUT, FRENCH):
            return f"<Board {self.tile_set.name} {self.text()}>"
        return "Board()" if self.is_empty() else f"Board.parse({self.text()!r})"


def board_for(board: Board, rules: Rules | None) -> Board:
    """Return a board with the tiles and squares that either it or the rules were given."""
    layout, tiles = check_type("board", board, Board).layout, board.tile_set
    rules = check_optional("rules", rules, Rules)
    if rules is None or (layout is rules.layout and tiles is rules.tile_set):
        return board
    if rules.layout not in (layout, STANDARD_LAYOUT):
        is_same_shape = (layout.height, layout.width) == (rules.layout.height, rules.layout.width)
        if layout != STANDARD_LAYOUT or not is_same_shape:
            raise OTHER_EQUIPMENT()
        layout = rules.layout
    if rules.tile_set not in (tiles, FRENCH):
        has_same_letters = tiles.alphabet.letters == rules.tile_set.alphabet.letters
        if tiles.values not in (rules.tile_set.values, FRENCH.values) or not has_same_letters:
            raise OTHER_EQUIPMENT()
        tiles = rules.tile_set
    return unchecked(Board, layout=layout, tile_set=tiles, _cells=cells_of(board))


def with_cells(board: Board, cells: bytes) -> Board:
    """Return the board with other cells, which must be those of a play laid on it."""
    return unchecked(Board, layout=board.layout, tile_set=board.tile_set, _cells=cells)


def overwrite(board: Board, squares: tuple[Square, ...], codes: bytes) -> Board:
    """Set squares known to be on the board, whatever they held. A code of 0 empties one."""
    cells = with_codes_at(cells_of(board), board.layout.width, squares, codes)
    return unchecked(Board, layout=board.layout, tile_set=board.tile_set, _cells=cells)


def tiles_on(board: BaseBoard) -> Rack:
    """Return the tiles on a board as they were on the racks."""
    return Rack(cells_of(board).translate(AS_RACK_TILES, b"\0"), board.tile_set.alphabet)


def unplayed_tiles(board: Board) -> Rack:
    """Return the tiles of the set that are not on a board."""
    codes = unplayed_codes(cells_of(board).translate(AS_RACK_TILES, b"\0"), board.tile_set.counts)
    return rack_of(codes, board.tile_set.alphabet)
