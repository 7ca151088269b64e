"""Pictures of a board, a card table or a game: SVG, and colour for a terminal."""

from chevalet.render.terminal import ansi
from chevalet.render.vector import svg

__all__ = ["ansi", "svg"]
