from datetime import timedelta
from itertools import islice

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import (
    COMPILED,
    Challenge,
    ClockRule,
    GameState,
    Lexicon,
    Pass,
    TileSet,
    presets,
    records,
)
from chevalet.bots import (
    EquityBot,
    Leaves,
    MonteCarloBot,
    RandomBot,
    TopScoreBot,
    level,
    review,
    solve_endgame,
)
from tests.bots.helpers import QUICK, SMALL, TILES, WORDS, dealt, endgame, from_cgp, play_out
from tests.bots.test_endgame import THROWN_WIN, endgames
from tests.bots.test_endings import LIED
from tests.classic.test_random_games import RULES
from tests.engine.helpers import random_game
from tests.support import TOY_WORDS, play, refused

BOTS = [RandomBot(), TopScoreBot(), EquityBot(), QUICK, level(3)]
JOUER = Lexicon.from_words(["JOUE", "JOUER", "JOUERA"])


def gcg(*lines):
    return records.read("\n".join(["#player1 a North", "#player2 b South", *lines]))


@pytest.mark.parametrize("bot", BOTS, ids=repr)
@pytest.mark.parametrize("players", [2, 3])
def test_a_bot_finds_no_loss_in_its_own_game(bot, players):
    rules = evolve(SMALL, recoverable_blank=players == 3)
    turns = review(play_out(GameState.new(rules, WORDS, players=players, seed=5), bot), WORDS, bot)
    # In the last turns the equity bot gives way to the solver.
    turns = turns[:5] if isinstance(bot, EquityBot) else turns
    assert len(turns) > 3
    assert [(turn.best, turn.loss) for turn in turns] == [(turn.move, 0) for turn in turns]


@pytest.mark.bulk
@pytest.mark.parametrize(
    "bot", [EquityBot(), MonteCarloBot(rollouts=600, nodes=2000), level(2)], ids=repr
)
def test_a_timed_game_and_its_gcg_get_the_same_review(bot, lexicon):
    rules = evolve(presets.FISF, clock=ClockRule(total=timedelta(hours=1)))
    game = GameState.new(rules, lexicon, seed=3)
    while game.outcome is None:
        player = RandomBot() if game.turn else bot
        game = game.apply(player(game.view(game.turn)), elapsed=timedelta(seconds=9))
    turns = review(game, lexicon, bot)
    assert turns == review(records.read(records.write(game)), lexicon, bot)
    assert all(turn.best == turn.move for turn in turns[:-6] if turn.seat == 0)
    assert sum(turn.loss for turn in turns if turn.seat == 1) > 100


@settings(max_examples=60 if COMPILED else 5)
@given(RULES, st.integers(2, 4), st.integers(0, 10_000), st.sampled_from(BOTS))
def test_every_turn_of_any_game_is_judged_but_an_unsolved_endgame(rules, players, seed, bot):
    game = random_game(rules, players, seed, lambda game: len(game.history) > 40)
    turns = review(game, TOY_WORDS, bot)
    dealt_out = len(rules.tile_set) - players * rules.rack_size
    assert all(turn.is_judged or len(turn.board.tiles()) >= dealt_out for turn in turns)
    assert all(turn.loss >= 0 for turn in turns)


def test_the_loss_is_the_difference_of_the_equities():
    bot = EquityBot(leaves=Leaves.parse("K,-30\nA,4\nS,9", tile_set=TILES))
    # KAS is worth 34, KA 22 + 9, and exchanging the K 4 + 9.
    for move, loss in [("C3 KAS", 0), ("C3 KA", 3), ("-K", 21)]:
        (turn,) = review(dealt(WORDS, "KAS", "", rules=SMALL).apply(move), WORDS, bot)
        assert (turn.seat, str(turn.move), turn.best.score, turn.loss) == (0, move, 34, loss)


def test_a_review_cannot_depend_on_the_tiles_that_the_player_did_not_see():
    one, other = (dealt(WORDS, "KAS", rack, rules=SMALL).apply("C3 AS") for rack in ("EE?", "LLT"))
    assert review(one, WORDS, QUICK) == review(other, WORDS, QUICK)
    assert review(one, WORDS, QUICK)[0].loss > 0


def test_monte_carlo_gives_the_exact_loss_in_an_endgame():
    # After LAS, LASK scores 13 and gains twice the W. After a pass, only the W is stuck for long.
    game = endgame("5/5/LA3/5/5", ["SW", "K"], "LA LAS LASK").apply("C1 LAS")
    (turn,) = review(game, game.lexicon, MonteCarloBot())
    assert (turn.best, turn.loss) == (Pass(), (10 - 11) - (3 - 13 - 20))


def test_overtime_is_no_part_of_a_loss():
    def loss(minutes):
        clock = ClockRule(total=timedelta(minutes=1), overtime=timedelta(minutes=10))
        game = endgame("5/5/LA3/5/5", ["K", "SW"], "LA LAS LASK", clock=clock)
        game = game.apply("pass", elapsed=timedelta(minutes=minutes)).apply("C1 LAS")
        return review(game, game.lexicon, MonteCarloBot())[1].loss

    assert loss(4) == loss(0) > 0


@pytest.mark.bulk
def test_a_move_that_throws_the_win_away_is_a_blunder_however_few_points_it_loses(lexicon):
    (turn,) = review(from_cgp(LIED, lexicon).apply("K5 DEY"), lexicon)
    assert (str(turn.best), turn.grade, turn.win_chance) == ("K9 LIED", "blunder", 0)
    assert turn.loss < 10 and turn.chance_lost == 1


@pytest.mark.parametrize(
    ("kept", "grade"),
    [(12, "best"), (6, "good"), (4, "inaccuracy"), (-8, "mistake"), (-30, "blunder")],
)
def test_a_grade_follows_the_loss_and_spares_one_inside_the_margin(kept, grade):
    # KAS scores 34, and KA 22 with the S kept.
    bot = EquityBot(leaves=Leaves.parse(f"S,{kept}", tile_set=TILES))
    rules = evolve(SMALL, tile_set=TileSet(TILES.alphabet, (1, 20, 20, 1, 9, 9, 9), TILES.values))
    (turn,) = review(dealt(WORDS, "KAS", "", rules=rules).apply("C3 KA"), WORDS, bot)
    assert (turn.loss, turn.grade) == (12 - kept, grade)


@pytest.mark.bulk
@pytest.mark.parametrize("bot", [None, TopScoreBot()], ids=repr)
def test_perfect_endgame_play_is_never_blamed(lexicon, bot):
    judged = 0
    for game in islice(endgames(presets.FISF, lexicon, 10, EquityBot()), 6):
        solution = solve_endgame(game)
        turns = review(play(game, *solution.line), lexicon, bot)
        for turn in turns[len(review(game, lexicon, TopScoreBot())) :]:
            assert solution.is_proven and (turn.loss, turn.chance_lost) == (0, 0)
            assert turn.grade in ("best", None)
            judged += turn.is_judged
    assert judged > 12


@pytest.mark.bulk
def test_an_endgame_move_that_the_budget_cannot_judge_is_not_blamed(lexicon):
    game = from_cgp(THROWN_WIN, lexicon).apply("pass")
    (hurried,) = review(game, lexicon, MonteCarloBot(nodes=50))
    assert (hurried.grade, hurried.loss, hurried.best) == (None, 0, None)
    assert review(game, lexicon)[0].grade == "blunder"


def test_a_bot_of_yours_is_asked_for_a_move_and_not_a_challenge():
    class Passer(EquityBot):
        def __call__(self, view):
            return Challenge() if "challenge" in view.open_actions else "pass"

    game = play(dealt(JOUER, "JOUERKW", ""), "H4 JOUEK", "pass")
    assert [turn.best for turn in review(game, JOUER, Passer())] == [Pass(), Pass()]


def test_a_play_that_is_challenged_off_loses_what_a_pass_does():
    game = play(dealt(JOUER, "JOUERKW", ""), "H4 JOUEK", Challenge())
    (turn,) = review(game, JOUER, TopScoreBot())
    assert (str(turn.move), turn.loss) == ("H4 JOUEK", 40)


def test_your_own_bot_is_compared_by_equity():
    game = dealt(JOUER, "JOUERKW", "").apply("H8 JOUE")
    (turn,) = review(game, JOUER, lambda view: "H4 JOUER")
    assert turn == review(game, JOUER, lambda view: view.best_play())[0]
    leaves = Leaves.french()
    assert turn.loss == round(40 + leaves.value("KW") - 22 - leaves.value("KRW"), 1)


def test_what_the_record_does_not_tell_is_marked():
    record = gcg(
        ">a: EJKORUW 8H JOUE +22 22",
        ">b: A - +0 0",
        ">a: AAIKRTW -2 +0 22",
        ">b: ZZZZZZZ - +0 0",
        ">a: AAIKRTW 1A RAT +9 31",
    )
    turns = review(record, JOUER)
    assert [turn.is_judged for turn in turns] == [True, False, False, False, False]
    assert (turns[1].move, turns[1].best, turns[1].loss) == (Pass(), None, 0)


@pytest.mark.bulk
def test_no_real_or_broken_record_makes_a_review_raise(shared_data, lexicon):
    # With no name to tell its language, the list serves for English games too.
    judged, lexicon = 0, Lexicon.from_words(lexicon)
    for path in sorted(shared_data.glob("gcg/*/*.gcg"))[::3]:
        record = records.read(path.read_bytes())
        if record.is_readable and records.replay(record)[0].position.board.tile_set in (
            presets.FRENCH,
            presets.ENGLISH,
        ):
            judged += sum(turn.is_judged for turn in review(record, lexicon, QUICK))
    assert judged > 1000


def test_what_cannot_be_reviewed_is_refused():
    game = dealt(JOUER, "JOUERKW", "").apply("H8 JOUE")
    with refused("not-a-bot"):
        review(game, JOUER, "equity")
    with refused("not-a-bot"):
        review(game, JOUER, EquityBot)
    with refused("other-alphabet"):
        review(game, WORDS)
    with refused("bad-type"):
        review("game.gcg", JOUER)
