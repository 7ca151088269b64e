"""The ranking of a player that looks no further than its own move."""

from abc import abstractmethod
from collections.abc import Iterable

from chevalet.bots.chances import (
    by_result,
    estimated,
    goes_out,
    idle_endings,
    is_last_idle_turn,
    result_of,
)
from chevalet.bots.ranking import RankingBot
from chevalet.bots.tactics import most_to_exchange
from chevalet.classic.game import View
from chevalet.core import Action, Exchange, Pass, Rack, ScoredPlay
from chevalet.core.moves import Choice

#: A bonus that puts the plays that go out before all others, or as a penalty after them.
OUT_FIRST = 1_000_000


class StaticBot(RankingBot):
    """A player with a value for each move. One that ends the game is judged by its result."""

    __slots__ = ()

    @abstractmethod
    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> Iterable[Action | ScoredPlay]:
        """Return up to `count` moves, best first, with `going_out` points for keeping no tile."""

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        results, going_on = self._endings(view, count), self._going_on(view, count)
        endings = [Choice(x.move, self._equity(view, x.move), x.win_chance) for x in results]
        if not going_on and not endings:
            going_on = [estimated(view, Pass(), self._equity(view, Pass()))]
        return by_result(going_on, endings)

    def _going_on(self, view: View, count: int) -> list[Choice]:
        """Rank the plays and exchanges that do not end the game."""
        most = most_to_exchange(view._state.tally)
        if most and _exchange_ends_game(view):
            most = 0
        moves = self._best_moves(view, count, 0 if view.bag_size else -OUT_FIRST, most)
        moves = [move for move in moves if not goes_out(view, move)]
        if not moves and most:
            moves = [Exchange(Rack(view.rack._codes[-most:], view.rack.alphabet))]
        return [estimated(view, move, self._equity(view, move)) for move in moves]

    def _endings(self, view: View, count: int) -> list[Choice]:
        """Return the moves that end the game, each with its result."""
        plays = () if view.bag_size else self._best_moves(view, count, OUT_FIRST, 0)
        results = (result_of(view, play) for play in plays if goes_out(view, play))
        return [*filter(None, results), *idle_endings(view)]


def _exchange_ends_game(view: View) -> bool:
    exchange = Exchange(Rack(view.rack._codes[:1], view.rack.alphabet))
    return is_last_idle_turn(view) and result_of(view, exchange) is not None
