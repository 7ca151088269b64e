"""Read a word list written as text: a word on each line, and perhaps a definition after it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from chevalet.core.tables import DELIMITERS, find_delimiter, read_table
from chevalet.core.text import split_lines
from chevalet.lexicon import faults, limits
from chevalet.lexicon.entries import ListEntry, Skipped

_LINE = re.compile(r'[\s;,|\ufeff"]*+([^\s;,|:"]*+)([\s;,|:]*+)(.*)', re.DOTALL)
_FIELD = re.compile(r'[^\s;,|"]+')
_WORD_NAMES = frozenset({"word", "words", "mot", "mots"})
_DEFINITION_NAMES = frozenset({"definition", "definitions", "définition", "définitions"})
#: How many lines show the shape of a list.
_SAMPLE = 200
_MOST_TITLES = 10


class _Row(NamedTuple):
    """A line of the list. `is_prose` is whether only a space parts its word from the rest."""

    number: int
    word: str
    rest: str = ""
    is_prose: bool = False


def read_entries(text: str) -> Iterator[ListEntry | Skipped]:
    """List the entries of a text, and the titles and proper nouns that are not entries."""
    lines = _split_lines(text)
    delimiter, column = _find_words(lines)
    rows = _rows(lines, delimiter, column)
    head = list(islice(rows, _SAMPLE))
    _refuse_words_side_by_side(head, lines)
    titles = _titles([row for row in head if row.word])
    yield from (Skipped(number, _tidy(lines[number - 1]), "title") for number in titles)
    body = [*(row for row in head if row.number not in titles), *rows]
    is_lower_case = _is_lower_case(body)
    for number, word, rest, _ in body:
        if is_lower_case and word[:1].isupper() and " " not in word:
            yield Skipped(number, word, "proper-noun")
        else:
            yield number, word, rest and _tidy(rest)


def _split_lines(text: str) -> list[str]:
    if "\0" in text:
        raise faults.NOT_A_WORD_LIST()
    if text.count("\n") + text.count("\r") - text.count("\r\n") > limits.MOST_WORDS:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    lines = split_lines(text)
    if len(longest := max(lines, key=len)) > limits.LONGEST_LINE:
        raise faults.LIST_LINE_TOO_LONG(line=lines.index(longest) + 1, limit=limits.LONGEST_LINE)
    return lines


def _find_words(lines: list[str]) -> tuple[str, int]:
    """Return the table's delimiter and the column of its words, or no delimiter for plain text."""
    delimiter = find_delimiter(lines)
    rows = read_table(lines[:_SAMPLE] if delimiter else [], delimiter)
    table = [(x, cells) for x, cells in rows if len(cells) > 1 and "".join(cells).strip()]
    filled = [[at for at, cell in enumerate(cells) if cell.strip()] for _, cells in table]
    column = sorted(places[0] for places in filled)[(len(table) - 1) // 2] if table else 0
    phrases = sum(len("".join(cells[column : column + 1]).split()) > 1 for _, cells in table)
    if 2 * phrases <= len(table):
        return delimiter, column
    if len(table) > 2 and delimiter != "," and all(x[-1].strip().isalpha() for _, x in table):
        raise faults.WORDS_NOT_FIRST(line=table[0][0])
    # The delimiter is only the punctuation of the definitions.
    return "", 0


def _rows(lines: list[str], delimiter: str, column: int) -> Iterator[_Row]:
    table = read_table(lines, delimiter) if delimiter else enumerate(([x] for x in lines), 1)
    for number, cells in table:
        if len(cells) > column + 1 or (column and len(cells) > column):
            word, rest = cells[column].strip(), delimiter.join(cells[column + 1 :]).strip()
            is_prose = False
        elif cells[0].isalpha():
            yield _Row(number, cells[0])
            continue
        elif match := _LINE.fullmatch(" ".join(cells)):
            word, gap, rest = match.groups()
            is_prose = set(DELIMITERS).isdisjoint(gap)
        rest = "" if rest.startswith("#") or not rest.strip(DELIMITERS + '"') else rest
        if (word or rest) and not word.startswith("#"):
            yield _Row(number, word, rest, is_prose)


def _tidy(text: str) -> str:
    """Remove the padding, the empty cells and the quotes that a spreadsheet adds."""
    text = " ".join(text.split()).strip(" ;,|")
    return text[1:-1].replace('""', '"').strip() if text[:1] == text[-1:] == '"' else text


def _case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[:1].isupper() else "lower"


def _cases(rows: Iterable[_Row]) -> Counter[str]:
    return Counter(_case(row.word) for row in rows)


def _is_lower_case(rows: list[_Row]) -> bool:
    """Whether capitals are the exception, so that they mark names and acronyms."""
    cases = _cases(rows)
    return cases["lower"] >= max(cases["capitalised"], 2 * cases["upper"])


def _titles(head: list[_Row]) -> list[int]:
    """Return the numbers of the lines above the first entry."""
    top = head[:_MOST_TITLES]
    for count, (number, word, rest, is_prose) in enumerate(top, 1):
        name, *others = _FIELD.findall(f"{word} {rest}".lower()) or [""]
        if not is_prose and name in _DEFINITION_NAMES and _WORD_NAMES.intersection(others):
            raise faults.WORDS_NOT_FIRST(line=number)
        if name in _WORD_NAMES and others and others[0] in _DEFINITION_NAMES:
            return [row.number for row in top[:count]]
    titles = []
    for count, row in enumerate(head[:-1][:_MOST_TITLES], 1):
        if _is_title(row, head[count:]):
            titles.append(row.number)
        elif row.word.isalpha():
            break
    return titles


def _is_title(row: _Row, below: list[_Row]) -> bool:
    """Whether a line differs from those below it as a title or a row of column names does."""
    number, word, rest, is_prose = row
    cases = _cases(below)
    usual_case = cases.most_common(1)[0][0]
    has_other_case = _case(word) != usual_case
    first, last = below[0].number, below[-1].number
    is_set_apart = first > number + 1 and last - first < 2 * (len(below) - 1)
    if word.lower() in _WORD_NAMES and (has_other_case or _breaks_the_order(word, below)):
        return True
    if not rest:
        is_over_capitals = cases["upper"] == len(below) > 3 and word[0].isupper()
        return " " in word or (has_other_case and (is_set_apart or is_over_capitals))
    if not is_prose:
        return _case(word) == "capitalised" and usual_case == "upper"
    if has_other_case or (is_set_apart and _breaks_the_order(word, below)):
        return True
    if rest.isupper() and rest.count(" ") > 1 and not any(x.rest.isupper() for x in below):
        return True
    # Otherwise it is a sentence, unless the lines below are also a word and some prose.
    defined = Counter(x.is_prose for x in below if x.rest)
    return defined[True] <= defined[False] and not (word.isupper() and not rest.isupper())


def _breaks_the_order(word: str, below: list[_Row]) -> bool:
    """Whether the lines below are sorted, too many to be so by chance, and the word is not."""
    initial, *initials = [normalize("NFD", x.lower())[0] for x in (word, *(x.word for x in below))]
    return len(initials) > 3 and initials == sorted(initials) and initial > initials[0]


def _refuse_words_side_by_side(head: list[_Row], lines: list[str]) -> None:
    """Refuse a list that would silently lose all but the first word of each line."""
    fields = [field for row in head for field in _FIELD.findall(lines[row.number - 1])]
    if len(fields) < 3 * len(head) or not "".join(fields).isalpha():
        return
    if len({_case(field) for field in fields}) > 1:
        return
    is_row_of_cells = not head[0].is_prose and not set(DELIMITERS).isdisjoint(head[0].rest)
    is_one_row = len(head) == 1 and (is_row_of_cells or (len(fields) > 3 and fields[0].isupper()))
    if is_one_row or (fields == sorted(fields) and len(fields) > 4):
        raise faults.SEVERAL_WORDS_ON_A_LINE(line=head[0].number)
