"""How likely a word's tiles are to be drawn from a full bag."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod

from chevalet.core import TileSet


def combinations(words: Sequence[bytes], tile_set: TileSet) -> list[int]:
    """Count the sets of tiles that spell each word, with blanks for any of its letters."""
    counts = []
    for word in words:
        width, blanks, letters = _polynomials(tile_set.counts, len(word))
        product = prod([letters[code][word.count(code)] for code in set(word)], start=blanks)
        counts.append(product >> width * tile_set.counts[0] & (1 << width) - 1)
    return counts


def by_probability(words: Sequence[bytes], tile_set: TileSet) -> list[bytes]:
    """Sort words from the likeliest draw down. Equals keep their order."""
    draws = {size: comb(len(tile_set), size) or 1 for size in set(map(len, words))}
    counts = zip(words, combinations(words, tile_set), strict=True)
    chances = {word: count / draws[len(word)] for word, count in counts}
    return sorted(words, key=chances.__getitem__, reverse=True)


@lru_cache(maxsize=128)
def _polynomials(counts: tuple[int, ...], size: int) -> tuple[int, int, list[list[int]]]:
    """Return a width, the blanks' polynomial, and each letter's for each number of its copies.

    In a letter's, the coefficient of x**k is the ways to draw all but k of the copies. In the
    blanks', it is the ways to draw all but k of the blanks. So in their product, that of x**blanks
    counts the draws in which blanks make up for just what is lacking. Each polynomial is one whole
    number, with x = 2**width, which multiplies far faster than a list.
    """
    blanks = counts[0]
    width = size * sum(counts).bit_length() + blanks + 1

    def lacking(count: int, copies: int) -> int:
        return sum(comb(count, copies - k) << width * k for k in range(min(copies, blanks) + 1))

    letters = [[lacking(count, copies) for copies in range(size + 1)] for count in counts]
    return width, lacking(blanks, blanks), letters
