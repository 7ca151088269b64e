"""Time the saving, loading and describing of late games: python benchmarks/saves.py"""

import time
from datetime import timedelta
from statistics import median

from chevalet import ClockRule, GameState, Lexicon, Rules, render

GAMES, PASSES = 50, 5


def finished_game(rules, lexicon, seed):
    game = GameState.new(rules, lexicon, seed=seed)
    while game.outcome is None:
        game = game.apply(game.best_play() or "pass", elapsed=timedelta(seconds=31.416))
    return game


def milliseconds(call, *args):
    start = time.perf_counter()
    call(*args)
    return (time.perf_counter() - start) * 1000


def main():
    lexicon = Lexicon.french()
    timed = Rules(clock=ClockRule(total=timedelta(minutes=20)))
    for name, rules in ("no clock", Rules()), ("with a clock", timed):
        games = [finished_game(rules, lexicon, seed) for seed in range(GAMES)]
        if rules is not timed:
            print(f"first save of a process: {milliseconds(games[0].to_json):.0f} ms")
        saves = [game.to_json() for game in games]
        sizes = [len(save.encode()) for save in saves]
        loads = [
            min(milliseconds(GameState.from_json, save, lexicon) for _ in range(PASSES))
            for save in saves
        ]
        print(
            f"{name}: {median(sizes):.0f} bytes (largest {max(sizes)}), "
            f"loaded in {median(loads):.2f} ms (slowest {max(loads):.2f})"
        )
        views = [game.undo().view(0) for game in games]
        times = [
            median(milliseconds(render.describe, view) for _ in range(PASSES)) for view in views
        ]
        print(f"  described in {median(times):.2f} ms (slowest {max(times):.2f})")


if __name__ == "__main__":
    main()
