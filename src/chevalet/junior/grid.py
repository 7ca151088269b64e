"""The crossword that is printed on the board, and its reading as people type it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from textwrap import dedent
from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_items, check_length, check_number, check_type, of_type
from chevalet._base.decoding import decode
from chevalet._base.errors import bad_notation, name_faults, raise_first
from chevalet._base.tables import DELIMITERS, Table, find_delimiter
from chevalet._base.text import split_lines
from chevalet.core import FRENCH, Alphabet, Board, Layout, Notation, Square, TileSet, cells_of
from chevalet.core.alphabet import (
    check_same_letters,
    plain_word,
    read_tiles,
    try_letters,
    write_tiles,
)
from chevalet.core.draw import Scene, notebook_picture, scene_of
from chevalet.core.draw.text import draw_board
from chevalet.core.placement import Placement, word_spans
from chevalet.lexicon import Lexicon
from chevalet.turns.plays import word_problems

EMPTY_GRID = bad_notation(
    "The grid has no word. Write a row on each line, with a dot for each empty square."
)
GRID_NOT_A_LETTER = bad_notation(
    "“{text}” on {squares} is not a letter. Write one letter, or a dot for an empty square."
)
GRID_LONE_LETTER = bad_notation(
    "The letter on {squares} is in no word. Join it to one, or remove it."
)
GRID_NOT_CONNECTED = bad_notation(
    "The word on {squares} is cut off from the rest of the grid. Make it cross another."
)
name_faults(globals())

_LONGEST_TEXT = 50_000

#: What may stand for a square with no letter.
_MARKS = ".#_-*·■"
_SQUARE = re.compile(r"\[[^]]*\]|.")
_PROSE = re.compile(r"\w\w \w|\w \w\w|^\s*[A-ZÀ-Ý][a-zà-ÿ]{2}")


def _as_rows(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple(check_type("rows", row, str) for row in check_items("rows", rows))


@frozen(repr=False)
class Grid:
    """A crossword whose letters are the game's tiles. Get one from `parse` or `french`.

    Attributes:
        rows: Each row in capitals, with a dot for an empty square.
        alphabet: The letters that it is written in.
    """

    rows: tuple[str, ...] = field(converter=_as_rows)
    alphabet: Alphabet = field(validator=of_type(Alphabet))
    _printed: Board = field(init=False, eq=False)
    _spans: tuple[range, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        lines = [read_tiles(row, self.alphabet) for row in self.rows]
        cells = b"".join(lines)
        if not any(cells):
            raise EMPTY_GRID()
        _check_letters(lines, self.alphabet)
        codes = range(1, len(self.alphabet.letters) + 1)
        counts = (0, *map(cells.count, codes))
        tiles = TileSet(self.alphabet, counts, (0,) * len(counts), name="junior")
        layout = Layout.plain(len(lines), len(lines[0]))
        printed = Board(layout=layout, tile_set=tiles, cells=cells)
        filled = [index for index, code in enumerate(cells) if code]
        spans = tuple(word_spans(cells, layout.width, filled, across=True))
        _check_crossword(layout, filled, spans)
        object.__setattr__(self, "_printed", printed)
        object.__setattr__(self, "_spans", spans)

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        *,
        tile_set: TileSet = FRENCH,
        lexicon: Lexicon | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a row from each line, with a dot, a `#` or a space for each empty square.

        Case and accents do not matter. The squares may be spaced or a spreadsheet's cells, and a
        title may stand above them.

        Args:
            text: The grid, or the content of its file.
            tile_set: Whose letters the words are written in.
            lexicon: If given, every word across and down must be in it.
            encoding: That of a file that is not Unicode, if not Windows-1252.

        Raises:
            BadNotationError: The grid is no crossword. The error's `squares` say where.
        """
        alphabet = check_type("tile_set", tile_set, TileSet).alphabet
        data = text if isinstance(text, bytes) else check_type("text", text, str)
        check_length(data, _LONGEST_TEXT)
        squares = read_squares(decode(data, encoding))
        width = max(map(len, squares), default=0)
        lines = (
            bytes(_read_letter(x, Square(row, col), alphabet) for col, x in enumerate(letters))
            for row, letters in enumerate(squares)
        )
        grid = cls(tuple(write_tiles(x.ljust(width, b"\0"), alphabet) for x in lines), alphabet)
        if lexicon is not None:
            check_same_letters(alphabet, check_type("lexicon", lexicon, Lexicon).alphabet)
            whole = Placement(grid._printed, cells_of(grid._printed), [], list(grid._spans), [])
            raise_first(word_problems(whole, lexicon))
        return grid

    @staticmethod
    def french() -> "Grid":
        """Return the bundled grid of French words that young children know."""
        return _french()

    def words(self) -> tuple[str, ...]:
        """Return the words across, then the words down."""
        cells = cells_of(self._printed)
        return tuple(plain_word((cells[index] for index in x), self.alphabet) for x in self._spans)

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        empty = Board(layout=self._printed.layout, tile_set=self._printed.tile_set)
        return scene_of(empty)._replace(star=None, printed=self._printed)

    def __str__(self) -> str:
        return draw_board(self._scene(), Notation.FRENCH)

    def __repr__(self) -> str:
        return f"<Grid of {len(self._spans)} words>"


@cache
def _french() -> Grid:
    return Grid.parse(files(__package__).joinpath("data/french.txt").read_text("utf-8"))


def _read_letter(text: str, square: Square, alphabet: Alphabet) -> int:
    codes = try_letters(text, alphabet) if text else b"\0"
    if codes is None or len(codes) != 1:
        raise GRID_NOT_A_LETTER(text=text, squares=(square,))
    return codes[0]


def _check_letters(lines: list[bytes], alphabet: Alphabet) -> None:
    """Refuse rows of uneven length, and a blank, which no tile could cover."""
    for row, line in enumerate(lines):
        check_number(f"len(rows[{row}])", len(line), len(lines[0]), len(lines[0]))
        for col, code in enumerate(line):
            if code > len(alphabet.letters):
                text = plain_word([code], alphabet)
                raise GRID_NOT_A_LETTER(text=text, squares=(Square(row, col),))


def _check_crossword(layout: Layout, filled: list[int], spans: tuple[range, ...]) -> None:
    """Refuse a letter that is in no word, and a word that is cut off from the largest group."""
    if lone := set(filled).difference(*spans):
        raise GRID_LONE_LETTER(squares=(layout.square(min(lone)),))
    groups: list[set[int]] = []
    for span in spans:
        crossed = [group for group in groups if not group.isdisjoint(span)]
        groups = [group for group in groups if group not in crossed] + [set(span).union(*crossed)]
    largest = max(groups, key=lambda group: (len(group), -min(group)))
    if apart := [span for span in spans if span[0] not in largest]:
        raise GRID_NOT_CONNECTED(squares=tuple(map(layout.square, apart[0])))


def read_squares(text: str) -> list[list[str]]:
    """Return what is written on each square, row by row. An empty square is an empty text."""
    lines = [line.rstrip() for line in split_lines(text) if line.strip(DELIMITERS + ' "')]
    while len(lines) > 1 and _is_title(lines[0], lines[1:]):
        del lines[0]
    if delimiter := find_delimiter(lines):
        rows = [cells for _, cells in Table(lines, delimiter).rows()]
    elif any(mark in line for line in lines for mark in _MARKS):
        rows = [_SQUARE.findall("".join(line.split())) for line in lines]
    else:
        rows = [_SQUARE.findall(line) for line in dedent("\n".join(lines)).split("\n")]
        if not any(square.strip() for row in rows for square in row[1::2]):
            rows = [row[::2] for row in rows]
    return [[square.strip().strip(_MARKS) for square in row] for row in rows]


def _is_title(line: str, below: Sequence[str]) -> bool:
    """Whether a line reads as a phrase or a capitalised word, as no line below it does."""
    # With spaces for empty squares, a row of two words looks like a phrase.
    has_marks = any(mark in row for row in below for mark in _MARKS + DELIMITERS)
    is_row = not has_marks and line.isupper() == below[-1].isupper() and not line.istitle()
    is_prose = _PROSE.search(line) and not _PROSE.search(below[-1]) and not is_row
    return bool(is_prose or re.search(r"\w\w[:=]", line))


def printed_on(grid: Grid) -> Board:
    """Return the board with every printed letter covered."""
    return grid._printed


def spans_of(grid: Grid) -> tuple[range, ...]:
    """Return the cells of each word."""
    return grid._spans
