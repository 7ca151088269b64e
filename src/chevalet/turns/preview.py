"""Trying a move without making it."""

from collections.abc import Mapping

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet.core import Move, Notation, Play, Score, ScoredPlay, ScrabbleError, Square
from chevalet.core.moves import Choice
from chevalet.turns import faults, referee
from chevalet.turns.state import S, State

Draft = (
    Move
    | ScoredPlay
    | Choice
    | str
    | Mapping[tuple[int, int], str]
    | Mapping[Square, str]
    | Mapping[str, str]
)

# A player may try tiles out while they wait.
_NOT_NOW = (faults.OUT_OF_TURN.code, faults.AWAITING_ACCEPTANCE.code, faults.OUT_OF_TIME.code)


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
    state: State[S], draft: Draft, seat: int, racks: referee.Racks, notation: Notation
) -> Preview:
    surface = state.surface
    try:
        if isinstance(draft, Mapping):
            draft = Play.from_squares(draft, surface.board, notation=notation)
        action = surface.read_action(draft, notation)
        move = action.move if isinstance(action, ScoredPlay) else check_type("move", action, Move)
        score = surface.score(move) if isinstance(move, Play) else Score()
    except ScrabbleError as problem:
        return Preview(None, Score(), (problem,))
    problems = referee.check(state, move, racks, seat).problems
    return Preview(move, score, tuple(x for x in problems if x.code not in _NOT_NOW))
