"""Read the words of a KWG file, the lexicon format of Woogles and its engines.

The file is an array of little-endian 32-bit arcs. Arcs that leave one node follow each other, and
arc 0 points to those of the root. A KBWG is the same with another layout, for larger graphs.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from chevalet.core import Alphabet
from chevalet.lexicon import faults, limits
from chevalet.lexicon.graph import LONGEST_WORD

_ARC = struct.Struct("<I")

Arc = tuple[int, bool, int]
"""A letter, whether it ends a word, and the node that it leads to (0 for none)."""


class _Layout(NamedTuple):
    """Where the fields of an arc are."""

    letter_shift: int
    letter_mask: int
    child_shift: int
    child_mask: int
    last_sibling: int
    ends_word: int


_KWG = _Layout(24, 0xFF, 0, (1 << 22) - 1, 1 << 22, 1 << 23)
_KBWG = _Layout(0, 0x3F, 8, (1 << 24) - 1, 1 << 6, 1 << 7)


def is_kwg(data: bytes) -> bool:
    """Tell a KWG, which has no signature, by the arcs of its root."""
    return len(data) >= _ARC.size and not len(data) % _ARC.size and any(_layouts(data))


def _layouts(data: bytes) -> Iterator[_Layout]:
    first = int.from_bytes(data[: _ARC.size], "little")
    for layout in (_KWG, _KBWG):
        has_letter = first >> layout.letter_shift & layout.letter_mask
        if not has_letter and arcs_of(data, root_of(data, layout), layout=layout):
            yield layout


def read_words(data: bytes, alphabet: Alphabet) -> list[bytes]:
    """List the words of a KWG as letter codes."""
    # Arc 0 has no sibling, which tells the layouts apart where both would give a root.
    layout = max(_layouts(data), key=lambda x: _ARC.unpack_from(data)[0] & x.last_sibling)
    nodes, root = _Nodes(data, alphabet, layout), root_of(data, layout)
    # A few arcs can stand for billions of words, so count before listing.
    count, letters = nodes.count(root, 0)
    if count > limits.MOST_WORDS:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    if letters > limits.most_letters(len(data)):
        raise faults.GRAPH_TOO_DENSE(size=len(data), count=count)
    return list(nodes.words(root))


def root_of(data: bytes, layout: _Layout = _KWG) -> int:
    return int.from_bytes(data[: _ARC.size], "little") >> layout.child_shift & layout.child_mask


def arcs_of(
    data: bytes, node: int, first_letter: int = 1, layout: _Layout = _KWG
) -> list[Arc] | None:
    """List the arcs of a node, or return None if they repeat a letter or leave the file."""
    arcs: dict[int, Arc] = {}
    letter_shift, letter_mask, child_shift, child_mask, last_sibling, ends_word = layout
    for (arc,) in _ARC.iter_unpack(memoryview(data)[node * _ARC.size :]):
        letter = arc >> letter_shift & letter_mask
        if letter < first_letter or letter in arcs:
            break
        arcs[letter] = letter, bool(arc & ends_word), arc >> child_shift & child_mask
        if arc & last_sibling:
            return list(arcs.values())
    return None


class _Nodes:
    """The nodes of a KWG, each checked when it is first reached."""

    def __init__(self, data: bytes, alphabet: Alphabet, layout: _Layout) -> None:
        self._data, self._layout = data, layout
        self._letters = len(alphabet.letters)
        self._arcs: dict[int, list[Arc]] = {0: []}
        self._counts = {0: (0, 0)}

    def count(self, node: int, depth: int) -> tuple[int, int]:
        """Check a node and all that follows it, and count their words and those words' letters."""
        if node not in self._counts:
            # A cycle shows as a word with no end.
            arcs = arcs_of(self._data, node, layout=self._layout) if depth < LONGEST_WORD else None
            if arcs is None or not all(ends or child for _, ends, child in arcs):
                raise faults.DAMAGED_KWG(entry=node)
            if (highest := max(arcs)[0]) > self._letters:
                raise faults.KWG_OF_OTHER_TILES(letter=highest, letters=self._letters)
            self._arcs[node] = arcs
            below = [self.count(child, depth + 1) for _, _, child in arcs]
            words = sum(ends for _, ends, _ in arcs) + sum(count for count, _ in below)
            self._counts[node] = words, words + sum(letters for _, letters in below)
        return self._counts[node]

    def words(self, root: int) -> Iterator[bytes]:
        """List the words under a node that has been counted."""
        letters = [bytes([code]) for code in range(self._letters + 1)]
        pending = [(root, b"")]
        while pending:
            node, prefix = pending.pop()
            if len(prefix) == LONGEST_WORD:
                raise faults.DAMAGED_KWG(entry=node)
            for letter, ends, child in self._arcs[node]:
                word = prefix + letters[letter]
                if ends:
                    yield word
                if child:
                    pending.append((child, word))
