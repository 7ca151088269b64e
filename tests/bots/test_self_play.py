"""The engine's games, held to the referee and to the bots that it stands in for."""

import pickle
from itertools import pairwise

import numpy as np
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import COMPILED, Exchange, Pass, presets
from chevalet.bots import (
    EquityBot,
    LearnedBot,
    Leaves,
    MonteCarloBot,
    TopScoreBot,
    level,
    play_match,
    self_play,
    to_arrays,
)
from chevalet.turns.events import Played
from tests.bots.helpers import SMALL, TILES, WORDS, dealt
from tests.classic.test_random_games import RULES
from tests.support import TOY_WORDS, refused


def fewest_tiles(batch):
    return batch.equities - 30 * (batch.squares >= 0).sum(axis=1)


BOTS = [EquityBot(), TopScoreBot(), EquityBot(evaluate=fewest_tiles)]


def turns_of(game):
    """Each position of a game, with the one after it."""
    games = [game]
    while games[0].history:
        games.insert(0, games[0].undo())
    return pairwise(games)


def check_moves(played, bot):
    for index, scores in enumerate(played.scores):
        game = played.game(index)
        assert game.scores == scores
        for before, after in turns_of(game) if game.outcome else ():
            move = bot(before.view(before.turn))
            drawn = None if isinstance(move, Pass) else after.view(before.turn).rack
            at = len(before.history)
            assert before.apply(move).history[at] == after.history[at]
            if isinstance(move, Exchange):
                assert not drawn.lacks(before.racks[before.turn] - move.tiles)


@pytest.mark.bulk
@pytest.mark.parametrize(("bot", "games"), [(EquityBot(), 60), (LearnedBot(), 12)], ids=repr)
def test_real_games_replay_through_the_referee_with_the_moves_of_their_bot(lexicon, bot, games):
    check_moves(self_play(lexicon, games=games, seed=1, bot=bot), bot)


@settings(max_examples=60 if COMPILED else 3)
@given(RULES, st.integers(0, 10_000), st.sampled_from(BOTS))
def test_so_do_games_under_any_rules(rules, seed, bot):
    rules = evolve(rules, recoverable_blank=False)
    check_moves(self_play(TOY_WORDS, games=2, seed=seed, bot=bot, rules=rules), bot)


@settings(max_examples=25 if COMPILED else 2)
@given(RULES, st.integers(0, 10_000), st.sampled_from(BOTS), st.sampled_from(BOTS))
def test_a_match_is_the_same_in_the_engine_and_through_the_referee(rules, seed, first, second):
    rules = evolve(rules, blockage=evolve(rules.blockage, needs_short_bag=seed == 0))
    options = {"games": 2, "seed": seed, "rules": rules, "lexicon": TOY_WORDS}
    slow = play_match(lambda view: first(view), second, **options)
    assert play_match(first, second, **options) == slow


def test_threads_and_the_number_of_games_change_no_game():
    number = 60 if COMPILED else 3
    alone = self_play(WORDS, games=number, seed=2, rules=SMALL)
    together = self_play(WORDS, games=number + 1, seed=2, rules=SMALL, threads=3)
    assert together.scores[:-1] == alone.scores and len(set(alone.scores)) > number / 2
    assert pickle.loads(pickle.dumps(together)).game(-2) == alone.game(-1)


def test_the_arrays_tell_each_move_as_the_referee_has_it():
    played = self_play(WORDS, games=3, seed=3, rules=SMALL)
    arrays, row = played.arrays(), 0
    for number in range(3):
        game = played.game(number)
        for before, after in turns_of(game):
            seat, event = before.turn, after.history[len(before.history)]
            if not before.rack_sizes[1 - seat]:
                continue
            view = before.view(seat)
            move = EquityBot().rank(view, count=1)[0]
            assert (arrays.games[row], arrays.seats[row]) == (number, seat)
            assert arrays.boards[row].tobytes() == to_arrays(after.view(seat)).board
            assert arrays.unseen[row].tobytes() == to_arrays(view).unseen
            assert (arrays.scores[row], arrays.bag_sizes[row]) == (event.points, after.bag_size)
            assert arrays.spreads[row] == view.scores[seat] + event.points - view.scores[1 - seat]
            assert arrays.final_spreads[row] == game.scores[seat] - game.scores[1 - seat]
            if isinstance(event, Played):
                own, at = view.legal_plays().arrays(), view.legal_plays().index(move.move)
                for name in ("rows", "cols", "across", "tiles", "squares", "leaves"):
                    assert np.all(getattr(arrays, name)[row] == np.asarray(getattr(own, name))[at])
                assert arrays.equities[row] == pytest.approx(move.equity)
            row += 1
    assert row == len(arrays) > 12


@pytest.mark.parametrize(
    "settings", [{"bot": level(3)}, {"rules": evolve(SMALL, recoverable_blank=True)}]
)
def test_a_game_that_the_engine_cannot_play_is_refused(settings):
    with refused("no-self-play"):
        self_play(WORDS, games=1, seed=0, **{"rules": SMALL} | settings)


VIEW = dealt(WORDS, "KAS", "", rules=SMALL).view(0)


def test_an_evaluator_chooses_the_move_and_gives_its_value():
    bot = EquityBot(evaluate=lambda batch: 100 - abs(batch.scores - 22))
    choices = bot.rank(VIEW, count=30)
    assert bot(VIEW) == choices[0].move and (choices[0].move.score, choices[0].equity) == (22, 100)
    assert [x.equity for x in choices] == sorted((x.equity for x in choices), reverse=True)


def test_an_evaluator_that_repeats_the_equities_changes_no_simulation(lexicon):
    rules = evolve(SMALL, tile_set=evolve(TILES, counts=(1, 20, 20, 1, 9, 9, 9)))
    view, sizes = dealt(WORDS, "KAS", "", rules=rules).view(0), []

    def same(batch):
        sizes.append(len(batch))
        return batch.equities + 0.0005 * np.sign(batch.equities)

    ours, built_in = (MonteCarloBot(rollouts=400, evaluate=x).rank(view) for x in (same, None))
    assert [x.move for x in ours] == [x.move for x in built_in] and max(sizes) > 16
    assert [x.equity for x in ours] == pytest.approx([x.equity for x in built_in], abs=0.01)


def test_an_evaluator_chooses_the_replies_of_rollouts():
    def gain(evaluate):
        bot = MonteCarloBot(rollouts=800, evaluate=evaluate)
        return bot.rank(VIEW, moves=["C3 KA"])[0].equity

    assert gain(fewest_tiles) != gain(lambda batch: batch.equities)


@pytest.mark.parametrize(
    "use",
    [
        lambda evaluate: EquityBot(evaluate=evaluate)(VIEW),
        lambda evaluate: MonteCarloBot(evaluate=evaluate, threads=2)(VIEW),
        lambda evaluate: self_play(
            WORDS, games=1, seed=0, rules=SMALL, bot=EquityBot(evaluate=evaluate), threads=2
        ),
    ],
    ids=["static", "rollouts", "self-play"],
)
@pytest.mark.parametrize(
    ("evaluate", "code"),
    [
        (lambda batch: 1 / 0, "evaluator-raised"),
        (lambda batch: batch.equities * np.nan, "evaluator-gave-nan"),
        (lambda batch: batch.equities[:, None], "evaluator-gave-wrong-shape"),
        (lambda batch: 3.0, "evaluator-gave-wrong-shape"),
        (lambda batch: None, "evaluator-gave-no-numbers"),
        (lambda batch: ["1"] * len(batch), "evaluator-gave-no-numbers"),
        ("equities", "not-an-evaluator"),
    ],
)
def test_a_faulty_evaluator_gets_a_clear_error(use, evaluate, code):
    with refused(code):
        use(evaluate)


def test_the_values_of_many_leaves_are_those_of_each():
    leaves, plays = Leaves.parse("K,-3.5\nS,4\nKS,2", tile_set=TILES), VIEW.legal_plays()
    expected = [{"SK": 2, "K": -3.5, "S": 4}.get(str(x.leave).replace("A", ""), 0) for x in plays]
    for form in (plays, list(plays), plays.arrays()):
        assert leaves.values(form).tolist() == expected
    with refused("other-alphabet"):
        Leaves.french().values(plays)


@pytest.mark.parametrize("tile_set", [presets.FRENCH, presets.SPANISH])
def test_saved_leaves_load_back_equal(tmp_path, tile_set):
    text = "?,25.125\nSS,-0.001\nALOTT,3\nCH,1\n1/3,-2\nA,0"
    leaves = Leaves.parse(f"leave,value\n{text}", tile_set=tile_set, header=True)
    leaves.save(tmp_path / "mine.csv")
    assert Leaves.load(tmp_path / "mine.csv", tile_set=tile_set) == leaves
    with refused("no-klv-output"):
        leaves.save(tmp_path / "mine.klv2")


@pytest.mark.bulk
def test_the_learned_bot_looks_past_score_and_leave_but_sees_only_its_view(lexicon):
    views = [dealt(lexicon, "AEJORKU", x).view(0) for x in ("BCDFGHL", "??EESST")]
    one, other = (LearnedBot().rank(view, count=30) for view in views)
    assert one == other and one[0].move == LearnedBot()(views[0])
    assert [x.move for x in one] != [x.move for x in EquityBot().rank(views[0], count=30)]


def test_the_learned_bot_refuses_other_tiles():
    with refused("not-learned"):
        LearnedBot()(VIEW)


def test_a_difference_of_counts_or_places_can_be_negative(lexicon):
    moves = self_play(lexicon, games=1, seed=1).arrays()
    assert (moves.leaves.sum(axis=1) - 8).max() < 0 and (moves.rows - 15).max() < 0
    assert (moves.rows * 15 + moves.cols).min() >= 0
