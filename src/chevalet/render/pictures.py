"""Pictures as SVG, and as text with or without colour."""

from chevalet._base.checks import check_type
from chevalet._base.faults import BAD_TYPE
from chevalet.core import Lang, Notation, Pictured, Play, Rack, Scene, ScoredPlay, Square
from chevalet.core.draw import scene_of
from chevalet.core.draw.svg import draw_svg
from chevalet.core.draw.text import draw_board
from chevalet.core.moves import check_move_text, read_spelling
from chevalet.core.rack import as_rack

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
_PRINTED = (245, 231)
_INK, _BLANK_INK, _TILE, _LAST_TILE = 16, 160, 230, 220


def svg(
    subject: Pictured,
    *,
    rack: Rack | str | None = None,
    last_play: Play | ScoredPlay | str | None = None,
    notation: Notation = Notation.FRENCH,
    lang: Lang = "fr",
) -> str:
    """Return a picture as SVG text. Blanks are red, and show no value.

    Args:
        subject: A board, a position, a card table, or any game, view or scoresheet.
        rack: Tiles to show under it. By default a view shows its own, Duplicate its draw and a
            position that of the player to move; a game shows none, since they are secret.
        last_play: The play to highlight, or its text; by default, a game's last.
        notation: Whether rows or columns have the letters.
        lang: The language of the premium squares' labels.
    """
    return draw_svg(picture_of(subject, rack, last_play, notation), notation, lang)


def ansi(
    subject: Pictured,
    *,
    rack: Rack | str | None = None,
    last_play: Play | ScoredPlay | str | None = None,
    notation: Notation = Notation.FRENCH,
) -> str:
    """Return what `svg` draws as text coloured for a terminal.

    The library reads no environment: check `NO_COLOR` yourself, and use `str` when it is set.
    """
    return as_text(picture_of(subject, rack, last_play, notation), notation, in_colour=True)


def as_text(scene: Scene, notation: Notation, *, in_colour: bool) -> str:
    def paint(square: Square, text: str) -> str:
        if tile := scene.board[square]:
            ink = _BLANK_INK if tile.is_blank else _INK
            paper = _LAST_TILE if square in scene.last else _TILE
        elif scene.printed and scene.printed[square]:
            ink, paper = _PRINTED
        else:
            ink, paper = _PREMIUMS[scene.board.layout.rows[square.row][square.col]]
        return f"\x1b[38;5;{ink};48;5;{paper}m{text}\x1b[0m" if in_colour else text

    lines = [draw_board(scene, notation, paint), " ".join(scene.rack or ()), *scene.caption]
    return "\n".join(filter(None, lines))


def picture_of(
    subject: Pictured,
    rack: Rack | str | None,
    last_play: Play | ScoredPlay | str | None,
    notation: Notation,
) -> Scene:
    if not isinstance(subject, Pictured):
        found = type(subject).__name__
        raise BAD_TYPE(name="subject", expected="Board, Table, GameState…", found=found)
    scene = scene_of(subject)
    if rack is not None:
        scene = scene._replace(rack=as_rack(rack, scene.rack_tiles.alphabet))
    if isinstance(last_play, str):
        text, alphabet = check_move_text(last_play, notation), scene.board.tile_set.alphabet
        return scene._replace(last=tuple(read_spelling(text, alphabet, notation).squares()))
    if last_play is not None:
        play = last_play.move if isinstance(last_play, ScoredPlay) else last_play
        return scene._replace(last=check_type("last_play", play, Play).squares)
    return scene
