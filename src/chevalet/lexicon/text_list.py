"""Read a word list written as text: a word on each line, and perhaps a definition after it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from unicodedata import normalize

from chevalet.core.text import split_lines
from chevalet.lexicon import faults, limits
from chevalet.lexicon.entries import Entry, Skipped

_COLUMN_SEPARATORS = "\t;,|"
_LINE = re.compile(
    r"""[\s;,|\ufeff]*+
    (?: "(?P<quoted>[^"]*+)" | (?P<bare>[^\s;,|:]*+) )
    (?P<gap>[\s;,|:]*+)
    (?P<rest>.*)""",
    re.VERBOSE | re.DOTALL,
)
_FIELD = re.compile(r'[^\s;,|"]+')
_CELL_END = re.compile(r"[\t;]")
_WORD_NAMES = frozenset({"word", "words", "mot", "mots"})
_DEFINITION_NAMES = frozenset({"definition", "definitions", "définition", "définitions"})
_SAMPLE = 200
"""How many lines show the shape of a list."""
_MOST_TITLES = 10
_TALLEST_CELL = 20

_Row = tuple[int, str, str, str]
"""A line's number, its first field, the separator after that (or none), and the rest."""


def read_entries(text: str) -> Iterator[Entry | Skipped]:
    """List the entries of a text, and the titles and proper nouns that are not entries."""
    lines = _split_lines(text)
    rows = _rows(lines)
    head = list(islice(rows, _SAMPLE))
    _refuse_words_side_by_side(head, lines)
    titles = _titles(head)
    yield from (Skipped(number, _tidy(lines[number - 1]), "title") for number in titles)
    head = [row for row in head if row[0] not in titles]
    _refuse_words_in_the_last_column(head, lines)
    separator = _usual_separator(head).strip(" ")
    indented = bool(head) and lines[head[0][0] - 1].startswith(separator)
    body = [*head, *rows]
    lower_case = _is_lower_case(body)
    for number, word, gap, rest in body:
        if separator and not indented and lines[number - 1].startswith(separator):
            # The word's cell is empty, and what was read is the start of a definition.
            yield Skipped(number, "", "too-short")
        elif separator and gap == " " and separator in rest:
            # In a table, "pomme de terre" is one cell and not a word with its definition.
            yield Skipped(number, f"{word} {rest.partition(separator)[0].strip()}", "not-letters")
        elif lower_case and word[0].isupper():
            yield Skipped(number, word, "proper-noun")
        else:
            yield number, word, rest and _tidy(rest)


def _split_lines(text: str) -> list[str]:
    if "\0" in text:
        raise faults.NOT_A_WORD_LIST()
    if text.count("\n") + text.count("\r") - text.count("\r\n") > limits.MOST_WORDS:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    return split_lines(text)


def _rows(lines: list[str]) -> Iterator[_Row]:
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if len(line) > limits.LONGEST_LINE:
            raise faults.LIST_LINE_TOO_LONG(line=number, limit=limits.LONGEST_LINE)
        if line.isalpha():
            yield number, line, "", ""
        elif match := _LINE.match(line):
            word = (match["quoted"] or match["bare"] or "").strip()
            rest = "" if match["rest"].startswith("#") else match["rest"]
            if word and not word.startswith("#"):
                separator = next((c for c in _COLUMN_SEPARATORS if c in match["gap"]), " ")
                if separator != " " and rest.startswith('"') and rest.count('"') % 2:
                    more = islice(numbered, _rest_of_cell(lines[number : number + _TALLEST_CELL]))
                    rest = " ".join([rest, *(text for _, text in more)])
                yield number, word, rest and separator, rest


def _rest_of_cell(lines: list[str]) -> int:
    """Count the lines that a quoted cell runs on over: none if its quote is never closed."""
    for count, line in enumerate(lines, 1):
        if line.count('"') % 2:
            return count if line.rstrip(_COLUMN_SEPARATORS).endswith('"') else 0
    return 0


def _tidy(text: str) -> str:
    """Remove the padding, the empty cells and the quotes that a spreadsheet adds."""
    text = " ".join(text.split()).strip(" ;,|")
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].replace('""', '"').strip()
    return text


def _case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[0].isupper() else "lower"


def _is_lower_case(rows: list[_Row]) -> bool:
    """Tell whether capitals are the exception, so that they mark names and acronyms."""
    cases = Counter(map(_case, _words(rows)))
    return cases["lower"] >= max(cases["capitalised"], 2 * cases["upper"])


def _usual_separator(rows: list[_Row]) -> str:
    """Find what most definitions come after, or nothing if there are none."""
    counts = Counter(separator for _, _, separator, _ in rows if separator)
    return max(counts, key=lambda separator: (counts[separator], separator != " "), default="")


def _titles(head: list[_Row]) -> list[int]:
    """Find the numbers of the lines above the first entry."""
    top = head[:_MOST_TITLES]
    for count, (number, word, separator, rest) in enumerate(top, 1):
        name, *others = _FIELD.findall(f"{word} {rest}".lower()) or [""]
        if separator.strip(" ") and name in _DEFINITION_NAMES and _WORD_NAMES.intersection(others):
            raise faults.WORDS_NOT_FIRST(line=number)
        if name in _WORD_NAMES and others and others[0] in _DEFINITION_NAMES:
            return [row[0] for row in top[:count]]
    titles = []
    for count, row in enumerate(head[:-1][:_MOST_TITLES], 1):
        if _is_title(row, head[count:]):
            titles.append(row[0])
        elif row[1].isalpha():
            break
    return titles


def _is_title(row: _Row, below: list[_Row]) -> bool:
    """Tell a title or a row of column names by how it differs from the lines below it."""
    number, word, separator, rest = row
    usual_case = Counter(map(_case, _words(below))).most_common(1)[0][0]
    other_case = _case(word) != usual_case
    first, last = below[0][0], below[-1][0]
    set_apart = first > number + 1 and last - first < 2 * (len(below) - 1)
    if word.lower() in _WORD_NAMES and (other_case or _breaks_the_order(word, below)):
        return True
    if not rest:
        over_capitals = len(below) > 3 and all(map(str.isupper, _words(below)))
        return other_case and (set_apart or (over_capitals and word[0].isupper()))
    if separator != " ":
        return _case(word) == "capitalised" and usual_case == "upper"
    if other_case or (set_apart and _breaks_the_order(word, below)):
        return True
    if rest.isupper() and rest.count(" ") > 1 and not any(row[3].isupper() for row in below):
        return True
    return not _can_be_an_entry(word, rest, _usual_separator(below))


def _breaks_the_order(word: str, below: list[_Row]) -> bool:
    """Whether the lines below are sorted, too many to be so by chance, and the word is not."""
    initial, *initials = [normalize("NFD", text.lower())[0] for text in (word, *_words(below))]
    return len(initials) > 3 and initials == sorted(initials) and initial > initials[0]


def _can_be_an_entry(word: str, rest: str, usual_separator: str) -> bool:
    """Whether a word, a space and more text are an entry, and not the words of one sentence."""
    if usual_separator == " " or (word.isupper() and not rest.isupper()):
        return True
    return bool(usual_separator) and usual_separator in rest


def _words(rows: list[_Row]) -> Iterator[str]:
    return (word for _, word, _, _ in rows)


def _refuse_words_in_the_last_column(head: list[_Row], lines: list[str]) -> None:
    """Refuse a table whose definitions would be read as words."""
    table = [_CELL_END.split(lines[number - 1].strip()) for number, *_ in head]
    phrases = sum(" " in cells[0].strip() for cells in table)
    if 2 * phrases > len(table) > 2 and all(cells[1:] and cells[-1].isalpha() for cells in table):
        raise faults.WORDS_NOT_FIRST(line=head[0][0])


def _refuse_words_side_by_side(head: list[_Row], lines: list[str]) -> None:
    """Refuse a list that would silently lose all but the first word of each line."""
    fields = [field for number, *_ in head for field in _FIELD.findall(lines[number - 1])]
    if len(fields) < 3 * len(head) or not "".join(fields).isalpha():
        return
    if len({_case(field) for field in fields}) > 1:
        return
    one_row_of_cells = len(head) == 1 and head[0][2] != " " and head[0][2] in head[0][3]
    one_row_of_capitals = len(head) == 1 and len(fields) > 3 and fields[0].isupper()
    if one_row_of_cells or one_row_of_capitals or (fields == sorted(fields) and len(fields) > 4):
        raise faults.SEVERAL_WORDS_ON_A_LINE(line=head[0][0])
