"""What the bundled players have in common: challenges, exchanges and calls to a search."""

from functools import reduce
from operator import sub

from chevalet.bots import faults
from chevalet.bots.arrays import position_key
from chevalet.classic.game import View
from chevalet.core.bag import Seed, derive_key
from chevalet.core.board import unplayed_tiles
from chevalet.core.checks import check_type
from chevalet.movegen import LeaveTable
from chevalet.movegen.request import find_moves
from chevalet.movegen.unpacking import FoundMoves
from chevalet.search.position import SearchPosition
from chevalet.turns.actions import Challenge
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
    unseen = reduce(sub, known, unplayed_tiles(view.board))
    tally = view._state.tally
    if tally.left:
        known, tally = tuple(known[seat] for seat in tally.seats_in_play), _reseated(tally)
    return SearchPosition(view.board, tally, view.lexicon, known, unseen)


def _reseated(tally: Tally) -> Tally:
    """Return what a search needs of a tally, as if the players who quit had never sat down."""
    seats = tally.seats_in_play
    return tally._replace(
        scores=tuple(tally.scores[seat] for seat in seats),
        turn=seats.index(tally.turn),
        rack_sizes=tuple(tally.rack_sizes[seat] for seat in seats),
        clocks=tuple(tally.clocks[seat] for seat in seats if tally.clocks),
        losing_turn=tuple(map(seats.index, tally.losing_turn)),
        left=(),
    )
