"""The processes behind `--jobs`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
    try:
        yield pool
    except BrokenExecutor:
        raise WORKER_STOPPED() from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C ends each worker at once and with no traceback, however long its batch.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    from threading import Thread

    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGINT)
