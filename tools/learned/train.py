"""Train the model of `LearnedBot` by self-play: `python tools/learned/train.py`.

It takes about ten minutes of two cores. In each position of some games, the best
moves by equity are played out against the same guesses of the hidden tiles. The network learns how
their results differ beyond their equities. It also learns the opponent's reply alone, which is far
less noisy and teaches its hidden layers to read the board.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import prod
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from chevalet import Lexicon, Rules
from chevalet._base.files import write_whole
from chevalet.bots import EquityBot
from chevalet.bots.endgame import search_position
from chevalet.bots.leaves import table_for
from chevalet.bots.players import most_to_exchange
from chevalet.classic.game import GameState, View
from chevalet.core import FRENCH
from chevalet.engine.evaluation import Evaluator, Judgement
from chevalet.engine.network import Features, Network
from chevalet.engine.rollouts import Job, Rollouts
from chevalet.engine.simulation import plies_of
from chevalet.engine.sizes import HIDDEN, INPUTS, SECOND
from chevalet.engine.wins import win_table
from chevalet.turns.game import tally_of

BUNDLED = Path(__file__).resolve().parents[2] / "src/chevalet/bots/data/network-1.txt"
GUESSES = 6
#: A move that trails by more points than this is seldom the best, and is not worth its rollouts.
REACH = 13
#: What a point of spread counts for beside the chance of winning.
CHANCE_A_POINT = 0.0006
#: What the reply counts for in the loss, and the mean of a position's values, which is held to 0.
REPLY_WEIGHT, MEAN_WEIGHT = 1.0, 0.02
EPOCHS, BATCH, RATE, DECAY = 14, 256, 0.005, 0.12

Numbers = NDArray[np.float32]
#: For each move its inputs; its result, reply and weight; and for each position its first move.
Samples = tuple[NDArray[np.uint8], Numbers, NDArray[np.int64]]


def letter_frequencies() -> list[float]:
    """Return how often each letter is first, in the middle and last, in the words often drawn."""
    shares = dict(zip(FRENCH.alphabet.letters, FRENCH.counts[1:], strict=True))
    places = [Counter(), Counter(), Counter()]
    for length in range(4, 9):
        words = {x: prod(map(shares.get, x)) for x in Lexicon.french(edition=1) if len(x) == length}
        total = sum(words.values())
        for word, weight in words.items():
            for counts, letters in zip(places, (word[0], word[1:-1], word[-1]), strict=True):
                for letter in letters:
                    counts[letter] += weight / total
    return [
        round(max(counts[x] / counts.total(), 0.001), 4)
        for counts in places
        for x in ["?", *shares]
    ]


def observe(view: View, network: Network, seed: int) -> list[tuple[bytes, float, float, float]]:
    """Return for each close move its inputs, its result and reply in points, and its weight."""
    position, rules, leaves = search_position(view), view.rules, table_for(None, FRENCH)
    with position.game() as game:
        game.deal(0)
        lister = Evaluator(game, rules, Judgement(leaves, network))
        lister.choose(most_to_exchange(tally_of(view)))
        moves = [(move, lister.value(move)) for move in lister.shortlist()]
        best = max((equity for _, equity in moves), default=0)
        if len(moves := [pair for pair in moves if pair[1] >= best - REACH]) < 2:
            return []
        scale = win_table().scale(view.bag_size + rules.rack_size)
        chance = 1 / (1 + win_table().odds_against(position.lead() + best, view.bag_size, True))
        unit = chance * (1 - chance) / scale + CHANCE_A_POINT
        features = Features(game, network, FRENCH.counts)
        rollouts = Rollouts(game, Evaluator(game, rules, Judgement(leaves)), plies_of(position))
        features.prepare()
        rows = []
        for move, equity in moves:
            features.describe(move, equity)
            leads, chances, replies = rollouts.results(Job(move, range(GUESSES)), seed)
            result = (fmean(chances) + CHANCE_A_POINT * fmean(leads)) / unit
            rows.append((features.as_bytes(), result - equity, -fmean(replies), min(unit, 0.008)))
    return rows


def views(seed: int) -> Iterator[View]:
    game = GameState.new(Rules(), Lexicon.french(edition=1), seed=seed)
    while game.bag_size and game.outcome is None:
        yield (view := game.view(game.turn))
        game = game.apply(EquityBot()(view))


def gather(frequencies: list[float], seeds: range) -> Samples:
    network = Network(frequencies, [0.0] * (HIDDEN * (INPUTS + 1) + SECOND * (HIDDEN + 2) + 1))
    turns = ((view, 100 * seed + at) for seed in seeds for at, view in enumerate(views(seed)))
    positions = list(filter(None, (observe(view, network, seed) for view, seed in turns)))
    rows = [row for position in positions for row in position]
    inputs = np.frombuffer(b"".join(row[0] for row in rows), np.uint8).reshape(-1, INPUTS)
    return inputs, np.array([x[1:] for x in rows], np.float32), np.array([*map(len, positions)])


def centred(values: Numbers, sizes: NDArray[np.int64]) -> Numbers:
    """Take from each move's values the mean of its position's."""
    means = np.add.reduceat(values, np.cumsum(sizes) - sizes) / sizes[:, None].astype(np.float32)
    return values - np.repeat(means, sizes, axis=0)


def layers_of(inputs: Numbers, weights: list[Numbers]) -> list[Numbers]:
    first = np.maximum(inputs @ weights[0][1:] + weights[0][0], 0)
    second = np.maximum(first @ weights[1][1:] + weights[1][0], 0)
    return [inputs, first, second, second @ weights[2][1:] + weights[2][0]]


def gradients(layers: list[Numbers], weights: list[Numbers], errors: Numbers) -> list[Numbers]:
    found = []
    for below, matrix in zip(layers[-2::-1], weights[::-1], strict=True):
        found.append(np.vstack([errors.sum(axis=0), below.T @ errors]))
        if len(found) < len(weights):
            errors = (errors @ matrix[1:].T) * (below > 0)
    return found[::-1]


def fit(samples: Samples, seed: int) -> list[Numbers]:
    """Return each layer's biases and weights, by AdamW with a falling rate."""
    inputs, columns, sizes = samples
    chance, starts = np.random.default_rng(seed), np.cumsum(sizes) - sizes
    targets, weight = centred(columns[:, :2], sizes), columns[:, 2] / columns[:, 2].mean()
    emphasis = np.stack([weight, np.full_like(weight, REPLY_WEIGHT)], axis=1)
    mean = inputs[::20].mean(axis=0, dtype=np.float64).astype(np.float32)
    spread = inputs[::20].std(axis=0).astype(np.float32) + 8
    shapes = [(INPUTS + 1, HIDDEN), (HIDDEN + 1, SECOND), (SECOND + 1, 2)]
    weights = [(chance.normal(size=x) / np.sqrt(x[0])).astype(np.float32) for x in shapes]
    drifts, squares = ([np.zeros_like(x) for x in weights] for _ in range(2))
    orders = (chance.permutation(len(sizes)) for _ in range(EPOCHS))
    batches = [x for order in orders for x in np.array_split(order, 1 + len(order) // BATCH)]
    for step, batch in enumerate(batches, start=1):
        counts = sizes[batch]
        rows = np.repeat(starts[batch] - np.cumsum(counts) + counts, counts) + np.arange(
            counts.sum()
        )
        layers = layers_of((inputs[rows] - mean) / spread, weights)
        apart = centred(layers[-1], counts)
        errors = (apart - targets[rows]) * emphasis[rows] + MEAN_WEIGHT * (layers[-1] - apart)
        rate = RATE * (1 - step / len(batches)) * min(1, step / 200)
        for at, gradient in enumerate(gradients(layers, weights, errors / len(rows))):
            drifts[at] += 0.1 * (gradient - drifts[at])
            squares[at] += max(0.001, 1 / step) * (gradient**2 - squares[at])
            weights[at] -= rate * (drifts[at] / (np.sqrt(squares[at]) + 1e-8) + DECAY * weights[at])
    # The engine gives the inputs as they are, and wants the result alone.
    weights[0][1:] /= spread[:, None]
    weights[0][0] -= mean @ weights[0][1:]
    return [*weights[:2], weights[2][:, :1]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=14_000)
    parser.add_argument("--output", type=Path, default=BUNDLED)
    args = parser.parse_args()
    frequencies, seeds = letter_frequencies(), range(10**8 * args.seed, 10**9 * args.seed)
    shares = [seeds[: args.games][at : at + 200] for at in range(0, args.games, 200)]
    with ProcessPoolExecutor() as pool:
        parts = zip(*pool.map(partial(gather, frequencies), shares), strict=True)
        weights = fit(tuple(map(np.concatenate, parts)), args.seed)
    numbers = (f"{x:.4g}" for matrix in weights for x in matrix.ravel())
    lines = ["# chevalet-network 1", " ".join(map(str, frequencies)), " ".join(numbers), ""]
    write_whole(args.output, "\n".join(lines).encode())


if __name__ == "__main__":
    main()
