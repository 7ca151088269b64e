"""Time the validation of GCG files on one core: `python benchmarks/records.py [FOLDER]`.

With no folder, it checks seeded games of its own.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from chevalet import GameState, Lexicon, Rules, records

# Run in a process of its own, so that the peak memory is the command's.
_COMMAND = """
import resource, sys
from chevalet.cli import main
main(["validate", "--json", sys.argv[1]])
usage = resource.getrusage(resource.RUSAGE_SELF)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(usage.ru_utime + usage.ru_stime, peak.split()[1], file=sys.stderr)
"""


def own_games(count: int) -> list[bytes]:
    games = []
    for seed in range(count):
        game = GameState.new(Rules(), Lexicon.french(), seed=seed)
        while game.outcome is None:
            game = game.apply(game.best_play() or "pass")
        games.append(records.write(game).encode())
    return games


def rate(games: Sequence[bytes], lexicon: Lexicon | None = None) -> float:
    """Return the games read and checked in a CPU second, in the fastest of five passes."""
    times = []
    for _ in range(5):
        start = time.process_time()
        for data in games:
            records.validate(records.read(data), lexicon=lexicon)
        times.append(time.process_time() - start)
    return len(games) / min(times)


def command(games: Sequence[bytes], files: int) -> tuple[float, float]:
    """Return the CPU seconds and peak megabytes of `chevalet validate` on a folder, on Linux."""
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(islice(cycle(games), files)):
            Path(folder, f"{number:05}.gcg").write_bytes(data)
        run = subprocess.run(
            [sys.executable, "-c", _COMMAND, folder],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
    seconds, kilobytes = map(float, run.stderr.split())
    return seconds, kilobytes / 1024


def main() -> None:
    games = french = own_games(200)
    if sys.argv[1:]:
        games = [path.read_bytes() for path in sorted(Path(sys.argv[1]).rglob("*.gcg"))]
        print(f"{len(games)} files of the folder: {rate(games):.0f} games/s")
    unnamed = [data.replace(b"#tile-dist", b"#x").replace(b"#lexicon", b"#x") for data in french]
    print(f"French games: {rate(french):.0f} games/s")
    print(f"French games, no tile set named: {rate(unnamed):.0f} games/s")
    print(f"French games, words checked: {rate(french, Lexicon.french()):.0f} games/s")
    for files in (1_000, 10_000):
        seconds, megabytes = command(games, files)
        print(f"chevalet validate, {files} files: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
