from datetime import timedelta

import pytest

from chevalet import Challenge, ClockRule, GameState, Overdraw, Quit, Rules, records
from chevalet.cards import CardGame, CardRules
from chevalet.junior import JuniorGame
from tests.records.test_writing import assert_reads_back
from tests.support import WORDS, dealt, endgame, play, refused

SECOND = timedelta(seconds=1)
FISCHER = Rules(clock=ClockRule(total=60 * SECOND, increment=5 * SECOND))


def test_undo_gives_back_each_earlier_game_even_from_a_save():
    games = [dealt("JOUERKW", "AEIMNSE", "CHATSOL")]
    for action in ["H4 JOUEK", Challenge(), "-MN", Overdraw(0, 2), "H5 CHAT", Quit(by=2), Quit()]:
        games.append(games[-1].apply(action))
    game = GameState.from_json(games.pop().to_json(), WORDS)
    while games:
        game = game.undo()
        assert game == games.pop()
    with refused("nothing-to-undo"):
        game.undo()


def test_undo_takes_back_the_final_count_with_the_move_that_ended_the_game():
    last_play = play(endgame("A", "K"), "H9 A")
    assert last_play.apply("pass").undo() == last_play


def test_undo_takes_back_a_chosen_draw_and_the_time_used():
    game = play(dealt("JOUERKW", "AEIMNSE", rules=FISCHER), "H4 JOUER")
    assert game.apply("-MN", draw="ZX", elapsed=9 * SECOND).undo() == game


def test_a_sampled_game_has_no_past_to_undo():
    sample = play(dealt("JOUERKW", "AEIMNSE"), "H4 JOUER", "pass").view(0).sample(1)
    assert sample.apply("pass").undo() == sample
    with refused("nothing-to-undo"):
        sample.undo()


@pytest.mark.parametrize(
    "game", [CardGame.new(CardRules(), WORDS, seed=3), JuniorGame.new(seed=3)], ids=repr
)
def test_the_other_games_undo_too(game):
    for _ in range(8):
        after = game.apply(game.legal_moves()[0])
        assert after.undo() == game
        game = after


def test_an_increment_is_added_after_each_turn():
    game = dealt("JOUERKW", "AEIMNSE", rules=FISCHER)
    game = game.apply("H4 JOUER", elapsed=20 * SECOND).apply(Challenge(), elapsed=2 * SECOND)
    assert game.clocks == (45 * SECOND, 58 * SECOND)
    game = game.apply("-MN", elapsed=SECOND).apply("pass")
    assert game.clocks == (50 * SECOND, 62 * SECOND)
    assert GameState.from_json(game.to_json(), WORDS) == game
    assert_reads_back(game)
    assert records.read_cgp_rules(records.write_cgp(game)).clock.increment == 5 * SECOND


def test_an_increment_does_not_revive_a_player_who_is_out_of_time():
    game = dealt("JOUERKW", "AEIMNSE", rules=FISCHER).apply("H4 JOUER", elapsed=61 * SECOND)
    assert (game.scores, game.clocks[0]) == ((0, 0), 0 * SECOND)


def test_an_increment_needs_a_clock():
    with refused("increment-without-clock"):
        ClockRule(increment=SECOND)
    assert "increment" not in Rules().to_json()
