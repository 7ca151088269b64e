"""A board as plain text."""

from collections.abc import Callable

from chevalet._base.squares import Notation, Square, col_label, row_label
from chevalet.core.alphabet import BLANK, plain_word
from chevalet.core.draw import Scene
from chevalet.core.layout import cells_of

# Signs, since the layout's own d and T would read as tiles.
_PREMIUM_SIGNS = str.maketrans("dtqDTQ", "'\"^-=~")


def draw_board(
    scene: Scene, notation: Notation, paint: Callable[[Square, str], str] = lambda _, text: text
) -> str:
    """Draw the rows under a line of column labels. `paint` may wrap each padded square."""
    layout = scene.board.layout
    faces = [_face(scene, index) for index in range(layout.height * layout.width)]
    size = max(2, *map(len, faces))
    header = "".join(f"{col_label(col, notation):>{size}} " for col in scene.cols)
    lines = [f"   {header}"]
    for row in scene.rows:
        squares = enumerate(faces[row * layout.width :][scene.cols.start : scene.cols.stop])
        line = "".join(paint(Square(row, scene.cols[at]), f"{x:>{size}} ") for at, x in squares)
        lines.append(f"{row_label(row, notation):>2} {line}")
    return "\n".join(line.rstrip() for line in lines)


def _face(scene: Scene, index: int) -> str:
    """Return a square's tile, or else its printed letter in lower case, its star or its premium."""
    board = scene.board
    if code := cells_of(board)[index]:
        return plain_word([code], board.tile_set.alphabet)
    if scene.printed and (code := cells_of(scene.printed)[index]):
        return plain_word([code + BLANK], board.tile_set.alphabet)
    row, col = square = board.layout.square(index)
    return "*" if square == scene.star else board.layout.rows[row][col].translate(_PREMIUM_SIGNS)
