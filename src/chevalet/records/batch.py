"""Checking many records, one after the other or in parallel."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from chevalet._base.checks import check_encoding, check_number
from chevalet._base.faults import BAD_TYPE
from chevalet.core import Rules, TileSet
from chevalet.duplicate import Formula
from chevalet.lexicon import Lexicon
from chevalet.records.formats import read, validate
from chevalet.records.report import Report

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")

_LARGEST_COUNT = 100_000


def validate_all(
    sources: Iterable[bytes | str],
    *,
    rules: Rules | Formula | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
    encoding: str | None = None,
    executor: "Executor | None" = None,
    batch_size: int = 64,
    batches_ahead: int = 16,
) -> Iterator[Report]:
    """Read and check each record, and yield the reports in the same order.

    The sources are taken only as they are needed, so memory stays flat however many there are.

    Args:
        sources: The content of each file, as `read` takes it.
        rules: As for `validate`.
        lexicon: As for `validate`. It is sent once with each batch.
        tile_set: As for `validate`.
        encoding: As for `read`.
        executor: Where to do the work, such as a process pool or Dask's `client.get_executor()`.
            By default it is done here.
        batch_size: How many records make one task for the executor.
        batches_ahead: How many tasks are kept waiting. Give at least twice the number of workers.

    Raises:
        ScrabbleError: An argument is of the wrong type or out of range. A bad record never raises.
    """
    if isinstance(sources, bytes | str):
        raise BAD_TYPE(name="sources", expected="list", found=type(sources).__name__)
    check_number("batch_size", batch_size, 1, _LARGEST_COUNT)
    check_number("batches_ahead", batches_ahead, 1, _LARGEST_COUNT)
    check = partial(validate, rules=rules, lexicon=lexicon, tile_set=tile_set)
    check_encoding(encoding)
    if executor is None:
        return (check(read(data, encoding=encoding)) for data in sources)
    remaining = iter(sources)
    batches = iter(lambda: list(islice(remaining, batch_size)), [])
    # A task with no argument, since Dask would search each argument for its own futures.
    tasks = (partial(_check_batch, check, batch, encoding) for batch in batches)
    return in_order(tasks, executor, batches_ahead)


def _check_batch(
    check: partial[Report], batch: list[bytes | str], encoding: str | None
) -> list[Report]:
    return [check(read(data, encoding=encoding)) for data in batch]


def in_order(
    tasks: Iterable[Callable[[], list[T]]], executor: "Executor", ahead: int
) -> Iterator[T]:
    """Yield each task's results. Unlike `Executor.map`, take only a few tasks ahead."""
    waiting: deque[Future[list[T]]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(partial(_run, task, os.urandom(16))))
            if len(waiting) >= ahead:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _run(task: Callable[[], list[T]], _: bytes) -> list[T]:
    """Run a task. The bytes make it unique, as Dask cancels equal tasks together."""
    return task()
