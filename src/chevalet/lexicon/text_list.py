"""Read a word list written as text: a word on each line, and perhaps a definition after it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from chevalet.core.tables import DELIMITERS
from chevalet.core.text import without_accents
from chevalet.lexicon import faults
from chevalet.lexicon.entries import ListEntry, Skipped
from chevalet.lexicon.list_rows import (
    MOST_TITLES,
    OTHER_NAMES,
    SAMPLE,
    WORD_NAMES,
    Row,
    name_in,
    read_rows,
    split_list,
)

_FIELD = re.compile(r'[^\s;,|"]+')


def read_entries(
    text: str, header: bool | None, delimiter: str | None
) -> Iterator[ListEntry | Skipped]:
    """List the entries of a text, and the titles and proper nouns that are not entries."""
    lines = split_list(text)
    rows = read_rows(lines, delimiter)
    head = list(islice(rows, SAMPLE))
    titles = [] if header is False else _titles(head)
    has_names = any(row.number in titles and _is_heading(row) for row in head)
    if header and not has_names:
        titles += [row.number for row in head if row.number not in titles][:1]
    yield from (Skipped(number, _tidy(lines[number - 1]), "title") for number in titles)
    head = [row for row in head if row.number not in titles]
    _refuse_draws(head)
    if delimiter is None and not (header or has_names):
        _refuse_words_side_by_side(head, lines)
    body = [*head, *rows]
    is_lower_case = _is_lower_case(body)
    for number, word, rest, _ in body:
        if is_lower_case and word[:1].isupper() and " " not in word:
            yield Skipped(number, word, "proper-noun")
        else:
            yield number, word, rest and _tidy(rest)


def _tidy(text: str) -> str:
    """Remove the padding, the empty cells and the quotes that a spreadsheet adds."""
    text = " ".join(text.split()).strip(" ;,|")
    return text[1:-1].replace('""', '"').strip() if text[:1] == text[-1:] == '"' else text


def _case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[:1].isupper() else "lower"


def _cases(rows: Iterable[Row]) -> Counter[str]:
    return Counter(_case(row.word) for row in rows)


def _is_lower_case(rows: list[Row]) -> bool:
    """Whether capitals are the exception, so that they mark names and acronyms."""
    cases = _cases(rows)
    return cases["lower"] >= max(cases["capitalised"], 2 * cases["upper"])


def _titles(head: list[Row]) -> list[int]:
    """Return the numbers of the lines above the first entry."""
    top = head[:MOST_TITLES]
    for count, row in enumerate(top, 1):
        others = _FIELD.findall(name_in(row.rest))
        if name_in(row.word) in WORD_NAMES and others and others[0] in OTHER_NAMES:
            return [row.number for row in top[:count]]
    titles, head = [], [row for row in head if row.word]
    for count, row in enumerate(head[:-1][:MOST_TITLES], 1):
        if _is_title(row, head[count:]):
            titles.append(row.number)
        elif row.word.isalpha():
            break
    return titles


def _is_heading(title: Row) -> bool:
    """Whether a title names columns, and so is not only a phrase above them."""
    return name_in(title.word) in WORD_NAMES or (bool(title.rest) and not title.is_prose)


def _is_title(row: Row, below: list[Row]) -> bool:
    """Whether a line differs from those below it as a title or a row of column names does."""
    number, word, rest, is_prose = row
    cases = _cases(below)
    usual_case = cases.most_common(1)[0][0]
    has_other_case = _case(word) != usual_case
    first, last = below[0].number, below[-1].number
    is_set_apart = first > number + 1 and last - first < 2 * (len(below) - 1)
    if word[0] + word[-1] == "[]" or word.lower() == "sep=":
        return True
    if name_in(word) in WORD_NAMES and (has_other_case or _breaks_the_order(word, below)):
        return True
    if not rest:
        is_over_capitals = cases["upper"] == len(below) > 3 and word[0].isupper()
        return " " in word or (has_other_case and (is_set_apart or is_over_capitals))
    if not is_prose:
        is_capitalised = _case(word) == "capitalised" and usual_case == "upper"
        return is_capitalised or _may_name_columns(row, below)
    if has_other_case or (is_set_apart and _breaks_the_order(word, below)):
        return True
    if rest.isupper() and rest.count(" ") > 1 and not any(x.rest.isupper() for x in below):
        return True
    # Otherwise it is a sentence, unless the lines below are also a word and some prose.
    defined = Counter(x.is_prose for x in below if x.rest)
    return defined[True] <= defined[False] and not (word.isupper() and not rest.isupper())


def _may_name_columns(row: Row, below: list[Row]) -> bool:
    """Whether a row of single words stands out of order above rows that are not like it."""
    if not row.rest.replace(";", "").replace(",", "").replace("\t", "").isalpha():
        return False
    are_phrases = 2 * sum(" " in x.rest.strip() for x in below) > len(below)
    is_out_of_order = name_in(row.word) > name_in(below[0].word)
    return _breaks_the_order(row.word, below) or (are_phrases and is_out_of_order)


def _breaks_the_order(word: str, below: list[Row]) -> bool:
    """Whether the lines below are sorted, too many to be so by chance, and the word is not."""
    initial, *initials = [without_accents(x.lower())[:1] for x in (word, *(x.word for x in below))]
    return len(initials) > 3 and initials == sorted(initials) and initial > initials[0]


def _refuse_draws(head: list[Row]) -> None:
    """Refuse a study list, whose first column holds the sorted letters of the words beside it."""

    def is_draw(row: Row) -> bool:
        draw, words = name_in(row.word), _FIELD.findall(name_in(row.rest))
        return bool(words) and draw != words[0] and list(draw) == sorted(words[0])

    draws = list(filter(is_draw, head))
    if 2 * len(draws) > len(head):
        raise faults.DRAWS_FOR_WORDS(line=draws[0].number)


def _refuse_words_side_by_side(head: list[Row], lines: list[str]) -> None:
    """Refuse a list that would silently lose all but the first word of each line."""
    table = [_FIELD.findall(lines[row.number - 1]) for row in head]
    fields = [field for row in table for field in row]
    if not "".join(fields).isalpha() or len({_case(field) for field in fields}) > 1:
        return
    # The last line may be short.
    width = min(map(len, table[:-1] if len(table) > 2 else table))
    is_even = width > 1 and len(table) > 1 and all(len(row) <= width for row in table)
    is_sorted = len(fields) > 4 and width > 1 and (fields == sorted(fields) or _by_column(table))
    has_one_word_definitions = not (head[0].is_prose or fields[0].isupper())
    is_row_of_cells = not head[0].is_prose and not set(DELIMITERS).isdisjoint(head[0].rest)
    is_one_row = len(head) == 1 and (is_row_of_cells or (len(fields) > 3 and fields[0].isupper()))
    if is_one_row or is_sorted or (is_even and not has_one_word_definitions):
        raise faults.SEVERAL_WORDS_ON_A_LINE(line=head[0].number)


def _by_column(table: list[list[str]]) -> bool:
    """Whether words are in order down the first column, and on down the second."""
    words = [row[column] for column in (0, 1) for row in table if len(row) > column]
    return words == sorted(words)
