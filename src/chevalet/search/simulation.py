"""Rollouts on several threads, with the same results as on one."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import chain, islice, product
from queue import SimpleQueue

from chevalet.movegen import structs
from chevalet.movegen.leaves import LeaveTable, empty_bag_table
from chevalet.search.position import SearchPosition
from chevalet.search.rollouts import Rollouts

MOST_THREADS = 256
#: The guesses that a thread takes at a time: about a millisecond of work.
GUESSES_A_JOB = 16

#: Given candidates and the numbers of some guesses, it returns `Rollouts.leads` for each candidate.
Simulate = Callable[[Sequence[structs.Move], range], list[list[float]]]


@contextmanager
def simulation(
    position: SearchPosition, leaves: LeaveTable, plies: int, seed: int, threads: int
) -> Iterator[Simulate]:
    """Set a position up for rollouts of `plies` moves after the candidate."""
    idle: SimpleQueue[Rollouts] = SimpleQueue()
    last_leaves = empty_bag_table(position.board.tile_set)

    def run(job: tuple[structs.Move, range]) -> list[float]:
        rollouts = idle.get()
        try:
            return rollouts.leads(job[0], seed, job[1])
        finally:
            idle.put(rollouts)

    with ExitStack() as stack:
        for _ in range(threads):
            idle.put(Rollouts(stack.enter_context(position.game()), leaves, last_leaves, plies))
        pool = ThreadPoolExecutor(threads)
        stack.callback(pool.shutdown, cancel_futures=True)
        map_jobs = map if threads == 1 else pool.map

        def simulate(candidates: Sequence[structs.Move], guesses: range) -> list[list[float]]:
            starts = range(0, len(guesses), GUESSES_A_JOB)
            shares = [guesses[start : start + GUESSES_A_JOB] for start in starts]
            results = map_jobs(run, product(candidates, shares))
            return [list(chain(*islice(results, len(shares)))) for _ in candidates]

        yield simulate
