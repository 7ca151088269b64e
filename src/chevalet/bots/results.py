"""The results of games and matches, and how far they can be trusted."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean
from typing import Literal

from attrs import field, frozen

from chevalet._base.checks import check_number
from chevalet.core import ScrabbleError
from chevalet.turns.events import EndReason

MOST_GAMES = 10**9

#: A bot that fails gains nothing by it: its spread is at best that of a forfeit.
_FAULT_SPREAD = 100
_Z = NormalDist().inv_cdf(0.975)
#: Student's quantiles for 1 to 4 degrees of freedom, where the series below is too rough.
_SMALL_SAMPLES = (12.706, 4.303, 3.182, 2.776)


@frozen(kw_only=True)
class GameResult:
    """One game of a match. Bots are numbered as the match names them: the first is 0.

    Attributes:
        seed: The game's seed, for `GameState.new` with `first=0`.
        starter: The bot that had seat 0, and so moved first.
        scores: Each bot's score.
        winner: The bot that won, or None for a tie.
        reason: How the game ended, as in `Outcome`: a `loss` is by a bot's fault. A game in which
            no tile is laid for 200 actions is `stalled`, and its scores stand.
        fault: What the loser did wrong, if it raised or gave an illegal action.
        record: The game as GCG, if the match was asked to keep it.
    """

    seed: bytes
    starter: int
    scores: tuple[int, int]
    winner: int | None
    reason: EndReason | Literal["stalled"]
    fault: ScrabbleError | None = None
    record: str | None = field(default=None, repr=False)

    @property
    def spread(self) -> int:
        """The first bot's score less the second's. A loss by a fault is by 100 at least."""
        spread = self.scores[0] - self.scores[1]
        if self.fault is None:
            return spread
        return max(spread, _FAULT_SPREAD) if self.winner == 0 else min(spread, -_FAULT_SPREAD)


@frozen(repr=False)
class MatchResult:
    """A match as its first bot sees it. `str` sums it up.

    The intervals are at 95 %. They take each pair of games as one observation, since both games
    have the same draws.

    Attributes:
        games: Every game in order. Games 0 and 1 are a pair, and so on.
    """

    games: tuple[GameResult, ...]

    def __attrs_post_init__(self) -> None:
        check_number("len(games)", len(self.games), 1, MOST_GAMES)

    @property
    def wins(self) -> int:
        """The number of games won."""
        return sum(game.winner == 0 for game in self.games)

    @property
    def ties(self) -> int:
        """The number of games tied."""
        return sum(game.winner is None for game in self.games)

    @property
    def losses(self) -> int:
        """The number of games lost."""
        return sum(game.winner == 1 for game in self.games)

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1, a tie counting half."""
        return fmean(self._points())

    @property
    def win_rate_interval(self) -> tuple[float, float]:
        """Wilson's interval for `win_rate`, which stays honest when one bot wins every game."""
        rate, pairs = self.win_rate, _pairs(self.games)
        if pairs < 2:
            return 0.0, 1.0
        variance = _variance_of_mean(self._points())
        # The number of independent games that would tell as much.
        size = rate * (1 - rate) / variance if variance else pairs
        share = _student(pairs - 1) ** 2 / size
        reach = sqrt(share * rate * (1 - rate) + share**2 / 4)
        low, high = ((rate + share / 2 + side * reach) / (1 + share) for side in (-1, 1))
        return min(max(low, 0.0), rate), max(min(high, 1.0), rate)

    @property
    def mean_spread(self) -> float:
        """The mean of the games' spreads."""
        return fmean(game.spread for game in self.games)

    @property
    def mean_spread_interval(self) -> tuple[float, float]:
        """Student's interval for `mean_spread`. One pair of games leaves it infinite."""
        if (pairs := _pairs(self.games)) < 2:
            return -inf, inf
        variance = _variance_of_mean([game.spread for game in self.games])
        reach = _student(pairs - 1) * sqrt(variance)
        return self.mean_spread - reach, self.mean_spread + reach

    def __str__(self) -> str:
        rates, spreads = self.win_rate_interval, self.mean_spread_interval
        summary = (
            f"won {self.wins}, tied {self.ties}, lost {self.losses}\n"
            f"win rate {self.win_rate:.1%} ({rates[0]:.1%} to {rates[1]:.1%})\n"
            f"mean spread {self.mean_spread:+.1f} ({spreads[0]:+.1f} to {spreads[1]:+.1f})"
        )
        if faults := [game.fault for game in self.games if game.fault is not None]:
            return f"{summary}\nfirst fault: {faults[0]}\ngames lost by a fault: {len(faults)}"
        return summary

    def __repr__(self) -> str:
        return f"<MatchResult: won {self.wins}, tied {self.ties}, lost {self.losses}>"

    def _points(self) -> list[float]:
        return [0.5 if game.winner is None else 1 - game.winner for game in self.games]


def _pairs(games: Sequence[object]) -> int:
    return (len(games) + 1) // 2


def _variance_of_mean(values: Sequence[float]) -> float:
    mean, pairs = fmean(values), _pairs(values)
    by_pair = (values[at : at + 2] for at in range(0, len(values), 2))
    squares = sum((sum(pair) - mean * len(pair)) ** 2 for pair in by_pair)
    return squares * pairs / (pairs - 1) / len(values) ** 2


def _student(freedom: int) -> float:
    """Return the 97.5 % quantile of Student's distribution, by the Cornish-Fisher series."""
    if freedom <= len(_SMALL_SAMPLES):
        return _SMALL_SAMPLES[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
