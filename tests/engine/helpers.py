from datetime import timedelta
from random import Random

from hypothesis import reject

from chevalet import GameState, ScrabbleError
from tests.classic.test_random_games import random_action
from tests.support import TOY_WORDS


def random_game(rules, players, seed, is_far_enough):
    """Return a game after random moves, challenges and rulings, with time going by."""
    game, random = GameState.new(rules, TOY_WORDS, players=players, seed=seed), Random(seed)
    for _ in range(200):
        if game.outcome is not None or is_far_enough(game):
            return game
        elapsed = timedelta(seconds=random.choice([0, 1, 5, 25]))
        try:
            game = game.apply(random_action(game, random), elapsed=elapsed)
        except ScrabbleError:
            continue
    return reject()
