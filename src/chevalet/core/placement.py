"""The geometry of a play: where it may go, and which words it forms. It knows no lexicon."""

from typing import NamedTuple

from chevalet._base.errors import ScrabbleError
from chevalet._base.squares import Square
from chevalet.core import faults
from chevalet.core.alphabet import AS_LETTERS, BLANK, check_same_letters, codes_of
from chevalet.core.layout import BaseBoard, cells_of
from chevalet.core.moves import Play, is_across


class Placement(NamedTuple):
    """A play tried on a board. Tiles off the board or on another tile are left out of it.

    Attributes:
        board: The board before the play.
        cells: The board's cells after it.
        filled: The indices of the cells that it fills.
        spans: The indices of each word formed, the main word first.
        problems: Every reason why it is not a legal placement.
    """

    board: BaseBoard
    cells: bytes
    filled: list[int]
    spans: list[range]
    problems: list[ScrabbleError]

    def words(self) -> list[bytes]:
        """Return the letter codes of each word formed."""
        return _words(self.cells, self.spans)

    def squares(self, span: range) -> tuple[Square, ...]:
        return tuple(map(self.board.layout.square, span))


def try_play(board: BaseBoard, play: Play) -> Placement:
    """Lay a play on a board, and report all that is wrong with where it lies."""
    if play.alphabet is not board.tile_set.alphabet:
        check_same_letters(board.tile_set.alphabet, play.alphabet)
    height, width, codes = board.layout.height, board.layout.width, codes_of(play)
    cells = bytearray(cells_of(board))
    filled, outside, taken, undeclared = [], [], [], []
    for at, square in enumerate(play.squares):
        row, col = square[0], square[1]
        if not (0 <= row < height and 0 <= col < width):
            outside.append(square)
        elif cells[row * width + col]:
            taken.append(square)
        else:
            cells[row * width + col] = codes[at]
            filled.append(row * width + col)
        if codes[at] == BLANK:
            undeclared.append(square)
    after = bytes(cells)
    spans = word_spans(after, width, filled, is_across(play))
    problems = [faults.OFF_BOARD(squares=tuple(outside))] if outside else []
    if taken:
        problems.append(faults.SQUARE_TAKEN(squares=tuple(taken)))
    if filled:
        problems += _line_problems(board, after, filled) + _contact_problems(board, spans, filled)
    if undeclared:
        problems.append(faults.UNDECLARED_BLANK(squares=tuple(undeclared)))
    return Placement(board, after, filled, spans, problems)


def words_of_last_play(board: BaseBoard, play: Play) -> list[bytes]:
    """Return the letter codes of each word formed by a play that is already on the board."""
    cells, width = cells_of(board), board.layout.width
    filled = [square[0] * width + square[1] for square in play.squares]
    return _words(cells, word_spans(cells, width, filled, is_across(play)))


def word_spans(cells: bytes, width: int, filled: list[int], across: bool) -> list[range]:
    """Return each word through the `filled` cells, those in the direction of `across` first."""
    spans = []
    for in_row in (across, not across):
        step, last_first = 1 if in_row else width, -1
        for index in filled:
            low = index - index % width if in_row else 0
            high = low + width if in_row else len(cells)
            first, end = index, index + step
            while first - step >= low and cells[first - step]:
                first -= step
            while end < high and cells[end]:
                end += step
            if end - first > step and first != last_first and range(first, end, step) not in spans:
                spans.append(range(first, end, step))
                last_first = first
    return spans


def _words(cells: bytes, spans: list[range]) -> list[bytes]:
    letters = cells.translate(AS_LETTERS)
    return [letters[span.start : span.stop : span.step] for span in spans]


def _line_problems(board: BaseBoard, cells: bytes, filled: list[int]) -> list[ScrabbleError]:
    first, last, width = filled[0], filled[-1], board.layout.width
    step = 1 if first // width == last // width else width
    for index in filled:
        if (index - first) % step:
            return [faults.NOT_IN_LINE(squares=tuple(map(board.layout.square, filled)))]
    gaps = [board.layout.square(index) for index in range(first, last, step) if not cells[index]]
    return [faults.GAP(squares=tuple(gaps))] if gaps else []


def _contact_problems(
    board: BaseBoard, spans: list[range], filled: list[int]
) -> list[ScrabbleError]:
    before = cells_of(board)
    for span in spans:
        for index in span:
            if before[index]:
                return []
    squares, start = tuple(map(board.layout.square, filled)), board.layout.start
    if not board.is_empty():
        return [faults.NOT_CONNECTED(squares=squares)]
    problems = [] if start in squares else [faults.OFF_START(squares=(start,))]
    return problems + [faults.ONE_LETTER(squares=squares)] * (len(filled) == 1)
