"""The lines of a word list, each split into its word and the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chevalet.core.tables import DELIMITERS, find_delimiter, read_table
from chevalet.core.text import split_lines, without_accents
from chevalet.lexicon import faults, limits

#: How many lines show the shape of a list.
SAMPLE = 200
MOST_TITLES = 10

#: What the column of words, and that of definitions, may be headed with.
WORD_NAMES = {"word", "words", "mot", "mots", "terme", "termes", "term", "entree", "entry", "forme"}
OTHER_NAMES = {"definition", "definitions", "sens", "signification", "meaning", "gloss"}

_LINE = re.compile(r'[\s;,|\ufeff"]*+([^\s;,|:="]*+)([\s;,|:=]*+)(.*)', re.DOTALL)


class Row(NamedTuple):
    """A line of the list. `is_prose` is whether only a space parts its word from the rest."""

    number: int
    word: str
    rest: str = ""
    is_prose: bool = False


def split_list(text: str) -> list[str]:
    if "\0" in text:
        raise faults.NOT_A_WORD_LIST()
    if text.count("\n") + text.count("\r") - text.count("\r\n") > limits.MOST_WORDS:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    lines = split_lines(text)
    if len(longest := max(lines, key=len)) > limits.LONGEST_LINE:
        raise faults.LIST_LINE_TOO_LONG(line=lines.index(longest) + 1, limit=limits.LONGEST_LINE)
    return lines


def name_in(cell: str) -> str:
    """Return a cell as the names of columns are compared."""
    return without_accents(cell).strip(' "').lower()


def read_rows(lines: list[str], delimiter: str | None) -> Iterator[Row]:
    """Yield the rows that are neither empty nor comments."""
    is_given = delimiter is not None
    delimiter = (find_delimiter(lines) if delimiter is None else delimiter).strip(" ")
    column = _word_column(lines[:SAMPLE], delimiter, is_given) if delimiter else None
    table = enumerate(([x] for x in lines), 1) if column is None else read_table(lines, delimiter)
    for number, cells in table:
        if column is not None and len(cells) > max(1, column):
            others = cells[column + 1 :] if any(cells[column + 1 :]) else cells[:column]
            word, rest, is_prose = cells[column].strip(), delimiter.join(others).strip(), False
            word = word or "".join(cell for cell in cells[:1] if cell.startswith("#"))
        elif cells[0].isalpha():
            yield Row(number, cells[0])
            continue
        elif match := _LINE.fullmatch(" ".join(cells)):
            word, gap, rest = match.groups()
            is_prose = set(DELIMITERS + "=").isdisjoint(gap)
        rest = "" if rest.startswith("#") or not rest.strip(DELIMITERS + '"') else rest
        if (word or rest) and not word.startswith("#"):
            yield Row(number, word, rest, is_prose)


def _word_column(lines: list[str], delimiter: str, is_given: bool) -> int | None:
    """Return the column of the words, or None if the delimiter is only punctuation."""
    rows = read_table(lines, delimiter)
    table = [(line, cells) for line, cells in rows if len(cells) > 1 and "".join(cells).strip()]
    for _, cells in table[:MOST_TITLES]:
        names = list(map(name_in, cells))
        if not OTHER_NAMES.isdisjoint(names) and not WORD_NAMES.isdisjoint(names):
            return next(at for at, name in enumerate(names) if name in WORD_NAMES)
    firsts = [next(at for at, cell in enumerate(cells) if cell.strip()) for _, cells in table]
    column = sorted(firsts)[(len(table) - 1) // 2] if table else 0
    phrases = sum(len("".join(cells[column : column + 1]).split()) > 1 for _, cells in table)
    if 2 * phrases <= len(table):
        return column
    if len(table) > 2 and delimiter != "," and all(x[-1].strip().isalpha() for _, x in table):
        raise faults.WORDS_NOT_FIRST(line=table[0][0])
    return column if is_given else None
