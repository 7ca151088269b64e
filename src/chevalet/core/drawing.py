"""A board as plain text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from chevalet.core.squares import Notation, Square, col_label, row_label

if TYPE_CHECKING:
    from chevalet.core.board import Board

# Signs, since the layout's own d and T would read as tiles.
_PREMIUM_SIGNS = str.maketrans("dtqDTQ", "'\"^-=~")


def draw_board(
    board: Board,
    notation: Notation,
    paint: Callable[[Square, str], str] = lambda _, text: text,
) -> str:
    """Draw the rows under a line of column labels. `paint` may wrap each padded square."""
    layout, alphabet = board.layout, board.tile_set.alphabet
    signs = "".join(layout.rows).translate(_PREMIUM_SIGNS)
    start = layout.index(layout.start)
    faces = [
        alphabet.decode([code]) if code else "*" if index == start else signs[index]
        for index, code in enumerate(board.cells)
    ]
    size = max(2, *map(len, faces))
    header = "".join(f"{col_label(col, notation):>{size}} " for col in range(layout.width))
    lines = [f"   {header}"]
    for row in range(layout.height):
        squares = (Square(row, col) for col in range(layout.width))
        line = "".join(paint(at, f"{faces[layout.index(at)]:>{size}} ") for at in squares)
        lines.append(f"{row_label(row, notation):>2} {line}")
    return "\n".join(line.rstrip() for line in lines)
