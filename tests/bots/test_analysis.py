"""Advice that can be steered and stopped, and that rests on no guess."""

from datetime import timedelta
from itertools import islice

import pytest

from chevalet import (
    Board,
    Challenge,
    ClockRule,
    GameState,
    Lexicon,
    Position,
    Rules,
    ScoredPlay,
    records,
)
from chevalet.bots import EquityBot, MonteCarloBot, TopScoreBot, level, solve_endgame
from tests.bots.helpers import QUICK, SMALL, WORDS, dealt, endgame
from tests.bots.test_endgame import small_endgames
from tests.records.samples import game as gcg
from tests.support import refused

VIEW = dealt(WORDS, "LAS", "", rules=SMALL).view(0)


def test_an_analysis_goes_on_past_the_budget_and_its_margins_shrink():
    rankings = list(islice(MonteCarloBot(rollouts=5).analysis(VIEW, count=3), 150))
    assert len(rankings) == 150 and {len(ranking) for ranking in rankings} == {3}
    assert 2 * max(x.margin for x in rankings[-1]) < min(x.margin for x in rankings[0])


def test_analyses_can_be_left_and_taken_up_again_while_others_run():
    bot = MonteCarloBot()
    one, other = bot.analysis(VIEW), bot.analysis(VIEW)
    early = [next(one) for _ in range(3)]
    QUICK(dealt(WORDS, "KAS", "", rules=SMALL).apply("C3 KA").view(1))
    assert [*early, *islice(one, 3)] == list(islice(other, 6))


@pytest.mark.parametrize("bot", [TopScoreBot(), EquityBot(), QUICK], ids=repr)
def test_moves_limits_a_ranking_to_those(bot):
    moves = ["pass", "-L", "C3 LAS", VIEW.legal_plays()[-1], bot.rank(VIEW, moves=["C3 LAS"])[0]]
    ranked = sorted(str(x.move) for x in bot.rank(VIEW, moves=moves))
    assert ranked == sorted(["pass", "-L", "C3 LAS", str(VIEW.legal_plays()[-1])])


@pytest.mark.parametrize(
    ("moves", "code"),
    [([], "no-moves-given"), ("C3 LAS", "bad-type"), (["C3 KA"], "tiles-not-held")],
)
def test_moves_that_cannot_be_ranked_are_refused_before_the_first_step(moves, code):
    with refused(code):
        QUICK.analysis(VIEW, moves=moves)


def test_a_player_with_no_choice_gets_one_ranking():
    view = endgame("3/LA1/3", ["S", "A"], "LA LAS").apply("B1 LAS").view(1)
    assert [[str(x.move) for x in each] for each in QUICK.analysis(view)] == [["pass"]]


def test_no_advice_is_given_on_a_rack_that_the_record_does_not_hold():
    words = Lexicon.from_words(["JOUER", "JOUERA"])
    step = records.replay(records.read(gcg(">a: EJKORUW 8D JOUER +40 40")))[-1]
    view = step.to_game(words, seed=1).view(1)
    for advise in (EquityBot().rank, QUICK.analysis):
        with refused("made-up-rack"):
            advise(view)
    assert EquityBot()(view) in view.legal_moves()
    given = step.to_game(words, seed=1, racks=["", "ABCDEFG"])
    assert str(TopScoreBot().rank(given.view(1))[0].move) == "H4 JOUERA"


def test_an_endgame_is_not_dealt_by_a_seed():
    game = next(small_endgames({}, 1))
    public = records.read(records.write(game.view()))
    with refused("unknown-endgame"):
        records.replay(public)[-1].to_game(WORDS, seed=1)
    known = records.replay(records.read(records.write(game.view(1 - game.turn))))[-1]
    assert solve_endgame(known.to_game(WORDS, seed=1)).spread == solve_endgame(game).spread


@pytest.mark.parametrize("bot", [EquityBot(), QUICK, level(1)], ids=repr)
def test_a_bot_does_not_challenge_when_another_seat_accepting_gives_it_the_game(bot):
    def challenges(score):
        start = endgame("4/LA2/4/4", ["S", "EE"], "LA")
        position = Position(start.board, ["S", "E", "E"], scores=(0, 50, score))
        game = GameState.new(start.rules, start.lexicon, seed=0, position=position)
        return [type(x.move) for x in bot.rank(game.apply("B1 LAS").view(2))]

    assert (challenges(60), challenges(40)) == ([], [Challenge])


def test_a_level_plays_a_word_that_it_does_not_know_before_it_loses_by_passing(lexicon):
    rules = Rules(clock=ClockRule(total=timedelta(minutes=1)))
    position = Position(Board().place("H7 KA"), ["AEIOUUN", "BDFGJQW"], scores=(0, 16))
    game = GameState.new(rules, lexicon, seed=0, position=position)
    game = game.apply("pass", elapsed=timedelta(minutes=2))
    moves = []
    while game.outcome is None and not any(isinstance(x, ScoredPlay) for x in moves):
        moves.append(level(1)(game.view(game.turn)))
        game = game.apply(moves[-1])
    assert len(moves) > 1 and isinstance(moves[-1], ScoredPlay)
