"""Measure the bundled bots: `python benchmarks/bots.py [PART...]`.

The parts are `strength`, `cost` and `scaling`, which run by default and take two minutes, and
`monte-carlo`, which takes about a quarter of an hour of one core.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from math import inf, sqrt
from multiprocessing import get_context
from statistics import fmean, stdev

from chevalet import Action, ScoredPlay, View
from chevalet.bots import EquityBot, MonteCarloBot, TopScoreBot, play_match

#: No training or tuning used this seed.
SEED = 2027


def strength(args: argparse.Namespace) -> None:
    games = args.games or 4000
    print(f"equity against top-score, {games} games:")
    print(play_match(EquityBot(), TopScoreBot(), games=games, seed=SEED))


def cost(args: argparse.Namespace) -> None:
    """Add up each game's fastest pass in CPU time. The bots take turns, to meet the same load."""
    games = args.games or 300
    bots = (TopScoreBot(), EquityBot())
    fastest = {bot: [inf] * games for bot in bots}
    for _, game, bot in product(range(5), range(games), bots):
        start = time.process_time()
        play_match(bot, bot, games=1, seed=SEED + game)
        fastest[bot][game] = min(fastest[bot][game], time.process_time() - start)
    top_score, equity = (1000 * fmean(fastest[bot]) for bot in bots)
    ratio = equity / top_score
    errors = [ours - ratio * theirs for theirs, ours in zip(*fastest.values(), strict=True)]
    reach = 1.96 * 1000 * stdev(errors) / sqrt(games) / top_score
    print(f"a game against itself: top-score {top_score:.2f} ms, equity {equity:.2f} ms")
    print(f"equity costs {ratio:.2f} times as much ({ratio - reach:.2f} to {ratio + reach:.2f})")


def scaling(args: argparse.Namespace) -> None:
    """Time a match on the wall clock, the start of the workers included."""
    games = args.games or 8000
    seconds = []
    for workers in (1, 2):
        start = time.perf_counter()
        with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
            play_match(EquityBot(), TopScoreBot(), games=games, seed=SEED, executor=pool)
        seconds.append(time.perf_counter() - start)
    one, two = seconds
    print(f"{games} games: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f} times as fast")


def monte_carlo(args: argparse.Namespace) -> None:
    games = args.games or 600
    seconds = []

    def timed(view: View) -> Action | ScoredPlay:
        start = time.process_time()
        action = MonteCarloBot()(view)
        seconds.append(time.process_time() - start)
        return action

    print(f"monte-carlo against equity, {games} games:")
    print(play_match(timed, EquityBot(), games=games, seed=SEED))
    print(f"a move takes {sum(seconds) / len(seconds):.2f} s, and {max(seconds):.2f} s at most")


PARTS = {"strength": strength, "cost": cost, "scaling": scaling, "monte-carlo": monte_carlo}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS)[:3])
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    args = parser.parse_args()
    for part in args.parts:
        if part not in PARTS:
            parser.error(f"choose among {', '.join(PARTS)}")
        PARTS[part](args)


if __name__ == "__main__":
    main()
