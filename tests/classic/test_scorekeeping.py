"""Previews, announced scores and corrections."""

from chevalet import Board, Challenge, Exchange, Rack, Scoresheet, presets, records
from tests.support import WORDS, dealt, endgame, play, refused

EMPTY = Scoresheet.new(presets.FISF, players=2)
JOUER = EMPTY.apply("H4 JOUER")


def problems(preview):
    return {problem.code: [str(x) for x in problem.squares] for problem in preview.problems}


def test_a_preview_takes_squares_in_any_order():
    preview = EMPTY.preview({(7, 7): "R", (7, 3): "J", (7, 5): "U", (7, 4): "O", (7, 6): "E"})
    assert (preview.score.total, preview.problems) == (40, ())
    assert EMPTY.apply(preview.move) == JOUER
    assert EMPTY.preview("pass").score.total == 0


def test_a_blank_previews_the_same_before_it_has_its_letter():
    preview = Scoresheet.new(presets.OPEN_DICTIONARY, lexicon=WORDS).preview("H4 JOU?R")
    assert (preview.score.total, problems(preview)) == (38, {"undeclared-blank": ["H7"]})
    assert EMPTY.preview("H4 JOUeR").score.total == 38


def test_a_preview_gives_every_problem_with_its_squares():
    view = dealt("JOUERKW", "AAAAAAS").apply("H4 JOUER").view(1)
    assert problems(view.preview({"A1": "A", "A3": "Z", "H4": "A", (20, 0): "S"})) == {
        "off-board": ["U1"],
        "square-taken": ["H4"],
        "gap": ["A2"],
        "not-connected": ["A1", "A3"],
        "tiles-not-held": ["A3"],
    }
    assert problems(view.preview({"A1": "%"})) == {"unknown-letter": []}


def test_a_preview_checks_words_only_if_the_dictionary_is_open():
    assert dealt("JOUERKW", "").preview("H4 JOUEK").problems == ()
    preview = dealt("JOUERKW", "", rules=presets.OPEN_DICTIONARY).preview("H4 JOUEK")
    assert problems(preview) == {"invalid-word": ["H4", "H5", "H6", "H7", "H8"]}


def test_an_announced_score_is_kept_beside_the_true_one():
    sheet = EMPTY.apply("H4 JOUER", announced=38)
    assert (sheet.scores, sheet.history[0].announced) == ((40, 0), 38)


def test_an_exchange_is_entered_by_count():
    assert EMPTY.apply("-2") == EMPTY.apply(Exchange(2)) == EMPTY.apply("-KW")
    with refused("too-many-tiles"):
        EMPTY.apply("-8")


def test_a_tile_cannot_be_played_more_often_than_it_exists():
    with refused("tiles-not-in-set", "J"):
        JOUER.apply("8G JR")
    assert JOUER.unseen == Rack.full_set() - Rack.parse("JOUER")
    assert JOUER.position.scores == (0, 40)


def test_undo_takes_back_one_action_and_what_followed_from_it():
    assert JOUER.apply(Challenge(invalid="JOUER")).undo() == JOUER
    assert JOUER.undo() == EMPTY
    waiting = endgame("A", "K").scoresheet.apply("H9 A")
    assert waiting.apply("pass").undo() == waiting
    with refused("nothing-to-undo"):
        EMPTY.undo()


def test_amending_a_turn_scores_the_later_ones_again():
    sheet = JOUER.apply("H9 A", announced=13).amend(0, "H4 jOUER")
    assert (sheet.scores, sheet.history[1].announced) == ((8, 5), 13)
    assert sheet.amend(-1, "pass").scores == (8, 0)


def test_amending_a_withdrawn_play_amends_its_withdrawal():
    sheet = JOUER.apply(Challenge(invalid="JOUER"))
    for move, points in ("H8 JOUER", 26), ("H8 JOUES", 26):
        amended = sheet.amend(0, move)
        assert (amended.history[-1].points, amended.board) == (-points, Board())
    judged = play(Scoresheet.new(lexicon=WORDS), "H4 JOUEK", Challenge())
    assert judged.amend(0, "H4 JOUER").scores == (40, -5)


def test_an_amendment_that_breaks_a_later_turn_is_refused():
    with refused("amendment-clash", "event 1", "H9"):
        JOUER.apply("H9 A").amend(0, "H8 JOUER")
    with refused("not-an-entry", "0, 1"):
        JOUER.apply(Challenge(invalid="JOUER")).amend(2, "pass")


def test_a_scoresheet_from_a_faulty_record_plays_on_but_gives_no_save_that_would_not_load():
    record = records.read(">a: EJORU 8D JOUER +40 40\n>a: A 8D .....A +13 53\n")
    sheet = records.replay(record)[-1].scoresheet
    assert sheet.apply("H10 S").scores == (53, 14)
    for call in sheet.to_json, sheet.undo, lambda: sheet.amend(0, "pass"):
        with refused("irregular-history"):
            call()
    fresh = Scoresheet.new(sheet.rules, position=sheet.position, first=sheet.turn)
    assert Scoresheet.from_json(fresh.to_json()).scores == (53, 0)


def test_a_challenge_follows_the_words_of_an_amended_play():
    judged = play(Scoresheet.new(lexicon=WORDS), "H4 JOUER", "I7 SE", Challenge())
    for move in "I7 SK", "I7 TE", "H9 A":
        assert judged.amend(1, move) == play(judged.undo().undo(), move, Challenge())
    ruled = play(JOUER, "I7 SK", Challenge(words="RK", invalid="RK"))
    assert ruled.amend(1, "I7 SW").history[2].invalid == ("RW",)
    with refused("amendment-clash", "RK"):
        ruled.amend(1, "H9 A")


def test_a_scoresheet_takes_a_tile_that_was_seen_on_another_rack():
    sheet = play(EMPTY, "H4 JOUEK", Challenge(invalid="JOUEK"), "H4 JOUER")
    assert sheet.scores == (0, 40)
    assert Scoresheet.new(position=sheet.position).board == sheet.board


def test_a_preview_covers_exchanges_and_the_end_of_the_game():
    game = endgame("A", "K")
    assert set(problems(game.preview("-K"))) == {"tiles-not-held", "bag-too-short"}
    assert set(problems(play(game, "H9 A", "pass").preview("pass"))) == {"game-over"}


def test_only_a_play_has_a_score_to_announce():
    assert EMPTY.apply("pass", announced=0) == EMPTY.apply("pass")
    with refused("nothing-scored"):
        EMPTY.apply("pass", announced=5)
