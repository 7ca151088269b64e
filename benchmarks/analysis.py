"""Measure how far advice can be trusted: `python benchmarks/analysis.py [PART...]`.

The parts are `steps`, `reviews`, `inference`, `margins` and `endgames`. All use seeded games of
`EquityBot` against itself, under the FISF's rules and with the bundled list.
"""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, pairwise
from math import comb, log2, prod, sqrt
from statistics import fmean, median, stdev

from chevalet import GameState, Lexicon, Phase, Rules, ScoredPlay, View
from chevalet.bots import EquityBot, MonteCarloBot, infer_rack, level, review, solve_endgame

#: No tuning used this seed or a later one.
SEED = 2027
FULL_SOLVE, LONG_SIMULATION = 3_000_000, 12_000


def turns(seed: int, bot=None) -> list[GameState]:
    games, bot = [GameState.new(Rules(), Lexicon.french(), seed=seed)], bot or EquityBot()
    while (game := games[-1]).outcome is None:
        games.append(game.apply(bot(game.view(game.turn))))
    return games


def views(seed: int) -> list[View]:
    return [game.view(game.turn) for game in turns(seed) if game.phase is Phase.PLAYING]


def late_blanks() -> Iterator[View]:
    """Yield positions with a short bag or none, and both blanks unseen or both on the rack."""
    for seed in count(SEED):
        game = GameState.new(Rules(), Lexicon.french(), seed=seed)
        while game.phase is Phase.PLAYING:
            view = game.view(game.turn)
            if game.bag_size < 12 and "??" in f"{view.unseen} {view.rack}":
                yield view
            plays = (x for x in view.legal_plays() if "?" not in str(x.move.tiles))
            game = game.apply(next(plays, "pass"))


def steps(args: argparse.Namespace) -> None:
    """Time the first ranking and the 30 after it, once the word tables have been derived."""
    usual = [view for seed in range(args.games or 3) for view in views(SEED + seed)]
    for name, positions in {
        "every turn": usual,
        "two blanks": [*islice(late_blanks(), 30)],
    }.items():
        firsts, others = [], []
        for view in positions:
            next(MonteCarloBot().analysis(view))
            times = [time.perf_counter()]
            times += (time.perf_counter() for _ in islice(MonteCarloBot().analysis(view), 31))
            first, *later = (1000 * (after - before) for before, after in pairwise(times))
            firsts.append(first)
            others += later
        print(f"{name}, {len(positions)} positions, in ms:")
        print(f"  the first ranking: {median(firsts):.0f}, and {max(firsts):.0f} at most")
        print(f"  a later step: {median(others):.0f}, and {max(others):.0f} at most")


def reviews(args: argparse.Namespace) -> None:
    """Review games of level 5, whose moves are seldom the bot's and so must all be valued."""
    games = [turns(SEED + seed, level(5))[-1] for seed in range(args.games or 21)]
    for bot, some in ((EquityBot(), games), (MonteCarloBot(), games[:3])):
        times, unjudged = [], 0
        for game in some:
            start = time.process_time()
            unjudged += sum(not x.is_judged for x in review(game, Lexicon.french(), bot))
            times.append(time.process_time() - start)
        seconds = f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"
        print(f"{type(bot).__name__}, {len(some)} games: {seconds}; turns not judged: {unjudged}")


def bits_gained(seed: int) -> list[tuple[float, float]]:
    """Return for each play the bits that the true leave gains on counting, and the seconds."""
    results = []
    for before, after in pairwise(turns(seed)):
        if before.bag_size and isinstance(
            play := EquityBot()(before.view(before.turn)), ScoredPlay
        ):
            view, start = after.view(after.turn), time.process_time()
            chance, seconds = infer_rack(view)[play.leave], time.process_time() - start
            kept, unseen = list(play.leave), list(view.unseen)
            ways = prod(comb(unseen.count(tile), kept.count(tile)) for tile in set(kept))
            results.append((log2(chance * comb(len(unseen), len(kept)) / ways), seconds))
    return results


def inference(args: argparse.Namespace) -> None:
    results = [x for seed in range(args.games or 12) for x in bits_gained(SEED + seed)]
    gains, times = zip(*results, strict=True)
    reach = 1.96 * stdev(gains) / sqrt(len(gains))
    print(f"{len(gains)} plays: {fmean(gains):.2f} ± {reach:.2f} bits gained")
    print(f"a call takes {median(times):.2f} s, and {max(times):.2f} s at most")


def covered(view: View) -> list[bool]:
    """Return whether each of five margins holds the value of a long simulation on another seed."""
    choices = MonteCarloBot().rank(view, count=5)
    # A ranking's moves share a sixteenth of the budget, and a single one has that to itself.
    judge = MonteCarloBot(seed=1, rollouts=16 * LONG_SIMULATION)
    truths = (judge.rank(view, moves=[choice])[0].equity for choice in choices)
    return [abs(x.equity - truth) <= x.margin for x, truth in zip(choices, truths, strict=True)]


def margins(args: argparse.Namespace) -> None:
    games = ([x for x in views(SEED + seed) if x.bag_size > 4] for seed in range(args.games or 24))
    positions = [each[7 * at % len(each)] for at, each in enumerate(games)]
    with ProcessPoolExecutor() as pool:
        results = [x for each in pool.map(covered, positions) for x in each]
    print(f"{len(results)} choices in {len(positions)} positions: {fmean(results):.1%} covered")


def endgame_values(seed: int) -> tuple[bool, int, int, int] | None:
    """Return if the default solve is proven, and the spreads of its move, the top and the best."""
    game = next((x for x in turns(seed) if not x.bag_size and x.phase is Phase.PLAYING), None)
    if game is None:
        return None
    found = solve_endgame(game)
    if found.is_proven:
        return True, found.spread, found.spread, found.spread
    spreads = []
    for move in (None, found.move, game.best_play() or "pass"):
        after = game if move is None else game.apply(move)
        if not (solution := solve_endgame(after, nodes=FULL_SOLVE)).is_proven:
            return None
        spreads.append(solution.spread if move is None else -solution.spread)
    return False, spreads[1], spreads[2], spreads[0]


def endgames(args: argparse.Namespace) -> None:
    seeds = range(SEED, SEED + (args.games or 360))
    with ProcessPoolExecutor() as pool:
        rows = list(filter(None, pool.map(endgame_values, seeds)))
    print(f"{len(seeds)} games, {len(rows)} endgames solved, {sum(x[0] for x in rows)} by default")
    print(f"wins lost that the top score keeps: {sum(x[1] <= 0 < x[2] for x in rows)}")
    print(f"worse than the top score: {sum(x[1] < x[2] for x in rows)}")
    print(f"points lost on average: {fmean(x[3] - x[1] for x in rows):.3f}")


PARTS = {part.__name__: part for part in (steps, reviews, inference, margins, endgames)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    args = parser.parse_args()
    for part in args.parts:
        if part not in PARTS:
            parser.error(f"choose among {', '.join(PARTS)}")
        PARTS[part](args)


if __name__ == "__main__":
    main()
