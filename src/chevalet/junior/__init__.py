"""Scrabble Junior's first game: tiles laid on a crossword of printed words."""

from chevalet.junior.game import JuniorGame, JuniorView
from chevalet.junior.grid import Grid
from chevalet.junior.surface import JuniorRules

__all__ = ["Grid", "JuniorGame", "JuniorRules", "JuniorView"]
