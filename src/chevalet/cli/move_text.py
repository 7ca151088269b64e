"""The words for a move that has no notation, where a table shows one."""

from chevalet._base.translation import Phrase
from chevalet.cli.language import _

_WORDS = {
    "pass": Phrase("pass"),
    "Challenge": Phrase("challenge"),
    "SwapBlank": Phrase("swap"),
}


def in_words(move: str) -> str:
    """Return a move, as the JSON names it, in the command's language."""
    return _(_WORDS[move]) if move in _WORDS else move
