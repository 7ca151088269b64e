"""Rollouts on several threads, with the same results as on one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import chain, islice, product
from queue import SimpleQueue

from chevalet.movegen import structs
from chevalet.movegen.leaves import LeaveTable, empty_bag_table
from chevalet.search.position import SearchPosition
from chevalet.search.rollouts import Results, Rollouts

MOST_THREADS = 256
#: The guesses that a thread takes at a time: about two milliseconds of work.
_GUESSES_A_JOB = 32

#: Given candidates and the numbers of some guesses, it returns the results of each candidate.
Simulate = Callable[[Sequence[structs.Move], range], list[Results]]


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
