"""From the moves that a game takes to packed moves, and back."""

from chevalet.core import Action, Board, Exchange, Pass, Rack, Rules, ScoredPlay, Square
from chevalet.core.spelling import spell
from chevalet.movegen import racks, structs
from chevalet.movegen.units import POINT
from chevalet.movegen.unpacking import unpack
from chevalet.turns.actions import SwapBlank


def as_action(
    move: structs.Move, board: Board, rack: Rack, rules: Rules
) -> ScoredPlay | Exchange | Pass | SwapBlank:
    """Return a packed move as `GameState.apply` takes it."""
    if move.kind == structs.SWAP:
        return SwapBlank(Square(move.line, move.start))
    return Pass() if move.kind == structs.PASS else unpack(move, board, rack, rules)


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
        tiles = tiles << 7 | code
    used = racks.subrack(racks.pack(rack._codes), racks.pack(taken))
    value = round(POINT * equity)
    return structs.Move(value, tiles, score, used, kind, line, start, length, len(codes))
