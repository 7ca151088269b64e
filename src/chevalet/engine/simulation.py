"""Choosing among candidates by rollouts, which go where the choice is still close.

Each candidate is compared with the leader on the same guesses, which takes out the luck that they
share. Their difference starts as that of their equities, and follows the rollouts as those add up.
Several threads give the same results as one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import chain, islice, product
from math import sqrt
from operator import sub
from queue import SimpleQueue
from statistics import NormalDist, fmean
from typing import NamedTuple

from chevalet.engine import structs
from chevalet.engine.game import SearchPosition
from chevalet.engine.leaves import LeaveTable, empty_bag_table
from chevalet.engine.rollouts import Results, Rollouts
from chevalet.engine.wins import Estimate, unproven_chance, win_table

MOST_THREADS = 256
#: The guesses that a thread takes at a time: about two milliseconds of work.
_GUESSES_A_JOB = 32

#: Given candidates and the numbers of some guesses, it returns the results of each candidate.
Simulate = Callable[[Sequence[structs.Move], range], list[Results]]

#: How far, in points, equity tends to be from a move's true value: mid-game, and near the end.
_EQUITY_ERROR, _LATE_EQUITY_ERROR = 5.0, 12.0
#: The usual noise in points between two candidates on one guess, and how many guesses it counts
#: for beside the noise that is seen.
_NOISE, _NOISE_WEIGHT = 30.0, 8
#: What a point of spread counts for beside the chance of winning, when rollouts are shared out.
_CHANCE_A_POINT = 0.0002
#: The gain in chance that the whole budget would have to promise to be worth spending.
_LEAST_GAIN = 0.05
#: Rollouts run to the end of the game once the bag holds no more than this many racks.
_RACKS_NEAR_THE_END = 1.5
_LONGEST_ROLLOUT = 30
#: The guesses of the first rounds. Each later one adds a third to those made.
_FIRST_GUESSES = 16
_NORMAL = NormalDist()


@contextmanager
def simulation(
    position: SearchPosition, leaves: LeaveTable, plies: int, seed: int, threads: int
) -> Iterator[Simulate]:
    """Set a position up for rollouts of `plies` moves after the candidate."""
    idle: SimpleQueue[Rollouts] = SimpleQueue()
    last_leaves = empty_bag_table(position.board.tile_set)

    def run(job: tuple[structs.Move, range]) -> Results:
        rollouts = idle.get()
        try:
            return rollouts.results(job[0], seed, job[1])
        finally:
            idle.put(rollouts)

    with ExitStack() as stack:
        for _ in range(threads):
            idle.put(Rollouts(stack.enter_context(position.game()), leaves, last_leaves, plies))
        pool = ThreadPoolExecutor(threads)
        stack.callback(pool.shutdown, cancel_futures=True)
        map_jobs = map if threads == 1 else pool.map

        def simulate(candidates: Sequence[structs.Move], guesses: range) -> list[Results]:
            starts = range(0, len(guesses), _GUESSES_A_JOB)
            shares = [guesses[start : start + _GUESSES_A_JOB] for start in starts]
            results = map_jobs(run, product(candidates, shares))
            return [_joined(islice(results, len(shares))) for _ in candidates]

        yield simulate


def _joined(shares: Iterable[Results]) -> Results:
    leads, chances = zip(*shares, strict=True)
    return Results(list(chain(*leads)), list(chain(*chances)))


class Budget(NamedTuple):
    """The most rollouts, the seed of the guesses, and the threads that share the work.

    With `spends_all`, no candidate is dropped, however clear the choice.
    """

    rollouts: int
    seed: int
    threads: int
    spends_all: bool = False


def simulate_moves(
    position: SearchPosition,
    leaves: LeaveTable,
    moves: Sequence[structs.Move],
    equities: Sequence[float],
    budget: Budget,
) -> list[Estimate]:
    """Return an estimate for each move. Every move gets one rollout at least."""
    to_the_end = position.bag_size <= _RACKS_NEAR_THE_END * position.rules.rack_size
    plies = _LONGEST_ROLLOUT if to_the_end else len(position.seats)
    contest = _Contest(position, equities, _LATE_EQUITY_ERROR if to_the_end else _EQUITY_ERROR)
    left, guesses, running = max(budget.rollouts, len(moves)), range(0), list(range(len(moves)))
    with simulation(position, leaves, plies, budget.seed, budget.threads) as simulate:
        while len(running) <= left and (len(running) > 1 or not guesses):
            count = min(max(_FIRST_GUESSES, guesses.stop // 3), left // len(running))
            guesses = range(guesses.stop, guesses.stop + count)
            left -= count * len(running)
            contest.add(running, simulate([moves[at] for at in running], guesses))
            if not budget.spends_all:
                running = contest.close_ones(running, _LEAST_GAIN * guesses.stop / budget.rollouts)
    return contest.estimates()


class _Gap(NamedTuple):
    """How far a candidate is ahead of the leader, and the standard error of `value`."""

    chance: float
    lead: float
    error: float

    @property
    def value(self) -> float:
        return self.chance + _CHANCE_A_POINT * self.lead

    def value_of_information(self) -> float:
        """Return what knowing the true gap would gain on average."""
        trail = abs(self.value) / self.error
        return self.error * (_NORMAL.pdf(trail) - trail * _NORMAL.cdf(-trail))


class _Contest:
    def __init__(self, position: SearchPosition, equities: Sequence[float], prior: float) -> None:
        self._lead = position.lead()
        self._scale = win_table().scale(position.bag_size + position.rules.rack_size)
        self._equities, self._prior = equities, prior
        self._results = [Results([], []) for _ in equities]
        self._leader, self._bag_size = 0, position.bag_size

    def add(self, running: Sequence[int], results: Sequence[Results]) -> None:
        for at, (leads, chances) in zip(running, results, strict=True):
            self._results[at].leads.extend(leads)
            self._results[at].chances.extend(chances)
        self._leader = max(running, key=lambda at: self._gap(at).value)

    def close_ones(self, running: Sequence[int], least: float) -> list[int]:
        """Return the leader, and the candidates for which more rollouts promise enough."""
        return [
            at
            for at in running
            if at == self._leader or self._gap(at).value_of_information() > least
        ]

    def estimates(self) -> list[Estimate]:
        leads, chances = self._results[self._leader]
        chance, gain = fmean(chances), fmean(leads) - self._lead
        gaps = map(self._gap, range(len(self._results)))
        return [
            Estimate(unproven_chance(chance + gap.chance, self._bag_size), gain + gap.lead)
            for gap in gaps
        ]

    def _gap(self, at: int) -> _Gap:
        own, leader = self._results[at], self._results[self._leader]
        chances = list(map(sub, own.chances, leader.chances))
        leads = list(map(sub, own.leads, leader.leads))
        count, chance, lead = len(leads), fmean(chances), fmean(leads)
        # What a point is worth in chance, which is most in an even game.
        wins = (sum(leader.chances) + 0.5) / (len(leader.chances) + 1)
        slope = wins * (1 - wins) / self._scale
        unit = slope + _CHANCE_A_POINT
        seen = sum(
            [
                (x - chance + _CHANCE_A_POINT * (y - lead)) ** 2
                for x, y in zip(chances, leads, strict=True)
            ]
        )
        noise = (seen + _NOISE_WEIGHT * (_NOISE * unit) ** 2) / (count + _NOISE_WEIGHT) / count
        prior = 2 * (self._prior * unit) ** 2
        trust, equity = prior / (prior + noise), self._equities[at] - self._equities[self._leader]
        return _Gap(
            trust * chance + (1 - trust) * slope * equity,
            trust * lead + (1 - trust) * equity,
            sqrt(trust * noise),
        )
