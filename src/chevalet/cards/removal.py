"""Which cards stay on the table after a play."""

from itertools import pairwise

from chevalet.core import Placement
from chevalet.core.placement import word_spans


def kept_cards(placement: Placement) -> set[int]:
    """Return the cells that stay: the words just formed, and the earlier words that they need."""
    before = placement.board
    filled = [index for index, code in enumerate(before._cells) if code]
    earlier = word_spans(before._cells, before.layout.width, filled, across=True)
    formed = {index for span in placement.spans for index in span}
    kept = formed.union(*(word for word in earlier if len(formed.intersection(word)) >= 2))
    # Two cards side by side would read as a word, so the word that they are part of stays whole.
    while broken := [word for word in earlier if _is_broken(word, kept)]:
        kept = kept.union(*broken)
    return kept


def _is_broken(word: range, kept: set[int]) -> bool:
    return not kept.issuperset(word) and any(kept.issuperset(pair) for pair in pairwise(word))
