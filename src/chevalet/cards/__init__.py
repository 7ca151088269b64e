"""The card game: no board, premium cards, and words that leave the table."""

from chevalet.cards.game import CardGame
from chevalet.cards.play import CardPlay
from chevalet.cards.rules import CardRules
from chevalet.cards.table import Table
from chevalet.cards.view import CardView

__all__ = ["CardGame", "CardPlay", "CardRules", "CardView", "Table"]
