"""Fit the table of winning chances to self-play games: `python tools/wins/train.py`.

It takes about five minutes of one core. After each move of the equity player, it
notes the mover's lead with both players' leaves, the tiles that the opponent cannot see, and who
went on to win. Each row is a logistic regression on the moves with about that many unseen tiles.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from chevalet import Exchange, GameState, Lexicon, Rules, ScoredPlay
from chevalet._base.files import write_whole
from chevalet.bots import EquityBot, Leaves

BUNDLED = Path(__file__).resolve().parents[2] / "src/chevalet/engine/data/wins-1.csv"
RULES = Rules()
RACK = RULES.rack_size
MOST_UNSEEN = len(RULES.tile_set) - RACK

Numbers = NDArray[np.float64]


def observe(seed: str) -> Iterator[tuple[float, int, float]]:
    """Play a game, and yield for each move the lead, the unseen tiles and the mover's result."""
    game = GameState.new(RULES, Lexicon.french(edition=1), seed=seed.encode())
    bot, leaves, moves = EquityBot(), [0.0, 0.0], []
    while game.outcome is None:
        seat, has_bag = game.turn, game.bag_size > 0
        move = bot(game.view(seat))
        if isinstance(move, ScoredPlay | Exchange):
            kept = move.leave if isinstance(move, ScoredPlay) else game.racks[seat] - move.tiles
            debt = -2 * kept.points(RULES.tile_set)
            leaves[seat] = Leaves.french().value(kept) if has_bag else debt
        game = game.apply(move)
        if game.outcome is None and game.rack_sizes[seat]:
            lead = game.scores[seat] + leaves[seat] - game.scores[1 - seat] - leaves[1 - seat]
            moves.append((seat, lead, game.bag_size + game.rack_sizes[seat]))
    winners = game.outcome.winners
    return ((lead, unseen, (seat in winners) / len(winners)) for seat, lead, unseen in moves)


def fit(leads: Numbers, results: Numbers, weights: Numbers) -> tuple[float, float]:
    """Return the tempo and the scale that make the results likeliest, by Newton's method."""
    inputs, factors = np.stack([leads, np.ones(len(leads))], axis=1), np.zeros(2)
    for _ in range(20):
        chances = 0.5 + 0.5 * np.tanh(inputs @ factors / 2)
        curvature = (inputs.T * (weights * chances * (1 - chances))) @ inputs
        factors += np.linalg.solve(curvature, inputs.T @ (weights * (results - chances)))
    return -factors[1] / factors[0], 1 / factors[0]


def nearness(unseen: Numbers, row: int) -> Numbers:
    """Weigh the moves for a row. Far from the end, neighbouring rows differ only by noise."""
    width = min(0.15 * max(row - 2 * RACK, 0), 8) + 0.1
    return np.exp(-0.5 * ((unseen - row) / width) ** 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--output", type=Path, default=BUNDLED)
    args = parser.parse_args()
    moves = [move for game in range(args.games) for move in observe(f"wins {args.seed} {game}")]
    leads, unseen, results = np.array(moves).T
    lines = ["# chevalet-wins 1", "unseen,tempo,scale"]
    for row in range(MOST_UNSEEN + 1):
        weights = nearness(unseen, max(row, 1))
        near = weights > 0.01
        tempo, scale = fit(leads[near], results[near], weights[near])
        lines.append(f"{row},{tempo:.1f},{scale:.1f}")
    write_whole(args.output, "\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
