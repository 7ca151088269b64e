"""What the bundled players have in common: challenges, exchanges and ranking by equity."""

from functools import lru_cache

from chevalet.bots import faults
from chevalet.classic.game import GameState, View
from chevalet.core import Pass, Rack, TileSet
from chevalet.core.board import unplayed_tiles
from chevalet.core.checks import check_type
from chevalet.core.errors import raise_first
from chevalet.movegen import Choice, LeaveTable, best_moves
from chevalet.turns.actions import Challenge
from chevalet.turns.events import Exchanged, Played
from chevalet.turns.order import exchange_problems, turn_problems
from chevalet.turns.tally import Tally

#: Exchanges in a row after which a player gives up on them, so that blockage can end the game.
_PATIENCE = 8
#: What going out is worth beyond the final count: the opponent has no further turn.
_TEMPO = 10


def seat_of(view: View) -> int:
    if (seat := check_type("view", view, View).seat) is None:
        raise faults.SEAT_NEEDED()
    return seat


def forced_action(view: View) -> Challenge | Pass | None:
    """Return the challenge of an invalid word, or else a pass if no move is open.

    Raises:
        ScrabbleError: The viewer has nothing to do now.
    """
    seat, state, lexicon = seat_of(view), view._state, view.lexicon
    invalid = [word for word in state.open_word_codes() if word not in lexicon._graph]
    if invalid and "challenge" in view.open_actions:
        return Challenge(words=[lexicon.alphabet._decode(word) for word in invalid], by=seat)
    if not turn_problems(state.tally, seat):
        return None
    raise_first(turn_problems(state.tally, seat, passing=True))
    return Pass()


def most_to_exchange(tally: Tally) -> int:
    """Return how many tiles the player to move may exchange, or 0 once that has led nowhere."""
    most = min(tally.rack_sizes[tally.turn], tally.bag_size)
    if exchange_problems(tally, most):
        return 0
    exchanges = 0
    for event in reversed(tally.history):
        if isinstance(event, Played):
            break
        exchanges += isinstance(event, Exchanged) and event.seat == tally.turn
    return most if exchanges < _PATIENCE else 0


def by_equity(
    state: View | GameState, rack: Rack, table: LeaveTable, count: int = 1
) -> list[Choice]:
    """Return the best moves of the player to move, who holds `rack`."""
    board, tally = state.board, state._state.tally
    if not tally.bag_size:
        others = unplayed_tiles(board).points(board.tile_set) - rack.points(board.tile_set)
        table = empty_bag_table(board.tile_set, others)
    most = most_to_exchange(tally)
    return best_moves(
        board, rack, state.lexicon, table, rules=tally.rules, count=count, most_exchanged=most
    )


@lru_cache(maxsize=256)
def empty_bag_table(tile_set: TileSet, others_points: int) -> LeaveTable:
    """With nothing to draw, a tile kept is a debt, and either way of counting doubles it."""
    return LeaveTable.for_empty_bag(tile_set, factor=2, going_out=2 * others_points + _TEMPO)
