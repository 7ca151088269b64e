"""Clocks and rulings."""

from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import (
    AddTime,
    Challenge,
    ClockRule,
    Forfeit,
    GameState,
    Loss,
    Overdraw,
    Passed,
    Penalty,
    Phase,
    Rack,
    Resignation,
    Rules,
    Ruling,
    Scoresheet,
    UndeclaredBlank,
    presets,
)
from tests.support import WORDS, all_tiles, dealt, endgame, play, refused

MINUTE, HOUR, NOTHING = timedelta(minutes=1), timedelta(hours=1), timedelta(0)
TIMED = Rules(clock=ClockRule(total=20 * MINUTE))


def overtime(cap):
    return Rules(clock=ClockRule(total=MINUTE, overtime=cap * MINUTE))


def test_the_clock_runs_for_the_player_to_move():
    game = dealt("JOUERKW", "", rules=TIMED).apply("H4 JOUER", elapsed=3 * MINUTE)
    game = game.apply(Challenge(), elapsed=MINUTE)
    assert (game.clocks, game.time_left) == ((17 * MINUTE, 19 * MINUTE), 19 * MINUTE)
    with refused("bad-duration"):
        game.apply("pass", elapsed=-MINUTE)


def test_with_no_clock_time_changes_nothing():
    game = dealt("JOUERKW", "")
    assert (game.time_left, game.apply("pass", elapsed=HOUR)) == (None, game.apply("pass"))
    with refused("no-clock"):
        game.apply(AddTime(0, MINUTE))


def test_a_player_out_of_time_passes_and_may_still_challenge():
    game = dealt("AAAAAAA", "JOUEKRW", rules=TIMED).apply("H8 AA", elapsed=HOUR)
    assert (game.history[-1], game.clocks[0], game.scores) == (Passed(0, "clock"), NOTHING, (0, 0))
    with refused("no-exchange-alone"):
        game.apply("-K")
    game = game.apply("H4 JOUEK")
    assert (game.view(0).open_actions, game.time_left) == (("pass", "challenge"), NOTHING)
    with refused("out-of-time"):
        game.apply("H9 A")
    assert game.apply(Challenge()).scores == (0, 0)
    assert play(game, AddTime(0, MINUTE), "H9 A").turn == 1


def test_forced_passes_do_not_count_towards_blockage():
    game = play(dealt("", "", rules=TIMED), "pass", "pass").apply("pass", elapsed=HOUR)
    # The second player has passed once; their third pass ends it.
    assert play(game, "pass", "pass").outcome is None
    assert play(game, "pass", "pass", "pass").outcome.reason == "blockage"


def test_the_game_ends_when_both_are_out_of_time():
    game = endgame("K", "EU", rules=TIMED).apply("pass", elapsed=HOUR).apply("pass", elapsed=HOUR)
    assert (game.outcome.reason, game.scores) == ("clocks", (-10, -2))


def test_a_turn_that_runs_over_its_limit_is_a_pass():
    game = dealt("JOUERKW", "", rules=Rules(clock=ClockRule(per_turn=2 * MINUTE)))
    assert game.apply("H4 JOUER", elapsed=2 * MINUTE).history[-1] == Passed(0, "turn-limit")
    game = game.apply("H4 JOUER", elapsed=MINUTE)
    assert (game.scores, game.time_left) == ((40, 0), 2 * MINUTE)
    assert game.apply(Challenge(), elapsed=MINUTE).time_left == MINUTE


@pytest.mark.parametrize(("over", "penalty"), [(0, 0), (1, -10), (60_000, -10), (60_001, -20)])
def test_each_minute_of_overtime_started_costs_ten_once(over, penalty):
    game = endgame("A", "?", scores=[387, 0], rules=overtime(10))
    game = game.apply("H9 A", elapsed=MINUTE + timedelta(milliseconds=over))
    assert (game.scores[0], game.time_left) == (400, None)
    game = game.apply("pass", elapsed=HOUR)
    assert game.scores == GameState.from_json(game.to_json(), WORDS).scores == (400 + penalty, 0)


def test_the_overtime_limit_loses_the_game_however_late_it_is_noticed():
    game = endgame("A", "K", scores=[400, 0], rules=overtime(1)).apply("H9 A", elapsed=HOUR)
    assert (game.outcome.reason, game.outcome.winners, game.scores) == ("overtime", (1,), (390, 0))
    assert GameState.from_json(game.to_json(), WORDS) == game
    assert Scoresheet.new(presets.NASPA).time_left == 35 * MINUTE


def test_overtime_is_charged_on_a_resignation_too():
    game = endgame("A", "K", scores=[500, 100], rules=overtime(10))
    assert game.apply(Resignation(1, agreed_by=[0]), elapsed=3 * MINUTE).scores == (480, 100)


def test_an_undeclared_blank_costs_ten():
    game = dealt("JOUEKRW", "").apply("H4 JOUEK").apply(UndeclaredBlank(0))
    assert (game.scores, game.turn) == ((48, 0), 1)
    assert game.apply(Challenge()).scores == (-10, 0)


def test_the_opponent_chooses_what_an_overdraw_puts_back():
    game = dealt("JOUERKW", "")
    after = game.apply(Overdraw(0, 2, seen=True, returned="JA"), draw="AS")
    assert (after.scores, str(after.racks[0]), all_tiles(after)) == (
        (-10, 0),
        "EKORSUW",
        Rack.full_set(),
    )
    assert after.history[-1].ruling == Overdraw(0, 2, seen=True)
    assert GameState.from_json(after.to_json(), WORDS) == after
    with refused("wrong-tile-count"):
        game.apply(Overdraw(0, 2, returned="J"))
    with refused("bag-too-short"):
        endgame("A", "K").apply(Overdraw(0, 1))


def test_an_overdraw_that_was_not_seen_is_free():
    game = dealt("JOUERKW", "")
    after = game.apply(Overdraw(0, 2))
    assert (after.scores, after.view(0).draws) == ((0, 0), game.view(0).draws)


def test_a_player_can_lose_by_ruling():
    game = endgame("A", "K", scores=[400, 300]).apply(Loss(0, reason="put a tile back"))
    outcome = game.outcome
    assert (outcome.winners, outcome.scores, outcome.match_spread) == ((1,), (400, 300), 0)


def test_any_other_penalty_keeps_its_reason():
    sheet = Scoresheet.new().apply(Penalty(1, 20, reason="phone rang"))
    assert (sheet.scores, sheet.history[0].ruling.reason) == ((0, -20), "phone rang")
    for action, options, code in [
        (Penalty(2, 20), {}, "no-such-seat"),
        (Penalty(1, 20), {"by": 0}, "arbiter-only"),
        (Ruling(), {}, "bad-type"),
    ]:
        with refused(code):
            sheet.apply(action, **options)


def test_a_forfeit_is_100_to_0():
    outcome = Scoresheet.new().apply("H4 JOUER").apply(Forfeit(0)).outcome
    assert (outcome.reason, outcome.scores, outcome.winners) == ("forfeit", (0, 100), (1,))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((300, 250), (450, 350)),
        ((401, 300), (450, 300)),
        ((460, 360), (460, 350)),
        ((300, 500), (450, 500)),
    ],
)
def test_a_resignation_sets_the_scores(before, after):
    outcome = endgame("A", "K", scores=before).apply(Resignation(1, agreed_by=[0])).outcome
    assert (outcome.scores, outcome.winners) == (after, (0,))


def test_a_resignation_needs_agreement_and_may_give_other_scores():
    sheet = Scoresheet.new(players=3)
    resignation = Resignation(1, agreed_by=[0], scores=[400, 300, 350])
    with refused("not-agreed", "Player 3"):
        sheet.apply(resignation)
    sheet = sheet.apply(evolve(resignation, agreed_by=[0, 2]))
    assert (sheet.phase, sheet.scores) == (Phase.FINISHED, (400, 300, 350))


def test_a_forced_pass_leaves_the_others_their_challenge():
    sheet = Scoresheet.new(TIMED, players=3, lexicon=WORDS).apply("pass", elapsed=HOUR)
    assert play(sheet, "pass", "H4 JOUEK", "pass", Challenge()).scores == (0, 0, 0)


def test_only_its_author_s_overdraw_closes_a_play_to_challenge():
    game = dealt("JOUEKRW", "", "").apply("H4 JOUEK")
    assert game.apply(Overdraw(2, 1)).apply(Challenge()).scores == (0, 0, 0)
    assert game.apply(Overdraw(0, 1)).open_words == ()


def test_a_ruling_comes_before_a_loss_on_time():
    sheet = Scoresheet.new(presets.NASPA)
    assert sheet.apply(Forfeit(0), elapsed=HOUR).scores == (0, 100)
    assert sheet.apply(AddTime(0, MINUTE), elapsed=HOUR).time_left == MINUTE
    assert sheet.apply(Penalty(0, 1), elapsed=HOUR).apply("pass").outcome.reason == "overtime"
