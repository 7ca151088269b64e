"""Word searches, on letter codes."""

from collections.abc import Container

from attrs import frozen

from chevalet.core.alphabet import AS_LETTERS, Alphabet
from chevalet.core.checks import as_int, check_type, quote
from chevalet.lexicon import faults
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.graph_builder import LONGEST_WORD
from chevalet.lexicon.limits import MOST_WORDS
from chevalet.lexicon.walk import Walk

ANY_LETTER = b"\0"
_EVERY = 2**64 - 1


@frozen
class Pattern:
    """Squares that each hold a letter or `ANY_LETTER`, and the places of the stars between them."""

    squares: bytes
    stars: frozenset[int] = frozenset()

    @classmethod
    def parse(cls, text: str, alphabet: Alphabet) -> "Pattern":
        first, *others = check_type("pattern", text, str).strip().split("*")
        squares, stars = bytearray(alphabet._read_tiles(first, as_word=True)), set()
        for piece in others:
            stars.add(len(squares))
            squares += alphabet._read_tiles(piece, as_word=True)
        return cls(bytes(squares).translate(AS_LETTERS), frozenset(stars))


ANY_WORD = Pattern(b"", frozenset({0}))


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
        walk.draw_from(tiles + pattern.squares.replace(ANY_LETTER, b""))
    return walk.run()


def anagrams(graph: WordGraph, tiles: bytes) -> list[bytes]:
    """List the words that use all the tiles."""
    return find(graph, ANY_WORD, tiles=tiles, lengths=length_mask(len(tiles)))


def cousins(graph: WordGraph, word: bytes) -> list[bytes]:
    """List the words that differ from this one by exactly one letter."""
    places = range(min(len(word), LONGEST_WORD))
    patterns = (Pattern(word[:at] + ANY_LETTER + word[at + 1 :]) for at in places)
    return sorted({found for pattern in patterns for found in find(graph, pattern)} - {word})
