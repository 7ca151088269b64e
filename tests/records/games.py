"""Seeded games in which everything happens."""

import random
from contextlib import suppress
from datetime import timedelta

from chevalet import Challenge, GameState, Phase, ScrabbleError
from chevalet.core.alphabet import BLANK
from chevalet.turns import actions


def play_out(rules, lexicon, seats, seed, *, rulings=False, turns=400):
    """Yield each state of a game with exchanges, invalid words, challenges and perhaps rulings."""
    rng = random.Random(seed)
    game = GameState.new(rules, lexicon, players=seats, seed=seed)
    yield game
    laziness = rng.choice([0.1, 0.1, 0.7])
    for _ in range(turns):
        if game.outcome is not None:
            return
        elapsed = timedelta(seconds=rng.choice([0, 5, 40, 200]) * rulings)
        with suppress(ScrabbleError):
            game = game.apply(_action(game, rng, laziness, rulings), elapsed=elapsed)
            yield game


def _action(game, rng, laziness, rulings):
    seats = range(len(game.players))
    if game.open_words and rng.random() < 0.25:
        words = rng.sample(game.open_words, rng.randint(0, len(game.open_words)))
        return Challenge(words=words, by=rng.choice(seats))
    if rulings and rng.random() < 0.15:
        return _ruling(game, rng, rng.choice(seats))
    best = game.best_play()
    if game.phase is not Phase.PLAYING or best is None or rng.random() < laziness:
        return rng.choice(["pass", "pass", f"-{next(iter(game.racks[game.turn]))}"])
    if rng.random() < 0.15:
        letters = list(best.move.letters)
        rng.shuffle(letters)
        return type(best.move).from_squares(
            dict(zip(best.move.squares, letters, strict=True)), game.board
        )
    return best


def _ruling(game, rng, seat):
    blanks = [at for at, code in enumerate(game.board._cells) if code > BLANK]
    others = [other for other in range(len(game.players)) if other != seat]
    usual = [
        actions.Penalty(seat, rng.choice([-5, 20]), reason="talking\n>a: 8D X +1 1"),
        actions.UndeclaredBlank(seat),
        actions.Overdraw(seat, 1, seen=rng.random() < 0.5),
        actions.AddTime(seat, timedelta(minutes=1)),
        actions.BlockedBoard(),
        *[actions.Quit(by=seat)] * 2 * (len(game.players) > 2),
        *[actions.SwapBlank(game.board.layout.square(at)) for at in blanks] * 3,
    ]
    final = [actions.Loss(seat), actions.Forfeit(seat), actions.Resignation(seat, agreed_by=others)]
    final += [actions.Quit(by=seat), actions.Stop(count_racks=rng.random() < 0.5)]
    return rng.choice(final if rng.random() < 0.05 else usual)
