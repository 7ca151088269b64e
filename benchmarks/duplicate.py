"""Time topping Duplicate games and checking their sheets: `python benchmarks/duplicate.py`."""

import time
from collections.abc import Callable
from functools import partial
from statistics import mean

from chevalet import Lexicon, records
from chevalet.duplicate import FORMULAS, DuplicateGame

GAMES = 100


def fastest(work: Callable[[], object], passes: int = 3) -> float:
    """Return the CPU milliseconds of the fastest pass."""
    times = []
    for _ in range(passes):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def topped(formula: str, lexicon: Lexicon, seed: int) -> DuplicateGame:
    game = DuplicateGame.new(formula, lexicon, seed=seed)
    while top := game.best_play():
        game = game.apply(top)
    return game


def check(text: str) -> None:
    if records.validate(records.read(text)).errors:
        raise SystemExit(f"This sheet should be sound:\n{text}")


def main() -> None:
    lexicon = Lexicon.french()
    first = fastest(partial(topped, "normal", lexicon, 0), passes=1)
    print(f"The first game, which builds the generator's tables: {first:.0f} ms")
    print(f"Milliseconds a game, over {GAMES} seeds")
    print(f"{'formula':<14} {'top, mean':>10} {'top, worst':>11} {'check sheet':>12}")
    for name in FORMULAS:
        times = [fastest(partial(topped, name, lexicon, seed)) for seed in range(GAMES)]
        sheets = [records.write(topped(name, lexicon, seed)) for seed in range(GAMES)]
        checking = mean(fastest(partial(check, sheet), passes=1) for sheet in sheets)
        print(f"{name:<14} {mean(times):>10.1f} {max(times):>11.1f} {checking:>12.1f}")


if __name__ == "__main__":
    main()
