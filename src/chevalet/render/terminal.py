"""A board in colour, by ANSI escape codes."""

from chevalet.core.drawing import draw_board
from chevalet.core.moves import Play, ScoredPlay
from chevalet.core.picture import Pictured
from chevalet.core.rack import Rack
from chevalet.core.squares import Notation, Square
from chevalet.render.scene import Scene, scene_of

# Foreground and background, from the 256-colour palette.
_PREMIUMS = {
    ".": (65, 22),
    "d": (24, 153),
    "t": (231, 32),
    "q": (231, 19),
    "D": (88, 217),
    "T": (231, 160),
    "Q": (231, 89),
}
_INK, _BLANK_INK, _TILE, _LAST_TILE = 16, 160, 230, 220


def ansi(
    subject: Pictured,
    *,
    rack: Rack | str | None = None,
    last_play: Play | ScoredPlay | None = None,
    notation: Notation = Notation.FRENCH,
) -> str:
    """Return what `svg` draws as text coloured for a terminal.

    The library reads no environment: check `NO_COLOR` yourself, and use `str` when it is set.

    Raises:
        ScrabbleError: The subject cannot be drawn, or the rack cannot be read.
    """
    scene = scene_of(subject, rack, last_play)

    def paint(square: Square, text: str) -> str:
        if tile := scene.board[square]:
            ink = _BLANK_INK if tile.is_blank else _INK
            paper = _LAST_TILE if square in scene.last else _TILE
        else:
            ink, paper = _PREMIUMS[scene.board.layout.rows[square.row][square.col]]
        return f"\x1b[38;5;{ink};48;5;{paper}m{text}\x1b[0m"

    return _with_footer(draw_board(scene.board, notation, scene.frame, paint), scene)


def plain(
    subject: Pictured,
    *,
    rack: Rack | str | None = None,
    last_play: Play | ScoredPlay | None = None,
    notation: Notation = Notation.FRENCH,
) -> str:
    """Return the text of `ansi` with no colour."""
    scene = scene_of(subject, rack, last_play)
    return _with_footer(draw_board(scene.board, notation, scene.frame), scene)


def _with_footer(drawing: str, scene: Scene) -> str:
    return "\n".join(filter(None, [drawing, " ".join(scene.rack or ()), scene.caption]))
