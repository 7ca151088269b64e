"""Timing us and another engine in turn.

`--against` names that engine's command, which must load its own word list. It is run with one of
these, and prints a line for each position or game:

    all FILE, best FILE      the microseconds to list its plays, or to find the best
    games N, equity-games N  the microseconds of a game by top score, or by equity
    rollouts FILE N          the microseconds of one rollout, out of N
    endgames FILE SECONDS    its CPU seconds, 1 if proven or else 0, its nodes and its value

`perft_file.py` describes a file of positions.
"""

import argparse
import shlex
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean, median

from chevalet import COMPILED, Lexicon

PASSES = 3

Times = list[float]


def parser(description: str, parts: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--positions", type=Path, nargs="+", metavar="FILE", help="perft files; default: seeded")
    add("--words", type=Path, metavar="FILE", help="their word list; default: the bundled one")
    add("--against", metavar="COMMAND", help="another engine to time")
    add("--rounds", type=int, default=5, help="turns for each engine")
    add("--only", choices=parts, nargs="+", default=parts)
    return parser


def lexicon_of(options: argparse.Namespace) -> Lexicon:
    lexicon = Lexicon.load(options.words) if options.words else Lexicon.french()
    print(f"{len(lexicon)} words, {'compiled' if COMPILED else 'interpreted'}")
    return lexicon


def microseconds(calls: Iterable[Callable[[], object]]) -> Times:
    times = []
    for call in calls:
        start = time.perf_counter_ns()
        call()
        times.append((time.perf_counter_ns() - start) / 1000)
    return times


def fastest(passes: Iterable[Times]) -> Times:
    """Keep each item's fastest pass, which is the one that nothing interrupted."""
    return [min(times) for times in zip(*passes, strict=True)]


def cpu_seconds(work: Callable[[], object], passes: int = 3) -> float:
    """Return the CPU seconds of the fastest pass."""
    times = []
    for _ in range(passes):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def ask(command: str, *arguments: object) -> Times:
    line = [*shlex.split(command), *map(str, arguments)]
    output = subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout
    return [float(number) for number in output.split()]


def summary(figures: Sequence[float], digits: int = 1) -> str:
    """Write the median, then the range."""
    middle, low, high = (f"{x:.{digits}f}" for x in (median(figures), min(figures), max(figures)))
    return f"{middle} ({low} to {high})"


def compare(
    options: argparse.Namespace,
    label: str,
    one_pass: Callable[[], Times],
    *request: object,
    passes: int = PASSES,
) -> None:
    """Time ours and the other engine in turn, so that both meet the same machine."""
    ours, theirs = [], []
    for _ in range(options.rounds):
        ours.append(fmean(fastest(one_pass() for _ in range(passes))))
        if options.against and request:
            theirs.append(fmean(ask(options.against, *request)))
    line = f"  {label:<22}{summary(ours)} µs"
    if theirs:
        ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
        line += f" | other {summary(theirs)} µs | ratio of times {summary(ratios, 2)}"
    print(line, flush=True)
