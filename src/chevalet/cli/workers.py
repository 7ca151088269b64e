"""The processes behind `--jobs`."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """Open a pool of processes, or none for a single job."""
    if jobs < 2:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor

    # Ctrl-C reaches the workers too, and each would print a traceback.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
