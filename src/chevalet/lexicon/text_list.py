"""Read a word list written as a table: a word in each row, and perhaps its definition."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from chevalet._base.decoding import CENTRAL_EUROPE, WINDOWS
from chevalet._base.faults import TWO_TABLES
from chevalet._base.tables import DELIMITERS, SAMPLE, Headings, Options, Table, read_tables
from chevalet._base.text import without_accents
from chevalet.core import Alphabet
from chevalet.core.tiles import GERMAN
from chevalet.lexicon import faults, limits
from chevalet.lexicon.entries import ListEntry, Skipped

_WORD = "words?|mots? > termes?|term|entree|entry|forme"
_OTHER = "definitions? > sens|signification|meaning|gloss > nature > points > score > no?"
_HEADINGS = Headings(2, word=_WORD, other=_OTHER)
_WORD_HEADING = Headings(1, word=_WORD)
_MOST_TITLES, _LIMITS = 10, (limits.MOST_WORDS, limits.MOST_BYTES)
_FIELD = re.compile(r'[^\s;,|"]+')
_LINE = re.compile(r'[\s;,|\ufeff"]*+([^\s;,|:="]*+)([\s;,|:=]*+)(.*)', re.DOTALL)


class ListRow(NamedTuple):
    """A line of the list. `is_prose` is whether only a space parts its word from the rest."""

    number: int
    word: str
    rest: str = ""
    is_prose: bool = False


def only_table(
    data: bytes | str, headings: Headings, alphabet: Alphabet, options: Options
) -> Table:
    """Return the one table of a file of words or leaves, in the code page of their language."""
    is_western = all(letter.encode(WINDOWS, "ignore") for letter in alphabet.letters)
    code_page = WINDOWS if is_western else CENTRAL_EUROPE
    if len(tables := read_tables(data, headings.count, _LIMITS, options, code_page)) > 1:
        tables = list(filter(headings.find, tables)) or [x for x in tables if any(x.rows())]
    if len(tables) > 1:
        raise TWO_TABLES(first=tables[0].name, second=tables[1].name)
    return tables[0] if tables else Table([""], "")


def read_entries(
    data: bytes, alphabet: Alphabet, options: Options
) -> Iterator[ListEntry | Skipped]:
    """List the entries of a list, and the titles and proper nouns that are not entries."""
    table, header = only_table(data, _HEADINGS, alphabet, options), options.header
    if any("\0" in line for line in table.lines):
        raise faults.NOT_A_WORD_LIST()
    if len(lines := table.lines) > limits.MOST_WORDS + 1:
        raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
    if len(longest := max(lines, key=len, default="")) > limits.LONGEST_LINE:
        raise faults.LIST_LINE_TOO_LONG(line=lines.index(longest) + 1, limit=limits.LONGEST_LINE)
    found = None if header is False else _HEADINGS.find(table, _MOST_TITLES)
    column = found.columns["word"] if found else _word_column(table, options)
    rows = list(_rows(table, column if table.delimiter else None))
    if found:
        titles = [x.line for x in islice(table.rows(), _MOST_TITLES) if x.line <= found.row.line]
    else:
        titles = [] if header is False else _titles([x for x in rows[:SAMPLE] if x.word], header)
    titles += [row.number for row in rows[-1:] if _is_total(row, rows)]
    yield from (Skipped(number, _tidy(lines[number - 1]), "title") for number in titles)
    rows = [row for row in rows if row.number not in titles]
    _refuse_draws(rows[:SAMPLE])
    if not (options.delimiter or header or found):
        _refuse_words_side_by_side(rows[:SAMPLE], lines)
    # Among lower case, capitals mark a name. But every German noun starts with one.
    cases = Counter(_case(row.word) for row in rows)
    is_lower_case = cases["lower"] >= max(cases["capitalised"], 2 * cases["upper"])
    names = ("upper",) if alphabet == GERMAN.alphabet else ("upper", "capitalised")
    for number, word, rest, _ in rows:
        if is_lower_case and _case(word) in names and " " not in word:
            yield Skipped(number, word, "proper-noun")
        else:
            yield number, word, rest and _tidy(rest)


def _word_column(table: Table, options: Options) -> int | None:
    """Return the first column that is filled, or None if the delimiter is only punctuation."""
    rows = [row for row in islice(table.rows(), SAMPLE) if len(row.cells) > 1 and table.delimiter]
    firsts = sorted(next(at for at, cell in enumerate(cells) if cell) for _, cells in rows)
    column = firsts[(len(rows) - 1) // 2] if rows else 0
    if 2 * sum(" " in "".join(cells[column : column + 1]) for _, cells in rows) <= len(rows):
        return column
    if len(rows) > 2 and table.delimiter != "," and all(x[-1].isalpha() for _, x in rows):
        raise faults.WORDS_NOT_FIRST(line=rows[0].line)
    return column if options.delimiter else None


def _rows(table: Table, column: int | None) -> Iterator[ListRow]:
    """Yield the rows that are neither empty nor comments."""
    whole_lines = enumerate(([line] for line in table.lines), start=1)
    for number, cells in whole_lines if column is None else table.rows():
        if column is not None and len(cells) > max(1, column):
            others = cells[column + 1 :] if any(cells[column + 1 :]) else cells[:column]
            word = cells[0] if cells[0].startswith("#") else cells[column]
            gap, rest = "=", table.delimiter.replace(",", ", ").join(others)
        elif cells[0].isalpha():
            yield ListRow(number, cells[0])
            continue
        elif match := _LINE.fullmatch(" ".join(cells)):
            word, gap, rest = match.groups()
        rest = "" if rest.startswith("#") or not rest.strip(DELIMITERS + ' "') else rest
        if (word or rest) and not word.startswith("#"):
            yield ListRow(number, word, rest, bool(rest) and set(DELIMITERS + "=:").isdisjoint(gap))


def _tidy(text: str) -> str:
    """Remove the padding, the empty cells and the quotes that a spreadsheet adds."""
    text = " ".join(text.split()).strip(" ;,|")
    return text[1:-1].replace('""', '"').strip() if text[:1] == text[-1:] == '"' else text


def _case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[:1].isupper() else "lower"


def _is_total(row: ListRow, rows: list[ListRow]) -> bool:
    figures = (int(x.rest) for x in rows if re.fullmatch("[0-9]{1,9}", x.rest) and x is not row)
    return row.word.lower() in ("total", "somme", "sum") and row.rest == str(sum(figures))


def _titles(head: list[ListRow], header: bool | None) -> list[int]:
    """Return the numbers of the lines above the first entry."""
    titles: list[int] = []
    for count, row in enumerate(head[:-1][:_MOST_TITLES], 1):
        if _is_title(row, head[count:], is_sure=bool(header or titles)):
            titles.append(row.number)
        elif row.word.isalpha():
            break
    return titles or [row.number for row in head[: bool(header)]]


def _is_title(row: ListRow, below: list[ListRow], is_sure: bool) -> bool:
    """Whether a line differs from those below it as a title or a row of column names does."""
    number, word, rest, is_prose = row
    ((usual, count),) = Counter(_case(x.word) for x in below).most_common(1)
    initial, *initials = [without_accents(x.word.lower())[:1] for x in (row, *below)]
    is_out_of_order = len(below) > 3 and initials == sorted(initials) and initial > initials[0]
    is_heading, is_apart = _WORD_HEADING.count([word]), below[0].number > number + 1
    if " " in word or word.startswith("[") or word.lower() == "sep=":
        return True
    if is_heading and (_case(word) != usual or is_out_of_order):
        return True
    if not is_prose:
        stands_out = rest or is_apart or count > max(3, 0.9 * len(below))
        if stands_out and (_case(word), usual) == ("capitalised", "upper"):
            return True
        is_odd = is_heading or (is_apart and below[1:] and below[1].number == below[0].number + 1)
        is_alike = _case(word) == usual and len(below) > 1 and not rest
        if is_odd and is_alike and initial > min(initials) and not is_sure:
            raise faults.TITLE_OR_WORD(line=number, text=word)
        return is_out_of_order and "".join(_FIELD.findall(rest)).isalpha()
    # A sentence is an entry if it looks like the others, or is a word in capitals and its gloss.
    is_shouted = rest == rest.upper() and not any(x.rest.upper() == x.rest > "" for x in below)
    is_usual = 2 * sum(x.is_prose for x in below) > sum(bool(x.rest) for x in below)
    return _case(word) != usual or is_shouted or not (is_usual or word.isupper() > rest.isupper())


def _refuse_draws(head: list[ListRow]) -> None:
    """Refuse a study list, whose first column holds the sorted letters of the words beside it."""
    pairs = [_FIELD.findall(without_accents(f"{x.word} {x.rest}").lower())[:2] for x in head]
    draws = [len(x) == 2 and x[0] != x[1] and list(x[0]) == sorted(x[1]) for x in pairs]
    if 2 * sum(draws) > len(head):
        raise faults.DRAWS_FOR_WORDS(line=head[draws.index(True)].number)


def _refuse_words_side_by_side(head: list[ListRow], lines: Sequence[str]) -> None:
    """Refuse a list that would silently lose all but the first word of each line."""
    table = [_FIELD.findall(lines[row.number - 1]) for row in head]
    across = [field for row in table for field in row]
    if not "".join(across).isalpha() or len(set(map(_case, across))) > 1:
        return
    down = [row[column] for column in (0, 1) for row in table if len(row) > column]
    is_sorted = len(across) > 4 and any(words == sorted(words) for words in (across, down))
    # The last line may be short. Lower case in two cells is a word and its synonym.
    width = min(map(len, table[:-1] if len(table) > 2 else table))
    is_even = width == max(map(len, table)) and (head[0].is_prose or across[0].isupper())
    is_one_row = across[0].isupper() if head[0].is_prose else {*DELIMITERS} & {*head[0].rest}
    if width > 1 and (is_sorted or (is_even if len(head) > 1 else is_one_row and len(across) > 2)):
        raise faults.SEVERAL_WORDS_ON_A_LINE(line=head[0].number)
