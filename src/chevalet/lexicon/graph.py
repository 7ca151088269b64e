"""The minimal graph of a set of words (a DAWG), in flat arrays."""

import struct
import sys
from array import array
from collections.abc import Iterable, Iterator
from typing import Any

from chevalet._base import bits
from chevalet.core.alphabet import MOST_LETTERS
from chevalet.lexicon.faults import GRAPH_CYCLE, GRAPH_NODE, GRAPH_SIZE, GRAPH_TOO_LARGE, GRAPH_WORD
from chevalet.lexicon.limits import MOST_WORDS

LONGEST_WORD = 63

COMPILED: bool = bits.compiled()

_SIZES = struct.Struct("<II")


_SINGLE_BYTES = tuple(bytes([code]) for code in range(MOST_LETTERS + 1))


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

    open_masks: bits.Array

    def __init__(self) -> None:
        bits.allocate(self)
        self.masks = array("Q")
        self.arcs = array("I")
        self.closed: dict[tuple[int, ...], int] = {}
        self.last_word = b""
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
            if not 0 < letter <= MOST_LETTERS:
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


class WordGraph:
    """An immutable set of words, each of 1 to 63 letter codes from 1 to 63.

    A node is a number. Its mask has a bit for each letter that leaves it, and bit 0 if a word ends
    there. Its arcs, one for each of those letters in order, lead to lower nodes; the root is last.

    Every graph is checked as it is made, which is what lets compiled code walk it with no bounds
    checks. The methods that take a node trust it to have come from `root` or `child`.

    Attributes:
        root: The node where every word starts.
        letters_used: The mask of the letters that occur in the graph.
        tables: Where the play generator keeps what it derives from the words, by their length.
        generators: Those that are not in use, kept so that their buffers are allocated once.
    """

    def __init__(self, masks: bytes, arcs: bytes) -> None:
        """Check a graph given as 64-bit masks and 32-bit arcs, in this machine's byte order."""
        nodes = len(masks) // 8
        if nodes == 0:
            raise GRAPH_SIZE()
        self._buffers = (
            bytearray(masks),
            bytearray(arcs),
            bytearray(4 * nodes),
            bytearray(8 * nodes),
        )
        self._masks = bits.uint64s(self._buffers[0])
        self._arcs = bits.uint32s(self._buffers[1])
        self._first_arcs = bits.uint32s(self._buffers[2])
        self._lengths = bits.uint64s(self._buffers[3])
        self.root = nodes - 1
        self.letters_used = 0
        self.tables: list[Any] = [None] * (LONGEST_WORD + 1)
        self.generators: list[Any] = []
        self._locate_arcs(len(arcs) // 4)
        self._count = self._check_nodes()

    @staticmethod
    def from_words(words: Iterable[bytes]) -> "WordGraph":
        """Build the graph of words given in any order, with or without repeats."""
        masks, arcs = minimal_graph(words)
        return WordGraph(masks.tobytes(), arcs.tobytes())

    @staticmethod
    def from_bytes(data: bytes) -> "WordGraph":
        """Read what `to_bytes` wrote."""
        if len(data) < _SIZES.size:
            raise GRAPH_SIZE()
        nodes, arcs = _SIZES.unpack_from(data)
        middle = _SIZES.size + 8 * nodes
        if len(data) != middle + 4 * arcs:
            raise GRAPH_SIZE()
        masks = _little_endian("Q", data[_SIZES.size : middle])
        return WordGraph(masks, _little_endian("I", data[middle:]))

    def to_bytes(self) -> bytes:
        """The numbers of nodes and arcs, the masks, then the arcs, all little-endian.

        The same words always build the same bytes.
        """
        masks = _little_endian("Q", self._buffers[0])
        arcs = _little_endian("I", self._buffers[1])
        return _SIZES.pack(len(masks) // 8, len(arcs) // 4) + masks + arcs

    def letters(self, node: int) -> int:
        """The mask of the letters that leave a node: bit 1 for code 1, and so on."""
        return self._masks[node] >> 1 << 1

    def ends_word(self, node: int) -> bool:
        """Whether the letters that lead to a node are a word."""
        return self._masks[node] & 1 != 0

    def lengths(self, node: int) -> int:
        """The mask that has bit n if some word ends n letters after a node."""
        return self._lengths[node]

    def child(self, node: int, letter: int) -> int:
        """The node that a letter leads to, or -1 if it leads nowhere or is no letter."""
        letters = self._masks[node] >> 1
        if not 0 < letter <= MOST_LETTERS or not letters & bits.bit(letter - 1):
            return -1
        return self._arcs[self._first_arcs[node] + bits.count(letters & bits.below(letter - 1))]

    def nth_child(self, node: int, rank: int) -> int:
        """The node behind a node's first letter (rank 0), its second, and so on."""
        return self._arcs[self._first_arcs[node] + rank]

    def follow(self, node: int, word: bytes) -> int:
        """The node that some letters lead to, or -1."""
        for letter in word:
            node = self.child(node, letter)
            if node < 0:
                break
        return node

    def follow_tiles(self, node: int, tiles: memoryview, count: int) -> int:
        """The node that some board codes lead to, or -1."""
        for at in range(count):
            node = self.child(node, tiles[at] & MOST_LETTERS)
            if node < 0:
                break
        return node

    def hooks(self, node: int, tiles: memoryview, count: int) -> int:
        """The mask of the letters that lead from a node, then by some board codes, to a word."""
        letters = self.letters(node) if self.lengths(node) >> count & 2 else 0
        hooks = rank = 0
        while letters:
            end = self.follow_tiles(self.nth_child(node, rank), tiles, count)
            if end >= 0 and self.ends_word(end):
                hooks |= bits.bit(bits.lowest(letters))
            letters &= letters - 1
            rank += 1
        return hooks

    def has(self, word: bytes) -> bool:
        """Whether this is one of the words."""
        node = self.follow(self.root, word)
        return node >= 0 and self.ends_word(node)

    def __contains__(self, word: bytes) -> bool:
        return self.has(word)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[bytes]:
        """The words, in the order of their codes."""
        pending = [(self.root, b"")]
        while pending:
            node, prefix = pending.pop()
            if self.ends_word(node):
                yield prefix
            self._push_children(node, prefix, pending)

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return _unpickle, (self.to_bytes(),)

    def _push_children(self, node: int, prefix: bytes, pending: list[tuple[int, bytes]]) -> None:
        letters = self.letters(node)
        for rank in range(bits.count(letters) - 1, -1, -1):
            letter = bits.highest(letters)
            letters ^= bits.bit(letter)
            pending.append((self.nth_child(node, rank), prefix + _SINGLE_BYTES[letter]))

    def _locate_arcs(self, declared: int) -> None:
        arcs = 0
        for node in range(self.root + 1):
            self._first_arcs[node] = arcs
            self.letters_used |= self.letters(node)
            arcs += bits.count(self.letters(node))
            if arcs > declared:
                raise GRAPH_SIZE()
        if arcs != declared:
            raise GRAPH_SIZE()

    def _check_nodes(self) -> int:
        """Fill in the lengths, children first, and return the number of words."""
        buffer = bytearray(4 * (self.root + 1))
        counts = bits.uint32s(buffer)
        most_words = MOST_WORDS
        too_long = bits.bit(LONGEST_WORD)
        for node in range(self.root + 1):
            words = lengths = self._masks[node] & 1
            for rank in range(bits.count(self.letters(node))):
                child = self._arcs[self._first_arcs[node] + rank]
                if child >= node:
                    raise GRAPH_CYCLE(node=node)
                if self._lengths[child] == 0 or self._lengths[child] & too_long:
                    raise GRAPH_NODE(node=child)
                words += counts[child]
                lengths |= self._lengths[child] << 1
            # A graph of a few bytes can hold more words than any memory could index.
            if words > most_words:
                raise GRAPH_TOO_LARGE(most=MOST_WORDS)
            counts[node] = words
            self._lengths[node] = lengths
        if self.ends_word(self.root):
            raise GRAPH_NODE(node=self.root)
        return counts[self.root]


def _unpickle(data: bytes) -> WordGraph:
    return WordGraph.from_bytes(data)


def _little_endian(typecode: str, data: bytes | bytearray) -> bytes:
    """Convert between this machine's byte order and the stored one, either way."""
    numbers = array(typecode, data)
    if sys.byteorder == "big":  # pragma: no cover
        numbers.byteswap()
    return numbers.tobytes()
