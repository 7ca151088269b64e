"""What a picture shows, whether it is drawn as text or as SVG."""

from typing import NamedTuple, Protocol, runtime_checkable

from chevalet._base.squares import Square
from chevalet._base.translation import Lang
from chevalet.core.layout import BaseBoard
from chevalet.core.rack import Rack
from chevalet.core.tiles import TileSet

_FRENCH_LABELS = {"d": "LD", "t": "LT", "q": "LQ", "D": "MD", "T": "MT", "Q": "MQ"}
_ENGLISH_LABELS = {"d": "DL", "t": "TL", "q": "QL", "D": "DW", "T": "TW", "Q": "QW"}


class Scene(NamedTuple):
    """A board, and what is shown with it.

    Attributes:
        star: The square that the first word must cover, if there is one to mark.
        rack_tiles: The rack's tile set, which in the card game has the premium cards too.
        last: The squares to highlight.
        rack: The tiles to show under the board.
        caption: The lines to write below.
        printed: The letters printed on the squares, on a board that has any.
    """

    board: BaseBoard
    rows: range
    cols: range
    star: Square | None
    rack_tiles: TileSet
    last: tuple[Square, ...] = ()
    rack: Rack | None = None
    caption: tuple[str, ...] = ()
    printed: BaseBoard | None = None

    @staticmethod
    def of_board(board: BaseBoard) -> "Scene":
        layout = board.layout
        return Scene(board, range(layout.height), range(layout.width), layout.start, board.tile_set)


def premium_label(symbol: str, lang: Lang) -> str:
    """Return what is printed on a square that a layout draws with this symbol."""
    return (_FRENCH_LABELS if lang == "fr" else _ENGLISH_LABELS).get(symbol, "")


@runtime_checkable
class Pictured(Protocol):
    """A board, or anything that has one. It draws itself in a notebook."""

    def _scene(self) -> Scene:
        """Return what a picture of it shows, which is never a hidden rack."""


def scene_of(subject: Pictured) -> Scene:
    return subject._scene()


def notebook_picture(subject: Pictured) -> str:
    from chevalet.core.draw.svg import draw_svg  # It imports this module.

    return draw_svg(subject._scene())
