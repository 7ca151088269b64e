"""Turn the equities of random racks into the values of leaves.

A leave is worth the mean equity of the racks that hold it. Single tiles and pairs are seen often
enough to be taken as measured. A longer leave is pulled towards what its parts predict, the more so
the less it was seen, and is listed only if the prediction from pairs would often mislead.
"""

from itertools import combinations, combinations_with_replacement
from math import comb, factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chevalet.bots.leaves import vowel_codes
from chevalet.core.tiles import FRENCH

RACK = 7
KINDS = len(FRENCH.counts)
LISTED = 30_000
#: The number of sightings at which a leave's own mean counts as much as its prediction.
TRUST = 60

Codes = NDArray[np.uint8]
Numbers = NDArray[np.float64]

_CHOOSE = np.array([[comb(code + at, at + 1) for code in range(KINDS)] for at in range(RACK)])
# The English tiles have the same letters and vowels.
_IS_VOWEL = np.isin(np.arange(KINDS), list(vowel_codes(FRENCH.alphabet)))


class Level(NamedTuple):
    """Every leave of one size, in the order of `index`."""

    leaves: Codes
    totals: Numbers
    counts: Numbers


def index(leaves: Codes) -> NDArray[np.int64]:
    """Number each row of sorted codes among the multisets of its size."""
    return np.sum([_CHOOSE[at][leaves[:, at]] for at in range(leaves.shape[1])], axis=0)


def parts(leaves: Codes) -> list[NDArray[np.int64]]:
    """For each tile in turn, the index of each leave without it."""
    return [index(np.delete(leaves, at, axis=1)) for at in range(leaves.shape[1])]


def measure(racks: Codes, equities: Numbers) -> dict[int, Level]:
    """Credit each rack's equity to every leave that it holds."""
    levels = {}
    above = Level(racks, equities, np.ones(len(racks)))
    for size in range(RACK - 1, 0, -1):
        leaves = np.array(list(combinations_with_replacement(range(KINDS), size)), np.uint8)
        leaves = leaves[np.argsort(index(leaves))]
        below = parts(above.leaves)
        totals = np.sum([np.bincount(at, above.totals, len(leaves)) for at in below], axis=0)
        counts = np.sum([np.bincount(at, above.counts, len(leaves)) for at in below], axis=0)
        above = Level(leaves, totals, counts)
        # The tiles that a leave lacks were taken away in every order.
        orders = factorial(RACK - size)
        levels[size] = Level(leaves, totals / orders, counts / orders)
    return levels


def from_pairs(leaves: Codes, singles: Numbers, synergies: Numbers) -> Numbers:
    pairs = combinations(range(leaves.shape[1]), 2)
    return singles[leaves].sum(axis=1) + sum(synergies[index(leaves[:, pair])] for pair in pairs)


def shrink(level: Level, expected: Numbers, hints: list[Numbers]) -> Numbers:
    """Return how far each leave departs from `expected`, given hints from shorter leaves."""
    surplus = level.totals - level.counts * expected
    predicted = np.zeros(len(expected))
    if hints:
        columns = np.stack(hints, axis=1)
        weights = np.linalg.lstsq((columns.T * level.counts) @ columns, columns.T @ surplus)[0]
        predicted = columns @ weights
    return (surplus + TRUST * predicted) / (level.counts + TRUST)


def fit(racks: Codes, equities: Numbers) -> tuple[dict[bytes, float], dict[tuple[int, int], float]]:
    """Return the leaves to list, and the value of each balance of vowels and consonants."""
    levels = measure(racks, equities)
    singles = shrink(levels[1], np.zeros(KINDS), [])
    apart = singles[levels[2].leaves].sum(axis=1)
    synergies = shrink(levels[2], apart, [])
    values = dict(zip(map(bytes, levels[1].leaves), singles, strict=True))
    seen = levels[2].counts > 0
    values |= zip(map(bytes, levels[2].leaves[seen]), (apart + synergies)[seen], strict=True)
    balance, contenders = {}, []
    hints: list[Numbers] = []
    for size in range(3, RACK):
        level = levels[size]
        vowels = _IS_VOWEL[level.leaves].sum(axis=1)
        shapes = 10 * vowels + (level.leaves > 0).sum(axis=1) - vowels
        expected = from_pairs(level.leaves, singles, synergies)
        surplus = np.bincount(shapes, level.totals - level.counts * expected)
        by_shape = surplus / (np.bincount(shapes, level.counts) + TRUST)
        # Leaves of several sizes share a shape when they hold blanks; those with none decide.
        balance |= {(v, size - v): by_shape[9 * v + size] for v in range(size + 1)}
        expected += np.array([balance.get(divmod(x, 10), 0.0) for x in range(100)])[shapes]
        below = parts(level.leaves)
        hints = [np.sum([hint[at] for at in below], axis=0) for hint in hints[:2]]
        departure = shrink(level, expected, hints)
        hints.insert(0, departure)
        # A poor leave is seldom kept, so an error in its value seldom changes a move.
        appeal = np.exp(np.minimum(expected + np.maximum(departure, 0), 0) / 8)
        stakes = level.counts * departure**2 * appeal
        for at in np.argsort(-stakes, kind="stable")[:LISTED]:
            contenders.append((-stakes[at], bytes(level.leaves[at]), expected[at] + departure[at]))
    values |= {leave: value for _, leave, value in sorted(contenders)[:LISTED]}
    return values, balance
