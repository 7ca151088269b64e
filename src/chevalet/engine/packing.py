"""Between packed moves and what callers see: moves as values, or as columns of numbers."""

from typing import Any

from attrs import frozen

from chevalet._base import bits
from chevalet.core import Action, Board, Exchange, Pass, Play, Rack, Rules, ScoredPlay, Square
from chevalet.core.rack import rack_of
from chevalet.core.spelling import Spelling, spell
from chevalet.engine import racks, sizes, structs
from chevalet.engine.move_list import SortedMoves
from chevalet.engine.sizes import POINT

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
        move = self.packed.at(index)
        if move.kind == structs.EXCHANGE:
            return Exchange(Rack(_codes(move), self.rack.alphabet))
        return _scored_play(move, self.board, self.rack, self.rules)

    def play(self, index: int) -> ScoredPlay:
        """Return the move at an index, in a list that holds no exchange."""
        return _scored_play(self.packed.at(index), self.board, self.rack, self.rules)


def unpack(
    move: structs.Move, board: Board, rack: Rack, rules: Rules
) -> ScoredPlay | Exchange | Pass:
    """Return a packed move, other than a swap, as `GameState.apply` takes it."""
    if move.kind == structs.PLAY:
        return _scored_play(move, board, rack, rules)
    return Pass() if move.kind == structs.PASS else Exchange(Rack(_codes(move), rack.alphabet))


def swapped_square(move: structs.Move) -> Square | None:
    """Return the square whose blank a move takes back, if it is a swap."""
    return Square(move.line, move.start) if move.kind == structs.SWAP else None


def rack_codes(rack: int) -> bytes:
    """Return the codes of a packed rack, in rising order."""
    return bytes([racks.code_at(rack, tile) for tile in range(racks.size(rack))][::-1])


def tiles_played(move: structs.Move) -> int:
    return move.size


def _codes(move: structs.Move) -> bytes:
    codes = bits.scratch(move.size)
    for tile in range(move.size):
        codes[tile] = move.tiles >> sizes.TILE_BITS * (move.size - 1 - tile) & sizes.TILE_MASK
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


def as_packed(move: Action | ScoredPlay, equity: float, board: Board, rack: Rack) -> structs.Move:
    """Pack a move that is well placed and takes its tiles from the rack."""
    kind, score, line, start, length = structs.PASS, 0, 0, 0, 0
    codes = taken = b""
    if isinstance(move, ScoredPlay):
        spelling = spell(board, move.move.squares, move.move._codes)
        assert spelling is not None
        (row, col), across, word = spelling
        line, start = (row, col) if across else (board.layout.height + col, row)
        kind, score, length = structs.PLAY, move.score, len(word)
        codes, taken = move.move._codes, move.move.tiles._codes
    elif isinstance(move, Exchange) and isinstance(move.tiles, Rack):
        kind, codes, taken = structs.EXCHANGE, move.tiles._codes, move.tiles._codes
    tiles = 0
    for code in codes:
        tiles = tiles << sizes.TILE_BITS | code
    used = racks.subrack(racks.pack(rack._codes), racks.pack(taken))
    value = round(POINT * equity)
    return structs.Move(value, tiles, score, used, kind, line, start, length, len(codes))


@frozen
class PlayArrays:
    """Read-only buffers with a row for each play, which `numpy.asarray` takes without a copy.

    Get one from `Plays.arrays`. Letters are numbered from 1 in the order of the alphabet, and
    squares from 0.

    Attributes:
        rows: The row of the word's first letter, as `uint8`.
        cols: Its column.
        across: Whether the word reads across, as `bool`.
        scores: The score, as `int64`.
        tiles: A column for each tile of a full rack: the letters placed in order, then zeros.
            A blank is its letter plus 64.
        squares: In the same shape, as `int16`: `row * width + col` for each of them, then -1.
        leaves: How many of each tile are kept, the blank first and then each letter.
    """

    rows: memoryview
    cols: memoryview
    across: memoryview
    scores: memoryview
    tiles: memoryview
    squares: memoryview
    leaves: memoryview


def play_arrays(found: FoundMoves) -> PlayArrays:
    count, columns, kinds = found.count, found.rules.rack_size, len(found.board.tile_set.counts)
    # A memoryview cannot be cast to a shape with no rows, but it can be sliced to one.
    size = max(count, 1)
    rows, cols, across, scores = (bytearray(size * item) for item in (1, 1, 1, 8))
    tiles, squares = bytearray(size * columns), bytearray(b"\xff") * (2 * size * columns)
    leaves = bytearray(size * kinds)
    _fill_words(found, bits.uint8s(rows), bits.uint8s(cols), bits.uint8s(across), scores)
    _fill_tiles(found, bits.uint8s(tiles), bits.int16s(squares), columns)
    _fill_leaves(found, bits.uint8s(leaves), kinds)
    return PlayArrays(
        _view(rows, "B", count, (size,)),
        _view(cols, "B", count, (size,)),
        _view(across, "?", count, (size,)),
        _view(scores, "q", count, (size,)),
        _view(tiles, "B", count, (size, columns)),
        _view(squares, "h", count, (size, columns)),
        _view(leaves, "B", count, (size, kinds)),
    )


def _fill_words(
    found: FoundMoves, rows: memoryview, cols: memoryview, across: memoryview, buffer: bytearray
) -> None:
    moves, height, scores = found.packed.in_order(), found.board.layout.height, bits.int64s(buffer)
    for index in range(found.count):
        move = moves[index]
        across[index] = move.line < height
        rows[index] = move.line if across[index] else move.start
        cols[index] = move.start if across[index] else move.line - height
        scores[index] = move.score


def _fill_tiles(found: FoundMoves, tiles: memoryview, squares: memoryview, columns: int) -> None:
    moves, cells = found.packed.in_order(), found.board._cells
    height, width = found.board.layout.height, found.board.layout.width
    for index in range(found.count):
        move = moves[index]
        if move.line < height:
            cell, step = move.line * width + move.start, 1
        else:
            cell, step = move.start * width + move.line - height, width
        for tile in range(move.size):
            while cells[cell]:
                cell += step
            tiles[index * columns + tile] = (
                move.tiles >> sizes.TILE_BITS * (move.size - 1 - tile) & sizes.TILE_MASK
            )
            squares[index * columns + tile] = cell
            cell += step


def _fill_leaves(found: FoundMoves, leaves: memoryview, kinds: int) -> None:
    moves, codes = found.packed.in_order(), found.rack._codes[::-1]
    for index in range(found.count):
        for tile in range(len(codes)):
            leaves[index * kinds + codes[tile]] += ~moves[index].used >> tile & 1


def _view(buffer: bytearray, kind: Any, count: int, shape: tuple[int, ...]) -> memoryview:
    view: memoryview = memoryview(buffer).toreadonly().cast(kind, shape)
    return view[:count]
