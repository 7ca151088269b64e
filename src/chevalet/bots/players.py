"""The random, top-score and equity players."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from attrs import field, frozen
from attrs.validators import optional

from chevalet._base.checks import of_type
from chevalet.bots.chances import estimated, goes_out, is_last_idle_turn
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.other_games import chance_for
from chevalet.bots.ranking import RankingBot, first_swap
from chevalet.bots.static import OUT_FIRST, StaticBot
from chevalet.bots.tactics import (
    best_by,
    key_for,
    lead_of,
    most_to_exchange,
    seat_of,
    sound_challenge,
)
from chevalet.cards import CardView
from chevalet.classic.game import View
from chevalet.core import Action, Exchange, Pass, Rack, ScoredPlay, Seed
from chevalet.core.bag import as_seed, random_numbers
from chevalet.core.moves import Choice
from chevalet.engine.leaves import TEMPO, LeaveTable, empty_bag_table
from chevalet.engine.packing import FoundMoves
from chevalet.junior import JuniorView
from chevalet.turns.order import turn_problems

Bot: TypeAlias = Callable[[View], Action | ScoredPlay | Choice | str]
"""A player: given its view when it is to move, it returns an action, or a move's French text."""

_SHORTLIST = 5
#: With a short bag, moves are found by one equity and ranked by another, so `rank` looks at more.
_RANKED = 200
#: With a short bag: the share of a leave's worth that remains, the cost of each point on it, and
#: that of drawing the last tile, which lets the next player start on the endgame. They were fitted
#: to the final spreads of self-play games.
_LEAVE_SHARE, _POINT_COST, _LAST_TILE_COST = 0.7, 0.6, 10


@frozen(kw_only=True)
class RandomBot(RankingBot):
    """Makes any legal move, each as likely as the next, and challenges invalid words.

    Attributes:
        seed: With the view, it decides the choice.
    """

    seed: Seed = field(default=0, converter=as_seed, repr=False)

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        may_exchange = most_to_exchange(view._state.tally)
        moves = view.legal_moves() if may_exchange else view.legal_plays()
        left, choices = list(range(len(moves) + (not may_exchange))), []
        for _, number in zip(left[:count], random_numbers(key_for(view, self.seed)), strict=False):
            at = left.pop(number % len(left))
            move = moves[at] if at < len(moves) else Pass()
            choices.append(estimated(view, move, self._equity(view, move)))
        return choices

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        return chance_for(view, self.seed).choice(view.legal_moves())


@frozen
class TopScoreBot(StaticBot):
    """Makes the play that scores most, or exchanges if it has none.

    It challenges invalid words, and judges a move that ends the game by its result.
    """

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> list[ScoredPlay | Exchange]:
        return _first(best_by(view, None, count, going_out, 0), count)


@frozen(kw_only=True)
class EquityBot(StaticBot):
    """Makes the play or exchange with the best equity: its score plus the worth of the tiles kept.

    With less than a rack in the bag, it picks among its best few moves the one that sheds points
    and leaves a tile to draw. It judges a move that ends the game by its result, challenges
    invalid words, and recovers a blank where the rules allow.

    Attributes:
        leaves: The worth of the tiles kept. By default it is `Leaves.french()` with the French
            tiles, and with any others a rough guess from their counts and face values.
    """

    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))

    def __call__(self, view: View | CardView | JuniorView) -> Action | ScoredPlay:
        """Choose an action: in the classic game, the first of `rank`, and otherwise the top score.

        Raises:
            ScrabbleError: The viewer has nothing to do now, or the leaves are for other letters.
        """
        obvious = self._obvious_move(view) if isinstance(view, View) else None
        return obvious or super().__call__(view)

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        is_wider = count > 1 and is_bag_short(view)
        return super()._rank_moves(view, max(count, _RANKED) if is_wider else count)

    def _obvious_move(self, view: View) -> Action | ScoredPlay | None:
        """Return the first of `rank` where it needs no figures, which are slow to get."""
        seat, tally = seat_of(view), view._state.tally
        if tally.idle_turns or tally.losing_turn or tally.rules.recoverable_blank:
            return None
        if sound_challenge(view) or turn_problems(tally, seat, passing=True):
            return None
        if tally.is_out:
            return Pass()
        if is_last_idle_turn(view) or turn_problems(tally, seat):
            return None
        count = _SHORTLIST if is_bag_short(view) else 1
        going_out = 0 if tally.bag_size else OUT_FIRST
        moves = self._best_moves(view, count, going_out, most_to_exchange(tally))
        if len(moves) > 1:
            return max(moves, key=partial(self._equity, view))
        if moves and goes_out(view, moves[0]) and not _wins_by_going_out(view, moves[0]):
            return None
        return moves[0] if moves else None

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> list[ScoredPlay | Exchange]:
        return _first(best_by(view, self._table(view), count, going_out, most_exchanged), count)

    def _going_on(self, view: View, count: int) -> list[Choice]:
        if not is_bag_short(view):
            return super()._going_on(view, count)
        choices = super()._going_on(view, max(count, _SHORTLIST))
        # Only the shortlist may come first, or the bot's move would depend on `count`.
        best = max((x.equity for x in choices[:_SHORTLIST]), default=0.0)
        choices = [x if x.equity <= best else estimated(view, x.move, best) for x in choices]
        return sorted(choices, key=lambda choice: choice.equity, reverse=True)

    def _equity(self, view: View, move: Action | ScoredPlay) -> float:
        leave, tile_set = _leave(view, move), view.board.tile_set
        value = self._table(view).value(leave._codes)
        if not view.bag_size and not leave:
            value += 2 * view.unseen.points(tile_set) + TEMPO
        elif is_bag_short(view):
            takes_last = isinstance(move, ScoredPlay) and move.move.count >= view.bag_size
            kept = leave if isinstance(move, ScoredPlay) else view.rack
            value = _LEAVE_SHARE * value - _POINT_COST * kept.points(tile_set)
            value -= _LAST_TILE_COST * takes_last
        return round(super()._equity(view, move) + value, 3)

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        return first_swap(view, best)

    def _table(self, view: View) -> LeaveTable:
        table = table_for(self.leaves, view.board.tile_set)
        return table if view.bag_size else empty_bag_table(view.board.tile_set)


def _first(found: FoundMoves, count: int) -> list[ScoredPlay | Exchange]:
    return [found.move(at) for at in range(min(count, found.count))]


def _leave(view: View, move: Action | ScoredPlay) -> Rack:
    if isinstance(move, Exchange) and isinstance(move.tiles, Rack):
        return view.rack - move.tiles
    return move.leave if isinstance(move, ScoredPlay) else view.rack


def is_bag_short(view: View) -> bool:
    return 0 < view.bag_size < view.rules.rack_size


def _wins_by_going_out(view: View, play: ScoredPlay | Exchange) -> bool:
    """Whether a play surely wins, in the usual case of two players."""
    if len(view._state.tally.seats_in_play) > 2 or not isinstance(play, ScoredPlay):
        return False
    gain = play.score + 2 * view.unseen.points(view.board.tile_set)
    return lead_of(view._state.tally, view.turn) + gain > 0
