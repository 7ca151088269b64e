"""Which letters may go on an empty square, with a cache since the same few words keep coming."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen import structs

_CACHE_BITS = 11
#: The most squares whose letters, at 6 bits each, make an exact key.
_LONGEST_CACHED = 10


class CrossChecker:
    """Looks up the tiles around a square in the word graph.

    Attributes:
        unconstrained: The answer for a square with no tile beside it.
    """

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self._key_buffer = bytearray(8 << _CACHE_BITS)
        self._keys = bits.uint64s(self._key_buffer)
        self._answer_buffer = structs.cross_check_buffer(1 << _CACHE_BITS)
        self._answers = structs.cross_checks(self._answer_buffer)
        letters, lengths = graph.letters_used, graph.lengths(graph.root)
        self.unconstrained = structs.CrossCheck(letters, letters, lengths >> 2 << 2)

    def check(self, tiles: memoryview, gap: int, length: int) -> structs.CrossCheck:
        """Answer for `length` squares that are all filled but the one at index `gap`."""
        if length > _LONGEST_CACHED:
            return self._look_up(tiles, gap, length)
        key = 1
        for at in range(length):
            key = key << 6 | tiles[at] & 63
        entry = bits.mix(key) >> 64 - _CACHE_BITS
        if self._keys[entry] != key:
            self._keys[entry] = key
            self._answers[entry] = self._look_up(tiles, gap, length)
        return self._answers[entry]

    def _look_up(self, tiles: memoryview, gap: int, length: int) -> structs.CrossCheck:
        node = self._graph.follow_tiles(self._graph.root, tiles, gap)
        if node < 0:
            return structs.CrossCheck(0, 0, 0)
        hooks = self._graph.hooks(node, bits.skip8(tiles, gap + 1), length - gap - 1)
        return structs.CrossCheck(
            hooks, self._graph.letters(node), self._graph.lengths(node) << gap
        )
