"""Time play generation, whole games, a cold start and word search: `python benchmarks/speed.py`.

docs/performance.md gives the method, and what `--against` expects of another engine.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import words
from perft_file import Position, read_positions, write_seeded_positions

from chevalet import COMPILED, GameState, Lexicon, Rules, best_play, legal_plays

PARTS = ("plays", "games", "start", "words")
PASSES = 3
GAMES = 50

Times = list[float]

COLD_START = """
from chevalet import Board, Lexicon, Rack, best_play
best_play(Board.parse({board!r}), Rack.parse("AEINRS?"), Lexicon.french())
import time
print(time.process_time())
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
EMPTY_BOARD = "/".join(["15"] * 15)
BUSY_BOARD = "15/15/15/15/15/15/3C11/3HABITUEL4/3E6O4/3V6G4/3A6E4/3L6ZONE1/3E11/3T11/15"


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


def ask(command: str, *arguments: object) -> Times:
    line = [*shlex.split(command), *map(str, arguments)]
    output = subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout
    return [float(number) for number in output.split()]


def compare(
    options: argparse.Namespace, label: str, one_pass: Callable[[], Times], *request: object
) -> None:
    """Time ours and each other engine in turn, so that all meet the same machine."""
    commands = options.against if request else []
    rounds = [
        [fastest(one_pass() for _ in range(PASSES)), *(ask(x, *request) for x in commands)]
        for _ in range(options.rounds)
    ]
    ours, *others = (fmean(fastest(times)) for times in zip(*rounds, strict=True))
    ratios = "".join(f" | other {other:8.1f} µs, ratio {ours / other:.2f}" for other in others)
    print(f"  {label:<22}{ours:8.1f} µs{ratios}", flush=True)


def check(positions: Sequence[Position], lexicon: Lexicon) -> None:
    for position in positions:
        plays = legal_plays(*position.parse(), lexicon)
        found = (len(plays), max(plays.scores, default=0), sum(plays.scores))
        best = best_play(*position.parse(), lexicon)
        if found != position.expected or best != next(iter(plays), None):
            sys.exit(f"Wrong plays for {position.cgp}. Is this the file's word list?")


def time_plays(options: argparse.Namespace, path: Path, lexicon: Lexicon) -> None:
    positions = read_positions(path)
    check(positions, lexicon)
    plays = fmean(position.expected[0] for position in positions)
    print(f"{path.name}: {len(positions)} positions of {plays:.0f} plays on average")

    def generate(call: Callable[..., object]) -> Times:
        return microseconds([partial(call, *x.parse(), lexicon) for x in positions])

    def read(reader: Callable[..., object]) -> Times:
        return microseconds(partial(reader, legal_plays(*x.parse(), lexicon)) for x in positions)

    compare(options, "legal_plays", partial(generate, legal_plays), "all", path)
    compare(options, "  then plays[0]", partial(read, lambda plays: plays and plays[0]))
    compare(options, "  or plays.scores", partial(read, lambda plays: plays.scores))
    compare(options, "best_play", partial(generate, best_play), "best", path)


def time_games(options: argparse.Namespace, lexicon: Lexicon) -> None:
    rules = Rules()

    def play(seed: int) -> None:
        game = GameState.new(rules, lexicon, players=2, seed=seed)
        while game.outcome is None:
            game = game.apply(game.best_play() or "pass")

    print(f"{GAMES} top-score games through GameState")
    games = [partial(play, seed) for seed in range(GAMES)]
    compare(options, "a game", partial(microseconds, games), "games", GAMES)


def time_cold_start() -> None:
    print("a new process that imports, loads Lexicon.french() and asks for a best play")
    for label, board in (("empty board", EMPTY_BOARD), ("game under way", BUSY_BOARD)):
        command = shlex.join([sys.executable, "-c", COLD_START.format(board=board)])
        seconds = min(microseconds([partial(ask, command)] * 7)) / 1e6
        working, kilobytes = fastest(ask(command) for _ in range(3))
        print(f"  {label:<22}{seconds:8.3f} s ({working:.3f} s of CPU), {kilobytes / 1024:.0f} MB")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--positions", type=Path, nargs="+", metavar="FILE", help="perft files; default: seeded")
    add("--words", type=Path, metavar="FILE", help="their word list; default: the bundled one")
    add("--against", action="append", default=[], metavar="COMMAND", help="another engine to time")
    add("--rounds", type=int, default=3, help=f"turns of {PASSES} passes for each engine")
    add("--only", choices=PARTS, nargs="+", default=PARTS)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    lexicon = Lexicon.load(options.words) if options.words else Lexicon.french()
    print(f"{len(lexicon)} words, {'compiled' if COMPILED else 'interpreted'}")
    if "plays" in options.only:
        with tempfile.TemporaryDirectory() as folder:
            for path in options.positions or [write_seeded_positions(Path(folder), lexicon)]:
                time_plays(options, path.resolve(), lexicon)
    if "games" in options.only:
        time_games(options, lexicon)
    if "start" in options.only and sys.platform == "linux":
        time_cold_start()
    if "words" in options.only:
        words.main()


if __name__ == "__main__":
    main()
