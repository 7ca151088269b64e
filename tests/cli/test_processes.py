"""The command line among other processes: killed workers, signals and broken output."""

import concurrent.futures
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from chevalet.cli import workers
from tests.records.samples import SOUND
from tests.support import refused

COMMAND = [sys.executable, "-m", "chevalet"]
BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")


def wait_for(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.01)
    pytest.fail("it never happened")


def descendants(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    return children + [below for child in children for below in descendants(child)]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture(params=["validate", "match"])
def busy(request, tmp_path):
    """A command that has started its two workers and has far more to do, and its children."""
    (tmp_path / "a").write_text(SOUND, encoding="utf-8")
    work = ["a"] * 50_000 if request.param == "validate" else ["random", "random", "--games=99999"]
    command = [*COMMAND, request.param, *work, "--jobs", "2"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
        # Spawning adds a resource tracker. Python 3.14's default adds that and a fork server.
        count = 3 if request.param == "match" else 4 if sys.version_info >= (3, 14) else 2
        yield process, wait_for(lambda: len(x := descendants(process.pid)) >= count and sorted(x))
        process.kill()


@needs_linux
@pytest.mark.bulk
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_workers_end_with_the_command(busy, number):
    process, pids = busy
    process.send_signal(number)
    assert process.wait(30) == -number
    assert wait_for(lambda: not any(map(is_running, pids)))


@needs_linux
@pytest.mark.bulk
def test_a_killed_worker_is_one_line_and_status_2(busy):
    process, pids = busy
    os.kill(pids[-1], signal.SIGKILL)
    (line,) = process.communicate(timeout=30)[1].splitlines()
    assert (process.returncode, "worker" in line) == (2, True)


@needs_linux
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("arguments", ["word ZOO", "--version"])
def test_output_that_cannot_be_written_is_one_line_and_status_2(arguments, redirection):
    command = f"{sys.executable} -m chevalet {arguments} {redirection}"
    done = subprocess.run(command, shell=True, env=BUFFERED, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


class InterruptedOnItsWay:
    def __reduce__(self):
        signal.raise_signal(signal.SIGINT)
        return str, ("whole",)


@needs_linux
def test_ctrl_c_ends_a_worker_in_a_task_but_not_while_it_sends_the_result():
    with refused("worker-stopped"), workers.workers(2, "spawn") as pool:
        sent = pool.submit(InterruptedOnItsWay)
        concurrent.futures.wait([sent])
        pool.submit(signal.raise_signal, signal.SIGINT).result()
    assert sent.result() == "whole"


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return concurrent.futures.ThreadPoolExecutor()

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers.sys, "platform", "win32")
    with workers.workers(64, "spawn"):
        assert sizes == [61]
