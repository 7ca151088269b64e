"""Word searches, on letter codes. Each is a depth-first walk of the word graph."""

from collections.abc import Container

from chevalet._base import bits
from chevalet._base.checks import as_int, quote
from chevalet.core.alphabet import MOST_LETTERS
from chevalet.lexicon import faults
from chevalet.lexicon.graph import LONGEST_WORD, WordGraph
from chevalet.lexicon.limits import MOST_WORDS
from chevalet.lexicon.patterns import ANY_LETTER, ANY_WORD, Pattern

_EVERY = 2**64 - 1


def length_mask(length: int | Container[int] | None) -> int:
    """Turn a length, several or any into a mask."""
    if length is None:
        return _EVERY
    if (size := as_int(length)) is not None:
        return 1 << size if 0 <= size <= LONGEST_WORD else 0
    if not isinstance(length, Container) or isinstance(length, str | bytes):
        raise faults.BAD_LENGTH(value=quote(length))
    return sum(1 << size for size in range(LONGEST_WORD + 1) if size in length)


def find(
    graph: WordGraph,
    pattern: Pattern,
    *,
    tiles: bytes | None = None,
    lengths: int = _EVERY,
    containing: bytes = b"",
    excluding: bytes = b"",
    limit: int = MOST_WORDS,
) -> list[bytes]:
    """List the words that fit a pattern, in order. Only its open squares take from the tiles."""
    size = len(pattern.squares)
    if max(size, len(containing)) > LONGEST_WORD:
        return []
    lengths &= _EVERY << size if pattern.stars else 1 << size
    letters = _EVERY
    for letter in excluding:
        letters &= ~(1 << letter)
    walk = Walk(graph, lengths, letters, limit)
    walk.match(pattern.squares, sum([1 << star for star in pattern.stars]))
    walk.require(containing)
    if tiles is not None:
        walk.draw_from(tiles + pattern.given)
    return walk.run()


def anagrams(graph: WordGraph, tiles: bytes) -> list[bytes]:
    """List the words that use all the tiles."""
    return find(graph, ANY_WORD, tiles=tiles, lengths=length_mask(len(tiles)))


def cousins(graph: WordGraph, word: bytes) -> list[bytes]:
    """List the words that differ from this one by exactly one letter."""
    places = range(min(len(word), LONGEST_WORD))
    patterns = (Pattern.of(word[:at] + ANY_LETTER + word[at + 1 :]) for at in places)
    return sorted({found for pattern in patterns for found in find(graph, pattern)} - {word})


class Walk:
    """One search. It accepts every word until `match`, `draw_from` or `require` narrows it.

    Letters are codes, and sets of letters or of lengths are masks.
    """

    # The pattern runs as a set of states: bit n means that n of its squares are matched.
    _advances: bits.Array
    _held: bits.Array
    _wanted: bits.Array

    def __init__(self, graph: WordGraph, lengths: int, letters: int, limit: int) -> None:
        bits.allocate(self)
        self._graph = graph
        self._lengths = lengths
        self._letters = letters
        self._limit = limit
        self._found: list[bytes] = []
        self._word = bytearray(LONGEST_WORD + 1)
        self._loops = 1
        self._matched = 1
        # With no rack, it is as if there were a blank for every letter.
        self._held_letters = 0
        self._blanks = LONGEST_WORD + 1
        self._missing = 0

    def match(self, squares: tuple[int, ...], loops: int) -> None:
        """Keep to a pattern of up to 63 squares, each a set of letters.

        Bit n of `loops` lets any run of letters come after the first n squares.
        """
        self._loops = loops
        self._matched = bits.bit(len(squares))
        for at in range(len(squares)):
            letters = squares[at]
            while letters:
                self._advances[bits.lowest(letters)] |= bits.bit(at)
                letters &= letters - 1

    def draw_from(self, tiles: bytes) -> None:
        """Keep to the words that these tiles can spell, 0 being a blank."""
        for tile in tiles:
            self._held[tile & MOST_LETTERS] += 1
            self._held_letters |= bits.bit(tile & MOST_LETTERS)
        self._blanks = self._held[0]

    def require(self, letters: bytes) -> None:
        """Keep to the words that hold all of up to 63 letters, as often as they are given."""
        for letter in letters:
            self._wanted[letter & MOST_LETTERS] += 1
            self._missing += 1

    def run(self) -> list[bytes]:
        """The words, in order."""
        self._visit(self._graph.root, 0, 1, self._held_letters, self._blanks, self._missing)
        return self._found

    def _visit(
        self, node: int, depth: int, states: int, held: int, blanks: int, missing: int
    ) -> None:
        endings = self._graph.lengths(node) & (self._lengths >> depth) & ~bits.below(missing)
        if not endings or len(self._found) >= self._limit:
            return
        if endings & 1 and states & self._matched:
            self._found.append(bytes(self._word[:depth]))
        choices = self._graph.letters(node) & self._letters
        if not blanks:
            choices &= held
        while choices:
            letter = bits.lowest(choices)
            choices &= choices - 1
            after = (states & self._advances[letter]) << 1 | (states & self._loops)
            if not after:
                continue
            self._word[depth] = letter
            # A real tile is never worse than a blank, so each word is reached once.
            is_blank = self._held[letter] <= 0
            self._held[letter] -= 1
            self._wanted[letter] -= 1
            self._visit(
                self._graph.child(node, letter),
                depth + 1,
                after,
                held if self._held[letter] > 0 else held & ~bits.bit(letter),
                blanks - is_blank,
                missing - (self._wanted[letter] >= 0),
            )
            self._held[letter] += 1
            self._wanted[letter] += 1
