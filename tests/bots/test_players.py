import pickle
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import (
    COMPILED,
    Challenge,
    ClockRule,
    Exchange,
    GameState,
    Lexicon,
    Pass,
    Position,
    Rack,
    Rules,
    ScrabbleError,
    SwapBlank,
    View,
    presets,
)
from chevalet.bots import (
    EquityBot,
    Leaves,
    MonteCarloBot,
    RandomBot,
    TopScoreBot,
    level,
    monte_carlo,
)
from tests.bots.helpers import QUICK, SMALL, TILES, WORDS, dealt, endgame, play_out

every_bot = pytest.mark.parametrize(
    "bot",
    [RandomBot(), TopScoreBot(), EquityBot(), QUICK, level(4)],
    ids=lambda bot: type(bot).__name__,
)


@every_bot
def test_a_bot_challenges_the_invalid_word_alone(bot):
    game = dealt(WORDS, "LAS", "KEE", rules=SMALL).apply("C2 LAS").apply("D3 EK")
    # EK is no word, nor is AE; SK is none either. A valid word named would cost 5 points.
    assert set(bot(game.view(0)).words) == {"EK", "AE", "SK"}
    game = dealt(WORDS, "LAS", "KEE", rules=SMALL).apply("C2 LAS").apply("D4 EK")
    assert bot(game.view(0)) == Challenge(words=["EK"], by=0)
    assert game.apply(bot(game.view(0)), by=0).scores == (16, 0)


@every_bot
def test_a_bot_challenges_an_invalid_last_play_and_accepts_a_valid_one(bot):
    game = endgame("3/LA1/3", ["S", "K"], "LA LAS")
    assert bot(game.apply("B1 LAS").view(1)) == Pass()
    assert bot(game.apply("1A SL").view(1)) == Challenge(words=["SL"], by=1)


@every_bot
def test_a_bot_does_not_challenge_its_own_play_and_refuses_to_move_out_of_turn(bot):
    game = dealt(WORDS, "LAS", "KEE", rules=SMALL).apply("C2 SLA")
    for view, code in [
        (game.view(0), "out-of-turn"),
        (game.view(), "seat-needed"),
        (game, "bad-type"),
    ]:
        with pytest.raises(ScrabbleError) as caught:
            bot(view)
        assert caught.value.code == code


@every_bot
def test_a_bot_with_no_time_left_passes(bot):
    rules = evolve(SMALL, clock=ClockRule(total=timedelta(minutes=1)))
    game = dealt(WORDS, "LAS", "KEE", rules=rules).apply("pass", elapsed=timedelta(minutes=2))
    assert bot(game.apply("pass").view(0)) == Pass()


@every_bot
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_games_at_any_table(bot, players):
    game = play_out(GameState.new(SMALL, WORDS, players=players, seed=players), bot)
    assert not game.board.is_empty()


@every_bot
def test_bots_do_not_exchange_for_ever_when_no_word_can_be_made(bot):
    nothing = Lexicon.from_words(["KKKK"], tile_set=TILES)
    game = play_out(GameState.new(SMALL, nothing, seed=1), bot)
    assert game.outcome.reason == "blockage"


@pytest.mark.bulk
@every_bot
@pytest.mark.parametrize(
    "rules",
    [
        presets.NASPA,
        presets.FAMILY,
        presets.OPEN_DICTIONARY,
        evolve(presets.FISF, rack_size=9, play_limit=8, recoverable_blank=True, exchange_minimum=1),
    ],
)
def test_bots_finish_games_under_other_rules(bot, rules, lexicon):
    game = play_out(GameState.new(rules, lexicon, players=3, seed=4), bot)
    assert game.bag_size == 0


@every_bot
def test_a_choice_depends_on_the_view_alone(bot):
    one, other = (dealt(WORDS, "ASE", rack, rules=SMALL, seed=len(rack)) for rack in ("KAT", "L"))
    choice = bot(one.view(0))
    bot(one.apply(choice).view(1))
    assert pickle.loads(pickle.dumps(bot))(other.view(0)) == choice
    assert bot(View.from_json(one.view(0).to_json(), WORDS)) == choice


def test_the_random_bot_makes_every_legal_move_about_as_often():
    view = dealt(WORDS, "KAA", "", rules=SMALL).view(0)
    moves = view.legal_moves()
    counts = Counter(RandomBot(seed=seed)(view) for seed in range(30 * len(moves)))
    assert set(counts) == set(moves)
    assert 12 < min(counts.values()) <= max(counts.values()) < 50


def test_the_top_score_bot_plays_the_top_or_else_exchanges():
    assert TopScoreBot()(dealt(WORDS, "KAS", "", rules=SMALL).view(0)).score == 2 * 12 + 10
    exchange = TopScoreBot()(dealt(WORDS, "KLL", "", rules=SMALL).view(0))
    assert exchange == Exchange(Rack.parse("KLL", tile_set=TILES))


def test_the_equity_bot_keeps_a_blank_that_would_add_little():
    view = dealt(Lexicon.from_words(["WHIP", "WHIPA"]), "WHIP?ES", "").view(0)
    assert "?" not in list(view.best_play().leave)
    assert "?" in list(EquityBot()(view).leave)


def test_the_equity_bot_exchanges_a_poor_rack():
    view = dealt(Lexicon.from_words(["UN"]), "UUNVVWQ", "").view(0)
    assert view.best_play() is not None
    assert set("VW") <= set(EquityBot()(view).tiles)


def test_equity_is_the_score_plus_the_leave():
    leaves = Leaves.parse("K,-30\nA,4\nS,9", tile_set=TILES)
    view = dealt(WORDS, "KAS", "", rules=SMALL).view(0)
    ranked = EquityBot(leaves=leaves).rank(view, count=100)
    equities = {str(choice.move): choice.equity for choice in ranked}
    assert len(ranked) == len(view.legal_moves()) - 1
    assert [equities[x] for x in ("C2 KAS", "C3 KA", "C3 AS", "-K")] == [34, 31, -26, 13]
    assert ranked[0].move == EquityBot(leaves=leaves)(view)
    assert EquityBot().rank(dealt(WORDS, "KAS", "", rules=SMALL).view(1)) == ()


def test_with_an_empty_bag_the_equity_bot_goes_out_rather_than_score_more():
    game = endgame("5/5/KA3/5/5", ["ES", "W"], "KA KAS ASE")
    assert (str(game.best_play()), str(EquityBot()(game.view(0)))) == ("C1 KAS", "2C ASE")


@pytest.mark.parametrize("bot", [EquityBot(), QUICK])
def test_a_blank_is_recovered_where_the_rules_allow(bot):
    rules = evolve(SMALL, recoverable_blank=True)
    game = dealt(WORDS, "LA?", "SEE", rules=rules).apply("C2 LAs")
    assert bot(game.view(1)) == SwapBlank("C4")


def test_leaves_for_other_letters_are_refused():
    with pytest.raises(ScrabbleError) as caught:
        EquityBot(leaves=Leaves.parse("S,8"))(dealt(WORDS, "", "", rules=SMALL).view(0))
    assert caught.value.code == "other-alphabet"


@pytest.mark.parametrize(
    "build",
    [
        lambda: RandomBot(seed="7"),
        lambda: EquityBot(leaves="leaves.csv"),
        lambda: MonteCarloBot(rollouts=0),
        lambda: MonteCarloBot(nodes=1.5),
        lambda: MonteCarloBot(threads=0),
        lambda: MonteCarloBot(rollouts=0),
    ],
)
def test_bad_settings_are_refused(build):
    with pytest.raises(ScrabbleError):
        build()


def test_monte_carlo_sees_the_reply_that_equity_does_not():
    # LAS scores one more than AS, but it lets a K make LASK, and every unseen tile is a K.
    start = endgame("5/5/LA3/5/5", ["SWW", "K" * 8], "LA LAS AS LASK", rack_size=8)
    rules = evolve(start.rules, rack_size=3, exchange_minimum=6)
    game = GameState.new(rules, start.lexicon, seed=0, position=Position(start.board, ["SWW", ""]))
    assert game.bag_size == 5
    assert str(EquityBot()(game.view(0))) == "C1 LAS"
    assert str(MonteCarloBot(rollouts=40)(game.view(0))) == "2C AS"


@pytest.fixture
def tried(monkeypatch):
    """The guesses of each job of rollouts."""
    tried, real = [], monte_carlo.rollout_threads

    @contextmanager
    def watch(*arguments):
        with real(*arguments) as simulate:
            yield lambda jobs: tried.extend(job.guesses for job in jobs) or simulate(jobs)

    monkeypatch.setattr(monte_carlo, "rollout_threads", watch)
    return tried


@pytest.mark.bulk
def test_monte_carlo_spends_its_rollouts_where_the_choice_is_close(tried, lexicon):
    def rollouts(rack):
        tried.clear()
        game = dealt(lexicon, "JOUERAI", rack).apply("H5 JOUE")
        MonteCarloBot()(game.view(1))
        return sum(map(len, tried))

    # The first rack has one place for a bingo, and the second has dozens.
    assert 2 * rollouts("CHEVAUX") < rollouts("AEINRST")


def test_monte_carlo_keeps_to_its_budget_and_deals_every_candidate_the_same_tiles(tried):
    MonteCarloBot(rollouts=14, candidates=4)(dealt(WORDS, "LAS", "", rules=SMALL).view(0))
    assert tried[:4] == [range(3)] * 4 and sum(map(len, tried)) <= 14


@pytest.mark.parametrize("rollouts", [1, 7, 402])
def test_a_ranking_has_every_move_asked_for_within_the_budget(tried, rollouts):
    view = dealt(WORDS, "LAS", "", rules=SMALL).view(0)
    bot = MonteCarloBot(rollouts=rollouts, candidates=3)
    choices = bot.rank(view, count=20)
    assert sum(map(len, tried)) <= rollouts
    assert len({x.move for x in choices}) == 20 and choices[0].move == bot(view)
    assert all(x.margin > 0 and not x.is_proven for x in choices)
    figures = [(x.win_chance, x.equity) for x in choices]
    assert figures == sorted(figures, reverse=True)


def test_monte_carlo_solves_the_endgame():
    game = endgame("5/5/LA3/5/5", ["SW", "K"], "LA LAS LASK")
    assert (str(EquityBot()(game.view(0))), MonteCarloBot()(game.view(0))) == ("C1 LAS", Pass())


def test_with_a_short_bag_the_equity_bot_leaves_a_tile_to_draw():
    start = endgame("5/5/LA3/5/5", ["SEW", "KKKKK"], "LA LAS LASE")
    rules = evolve(start.rules, rack_size=3, bingo_bonus=0, exchange_minimum=2)
    game = GameState.new(rules, start.lexicon, seed=0, position=Position(start.board, ["SEW", ""]))
    bot = EquityBot(leaves=Leaves.parse("W,0"))
    assert (game.bag_size, str(game.best_play())) == (2, "C1 LASE")
    assert str(bot(game.view(0))) == "C1 LAS"


@every_bot
@pytest.mark.parametrize("players", [2, 3])
def test_the_first_of_a_ranking_is_the_bots_move_whatever_the_count(bot, players):
    rules = evolve(SMALL, recoverable_blank=players == 3)
    for seed in range(12 if COMPILED else 2):
        game = GameState.new(rules, WORDS, players=players, seed=seed)
        while game.outcome is None:
            view = game.view(game.turn)
            choices = bot.rank(view, count=8)
            assert choices[0].move == bot(view)
            assert len({choice.move for choice in choices}) == len(choices) <= 8
            assert all(0 <= choice.win_chance <= 1 for choice in choices)
            game = game.apply(choices[0].move)


def test_a_choice_is_a_plain_value_that_apply_takes():
    game = dealt(WORDS, "KAS", "", rules=SMALL)
    choice = EquityBot().rank(game.view(0))[0]
    likely, unlikely = (evolve(choice, win_chance=chance) for chance in (0.9, 0.1))
    assert (likely != unlikely, evolve(likely, equity=0).win_chance) == (True, 0.9)
    assert not isinstance(choice, tuple)
    assert pickle.loads(pickle.dumps(choice)) in {choice}
    assert game.apply(choice) == game.apply(choice.move)
    assert game.scoresheet.apply(choice).scores == (game.preview(choice).score.total, 0)


@pytest.mark.bulk
def test_monte_carlo_ranks_by_chance_and_gives_up_spread_for_it(lexicon):
    game, bot, sacrifices = (
        GameState.new(presets.FISF, lexicon, seed=1),
        MonteCarloBot(rollouts=1200, nodes=4000),
        0,
    )
    while game.bag_size:
        choices = bot.rank(game.view(game.turn))
        figures = [(choice.win_chance, choice.equity) for choice in choices]
        assert figures == sorted(figures, reverse=True)
        sacrifices += choices[0].equity < max(choice.equity for choice in choices)
        game = game.apply(choices[0].move)
    assert sacrifices


def test_a_shorter_ranking_is_the_start_of_a_longer_one_with_a_short_bag(lexicon):
    game, bot = GameState.new(Rules(), lexicon, seed=0, first=0), EquityBot()
    while game.bag_size >= 7:
        game = game.apply(bot(game.view(game.turn)))
    view = game.view(game.turn)
    assert (game.bag_size > 0, bot.rank(view, count=5)) == (True, bot.rank(view, count=60)[:5])
