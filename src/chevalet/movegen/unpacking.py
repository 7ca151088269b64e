"""Turns a packed move into the value that callers see."""

from chevalet.core.board import Board
from chevalet.core.moves import Exchange, Play, ScoredPlay
from chevalet.core.rack import Rack, rack_of
from chevalet.core.rules import Rules
from chevalet.core.spelling import Spelling
from chevalet.core.squares import Square
from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.sorted_moves import SortedMoves
from chevalet.movegen.units import POINT

# The constructors would take longer to check a play than the search took to find it.
_new = object.__new__
_new_tuple = tuple.__new__
_set = object.__setattr__


class FoundMoves:
    """The moves found for one board and rack, which become objects one at a time."""

    def __init__(self, packed: SortedMoves, board: Board, rack: Rack, rules: Rules) -> None:
        self.packed = packed
        self.count = packed.count
        self.board, self.rack, self.rules = board, rack, rules

    def __reduce__(self) -> tuple[object, tuple[SortedMoves, Board, Rack, Rules]]:
        return FoundMoves, (self.packed, self.board, self.rack, self.rules)

    def equity(self, index: int) -> float:
        """Return the equity in points of the move at an index below `count`."""
        equity: int = self.packed.at(index).equity
        return equity / POINT

    def move(self, index: int) -> ScoredPlay | Exchange:
        return unpack(self.packed.at(index), self.board, self.rack, self.rules)

    def play(self, index: int) -> ScoredPlay:
        """Return the move at an index, in a list that holds no exchange."""
        return _scored_play(self.packed.at(index), self.board, self.rack, self.rules)


def unpack(move: structs.Move, board: Board, rack: Rack, rules: Rules) -> ScoredPlay | Exchange:
    if move.kind == structs.EXCHANGE:
        return Exchange(Rack(_codes(move), rack.alphabet))
    return _scored_play(move, board, rack, rules)


def _codes(move: structs.Move) -> bytes:
    codes = bits.scratch(move.size)
    for tile in range(move.size):
        codes[tile] = move.tiles >> 7 * (move.size - 1 - tile) & 127
    return bytes(codes)


def _scored_play(move: structs.Move, board: Board, rack: Rack, rules: Rules) -> ScoredPlay:
    play = _new(ScoredPlay)
    _set(play, "move", _play(move, board))
    _set(play, "score", move.score)
    _set(play, "leave", rack_of(_leave(rack._codes, move.used), rack.alphabet))
    _set(play, "_found_for", (board, rules))
    return play


def _play(move: structs.Move, board: Board) -> Play:
    layout, cells, codes = board.layout, board._cells, _codes(move)
    height, width = layout.height, layout.width
    across = move.line < height
    row = move.line if across else move.start
    col = move.start if across else move.line - height
    start = _new_tuple(Square, (row, col))
    word = bits.scratch(move.length)
    squares: list[Square] = []
    for at in range(move.length):
        word[at] = cells[row * width + col]
        if not word[at]:
            word[at] = codes[len(squares)]
            squares.append(_new_tuple(Square, (row, col)))
        row += not across
        col += across
    play = _new(Play)
    _set(play, "squares", tuple(squares))
    _set(play, "_codes", codes)
    _set(play, "alphabet", board.tile_set.alphabet)
    _set(play, "_spelling", _new_tuple(Spelling, (start, across, bytes(word))))
    return play


def _leave(rack: bytes, used: int) -> bytes:
    """A packed rack has its tiles in the opposite order to a `Rack`."""
    leave = bytearray()
    for tile in range(len(rack)):
        if not used >> (len(rack) - 1 - tile) & 1:
            leave.append(rack[tile])
    return bytes(leave)
