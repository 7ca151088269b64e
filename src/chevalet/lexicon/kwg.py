"""Read the words of a KWG file, the lexicon format of Woogles and its engines.

The file is an array of little-endian 32-bit arcs. Arcs that leave one node follow each other in the
order of their letters, and arc 0 points to those of the root.
"""

import struct
from collections.abc import Iterator

from chevalet.core import Alphabet
from chevalet.lexicon import faults, limits
from chevalet.lexicon.graph_builder import LONGEST_WORD

_CHILD = (1 << 22) - 1
_LAST_SIBLING = 1 << 22
_ENDS_WORD = 1 << 23
_LETTER_SHIFT = 24
_ARC = struct.Struct("<I")

Arc = tuple[int, bool, int]
"""A letter, whether it ends a word, and the node that it leads to (0 for none)."""


def is_kwg(data: bytes) -> bool:
    """Tell a KWG, which has no signature, by the arcs of its root."""
    if len(data) < _ARC.size or len(data) % _ARC.size or data[3]:
        return False
    return arcs_of(data, root_of(data)) is not None


def read_words(data: bytes, alphabet: Alphabet) -> list[bytes]:
    """List the words of a KWG as letter codes."""
    nodes = _Nodes(data, alphabet)
    # A few arcs can stand for billions of words, so count before listing.
    count, letters = nodes.count(root_of(data), 0)
    if count > limits.MOST_WORDS:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    if letters > limits.most_letters(len(data)):
        raise faults.GRAPH_TOO_DENSE(size=len(data), count=count)
    return list(nodes.words(root_of(data)))


def root_of(data: bytes) -> int:
    return int.from_bytes(data[: _ARC.size], "little") & _CHILD


def arcs_of(data: bytes, node: int, first_letter: int = 1) -> list[Arc] | None:
    """List the arcs of a node, or return None if they are not in order inside the file."""
    arcs: list[Arc] = []
    previous = first_letter - 1
    for (arc,) in _ARC.iter_unpack(memoryview(data)[node * _ARC.size :]):
        letter = arc >> _LETTER_SHIFT
        if letter <= previous:
            break
        arcs.append((letter, bool(arc & _ENDS_WORD), arc & _CHILD))
        if arc & _LAST_SIBLING:
            return arcs
        previous = letter
    return None


class _Nodes:
    """The nodes of a KWG, each checked when it is first reached."""

    def __init__(self, data: bytes, alphabet: Alphabet) -> None:
        self._data = data
        self._letters = len(alphabet.letters)
        self._arcs: dict[int, list[Arc]] = {0: []}
        self._counts = {0: (0, 0)}

    def count(self, node: int, depth: int) -> tuple[int, int]:
        """Check a node and all that follows it, and count their words and those words' letters."""
        if node not in self._counts:
            # A cycle shows as a word with no end.
            arcs = arcs_of(self._data, node) if depth < LONGEST_WORD else None
            if arcs is None or not all(ends or child for _, ends, child in arcs):
                raise faults.DAMAGED_KWG(entry=node)
            if (highest := arcs[-1][0]) > self._letters:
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
