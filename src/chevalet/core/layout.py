"""The squares of a board: its shape, its premiums, and what each square holds."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Self

from attrs import Factory, field, frozen

from chevalet._base.checks import as_int, check_items, check_number, check_type, of_type, quote
from chevalet._base.squares import FURTHEST, Notation, Square, read_reference
from chevalet.core.alphabet import BLANK
from chevalet.core.faults import BAD_BOARD, BAD_LAYOUT, BAD_SQUARE, OFF_BOARD
from chevalet.core.tiles import FRENCH, Tile, TileSet, tile_of

SquareLike = str | tuple[int, int]

# A line must fit in one of the generator's 64-bit masks.
LONGEST_LINE = 64

_SYMBOLS = ".dtqDTQ"
_LETTER_FACTORS = bytes.maketrans(_SYMBOLS.encode(), bytes([1, 2, 3, 4, 1, 1, 1]))
_WORD_FACTORS = bytes.maketrans(_SYMBOLS.encode(), bytes([1, 1, 1, 1, 2, 3, 4]))


def as_square(square: SquareLike, notation: Notation = Notation.FRENCH) -> Square:
    """Accept a square as its name, or as a row and a column."""
    if isinstance(square, str):
        if reference := read_reference(square.strip(), notation):
            return reference[0]
    elif isinstance(square, tuple | list) and len(square) == 2:
        row, col = map(as_int, square)
        if row is not None and col is not None and max(abs(row), abs(col)) <= FURTHEST:
            return Square(row, col)
    raise BAD_SQUARE(text=quote(square))


def _as_rows(rows: str | Iterable[str]) -> tuple[str, ...]:
    given = rows.split() if isinstance(rows, str) else check_items("rows", rows)
    lines = [check_type("rows", line, str) for line in given]
    check_number("height", len(lines), 1, LONGEST_LINE)
    width = check_number("width", len(lines[0]), 1, LONGEST_LINE)
    for number, line in enumerate(lines, start=1):
        if len(line) != width or line.strip(_SYMBOLS):
            raise BAD_LAYOUT(row=number, width=width, symbols=tuple(_SYMBOLS))
    return tuple(lines)


def _centre(layout: "Layout") -> Square:
    return Square(len(layout.rows) // 2, len(layout.rows[0]) // 2)


@frozen(repr=False, cache_hash=True)
class Layout:
    """An empty board, drawn as rows of symbols.

    `.` is a plain square. `d`, `t` and `q` double, triple and quadruple a letter; `D`, `T` and
    `Q` do the same for a word.

    Attributes:
        rows: The rows from the top. They may be given as one text, separated by white space.
        start: The square that the first word must cover; the centre by default.
        height: The number of rows.
        width: The number of columns.

    Raises:
        BadSettingError: The rows are uneven or hold another symbol.
        IllegalActionError: `start` is off the board.
    """

    rows: tuple[str, ...] = field(converter=_as_rows)
    start: Square = field(
        default=Factory(_centre, takes_self=True), converter=as_square, kw_only=True
    )
    height: int = field(init=False, eq=False)
    width: int = field(init=False, eq=False)
    _letter_factors: bytes = field(init=False, eq=False)
    _word_factors: bytes = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        symbols = "".join(self.rows).encode()
        object.__setattr__(self, "height", len(self.rows))
        object.__setattr__(self, "width", len(self.rows[0]))
        object.__setattr__(self, "_letter_factors", symbols.translate(_LETTER_FACTORS))
        object.__setattr__(self, "_word_factors", symbols.translate(_WORD_FACTORS))
        self.index(self.start)

    @classmethod
    def plain(cls, height: int, width: int) -> Self:
        """Return a layout with no premium square."""
        row = "." * check_number("width", width, 1, LONGEST_LINE)
        return cls([row] * check_number("height", height, 1, LONGEST_LINE))

    def premium(self, square: SquareLike) -> tuple[int, int]:
        """Return what a square multiplies a letter by, and what it multiplies a word by."""
        index = self.index(square)
        return self._letter_factors[index], self._word_factors[index]

    def index(self, square: SquareLike) -> int:
        """Return a square's rank, counting row by row."""
        square = as_square(square)
        if square not in self:
            raise OFF_BOARD(squares=(square,))
        return square.row * self.width + square.col

    def square(self, index: int) -> Square:
        """Return the square of a given rank."""
        return Square(*divmod(index, self.width))

    def __contains__(self, square: tuple[int, int]) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def __repr__(self) -> str:
        return f"<Layout {self.height}x{self.width}>"


STANDARD_LAYOUT = Layout(
    """
    T..d...T...d..T
    .D...t...t...D.
    ..D...d.d...D..
    d..D...d...D..d
    ....D.....D....
    .t...t...t...t.
    ..d...d.d...d..
    T..d...D...d..T
    ..d...d.d...d..
    .t...t...t...t.
    ....D.....D....
    d..D...d...D..d
    ..D...d.d...D..
    .D...t...t...D.
    T..d...T...d..T
    """
)
SUPER_LAYOUT = Layout(
    """
    Q..d...T..d..T...d..Q
    .D..t...D...D...t..D.
    ..D..q...D.D...q..D..
    d..T..d...T...d..T..d
    .t..D...t...t...D..t.
    ..q..D...d.d...D..q..
    ...d..D...d...D..d...
    T......D.....D......T
    .D..t...t...t...t..D.
    ..D..d...d.d...d..D..
    d..T..d...D...d..T..d
    ..D..d...d.d...d..D..
    .D..t...t...t...t..D.
    T......D.....D......T
    ...d..D...d...D..d...
    ..q..D...d.d...D..q..
    .t..D...t...t...D..t.
    d..T..d...T...d..T..d
    ..D..q...D.D...q..D..
    .D..t...D...D...t..D.
    Q..d...T..d..T...d..Q
    """
)


@frozen(repr=False, kw_only=True)
class BaseBoard:
    """A layout, a tile set, and the board code on each square in reading order (0 if empty)."""

    layout: Layout = field(default=STANDARD_LAYOUT, validator=of_type(Layout), hash=False)
    tile_set: TileSet = field(default=FRENCH, validator=of_type(TileSet), hash=False)
    _cells: bytes = field(default=b"", validator=of_type(bytes))

    def __attrs_post_init__(self) -> None:
        height, width = self.layout.height, self.layout.width
        if self.is_empty():
            object.__setattr__(self, "_cells", bytes(height * width))
        # The generator indexes its tables with these codes, unchecked.
        letters = range(1, len(self.tile_set.alphabet.letters) + 1)
        codes = bytes([0, *letters, *(code + BLANK for code in letters)])
        if self._cells.translate(None, codes) or len(self._cells) != height * width:
            raise BAD_BOARD(height=height, width=width)

    def is_empty(self) -> bool:
        """Whether no tile has been played."""
        return self._cells.count(0) == len(self._cells)

    def tiles(self) -> dict[Square, Tile]:
        """Return the tile on each filled square, in reading order."""
        square, cells = self.layout.square, enumerate(self._cells)
        return {square(index): tile_of(code, self.tile_set) for index, code in cells if code}

    def __getitem__(self, square: SquareLike) -> Tile | None:
        code = self._cells[self.layout.index(square)]
        return tile_of(code, self.tile_set) if code else None


#: The board code on each square of a board, in reading order.
cells_of: Callable[[BaseBoard], bytes] = attrgetter("_cells")


def factors_of(layout: Layout) -> tuple[bytes, bytes]:
    """Return what each square multiplies a letter by, and what it multiplies a word by."""
    return layout._letter_factors, layout._word_factors
