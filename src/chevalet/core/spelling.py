"""A play as it is written: where its word starts, which way it runs, and all its letters."""

from functools import lru_cache
from typing import NamedTuple

from chevalet._base.squares import Square
from chevalet.core.alphabet import BLANK, Alphabet, read_tiles
from chevalet.core.faults import NO_TILES, OFF_BOARD, SQUARE_EMPTY, SQUARE_TAKEN, UNKNOWN_LETTER
from chevalet.core.layout import BaseBoard, cells_of

#: Marks a letter written in parentheses, which must already be on the board.
_THROUGH = 2 * BLANK


class Spelling(NamedTuple):
    """A word on the board, tiles played through included. A 0 in `word` is a letter not given."""

    start: Square
    across: bool
    word: bytes

    def squares(self) -> list[Square]:
        row, col = self.start
        if self.across:
            return [Square(row, at) for at in range(col, col + len(self.word))]
        return [Square(at, col) for at in range(row, row + len(self.word))]


def read_word(text: str, alphabet: Alphabet) -> bytes:
    """Read a word whose tiles played through are dots, plain letters or in parentheses."""
    first, *others = text.split("(")
    word = read_tiles(first, alphabet, as_word=True)
    for part in others:
        through, closed, after = part.partition(")")
        if not closed:
            raise UNKNOWN_LETTER(letter="(", text=text)
        word += bytes([code + _THROUGH for code in read_tiles(through, alphabet, as_word=True)])
        word += read_tiles(after, alphabet, as_word=True)
    return word


def fit(board: BaseBoard, written: Spelling) -> tuple[tuple[Square, ...], bytes, Spelling | None]:
    """Return the squares and tiles that a written word adds to the board, and the whole word."""
    row, col, across, word = written.start[0], written.start[1], written.across, written.word
    height, width, cells = board.layout.height, board.layout.width, cells_of(board)
    room = width - col if across else height - row
    if not (0 <= row < height and 0 <= col < width and len(word) <= room):
        raise OFF_BOARD(squares=tuple([x for x in written.squares() if x not in board.layout]))
    first, step = row * width + col, 1 if across else width
    end = first + step * len(word)
    covered, whole = _every_square(height, width)[first:end:step], bytearray(cells[first:end:step])
    squares, codes, taken, empty = [], bytearray(), [], []
    for at, code in enumerate(word):
        there = whole[at]
        if there:
            # Whether the tile there is a blank is for the board to say, not the writer.
            if code % BLANK not in (0, there % BLANK):
                taken.append(covered[at])
        elif 0 < code < _THROUGH:
            squares.append(covered[at])
            codes.append(code)
            whole[at] = code
        else:
            empty.append(covered[at])
    if taken:
        raise SQUARE_TAKEN(squares=tuple(taken))
    if empty:
        raise SQUARE_EMPTY(squares=tuple(empty))
    if not squares:
        raise NO_TILES()
    has_tile_before = (col if across else row) and cells[first - step]
    goes_on = has_tile_before or (len(word) < room and cells[end])
    if goes_on or len(word) == 1:
        return tuple(squares), bytes(codes), spell(board, tuple(squares), bytes(codes), across)
    return tuple(squares), bytes(codes), Spelling(covered[0], across, bytes(whole))


@lru_cache(maxsize=64)
def _every_square(height: int, width: int) -> tuple[Square, ...]:
    """Return every square. Slicing these is several times faster than making a word's own."""
    return tuple(Square(row, col) for row in range(height) for col in range(width))


def spell(
    board: BaseBoard, squares: tuple[Square, ...], codes: bytes, across: bool = True
) -> Spelling | None:
    """Return the whole word that these tiles make, or None if they are not in one line.

    A single tile is read in the direction of `across`, unless it makes a word only the other way.
    """
    layout = board.layout
    if squares[0] not in layout or squares[-1] not in layout:
        return None
    if len(squares) == 1:
        preferred = _along(board, squares, codes, across)
        other = _along(board, squares, codes, not across)
        return other if len(preferred.word) == 1 < len(other.word) else preferred
    # The squares are in reading order, so the ends of a row tell for all of it.
    if squares[0][0] == squares[-1][0]:
        return _along(board, squares, codes, True)
    if all(col == squares[0][1] for _, col in squares):
        return _along(board, squares, codes, False)
    return None


def _along(board: BaseBoard, squares: tuple[Square, ...], codes: bytes, across: bool) -> Spelling:
    row, col = squares[0]
    width = board.layout.width
    cells = cells_of(board)
    line = bytearray(cells[row * width : (row + 1) * width] if across else cells[col::width])
    for square, code in zip(squares, codes, strict=True):
        line[square[across]] = code
    first = line.rfind(0, 0, squares[0][across]) + 1
    end = (line + b"\0").index(0, squares[-1][across])
    start = Square(row, first) if across else Square(first, col)
    return Spelling(start, across, bytes(line[first:end]))
