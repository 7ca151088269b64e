"""Time play generation, whole games, a cold start and word search: `python benchmarks/speed.py`.

docs/performance.md gives the method, and timing.py what `--against` expects of another engine.
"""

import argparse
import shlex
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import timing
import words
from perft_file import Position, read_positions, write_positions, write_seeded_positions
from timing import Times, ask, compare, microseconds, summary

from chevalet import GameState, Lexicon, Plays, Rules, best_play, legal_plays
from chevalet.bots import EquityBot

PARTS = ("plays", "games", "start", "words")
GAMES = 200

COLD_START = """
from chevalet import Board, Lexicon, Rack, best_play
best_play(Board.parse({board!r}), Rack.parse("AEINRS?"), Lexicon.french())
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
EMPTY_BOARD = "/".join(["15"] * 15)
BUSY_BOARD = "15/15/15/15/15/15/3C11/3HABITUEL4/3E6O4/3V6G4/3A6E4/3L6ZONE1/3E11/3T11/15"


def check(positions: Sequence[Position], lexicon: Lexicon) -> None:
    for position in positions:
        plays = legal_plays(*position.parse(), lexicon)
        found = (len(plays), max(plays.scores, default=0), sum(plays.scores))
        best = best_play(*position.parse(), lexicon)
        if found != position.expected or best != next(iter(plays), None):
            sys.exit(f"Wrong plays for {position.cgp}. Is this the file's word list?")


def time_plays(options: argparse.Namespace, path: Path, lexicon: Lexicon, folder: Path) -> None:
    positions = read_positions(path)
    # In the order of a game, the generator would keep most cross-sets from one call to the next.
    Random(0).shuffle(positions)
    check(positions, lexicon)
    plays = fmean(position.expected[0] for position in positions)
    print(f"{path.name}: {len(positions)} positions of {plays:.0f} plays on average")
    path = write_positions(folder / "shuffled.tsv", positions)

    def generate(call: Callable[..., object]) -> Times:
        return microseconds([partial(call, *x.parse(), lexicon) for x in positions])

    def read(reader: Callable[..., object]) -> Times:
        return microseconds(partial(reader, legal_plays(*x.parse(), lexicon)) for x in positions)

    compare(options, "legal_plays", partial(generate, legal_plays), "all", path)
    compare(options, "  then plays[0]", partial(read, lambda plays: plays and plays[0]))
    compare(options, "  or plays.scores", partial(read, lambda plays: plays.scores))
    compare(options, "  or plays.arrays()", partial(read, Plays.arrays))
    compare(options, "best_play", partial(generate, best_play), "best", path)


def time_games(options: argparse.Namespace, lexicon: Lexicon) -> None:
    rules, bot = Rules(), EquityBot()

    def by_score(seed: int) -> None:
        game = GameState.new(rules, lexicon, players=2, seed=seed)
        while game.outcome is None:
            game = game.apply(game.best_play() or "pass")

    def by_equity(seed: int) -> None:
        game = GameState.new(rules, lexicon, players=2, seed=seed)
        while game.outcome is None:
            game = game.apply(bot(game.view(game.turn)))

    print(f"{GAMES} games through GameState")
    for label, play, job in ("top-score", by_score, "games"), ("equity", by_equity, "equity-games"):
        games = [partial(play, seed) for seed in range(GAMES)]
        compare(options, label, partial(microseconds, games), job, GAMES)


def time_cold_start() -> None:
    print("a new process that imports, loads Lexicon.french() and asks for a best play")
    for label, board in (("empty board", EMPTY_BOARD), ("game under way", BUSY_BOARD)):
        command = shlex.join([sys.executable, "-c", COLD_START.format(board=board)])
        seconds = [time / 1e6 for time in microseconds([partial(ask, command)] * 15)]
        print(f"  {label:<22}{summary(seconds, 3)} s, {ask(command)[0] / 1024:.0f} MB")


def main() -> None:
    options = timing.parser(__doc__, PARTS).parse_args()
    lexicon = timing.lexicon_of(options)
    if "plays" in options.only:
        with tempfile.TemporaryDirectory() as folder:
            for path in options.positions or [write_seeded_positions(Path(folder), lexicon)]:
                time_plays(options, path, lexicon, Path(folder))
    if "games" in options.only:
        time_games(options, lexicon)
    if "start" in options.only and sys.platform == "linux":
        time_cold_start()
    if "words" in options.only:
        words.main()


if __name__ == "__main__":
    main()
