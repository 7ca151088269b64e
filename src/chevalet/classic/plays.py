"""Checking and scoring a play against the board, the rules and whatever is known of the rack."""

from collections.abc import Mapping

from attrs import frozen

from chevalet.core.alphabet import AS_RACK_TILES
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import TILES_NOT_HELD, TILES_NOT_IN_SET
from chevalet.core.moves import Exchange, Move, Play, ScoredPlay, as_move
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack, without
from chevalet.core.scoring import Score, itemise
from chevalet.core.squares import Notation, Square
from chevalet.lexicon import Lexicon
from chevalet.turns.challenges import word_problems
from chevalet.turns.order import exchange_problems, over_problems, size_problems
from chevalet.turns.tally import Tally

Draft = (
    Move
    | ScoredPlay
    | str
    | Mapping[tuple[int, int], str]
    | Mapping[Square, str]
    | Mapping[str, str]
)


@frozen
class Preview:
    """What tiles would do on the board, before they are played.

    Attributes:
        move: The move to apply, or None if it could not be read.
        score: The words formed and their points, as far as the tiles make any.
        problems: Every reason why it would be refused on the player's turn, with its `squares`.
    """

    move: Move | None
    score: Score
    problems: tuple[ScrabbleError, ...]


def preview(
    draft: Draft,
    board: Board,
    tally: Tally,
    seat: int,
    rack: Rack | None,
    lexicon: Lexicon | None,
    notation: Notation,
) -> Preview:
    try:
        if isinstance(draft, Mapping):
            draft = Play.from_squares(draft, board, notation=notation)
        move = as_move(draft, board, notation)
        if not isinstance(move, Play):
            return Preview(
                move, Score(), (*over_problems(tally), *_exchange_problems(move, tally, seat, rack))
            )
        placement = try_play(board, move)
    except ScrabbleError as problem:
        return Preview(None, Score(), (problem,))
    problems = [
        *over_problems(tally),
        *placement.problems,
        *size_problems(tally, seat, len(move._codes)),
        *tile_problems(move, board, rack),
        *(word_problems(placement, lexicon) if tally.rules.open_dictionary else ()),
    ]
    return Preview(move, itemise(placement, tally.rules), tuple(problems))


def _exchange_problems(
    move: Move, tally: Tally, seat: int, rack: Rack | None
) -> list[ScrabbleError]:
    if not isinstance(move, Exchange):
        return []
    missing = rack.lacks(move.tiles) if rack is not None and isinstance(move.tiles, Rack) else None
    held = [TILES_NOT_HELD(tiles=missing)] if missing else []
    return held + exchange_problems(tally, seat, move.count)


def tile_problems(play: Play, board: Board, rack: Rack | None) -> list[ScrabbleError]:
    """Return which tiles the rack lacks or, where no rack is known, the tile set."""
    used = play._codes.translate(AS_RACK_TILES)
    if rack is not None:
        fault, missing = TILES_NOT_HELD, without(used, rack._codes)
    else:
        counts, on_board = board.tile_set.counts, board._cells.translate(AS_RACK_TILES, b"\0")
        fault, missing = TILES_NOT_IN_SET, bytearray()
        for at, code in enumerate(used):
            if on_board.count(code) + used.count(code, 0, at) >= counts[code]:
                missing.append(code)
    if not missing:
        return []
    squares = tuple(
        square for square, code in zip(play.squares, used, strict=True) if code in missing
    )
    return [fault(tiles=Rack(missing, play.alphabet), squares=squares)]
