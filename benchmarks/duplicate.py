"""Time topping Duplicate games and checking their sheets: `python benchmarks/duplicate.py`."""

from functools import partial
from statistics import mean

from timing import cpu_seconds

from chevalet import Lexicon, records
from chevalet.duplicate import FORMULAS, DuplicateGame

GAMES = 100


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
    first = 1000 * cpu_seconds(partial(topped, "normal", lexicon, 0), passes=1)
    print(f"The first game, which builds the generator's tables: {first:.0f} ms")
    print(f"Milliseconds a game, over {GAMES} seeds")
    print(f"{'formula':<14} {'top, mean':>10} {'top, worst':>11} {'check sheet':>12}")
    for name in FORMULAS:
        times = [1000 * cpu_seconds(partial(topped, name, lexicon, seed)) for seed in range(GAMES)]
        sheets = [records.write(topped(name, lexicon, seed)) for seed in range(GAMES)]
        checking = mean(1000 * cpu_seconds(partial(check, sheet), passes=1) for sheet in sheets)
        print(f"{name:<14} {mean(times):>10.1f} {max(times):>11.1f} {checking:>12.1f}")


if __name__ == "__main__":
    main()
