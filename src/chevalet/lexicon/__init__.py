"""Word lists: reading them, storing them and searching them."""

from chevalet.lexicon.entries import Skipped
from chevalet.lexicon.lexicon import Lexicon

__all__ = ["Lexicon", "Skipped"]
