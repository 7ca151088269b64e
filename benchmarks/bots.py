"""Measure the bundled bots: `python benchmarks/bots.py [PART...]`.

The parts are `strength`, `levels` and `learned`, which run by default and take about ten minutes,
and `monte-carlo`, which takes 20 minutes of two cores. `--english` plays all but `learned` with
the English tiles and list.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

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


def timed_pair(rules: Rules, seed: int) -> tuple[tuple[GameResult, ...], list[float]]:
    seconds = []

    def timed(view: View) -> Action | ScoredPlay:
        start = time.process_time()
        action = MonteCarloBot()(view)
        if view.phase is Phase.PLAYING:
            seconds.append(time.process_time() - start)
        return action

    return play_match(timed, EquityBot(), games=2, seed=seed, rules=rules).games, seconds


def monte_carlo(args: argparse.Namespace) -> None:
    with ProcessPoolExecutor() as pool:
        seeds = range(SEED, SEED + (args.games or 1000) // 2)
        pairs = list(pool.map(partial(timed_pair, args.rules), seeds))
    games, seconds = ([x for part in parts for x in part] for parts in zip(*pairs, strict=True))
    print(f"monte-carlo against equity, {len(games)} games:")
    print(MatchResult(tuple(games)))
    print(f"its average score is {fmean(game.scores[0] for game in games):.0f}")
    print(f"a move takes {fmean(seconds):.2f} s, and {max(seconds):.2f} s at most")


PARTS = {
    "strength": strength,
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
