"""Pictures of a board, a card table or a game: SVG, and colour for a terminal."""

from chevalet.render.pictures import ansi, svg

__all__ = ["ansi", "svg"]
