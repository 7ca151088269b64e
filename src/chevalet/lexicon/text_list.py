"""Read a word list written as text: a word on each line, and perhaps a definition after it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from chevalet.core import Alphabet
from chevalet.core.decoding import CENTRAL_EUROPE, WINDOWS, if_binary
from chevalet.core.faults import NOT_TEXT, TWO_TABLES
from chevalet.core.headings import Header, Headings
from chevalet.core.tables import DELIMITERS, SAMPLE, Table, read_tables
from chevalet.core.text import without_accents
from chevalet.core.tile_sets import GERMAN
from chevalet.lexicon import faults, limits
from chevalet.lexicon.entries import ListEntry, Skipped

_WORD_NAME = "words?|mots?|termes?|term|entree|entry|forme"
_HEADINGS = Headings(
    2,
    word=("words?|mots?", _WORD_NAME),
    definition=("definitions?", "sens|signification|meaning|gloss"),
)
_MOST_TITLES = 10
_FIELD = re.compile(r'[^\s;,|"]+')
_LINE = re.compile(r'[\s;,|\ufeff"]*+([^\s;,|:="]*+)([\s;,|:=]*+)(.*)', re.DOTALL)


class Row(NamedTuple):
    """A line of the list. `is_prose` is whether only a space parts its word from the rest."""

    number: int
    word: str
    rest: str = ""
    is_prose: bool = False


def only_table(
    data: bytes | str,
    headings: Headings,
    alphabet: Alphabet,
    delimiter: str | None,
    encoding: str | None,
) -> Table:
    """Return the one table of a file of words or leaves, in the code page of their language."""
    is_western = all(letter.encode(WINDOWS, "ignore") for letter in alphabet.letters)
    tables = read_tables(
        data,
        headings.count,
        most_rows=limits.MOST_WORDS,
        most_bytes=limits.MOST_BYTES,
        encoding=encoding,
        delimiter=delimiter,
        code_page=WINDOWS if is_western else CENTRAL_EUROPE,
    )
    if any("\0" in line for table in tables for line in table.lines):
        raise NOT_TEXT()
    if len(tables) > 1:
        tables = list(filter(headings.find, tables)) or [x for x in tables if any(x.rows())]
    if len(tables) > 1:
        raise TWO_TABLES(first=tables[0].name, second=tables[1].name)
    return tables[0] if tables else Table([""], "")


def read_entries(
    data: bytes,
    alphabet: Alphabet,
    header: bool | None,
    delimiter: str | None,
    encoding: str | None,
) -> Iterator[ListEntry | Skipped]:
    """List the entries of a list, and the titles and proper nouns that are not entries."""
    with if_binary(faults.NOT_A_WORD_LIST):
        table = only_table(data, _HEADINGS, alphabet, delimiter, encoding)
    _check_size(lines := table.lines)
    found = _HEADINGS.find(table._replace(lines=lines[: 5 * _MOST_TITLES]))
    found = found if found and header is not False and _is_on_top(found) else None
    rows = _rows(table, _word_column(table, found, is_given=delimiter is not None))
    head = list(islice(rows, SAMPLE))
    titles = [] if header is False else _titles(head)
    if found:
        titles = [x.line for x in islice(table.rows(), _MOST_TITLES) if x.line <= found.row.line]
    has_names = found or any(row.number in titles and _is_heading(row) for row in head)
    if header and not has_names:
        titles += [row.number for row in head if row.number not in titles][:1]
    yield from (Skipped(number, _tidy(lines[number - 1]), "title") for number in titles)
    head = [row for row in head if row.number not in titles]
    _refuse_draws(head)
    if delimiter is None and not (header or has_names):
        _refuse_words_side_by_side(head, lines)
    body = [*head, *rows]
    # Every German noun has a capital, so only an acronym stands out there.
    names = ("upper",) if alphabet == GERMAN.alphabet else ("upper", "capitalised")
    is_lower_case = _is_lower_case(body)
    for number, word, rest, _ in body:
        if is_lower_case and _case(word) in names and " " not in word:
            yield Skipped(number, word, "proper-noun")
        else:
            yield number, word, rest and _tidy(rest)


def _check_size(lines: Sequence[str]) -> None:
    if len(lines) > limits.MOST_WORDS + 1:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    if len(longest := max(lines, key=len, default="")) > limits.LONGEST_LINE:
        raise faults.LIST_LINE_TOO_LONG(line=lines.index(longest) + 1, limit=limits.LONGEST_LINE)


def _is_on_top(header: Header) -> bool:
    """Whether headings are no entry, such as MOT and its definition, further down."""
    return header.row in islice(header.table.rows(), _MOST_TITLES)


def _word_column(table: Table, header: Header | None, *, is_given: bool) -> int | None:
    """Return the column of the words, or None if the delimiter is only punctuation."""
    if header or not table.delimiter:
        return header.columns["word"] if header and table.delimiter else None
    rows = [row for row in islice(table.rows(), SAMPLE) if len(row.cells) > 1]
    firsts = sorted(next(at for at, cell in enumerate(cells) if cell) for _, cells in rows)
    column = firsts[(len(rows) - 1) // 2] if rows else 0
    if 2 * sum(" " in "".join(cells[column : column + 1]) for _, cells in rows) <= len(rows):
        return column
    if len(rows) > 2 and table.delimiter != "," and all(x[-1].isalpha() for _, x in rows):
        raise faults.WORDS_NOT_FIRST(line=rows[0].line)
    return column if is_given else None


def _rows(table: Table, column: int | None) -> Iterator[Row]:
    """Yield the rows that are neither empty nor comments."""
    sign = ", " if table.delimiter == "," else table.delimiter
    for number, cells in (
        enumerate(([x] for x in table.lines), 1) if column is None else table.rows()
    ):
        if column is not None and len(cells) > max(1, column):
            others = cells[column + 1 :] if any(cells[column + 1 :]) else cells[:column]
            word, rest, is_prose = cells[column], sign.join(others), False
            word = word or "".join(cell for cell in cells[:1] if cell.startswith("#"))
        elif cells[0].isalpha():
            yield Row(number, cells[0])
            continue
        elif match := _LINE.fullmatch(" ".join(cells)):
            word, gap, rest = match.groups()
            is_prose = set(DELIMITERS + "=").isdisjoint(gap)
        rest = "" if rest.startswith("#") or not rest.strip(DELIMITERS + ' "') else rest
        if (word or rest) and not word.startswith("#"):
            yield Row(number, word, rest, is_prose)


def _plain(cell: str) -> str:
    return without_accents(cell).strip(' "').lower()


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
    titles, head = [], [row for row in head if row.word]
    for count, row in enumerate(head[:-1][:_MOST_TITLES], 1):
        if _is_title(row, head[count:]):
            titles.append(row.number)
        elif row.word.isalpha():
            break
    return titles


def _is_heading(title: Row) -> bool:
    """Whether a title names columns, and so is not only a phrase above them."""
    return bool(re.fullmatch(_WORD_NAME, _plain(title.word)) or (title.rest and not title.is_prose))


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
    if re.fullmatch(_WORD_NAME, _plain(word)) and (
        has_other_case or _breaks_the_order(word, below)
    ):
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
    is_out_of_order = _plain(row.word) > _plain(below[0].word)
    return _breaks_the_order(row.word, below) or (are_phrases and is_out_of_order)


def _breaks_the_order(word: str, below: list[Row]) -> bool:
    """Whether the lines below are sorted, too many to be so by chance, and the word is not."""
    initial, *initials = [without_accents(x.lower())[:1] for x in (word, *(x.word for x in below))]
    return len(initials) > 3 and initials == sorted(initials) and initial > initials[0]


def _refuse_draws(head: list[Row]) -> None:
    """Refuse a study list, whose first column holds the sorted letters of the words beside it."""

    def is_draw(row: Row) -> bool:
        draw, words = _plain(row.word), _FIELD.findall(_plain(row.rest))
        return bool(words) and draw != words[0] and list(draw) == sorted(words[0])

    draws = list(filter(is_draw, head))
    if 2 * len(draws) > len(head):
        raise faults.DRAWS_FOR_WORDS(line=draws[0].number)


def _refuse_words_side_by_side(head: list[Row], lines: Sequence[str]) -> None:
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
