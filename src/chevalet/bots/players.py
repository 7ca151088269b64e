"""The players that look no further than their own move."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import field, frozen
from attrs.validators import optional

from chevalet.bots.arrays import position_key
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.tactics import by_equity, forced_action, most_to_exchange, seat_of
from chevalet.classic.game import View
from chevalet.core import Action, Exchange, Pass, Rack, ScoredPlay
from chevalet.core.bag import Seed, as_seed, derive_key, random_numbers
from chevalet.core.checks import check_number, of_type
from chevalet.movegen import Choice
from chevalet.movegen.generate import MOST_CHOICES, choices
from chevalet.turns.order import turn_problems

Bot: TypeAlias = Callable[[View], Action | ScoredPlay | str]
"""A player: given its view when it is to move, it returns an action, or a move's French text."""

_SHORTLIST = 5
#: With a short bag: the share of a leave's worth that remains, the cost of each point on it, and
#: that of drawing the last tile, which lets the next player start on the endgame. They were fitted
#: to the final spreads of self-play games.
_LEAVE_SHARE, _POINT_COST, _LAST_TILE_COST = 0.7, 0.6, 10


def key_for(view: View, seed: Seed) -> bytes:
    """Return a source of chance that depends on the seed and the view alone."""
    return derive_key(seed, f"bot {position_key(view).hex()} {len(view.history)}")


@frozen(kw_only=True)
class RandomBot:
    """Makes any legal move, each as likely as the next, and challenges invalid words.

    Attributes:
        seed: With the view, it decides the choice.
    """

    seed: Seed = field(default=0, converter=as_seed, repr=False)

    def __call__(self, view: View) -> Action | ScoredPlay:
        """Choose an action.

        Raises:
            ScrabbleError: The viewer has nothing to do now.
        """
        if action := forced_action(view):
            return action
        may_exchange = most_to_exchange(view._state.tally)
        moves = view.legal_moves() if may_exchange else view.legal_plays()
        at = next(random_numbers(key_for(view, self.seed))) % (len(moves) + (not may_exchange))
        return moves[at] if at < len(moves) else Pass()


@frozen
class TopScoreBot:
    """Makes the play that scores most, or exchanges if it has none. It challenges invalid words."""

    def __call__(self, view: View) -> Action | ScoredPlay:
        """Choose an action.

        Raises:
            ScrabbleError: The viewer has nothing to do now.
        """
        if action := forced_action(view) or view.best_play():
            return action
        count = most_to_exchange(view._state.tally)
        return Exchange(Rack(view.rack._codes[-count:], view.rack.alphabet)) if count else Pass()


@frozen(kw_only=True)
class EquityBot:
    """Makes the play or exchange with the best equity: its score plus the worth of the tiles kept.

    With less than a rack in the bag, it picks among its best few moves the one that sheds points
    and leaves a tile to draw. Once the bag is empty it goes out as soon as that pays. It
    challenges invalid words, and recovers a blank where the rules allow.

    Attributes:
        leaves: The worth of the tiles kept. By default it is `Leaves.french()` with the French
            tiles, and with any others a rough guess from their counts and face values.
    """

    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))

    def __call__(self, view: View) -> Action | ScoredPlay:
        """Choose an action.

        Raises:
            ScrabbleError: The viewer has nothing to do now, or the leaves are for other letters.
        """
        if action := forced_action(view):
            return action
        state, rack = view._state, view.rack
        if swaps := state.surface.blank_swaps(rack):
            return swaps[0]
        is_bag_short = 0 < state.tally.bag_size < state.tally.rules.rack_size
        table = table_for(self.leaves, view.board.tile_set)
        found = by_equity(view, table, _SHORTLIST if is_bag_short else 1)
        if is_bag_short and found.count:
            return max(choices(found, _SHORTLIST), key=lambda x: _near_the_end(x, view)).move
        return found.move(0) if found.count else Pass()

    def rank(self, view: View, *, count: int = 10) -> tuple[Choice, ...]:
        """Return the viewer's best plays and exchanges, each with its equity, best first.

        There are none when the viewer may not move.

        Raises:
            ScrabbleError: `count` is not from 1 to 10,000, the view is a spectator's, or the
                leaves are for other letters.
        """
        seat, state = seat_of(view), view._state
        check_number("count", count, 1, MOST_CHOICES)
        if turn_problems(state.tally, seat):
            return ()
        table = table_for(self.leaves, view.board.tile_set)
        return tuple(choices(by_equity(view, table, count), count))


def _near_the_end(choice: Choice, view: View) -> float:
    move, equity = choice
    if isinstance(move, Exchange):
        return _LEAVE_SHARE * equity - _POINT_COST * view.rack.points(view.board.tile_set)
    points = move.leave.points(view.board.tile_set)
    leave = _LEAVE_SHARE * (equity - move.score) - _POINT_COST * points
    return move.score + leave - _LAST_TILE_COST * (len(move.move._codes) >= view.bag_size)
