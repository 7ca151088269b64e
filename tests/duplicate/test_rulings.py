"""The arbiter's last word on a slip, and the sanctions."""

import pytest

from chevalet import Forfeit, Penalty
from chevalet.duplicate import Draw, Impose, Overrule, RemoveSlip, Revoke, Slip, Warn
from tests.duplicate.support import entered, reloaded, room
from tests.support import refused


@pytest.mark.parametrize(
    ("slip", "ruling", "points", "warnings"),
    [
        ("H4 JOUER 40", Overrule(0, "zero"), 0, 0),
        ("H4 JOUER 40", Overrule(0, "penalty"), 35, 0),
        ("H4 JOUER 40", Overrule(0, "warning"), 40, 1),
        ("H4 JOUER 41", Overrule(0, "correct"), 40, 0),
        ("H4 JOKER 85", Overrule(0, "correct"), 58, 0),
        ("H4 JOUE 4", Overrule(0, "correct", 40), 40, 0),
        ("H8 OU 4", Overrule(0, "penalty"), 0, 0),
        (None, Overrule(0, "correct", 12), 12, 0),
    ],
)
def test_a_verdict_can_be_overruled(slip, ruling, points, warnings):
    game = room([slip, None, ruling])
    assert (game.scores, game.standings()[0].warnings) == ((points, 0), warnings)
    assert game.history[0].marks[0].verdict == ruling.verdict
    assert reloaded(game) == game


@pytest.mark.parametrize("slip", [None, "H4 JOUEZ 60"])
def test_a_verdict_on_what_is_no_play_asks_for_its_score(slip):
    with refused("score-needed", "Player 1"):
        room([slip, None, Overrule(0, "correct")])


def test_a_new_slip_drops_the_verdict_but_not_the_sanctions():
    game = room(["H4 JOUER 40", None, Overrule(0, "zero"), Penalty(0, 3)])
    assert game.scores == (-3, 0)
    assert game.amend(1, Slip("JEU", "H8", 20)).scores == (17, 0)
    assert game.amend(1, RemoveSlip(0)).scores == (-3, 0)
    assert game.amend(1, Revoke(0)) == room(["H4 JOUER 40"])


def test_warnings_for_conduct_and_for_slips_share_the_three_free_ones():
    game = room(["H4 JOUER 1", None, Warn(0)], ["9H AS 1"], ["I3 LE 1"])
    assert [move.marks[0].points for move in game.history] == [40, 16, 12 - 5]
    assert game.amend(3, Warn(0)).scores[0] == 68 - 10
    assert game.amend(1, Revoke(0)).scores[0] == 68


def test_a_penalty_counts_before_the_top_is_placed():
    game = entered("EJORUKW", Penalty(1, 10, reason="late"), players=2)
    assert (game.scores, [x.total for x in game.standings()]) == ((0, -10), [0, -10])
    assert reloaded(game).apply("H4 JOUER").scores == (0, -10)


def test_between_two_moves_a_ruling_is_about_the_last():
    game = room(["H4 JOUER 40"]).apply(Overrule(0, "penalty"))
    assert game.history[0].marks[0].points == 35


def test_an_overruled_slip_can_win_or_spoil_a_solo():
    game = room(["H4 JOUER 40", "H4 JOKER 58"], players=16)
    assert game.scores[:2] == (50, 0)
    assert game.amend(1, Overrule(1, "correct")).scores[:2] == (40, 68)
    assert game.amend(1, Overrule(1, "correct", 40)).scores[:2] == (40, 40)


def test_the_words_of_an_imposed_top_are_valid_on_every_slip():
    game = entered("EJORUKW", Slip("JOKER", "H4", 58), Impose("H4 JOKER"))
    assert (game.scores, game.top_total, game.history[0].is_imposed) == ((58,), 58, True)
    assert reloaded(game) == game


def test_a_draw_that_should_go_back_can_be_imposed():
    with refused("unbalanced-draw"):
        entered("JEKWXZB")
    game = entered(Impose(Draw.parse("JEKWXZB")))
    assert reloaded(game).apply("H7 JE").history[0].is_imposed


def test_imposing_what_the_rules_allow_changes_nothing():
    assert entered(Impose(Draw.parse("EJORUKW")), Impose("H4 JOUER")) == room([], players=1)


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([Impose(Draw.parse("EJJORUK"))], "tiles-not-in-set"),
        (["EJORUKW", Impose("H4 SEMAINE")], "not-in-draw"),
        (["EJORUKW", Warn(1)], "bad-number"),
        (["EJORUKW", Forfeit(0)], "bad-type"),
        ([Warn(0)], "draw-awaited"),
    ],
)
def test_what_no_arbiter_can_do_is_refused(actions, code):
    with refused(code):
        entered(*actions)


@pytest.mark.parametrize("top", ["H8 (J)OUER", "H8 jOUER", "h8 (j)ouer 10", "jOUER H8"])
def test_a_top_is_written_as_a_slip_is(top):
    game = entered("?OUERKW")
    assert game.mark(top).play == game.apply(top).history[0].top
    assert str(game.apply(top).history[0].top) == "H8 jOUER"
