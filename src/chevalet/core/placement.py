"""The geometry of a play: where it may go, and which words it forms. It knows no lexicon."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from chevalet.core import faults
from chevalet.core.alphabet import AS_LETTERS, BLANK
from chevalet.core.errors import ScrabbleError
from chevalet.core.squares import Square

if TYPE_CHECKING:
    from chevalet.core.board import Board
    from chevalet.core.moves import Play


class Placement(NamedTuple):
    """A play tried on a board. Tiles off the board or on another tile are left out of it.

    Attributes:
        board: The board before the play.
        cells: The board's cells after it.
        filled: The indices of the cells that it fills.
        spans: The indices of each word formed, the main word first.
        problems: Every reason why it is not a legal placement.
    """

    board: Board
    cells: bytes
    filled: list[int]
    spans: list[range]
    problems: list[ScrabbleError]

    def words(self) -> list[bytes]:
        """Return the letter codes of each word formed."""
        letters = self.cells.translate(AS_LETTERS)
        return [letters[span.start : span.stop : span.step] for span in self.spans]

    def squares(self, span: range) -> tuple[Square, ...]:
        return tuple(map(self.board.layout.square, span))


def try_play(board: Board, play: Play) -> Placement:
    """Lay a play on a board, and report all that is wrong with where it lies."""
    board.tile_set.alphabet._require(play.alphabet)
    height, width = board.layout.height, board.layout.width
    cells = bytearray(board._cells)
    filled, outside, taken = [], [], []
    for square, code in zip(play.squares, play._codes, strict=True):
        row, col = square
        if not (0 <= row < height and 0 <= col < width):
            outside.append(square)
        elif cells[index := row * width + col]:
            taken.append(square)
        else:
            cells[index] = code
            filled.append(index)
    problems = []
    if outside:
        problems.append(faults.OFF_BOARD(squares=tuple(outside)))
    if taken:
        problems.append(faults.SQUARE_TAKEN(squares=tuple(taken)))
    across = play._spelling is None or play._spelling.across
    placement = Placement(
        board, bytes(cells), filled, word_spans(cells, width, filled, across), problems
    )
    if filled:
        problems += _line_problems(placement) + _contact_problems(placement)
    elif not problems:
        problems.append(faults.NO_TILES())
    if BLANK in play._codes:
        tiles = zip(play.squares, play._codes, strict=True)
        problems.append(faults.UNDECLARED_BLANK(squares=tuple(s for s, c in tiles if c == BLANK)))
    return placement


def word_spans(
    cells: bytes | bytearray, width: int, filled: list[int], across: bool
) -> list[range]:
    """Return each word through the `filled` cells, those in the direction of `across` first."""
    spans = []
    for in_row in (across, not across):
        step = 1 if in_row else width
        span = range(0)
        for index in filled:
            if index in span:
                continue
            low = index - index % width if in_row else 0
            high = low + width if in_row else len(cells)
            first, end = index, index + step
            while first - step >= low and cells[first - step]:
                first -= step
            while end < high and cells[end]:
                end += step
            if end - first > step and (span := range(first, end, step)) not in spans:
                spans.append(span)
    return spans


def _line_problems(placement: Placement) -> list[ScrabbleError]:
    layout, filled = placement.board.layout, placement.filled
    first, last, width = filled[0], filled[-1], layout.width
    step = 1 if first // width == last // width else width
    if step > 1 and any((index - first) % width for index in filled):
        return [faults.NOT_IN_LINE(squares=tuple(map(layout.square, filled)))]
    if 0 in placement.cells[first:last:step]:
        gaps = (index for index in range(first, last, step) if not placement.cells[index])
        return [faults.GAP(squares=tuple(map(layout.square, gaps)))]
    return []


def _contact_problems(placement: Placement) -> list[ScrabbleError]:
    board, filled = placement.board, placement.filled
    layout = board.layout
    for span in placement.spans:
        if any(board._cells[span.start : span.stop : span.step]):
            return []
    squares = tuple(map(layout.square, filled))
    if not board.is_empty():
        return [faults.NOT_CONNECTED(squares=squares)]
    problems = []
    if layout.start not in squares:
        problems.append(faults.OFF_START(squares=(layout.start,)))
    if len(filled) == 1:
        problems.append(faults.ONE_LETTER(squares=squares))
    return problems
