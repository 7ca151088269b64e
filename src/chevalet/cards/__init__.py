"""The card game: no board, premium cards, and words that leave the table."""

from chevalet.cards.game import CardGame, CardView
from chevalet.cards.rules import CardRules
from chevalet.cards.table import CardPlay, Table

__all__ = ["CardGame", "CardPlay", "CardRules", "CardView", "Table"]
