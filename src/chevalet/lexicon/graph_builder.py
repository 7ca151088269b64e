"""Turns words into the nodes of their minimal graph, in one pass over the sorted list."""

from array import array
from collections.abc import Iterable

from chevalet.lexicon import bits
from chevalet.lexicon.faults import GRAPH_WORD

LONGEST_WORD = 63
LAST_LETTER = 63


def minimal_graph(words: Iterable[bytes]) -> tuple["array[int]", "array[int]"]:
    """The masks and the arcs of the words' graph, as `WordGraph` describes them."""
    builder = _Builder()
    for word in sorted(words):
        builder.add(word)
    builder.close_down_to(0)
    builder.close(0)
    return builder.masks, builder.arcs


class _Builder:
    """Only the nodes along the last word are open. A closed node merges with any equal one."""

    def __init__(self) -> None:
        self.masks = array("Q")
        self.arcs = array("I")
        self.closed: dict[tuple[int, ...], int] = {}
        self.last_word = b""
        self.open_masks = [0] * 64
        self.open_arcs: list[list[int]] = [[] for _ in range(LONGEST_WORD + 1)]

    def add(self, word: bytes) -> None:
        length = len(word)
        if not 0 < length <= LONGEST_WORD:
            raise GRAPH_WORD(most=LONGEST_WORD)
        shared = 0
        limit = min(length, len(self.last_word))
        while shared < limit and word[shared] == self.last_word[shared]:
            shared += 1
        self.close_down_to(shared)
        for depth in range(shared, length):
            letter = word[depth]
            if not 0 < letter <= LAST_LETTER:
                raise GRAPH_WORD(most=LONGEST_WORD)
            self.open_masks[depth] |= bits.bit(letter)
        self.open_masks[length] |= 1
        self.last_word = word

    def close_down_to(self, shared: int) -> None:
        for depth in range(len(self.last_word), shared, -1):
            self.open_arcs[depth - 1].append(self.close(depth))

    def close(self, depth: int) -> int:
        mask = self.open_masks[depth]
        arcs = self.open_arcs[depth]
        signature = (mask, *arcs)
        node = self.closed.get(signature)
        if node is None:
            node = self.closed[signature] = len(self.masks)
            self.masks.append(mask)
            self.arcs.extend(arcs)
        self.open_masks[depth] = 0
        arcs.clear()
        return node
