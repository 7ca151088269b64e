from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve

from chevalet import GameState, Lexicon, Position, Rules, legal_plays
from chevalet.bots import EquityBot, Leaves, MonteCarloBot, solve_endgame
from chevalet.bots.endgame import search_position
from chevalet.bots.leaves import table_for
from chevalet.bots.players import best_by, most_to_exchange
from chevalet.engine.evaluation import Judgement
from chevalet.engine.rollouts import Job
from chevalet.engine.simulation import rollout_threads
from tests.bots.helpers import SMALL, WORDS, dealt, endgame


def leads(view, plies, guesses, threads=1, leaves=None):
    table = table_for(leaves, view.board.tile_set)
    found = best_by(view, table, 3, 0, most_to_exchange(view._state.tally))
    moves = [found.packed.at(index) for index in range(min(found.count, 3))]
    with rollout_threads(search_position(view), Judgement(table), plies, 1, threads) as simulate:
        results = simulate([Job(move, guesses) for move in moves])
    return {str(found.move(index)): row.leads for index, row in enumerate(results)}


def test_each_draw_comes_up_as_often_as_it_should_and_has_its_own_result():
    start = endgame("5/5/LA3/5/5", ["SW", "KWW"], "LAS LASK", bingo_bonus=0)
    rules = evolve(start.rules, rack_size=2)
    game = GameState.new(rules, start.lexicon, seed=0, position=Position(start.board, ["SW", ""]))
    counts = Counter(*leads(game.view(0), 30, range(300)).values())
    # LAS scores 3 and LASK 13, for whoever has the K: one time in three the mover. W costs 10.
    assert set(counts) == {3 - 13 - 20 + 10, 3 + 13 - 10 + 20}
    assert 75 < counts[3 + 13 - 10 + 20] < 125


def test_a_rollout_that_stops_early_counts_the_leave():
    view = dealt(WORDS, "LAK", "", rules=evolve(SMALL, exchange_minimum=99)).view(0)
    leaves = Leaves.parse("L,7", tile_set=SMALL.tile_set)
    assert leads(view, 0, range(2), leaves=leaves)["C2 KA"] == [22 + 7] * 2


@pytest.mark.parametrize("threads", [2, 5])
def test_the_results_do_not_depend_on_the_threads_or_on_the_other_guesses(threads):
    view = dealt(WORDS, "LAS", "", rules=SMALL).view(0)
    alone = leads(view, 2, range(40))
    assert len(set(alone[min(alone)])) > 3
    assert leads(view, 2, range(40), threads) == alone
    assert leads(view, 2, range(7, 40), threads) == {move: x[7:] for move, x in alone.items()}
    view = dealt(WORDS, "LAS", "TEK", rules=SMALL).apply("C3 LA").view(1)
    assert MonteCarloBot(rollouts=500, threads=threads).rank(view) == MonteCarloBot(
        rollouts=500
    ).rank(view)


@pytest.mark.bulk
def test_eight_threads_on_a_cold_lexicon_agree_with_one(lexicon, tmp_path):
    def work(lexicon, seed):
        game, answers = GameState.new(Rules(), lexicon, seed=seed), []
        while game.bag_size and game.outcome is None:
            view = game.view(game.turn)
            answers.append(legal_plays(view.board, view.rack, lexicon).scores)
            answers.append(MonteCarloBot(rollouts=20, nodes=500)(view))
            game = game.apply(EquityBot()(view))
        return answers, solve_endgame(game, nodes=500)

    lexicon.save(tmp_path / "copy")
    cold = Lexicon.load(tmp_path / "copy")
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(work, [cold] * 8, range(8)))
    assert together == [work(lexicon, seed) for seed in range(8)]
