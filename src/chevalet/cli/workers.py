"""The processes behind `--jobs`."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from chevalet.cli.faults import WORKER_STOPPED

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_ON_WINDOWS = 61


@contextmanager
def workers(jobs: int, start_method: str | None = None) -> Iterator["Executor | None"]:
    """Open a pool of processes, or none for a single job. They never outlive this one."""
    if jobs < 2:
        yield None
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, get_context(start_method), _start_worker)
    submit: Callable[..., object] = pool.submit
    pool.submit = partial(submit, _interruptible)  # type: ignore[method-assign, assignment]
    try:
        yield pool
    except BrokenExecutor:
        raise WORKER_STOPPED() from None
    finally:
        pool.shutdown(cancel_futures=True)


def _interruptible(task: Callable[..., object], /, *args: object, **options: object) -> object:
    """Run a task that Ctrl-C ends at once and with no traceback, however long it is."""
    between_tasks = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return task(*args, **options)
    finally:
        signal.signal(signal.SIGINT, between_tasks)


def _start_worker() -> None:
    # If a worker died while it sent a result, the pool would wait for the rest for ever.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from threading import Thread

    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
