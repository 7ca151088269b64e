"""Size limits. The largest word list in use, the Polish one, has 3 million words in 50 MB."""

MOST_BYTES = 128 * 2**20
"""The size of a file, and of what it decompresses to."""

MOST_WORDS = 5_000_000
"""The words of a lexicon, and the lines of a list."""

LONGEST_LINE = 20_000
"""The characters of a word and its definition."""


def most_letters(size: int) -> int:
    """Return how many letters a graph of this many bytes may spell: 10 times a real one."""
    return 2_000_000 + 500 * size
