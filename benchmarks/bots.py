"""Measure the bundled bots: `python benchmarks/bots.py [PART...]`.

The parts are `strength`, `cost`, `scaling`, `levels` and `learned`, which run by default and
take a few minutes, and `monte-carlo`, which takes 20 minutes of two cores. `--english` plays
`strength` and `levels` with the English tiles and list.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import inf, sqrt
from multiprocessing import get_context
from statistics import fmean, stdev

from chevalet import Action, Phase, Rules, ScoredPlay, View, presets
from chevalet.bots import (
    EquityBot,
    GameResult,
    LearnedBot,
    MatchResult,
    MonteCarloBot,
    TopScoreBot,
    level,
    play_match,
)

#: No training or tuning used this seed.
SEED = 2027


def strength(args: argparse.Namespace) -> None:
    games = args.games or 4000
    print(f"equity against top-score, {games} games:")
    print(play_match(EquityBot(), TopScoreBot(), games=games, seed=SEED, rules=args.rules))


def learned(args: argparse.Namespace) -> None:
    games = args.games or 100_000
    print(f"learned against equity, {games} games:")
    with ProcessPoolExecutor() as pool:
        print(play_match(LearnedBot(), EquityBot(), games=games, seed=SEED, executor=pool))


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


def levels(args: argparse.Namespace) -> None:
    play = partial(play_match, games=args.games or 400, seed=SEED, rules=args.rules)
    for number in range(1, 8):
        bot = level(number)
        # A second seed, or the two games of a pair would be the same.
        own = play(bot, level(number, seed=1)).games
        line = f"level {number}: {fmean(game.scores[0] for game in own):.0f} against itself"
        if number > 1:
            match = play(bot, level(number - 1))
            low, high = match.mean_spread_interval
            line += f", {match.mean_spread:+.0f} ({low:+.0f} to {high:+.0f}) against the one below"
        print(line, flush=True)


def timed_pair(seed: int) -> tuple[tuple[GameResult, ...], list[float]]:
    seconds = []

    def timed(view: View) -> Action | ScoredPlay:
        start = time.process_time()
        action = MonteCarloBot()(view)
        if view.phase is Phase.PLAYING:
            seconds.append(time.process_time() - start)
        return action

    return play_match(timed, EquityBot(), games=2, seed=seed).games, seconds


def monte_carlo(args: argparse.Namespace) -> None:
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(timed_pair, range(SEED, SEED + (args.games or 1000) // 2)))
    games, seconds = ([x for part in parts for x in part] for parts in zip(*pairs, strict=True))
    print(f"monte-carlo against equity, {len(games)} games:")
    print(MatchResult(tuple(games)))
    print(f"its average score is {fmean(game.scores[0] for game in games):.0f}")
    print(f"a move takes {fmean(seconds):.2f} s, and {max(seconds):.2f} s at most")


PARTS = {
    "strength": strength,
    "cost": cost,
    "scaling": scaling,
    "levels": levels,
    "learned": learned,
    "monte-carlo": monte_carlo,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS)[:-1])
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    parser.add_argument("--english", action="store_true")
    args = parser.parse_args()
    args.rules = Rules(tile_set=presets.ENGLISH if args.english else presets.FRENCH)
    for part in args.parts:
        if part not in PARTS:
            parser.error(f"choose among {', '.join(PARTS)}")
        PARTS[part](args)


if __name__ == "__main__":
    main()
