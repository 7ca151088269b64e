"""Which words are everyday ones, and which are not to be played in company."""

import lzma
from functools import cache
from importlib.resources import files

from chevalet.lexicon import Lexicon

#: A lexicon is taken to be French if it holds most of this many commonest French words.
_SAMPLE = 200


@cache
def french_ranks() -> dict[str, int]:
    """Return the place of each word that Lexique rates, from 0 for the most frequent."""
    words = lzma.decompress(_data("frequencies-1.txt.xz")).decode().splitlines()[1:]
    return {word: rank for rank, word in enumerate(words)}


def is_french(lexicon: Lexicon) -> bool:
    return sum(word in lexicon for word in _commonest()) > 0.8 * _SAMPLE


def is_offensive(word: str) -> bool:
    words, stems = _offensive()
    return word in words or word.startswith(stems)


@cache
def _commonest() -> list[str]:
    return list(french_ranks())[:_SAMPLE]


@cache
def _offensive() -> tuple[frozenset[str], tuple[str, ...]]:
    lines = _data("offensive-1.txt").decode().splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return frozenset(entries), tuple(entry[:-1] for entry in entries if entry.endswith("*"))


def _data(name: str) -> bytes:
    return files(__package__).joinpath("data", name).read_bytes()
