"""What every bundled player does around its ranking of the moves."""

from abc import ABC, abstractmethod

from chevalet._base.checks import check_number
from chevalet._base.errors import raise_first
from chevalet.bots import faults
from chevalet.bots.chances import by_result, estimated, may_end_game, result_of
from chevalet.bots.other_games import moves_by_skill
from chevalet.bots.tactics import seat_of, sound_challenge
from chevalet.cards import CardView
from chevalet.classic.game import View
from chevalet.core import Action, Pass, ScoredPlay
from chevalet.core.moves import Choice
from chevalet.engine.plays import MOST_CHOICES
from chevalet.junior import JuniorView
from chevalet.turns.order import turn_problems


class RankingBot(ABC):
    """A player that ranks its moves, and makes the first."""

    __slots__ = ()

    def __call__(self, view: View | CardView | JuniorView) -> Action | ScoredPlay:
        """Choose an action: in the classic game, the first of `rank`.

        The card game and Junior have no leave values and no simulation, so a bot that goes by those
        takes the top score there.

        Raises:
            ScrabbleError: The viewer has nothing to do now, or the leaves are for other letters.
        """
        if isinstance(view, CardView | JuniorView):
            if view.seat is None:
                raise faults.SEAT_NEEDED()
            raise_first(turn_problems(view._state.tally, view.seat, passing=True))
            return self._in_other_game(view)
        if not (choices := self.rank(view, count=1)):
            raise_first(turn_problems(view._state.tally, seat_of(view), passing=True))
        return choices[0].move

    def rank(self, view: View, *, count: int = 10) -> tuple[Choice, ...]:
        """Return up to `count` of the viewer's moves with their figures, the bot's own first.

        A challenge or a blank swap that the bot would make comes before the moves. There is
        nothing when the viewer has nothing to do.

        Raises:
            ScrabbleError: `count` is not from 1 to 10,000, the view is a spectator's, or the
                leaves are for other letters.
        """
        seat, tally = seat_of(view), view._state.tally
        count = check_number("count", count, 1, MOST_CHOICES)
        if not turn_problems(tally, seat):
            choices = self._rank_moves(view, count)
            choices = self._swaps(view, choices[0]) + choices
        elif not turn_problems(tally, seat, passing=True):
            choices = [result_of(view, Pass()) or estimated(view, Pass(), 0.0)]
        else:
            choices = []
        return tuple((_challenges(view, choices) + choices)[:count])

    @abstractmethod
    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        """Rank one move or more for a viewer who may play. The first must not depend on `count`."""

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        return next(moves_by_skill(None, view, 0))

    def _equity(self, view: View, move: Action | ScoredPlay) -> float:
        return float(move.score) if isinstance(move, ScoredPlay) else 0.0

    def _value(self, view: View, move: Action | ScoredPlay) -> Choice:
        """Return the figures of any move, with no search."""
        equity = self._equity(view, move)
        if may_end_game(view, move) and (result := result_of(view, move)):
            return Choice(move, equity, result.win_chance)
        return estimated(view, move, equity)

    def _compare(
        self, view: View, best: Choice, move: Action | ScoredPlay
    ) -> tuple[Choice, Choice]:
        """Return the figures of the bot's best move and of another, on one scale."""
        return best, self._value(view, move)

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        """Return the blank swap that the bot would make before its best move, if any."""
        return []


def first_swap(view: View, best: Choice) -> list[Choice]:
    """Return a blank swap, if one is open, with the figures of the best move without it."""
    swaps = view._state.surface.blank_swaps(view.rack)
    return [Choice(swap, best.equity, best.win_chance) for swap in swaps[:1]]


def _challenges(view: View, choices: list[Choice]) -> list[Choice]:
    """Return the challenge of an invalid word, unless the game is better ended without it."""
    if (challenge := sound_challenge(view)) is None:
        return []
    open_play = view._state.tally.open_play
    assert open_play is not None
    if result := result_of(view, challenge):
        return [result] if by_result(choices[:1], [result])[0] is result else []
    if choices and choices[0].win_chance == 1 and result_of(view, choices[0].move):
        return []
    return [estimated(view, challenge, float(open_play.event.points))]
