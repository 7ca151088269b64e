"""Ctrl-C stops a search that would otherwise run for days."""

import signal
from contextlib import contextmanager

import pytest

from chevalet import Board, GameState, Rules
from chevalet.bots import solve_endgame
from chevalet.bots.endgame import search_position
from chevalet.bots.leaves import table_for
from chevalet.bots.players import best_by
from chevalet.engine.evaluation import Judgement
from chevalet.engine.rollouts import Job
from chevalet.engine.simulation import rollout_threads
from tests.bots.helpers import endgame

pytestmark = [
    pytest.mark.bulk,
    pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal"),
]


@contextmanager
def interrupted():
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    # It repeats, since Python drops an interrupt that lands in a callback of the garbage collector.
    signal.setitimer(signal.ITIMER_REAL, 0.2, 2)
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_the_solver_stops_and_the_lexicon_still_serves(lexicon):
    board = Board().place("H4 JOUER").text()
    small = endgame(board, ["AEIRSLQWW", "??KQWWYZV"], "JOUER", rack_size=9)
    game = GameState.new(small.rules, lexicon, seed=0, position=small.position)
    before = game.legal_plays().scores
    with interrupted():
        solve_endgame(game, nodes=10**12)
    assert game.legal_plays().scores == before


@pytest.mark.parametrize("threads", [1, 3])
def test_a_simulation_stops(lexicon, threads):
    view = GameState.new(Rules(), lexicon, seed=1, first=0).view(0)
    table = table_for(None, view.board.tile_set)
    move = best_by(view, table, 1, 0, 0).packed.at(0)
    with (
        interrupted(),
        rollout_threads(search_position(view), Judgement(table), 30, 0, threads) as simulate,
    ):
        simulate([Job(move, range(32))] * 100_000)
