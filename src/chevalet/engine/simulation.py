"""Choosing among candidates by rollouts, which go where the choice is still close.

Several threads give the same results as one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count as count_from
from itertools import islice
from math import inf
from queue import SimpleQueue
from random import Random
from typing import NamedTuple

from chevalet.engine import structs
from chevalet.engine.contest import Candidate, Contest, is_near_the_end, value_of_information
from chevalet.engine.evaluation import Evaluator, Judgement
from chevalet.engine.game import SearchPosition
from chevalet.engine.inference import Inference, pack
from chevalet.engine.rollouts import Job, Results, Rollouts
from chevalet.engine.wins import Estimate

MOST_THREADS = 256
#: The guesses of one sample, which share an inferred leave. Under a small budget there is one.
_GUESSES_A_SAMPLE, _SMALL_BUDGET = 4, 400
#: The samples of a job, and of a candidate's first rounds. Each later round adds a third.
_SAMPLES_A_JOB = 4
#: The jobs of a thread in a step of about 10 ms, and with rollouts to the end of the game.
_JOBS_A_STEP, _LONG_JOBS_A_STEP = 8, 2
_LONGEST_ROLLOUT = 30
#: The gain in chance that the whole budget would have to promise to be worth spending.
_LEAST_GAIN = 0.035
#: The moves of a ranking get this share of the budget between them, however clear their order.
_RANKING_SHARE = 1 / 16

Simulate = Callable[[Sequence[Job]], Iterable[Results]]


@contextmanager
def rollout_threads(
    position: SearchPosition, judgement: Judgement, plies: int, seed: int, threads: int
) -> Iterator[Simulate]:
    """Set a position up for rollouts of `plies` moves after the candidate."""
    idle: SimpleQueue[Rollouts] = SimpleQueue()

    def run(job: Job) -> Results:
        rollouts = idle.get()
        try:
            return rollouts.results(job, seed)
        finally:
            idle.put(rollouts)

    with ExitStack() as stack:
        for _ in range(threads):
            game = stack.enter_context(position.game())
            idle.put(Rollouts(game, Evaluator(game, position.rules, judgement), plies))
        pool = ThreadPoolExecutor(threads)
        stack.callback(pool.shutdown, cancel_futures=True)
        yield lambda jobs: list(map(run, jobs) if threads == 1 else pool.map(run, jobs))


def plies_of(position: SearchPosition) -> int:
    """Return the moves of a rollout after its candidate: one each, or all that are left."""
    is_late = is_near_the_end(position.bag_size, position.rules.rack_size)
    return _LONGEST_ROLLOUT if is_late else len(position.seats)


class Settings(NamedTuple):
    """What a bot settles.

    Attributes:
        rollouts: Its usual budget.
        contenders: How many of the first candidates may be its own choice. With 0 it has none to
            make, and only wants figures.
        has_network: Whether the candidates' equities are the network's.
    """

    rollouts: int
    contenders: int
    seed: int
    threads: int
    has_network: bool


class Simulation:
    """The rollouts of one position. `spent` counts them."""

    def __init__(
        self,
        position: SearchPosition,
        simulate: Simulate,
        candidates: Sequence[Candidate],
        settings: Settings,
        inference: Inference | None,
    ) -> None:
        self._simulate, self._settings, self._inference = simulate, settings, inference
        self._all, self._running = candidates, candidates[: settings.contenders or None]
        self._size = _GUESSES_A_SAMPLE if settings.rollouts >= _SMALL_BUDGET else 1
        self._contest = Contest(position, self._size, has_network=settings.has_network)
        is_long = plies_of(position) == _LONGEST_ROLLOUT
        self._jobs_a_step = settings.threads * (_LONG_JOBS_A_STEP if is_long else _JOBS_A_STEP)
        self._chance, self._kept = Random(settings.seed), list[int]()
        self.spent = 0

    def steps(self, count: int, budget: float) -> Iterator[None]:
        """Work on the best `count` moves until the choice is settled or the budget is spent."""
        self._running = self._all if count > 1 else self._running
        if budget < inf:
            is_ranking = count > 1 or not self._settings.contenders
            yield from self._rounds(count, budget, _RANKING_SHARE * budget if is_ranking else 0)
        for doubling in count_from() if budget == inf else ():
            horizon = self._settings.rollouts << doubling
            yield from self._rounds(count, horizon, _RANKING_SHARE * horizon)

    def ranking(self, count: int) -> list[tuple[structs.Move, Estimate]]:
        base = max(self._running, key=lambda x: x.count)
        estimates = [(x.move, self._contest.estimate(x, base)) for x in self._running]
        return sorted(estimates, key=lambda pair: pair[1], reverse=True)[:count]

    def _rounds(self, count: int, budget: float, assured: float) -> Iterator[None]:
        while self.spent + self._size <= budget:
            if not (targets := self._targets(count, budget, assured)):
                return
            shares = self._shares(targets, budget)
            while step := list(islice(shares, self._jobs_a_step)):
                results = self._simulate([self._job(*share) for share in step])
                for (candidate, _), (leads, chances, _) in zip(step, results, strict=True):
                    candidate.add(zip(self._means(leads), self._means(chances), strict=True))
                yield

    def _targets(self, count: int, budget: float, assured: float) -> dict[Candidate, int]:
        """Return the candidates of the next round, and the number of samples to bring each to."""
        base = max(self._running, key=lambda x: x.count)
        if not base.count:
            first = min(_SAMPLES_A_JOB, int(budget) // self._size // len(self._running))
            return dict.fromkeys(self._running, max(1, first))
        gaps = {x: self._contest.gap(x, base) for x in self._running}
        leader, *others = ranked = sorted(gaps, key=lambda x: gaps[x].value, reverse=True)
        least = _LEAST_GAIN * self._size / budget
        close = [x for x in others if value_of_information(gaps[leader], gaps[x]) > least * x.count]
        close += [leader] if any(x.count >= leader.count for x in close) else []
        listed = ranked[:count]
        close += [x for x in listed if x.count * self._size * len(listed) < assured]
        return {x: x.count + max(_SAMPLES_A_JOB, x.count // 3) for x in close}

    def _shares(
        self, targets: dict[Candidate, int], budget: float
    ) -> Iterator[tuple[Candidate, range]]:
        """Yield each candidate's next few samples in turn, as far as the budget goes."""
        left = {x: range(x.count, target) for x, target in targets.items()}
        while left := {x: samples for x, samples in left.items() if samples}:
            for candidate, samples in left.items():
                if not (size := min(_SAMPLES_A_JOB, int(budget - self.spent) // self._size)):
                    return
                self.spent += self._size * len(samples[:size])
                yield candidate, samples[:size]
                left[candidate] = samples[size:]

    def _job(self, candidate: Candidate, samples: range) -> Job:
        guesses = range(self._size * samples.start, self._size * samples.stop)
        if self._inference is None:
            return Job(candidate.move, guesses)
        while len(self._kept) < samples.stop:
            self._kept.append(pack(self._inference.likely_leave(self._chance)))
        kept = [self._kept[guess // self._size] for guess in guesses]
        return Job(candidate.move, guesses, self._inference.move.seat, kept)

    def _means(self, results: list[float]) -> list[float]:
        size = self._size
        return [sum(results[at : at + size]) / size for at in range(0, len(results), size)]
