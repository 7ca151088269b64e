import pytest
from attrs import evolve

from chevalet import (
    BlockageRule,
    BlockedBoard,
    Challenge,
    Counted,
    FinalRacks,
    Penalty,
    Phase,
    Rules,
    Scoresheet,
    presets,
)
from tests.support import WORDS, dealt, endgame, play, refused

CHALLENGE_RULES = [presets.FISF, presets.BOX, presets.NASPA, presets.WESPA]


def turns_until_blocked(sheet, *moves):
    for count, move in enumerate(moves * 20, start=1):
        sheet = sheet.apply(move)
        if sheet.phase is not Phase.PLAYING:
            return count
    return None


def test_the_player_who_goes_out_gains_what_the_others_deduct():
    game = play(endgame("A", "K", scores=[287, 310]), "H9 A", "pass")
    outcome = game.outcome
    assert (outcome.reason, outcome.scores, outcome.winners) == ("out", (310, 300), (0,))
    assert (outcome.adjustments, game.phase) == ((10, -10), Phase.FINISHED)


def test_going_out_can_pay_double_with_no_deduction():
    game = endgame("A", "K", scores=[287, 310], rules=Rules(going_out="double"))
    assert play(game, "H9 A", "pass").scores == (320, 310)


def test_an_open_dictionary_does_not_wait_for_acceptance():
    assert endgame("A", "K", rules=presets.OPEN_DICTIONARY).apply("H9 A").scores == (23, -10)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", CHALLENGE_RULES)
def test_a_failed_challenge_of_the_last_play_ends_the_game(rules, players):
    racks = ["A", "K", "EU", "?"][:players]
    game = endgame(*racks, rules=Rules(challenge=rules.challenge))
    game = play(game, "H9 A", Challenge(by=players - 1))
    assert game.outcome.adjustments == (10 if players == 2 else 12, -10, -2, 0)[:players]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("bag", ["", "W"])
@pytest.mark.parametrize("rules", CHALLENGE_RULES)
def test_a_withdrawn_play_can_be_the_turn_that_blocks(rules, bag, players):
    rules = Rules(challenge=rules.challenge, blockage=BlockageRule(turns=2))
    game = endgame(*["EEEEEEK"] * players, bag=bag, rules=rules)
    game = play(game, "pass", "H9 K", Challenge())
    assert (game.outcome.reason, game.scores) == ("blockage", (-16,) * players)


@pytest.mark.parametrize(("players", "passes"), [(2, 6), (3, 9), (4, 12)])
def test_three_rounds_of_passes_end_the_game(players, passes):
    assert turns_until_blocked(Scoresheet.new(players=players), "pass") == passes


def test_the_box_rules_end_after_two_rounds_of_passes():
    assert turns_until_blocked(Scoresheet.new(presets.BOX), "pass") == 4
    assert turns_until_blocked(Scoresheet.new(presets.BOX), "pass", "pass", "pass", "-1") is None


def test_family_rules_end_after_two_rounds_without_a_word():
    assert turns_until_blocked(Scoresheet.new(presets.FAMILY), "pass", "-1") == 4
    assert turns_until_blocked(Scoresheet.new(presets.NASPA), "-1") == 6


def test_blockage_can_wait_for_a_short_bag():
    rules = Rules(blockage=BlockageRule(needs_short_bag=True))
    assert turns_until_blocked(Scoresheet.new(rules), "pass") is None
    assert turns_until_blocked(endgame("K", "E", rules=rules), "pass") == 6


def test_a_play_worth_nothing_is_still_a_play():
    assert play(Scoresheet.new(presets.NASPA), *["pass"] * 5, "H8 la").idle_turns == 0


@pytest.mark.parametrize(("counts", "idle"), [(True, 3), (False, 0)])
def test_a_withdrawn_play_counts_as_a_pass_or_breaks_the_run(counts, idle):
    sheet = Scoresheet.new(Rules(blockage=BlockageRule(counts_withdrawals=counts)), lexicon=WORDS)
    assert play(sheet, "pass", "pass", "H4 JOUEK", Challenge()).idle_turns == idle


def test_when_nobody_goes_out_each_deducts_their_own_rack():
    assert play(endgame("XU", "EU"), *["pass"] * 6).scores == (-11, -2)


def test_equal_scores_are_a_tie():
    outcome = play(endgame("LR", "EU"), *["pass"] * 6).outcome
    assert (outcome.scores, outcome.winners, outcome.match_spread) == ((-2, -2), (0, 1), 0)


def test_the_last_exchange_is_drawn_before_the_count():
    game = play(dealt("AAAAAAA", "IIIIIIK", rules=presets.FAMILY), "pass", "pass", "pass")
    assert game.apply("-K", draw="E").scores == (-7, -7)
    assert game.scoresheet.apply("-1").phase is Phase.COUNTING


def test_a_blocked_board_is_declared_by_the_arbiter():
    stuck = endgame("WWWWWWW", "XXXXXXX", bag="AAAAAA")
    outcome = stuck.apply(BlockedBoard()).outcome
    assert (outcome.reason, outcome.scores) == ("blocked-board", (-70, -70))
    for game in endgame("W", "A"), endgame("WWWWWWW", "XXXXXXX", bag="A" * 7):
        with refused("not-blocked"):
            game.apply(BlockedBoard())
    with refused("arbiter-only"):
        stuck.apply(BlockedBoard(), by=0)
    with refused("awaiting-acceptance"):
        play(endgame("A", "W"), "H9 A", BlockedBoard())


@pytest.mark.parametrize(
    "action", ["pass", "I4 EU", "-E", Challenge(), Penalty(0, 5), FinalRacks(["", ""])]
)
def test_a_finished_game_refuses_every_action(action):
    game = play(endgame("A", "EU"), "H9 A", "pass")
    assert (len(game.legal_plays()), game.best_play(), game.view(1).open_actions) == (0, None, ())
    with refused("game-over"):
        game.apply(action)


def test_a_scoresheet_deduces_the_last_rack():
    sheet = play(endgame("A", "EU").scoresheet, "H9 A", "pass")
    assert (sheet.scores, str(sheet.history[-1].rack), sheet.history[-1].deduced) == (
        (15, -2),
        "EU",
        True,
    )


def test_a_scoresheet_waits_for_the_racks_that_it_cannot_deduce():
    playing = endgame("LR", "EK").scoresheet
    sheet = play(playing, *["pass"] * 6)
    assert (sheet.phase, sheet.outcome) == (Phase.COUNTING, None)
    counted = play(sheet, Penalty(0, 1), FinalRacks(["LR", None]))
    assert counted.scores == (-3, -11)
    assert [x.deduced for x in counted.history if isinstance(x, Counted)] == [False, True]
    for before, action, code in [
        (sheet, "pass", "awaiting-racks"),
        (sheet, FinalRacks([None, None]), "rack-needed"),
        (sheet, FinalRacks(["LRE", "K"]), "wrong-tile-count"),
        (sheet, FinalRacks(["LR", "LK"]), "tiles-not-in-set"),
        (sheet, FinalRacks(["LR"]), "bad-number"),
        (playing, FinalRacks(["LR", "EK"]), "not-counting"),
    ]:
        with refused(code):
            before.apply(action)


def test_no_rack_is_deduced_while_the_bag_holds_tiles():
    sheet = play(endgame("AAAAAAA", "EEEEEEE", bag="KKK").scoresheet, *["pass"] * 6)
    with refused("rack-needed", "Player 2"):
        sheet.apply(FinalRacks(["AAAAAAA", None]))
    assert sheet.apply(FinalRacks(["AAAAAAA", "EEEEEEK"])).scores == (-7, -16)


def test_the_match_sheet_caps_the_spread_at_100():
    outcome = play(endgame("A", "K", scores=[400, 300]), "H9 A", "pass").outcome
    assert (outcome.scores, outcome.match_spread) == ((423, 290), 100)
    assert evolve(outcome, scores=(423, 400)).match_spread == 23
