"""The processes behind `--jobs`."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager


@contextmanager
def workers(jobs: int, start_method: str | None = None) -> Iterator[Executor | None]:
    """Open a pool of processes, or none for a single job."""
    if jobs < 2:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl-C ends each worker at once and with no traceback, however long its batch.
    quiet = (signal.SIGINT, signal.SIG_DFL)
    pool = ProcessPoolExecutor(jobs, get_context(start_method), signal.signal, quiet)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
