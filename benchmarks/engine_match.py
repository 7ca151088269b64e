"""Play `MonteCarloBot` against another engine: `python benchmarks/engine_match.py COMMAND`.

The engine prints `ready`. Then for each line `ROWS RACK SCORE OTHER_SCORE IDLE_TURNS SEED` that it
reads, it prints a move in GCG notation (`-` for a pass), a tab, and the CPU seconds that it took.
"""

import argparse
import shlex
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from chevalet import Action, Lexicon, Move, Notation, Pass, Phase, ScoredPlay, View
from chevalet.bots import GameResult, MatchResult, MonteCarloBot, play_match

Seconds = list[float]


@cache
def start(command: str, words: Path) -> tuple[subprocess.Popen[str], Lexicon]:
    pipe = subprocess.PIPE
    engine = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)
    engine.stdout.readline()
    return engine, Lexicon.load(words)


def play_pair(
    options: argparse.Namespace, seed: int
) -> tuple[tuple[GameResult, ...], Seconds, Seconds]:
    """Play one deal from both seats, and return the CPU time of each side's moves."""
    (engine, lexicon), bot = start(options.command, options.words), MonteCarloBot()
    our_times, their_times = [], []

    def ours(view: View) -> Action | ScoredPlay:
        before = time.process_time()
        action = bot(view)
        if view.phase is Phase.PLAYING:
            our_times.append(time.process_time() - before)
        return action

    def theirs(view: View) -> Move:
        if view.phase is not Phase.PLAYING:
            return Pass()
        figures = *view.position.scores, view.idle_turns, 100 * seed + len(their_times)
        print(view.board.text(), view.rack, *figures, file=engine.stdin, flush=True)
        move, seconds = engine.stdout.readline().split("\t")
        their_times.append(float(seconds))
        return Pass() if move == "-" else Move.parse(move, view.board, notation=Notation.GCG)

    games = play_match(ours, theirs, games=2, seed=seed, lexicon=lexicon).games
    if any(game.fault for game in games):
        # An engine that crashed tells nothing of its strength, so the pair does not count.
        engine.kill()
        start.cache_clear()
        return (), [], []
    return games, our_times, their_times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="starts the other engine")
    parser.add_argument("--words", type=Path, required=True, help="the list that it has loaded")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2_027_000, help="that of the first pair")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games // 2)
    with ProcessPoolExecutor(options.jobs) as pool:
        pairs = list(tqdm(pool.map(partial(play_pair, options), seeds), total=len(seeds)))
    games, ours, theirs = (
        [x for part in parts for x in part] for parts in zip(*pairs, strict=True)
    )
    print(MatchResult(tuple(games)))
    print(f"CPU seconds a move: ours {fmean(ours):.3f}, theirs {fmean(theirs):.3f}")
    print(f"games left out for a fault: {2 * len(seeds) - len(games)}")


if __name__ == "__main__":
    main()
