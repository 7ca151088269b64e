"""What the bundled players have in common: challenges, exchanges and calls to a search."""

from functools import reduce
from operator import sub

from chevalet._base.checks import check_type
from chevalet.bots import faults
from chevalet.bots.arrays import position_key
from chevalet.classic.game import View
from chevalet.core import Seed
from chevalet.core.bag import derive_key
from chevalet.core.board import unplayed_tiles
from chevalet.engine.game import SearchPosition, Seat
from chevalet.engine.generator import find_moves
from chevalet.engine.leaves import LeaveTable
from chevalet.engine.packing import FoundMoves
from chevalet.turns.actions import Challenge
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.events import Exchanged, Played
from chevalet.turns.order import exchange_problems
from chevalet.turns.tally import Tally, replace_at

#: Exchanges in a row after which a player gives up on them, so that blockage can end the game.
_PATIENCE = 8


def seat_of(view: View) -> int:
    if (seat := check_type("view", view, View).seat) is None:
        raise faults.SEAT_NEEDED()
    return seat


def sound_challenge(view: View) -> Challenge | None:
    """Return the challenge of the last play's invalid words, if it has any and the viewer may."""
    lexicon = view.lexicon
    invalid = [word for word in view._state.open_word_codes() if word not in lexicon._graph]
    if invalid and "challenge" in view.open_actions:
        return Challenge(words=[lexicon.alphabet._decode(word) for word in invalid], by=view.seat)
    return None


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


def best_by(
    view: View, table: LeaveTable | None, count: int, going_out: int, most_exchanged: int
) -> FoundMoves:
    """Call the generator for a viewer who is to move. `Generator.generate` explains the rest."""
    board, rack, rules = view.board, view.rack, view._state.tally.rules
    return find_moves(board, rack, view.lexicon, rules, count, table, going_out, most_exchanged)


def key_for(view: View, seed: Seed) -> bytes:
    """Return a source of chance that depends on the seed and the view alone."""
    return derive_key(seed, f"bot {position_key(view).hex()} {len(view.history)}")


def search_position(view: View) -> SearchPosition:
    """Return what a viewer who is to move knows."""
    known = replace_at(view.revealed, view.turn, view.rack)
    tally, unseen = view._state.tally, reduce(sub, known, unplayed_tiles(view.board))
    scores, in_time = _scores_after_overtime(tally), tally.seats_in_time()
    seats = [
        Seat(scores[x], tally.rack_sizes[x], known[x], tally.losing_turn.count(x), x in in_time)
        for x in tally.seats_in_play
    ]
    counts = tally.seats_in_play.index(tally.turn), tally.idle_turns, tally.bag_size
    return SearchPosition(view.board, tally.rules, view.lexicon, seats, *counts, unseen)


def lead_of(tally: Tally, seat: int) -> float:
    """Return a seat's lead over the mean of the others, overtime penalties included."""
    scores = _scores_after_overtime(tally)
    others = [scores[other] for other in tally.seats_in_play if other != seat]
    return scores[seat] - sum(others) / len(others)


def _scores_after_overtime(tally: Tally) -> list[int]:
    scores = list(tally.scores)
    for penalty in overtime_penalties(tally) if tally.ending is None else ():
        scores[penalty.seat] += penalty.points
    return scores
