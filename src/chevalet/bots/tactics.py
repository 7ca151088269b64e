"""What the bundled players have in common: challenges, exchanges and ranking by equity."""

from functools import reduce
from operator import sub

from chevalet.bots import faults
from chevalet.classic.game import View
from chevalet.core import Pass
from chevalet.core.board import unplayed_tiles
from chevalet.core.checks import check_type
from chevalet.core.errors import raise_first
from chevalet.movegen import LeaveTable
from chevalet.movegen.leaves import TEMPO, empty_bag_table
from chevalet.movegen.request import find_moves
from chevalet.movegen.unpacking import FoundMoves
from chevalet.search.position import SearchPosition
from chevalet.turns.actions import Challenge
from chevalet.turns.events import Exchanged, Played
from chevalet.turns.order import exchange_problems, turn_problems
from chevalet.turns.tally import Tally, replace_at

#: Exchanges in a row after which a player gives up on them, so that blockage can end the game.
_PATIENCE = 8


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


def by_equity(view: View, table: LeaveTable, count: int = 1) -> FoundMoves:
    """Return the best moves of a viewer who is to move, and those that tie with the last."""
    board, tally, rack, going_out = view.board, view._state.tally, view.rack, 0
    if not tally.bag_size:
        table = empty_bag_table(board.tile_set)
        going_out = 2 * view.unseen.points(board.tile_set) + TEMPO
    most = most_to_exchange(tally)
    return find_moves(board, rack, view.lexicon, tally.rules, count, table, going_out, most)


def search_position(view: View) -> SearchPosition:
    """Return what a viewer who is to move knows."""
    known = replace_at(view.revealed, view.turn, view.rack)
    unseen = reduce(sub, known, unplayed_tiles(view.board))
    return SearchPosition(view.board, view._state.tally, view.lexicon, known, unseen)
