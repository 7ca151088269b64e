"""Time self-play and a user's evaluator: `python benchmarks/training.py`.

docs/performance.md gives the method, and timing.py what `--against` expects of another engine.
"""

import time
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import timing
from timing import compare, summary

from chevalet import GameState, Lexicon, Rules
from chevalet.bots import Batch, EquityBot, LearnedBot, Leaves, MonteCarloBot, self_play

PARTS = ("games", "threads", "evaluator")
GAMES, STEPS = 300, 10
WEIGHTS = np.array([Leaves.french().value(tile) for tile in "?ABCDEFGHIJKLMNOPQRSTUVWXYZ"])


def by_tiles(batch: Batch) -> np.ndarray:
    return batch.scores + batch.leaves @ WEIGHTS


def seconds(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def positions(lexicon: Lexicon, bot: EquityBot, games: int) -> list[GameState]:
    """Play through `GameState`, and return the position before each move."""
    found = []
    for seed in range(games):
        game = GameState.new(Rules(), lexicon, seed=seed)
        while game.outcome is None:
            found.append(game)
            game = game.apply(bot(game.view(game.turn)))
    return found


def time_evaluator(lexicon: Lexicon, rounds: int) -> None:
    bot = EquityBot(evaluate=by_tiles)
    games = positions(lexicon, bot, 40)
    views = [game.view(game.turn) for game in games if game.bag_size > 14][::40]

    def simulate(evaluate) -> None:
        for view in views:
            list(islice(MonteCarloBot(evaluate=evaluate).analysis(view), STEPS))

    rates = [len(games) / seconds(partial(positions, lexicon, bot, 40)) for _ in range(rounds)]
    print(f"  moves a second through GameState: {summary(rates, 0)}")
    play = partial(self_play, lexicon, games=100, seed=1, bot=bot)
    rates = [len(play().arrays()) / seconds(play) for _ in range(rounds)]
    print(f"  moves a second in self_play: {summary(rates, 0)}")
    times = [[seconds(partial(simulate, x)) for x in (None, by_tiles)] for _ in range(rounds)]
    print(f"  rollouts, against the built-in rate: {summary([a / b for a, b in times], 2)}")


def main() -> None:
    parser = timing.parser(__doc__, PARTS)
    parser.add_argument("--leaves", type=Path, metavar="FILE", help="default: the bundled ones")
    options = parser.parse_args()
    lexicon = timing.lexicon_of(options)
    bot = EquityBot(leaves=Leaves.load(options.leaves) if options.leaves else None)
    play = partial(self_play, lexicon, games=GAMES, seed=1, bot=bot)
    play()
    if "games" in options.only:
        request = "equity-games", GAMES
        compare(options, "an equity game", lambda: [1e6 * seconds(play) / GAMES], *request)
        learned = partial(play, bot=LearnedBot(), games=50)
        compare(options, "a learned game", lambda: [1e6 * seconds(learned) / 50])
    if "threads" in options.only:
        one, two = (partial(play, games=5 * GAMES, threads=threads) for threads in (1, 2))
        gains = [seconds(one) / seconds(two) for _ in range(options.rounds)]
        print(f"  {'two threads':<22}{summary(gains, 2)} times as many")
    if "evaluator" in options.only:
        time_evaluator(lexicon, options.rounds)


if __name__ == "__main__":
    main()
