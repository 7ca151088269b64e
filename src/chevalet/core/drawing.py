"""A board as plain text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from chevalet.core.squares import Notation, Square, col_label, row_label
from chevalet.core.text import printable

if TYPE_CHECKING:
    from chevalet.core.board import Board

# Signs, since the layout's own d and T would read as tiles.
_PREMIUM_SIGNS = str.maketrans("dtqDTQ", "'\"^-=~")


class Frame(NamedTuple):
    """The rows and the columns to show, and where the star is, if there is one."""

    rows: range
    cols: range
    star: Square | None


def whole_frame(board: Board) -> Frame:
    return Frame(range(board.layout.height), range(board.layout.width), board.layout.start)


def draw_board(
    board: Board,
    notation: Notation,
    frame: Frame | None = None,
    paint: Callable[[Square, str], str] = lambda _, text: text,
) -> str:
    """Draw the rows under a line of column labels. `paint` may wrap each padded square."""
    layout, alphabet = board.layout, board.tile_set.alphabet
    rows, cols, star = frame or whole_frame(board)
    signs = "".join(layout.rows).translate(_PREMIUM_SIGNS)
    faces = [
        alphabet._decode([code]) if code else "*" if layout.square(index) == star else signs[index]
        for index, code in enumerate(board._cells)
    ]
    size = max(2, *map(len, faces))
    header = "".join(f"{col_label(col, notation):>{size}} " for col in cols)
    lines = [f"   {header}"]
    for row in rows:
        squares = (Square(row, col) for col in cols)
        line = "".join(paint(at, f"{faces[layout.index(at)]:>{size}} ") for at in squares)
        lines.append(f"{row_label(row, notation):>2} {line}")
    return "\n".join(line.rstrip() for line in lines)


def score_line(players: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{printable(name)}: {x}" for name, x in zip(players, scores, strict=True))
