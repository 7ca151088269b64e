"""What a scoresheet forgives: no reference, a turn missed or entered twice, a lost tile."""

from random import Random

import pytest

from chevalet import (
    Challenge,
    FinalRacks,
    GameState,
    LostTiles,
    Phase,
    Position,
    Scoresheet,
    presets,
)
from tests.records.test_writing import assert_reads_back
from tests.support import TOY_RULES, TOY_WORDS, WORDS, dealt, endgame, play, refused

EMPTY = Scoresheet.new(players=["North", "South"])
JOUER = EMPTY.apply("H4 JOUER")


def located(sheet, *arguments):
    return [f"{found} {found.score}" for found in sheet.locate(*arguments)]


@pytest.mark.parametrize("word", ["JOUER", "jouer", "Jouer", " jouér "])
def test_a_word_and_its_score_tell_where_it_lies(word):
    assert located(EMPTY, word, 40) == ["H4 JOUER 40", "8D JOUER 40"]


def test_with_no_score_every_place_is_given_best_first():
    assert EMPTY.locate("JOUER").scores == (40, 40, 26, 26, 24, 24, 24, 24, 24, 24)
    assert EMPTY.locate("JOUER", 41) == EMPTY.locate("A") == EMPTY.locate("") == ()


def test_the_word_is_the_whole_word_and_a_single_tile_counts_once():
    assert located(JOUER, "JOUERA", 13) == ["H4 JOUERA 13"]
    assert "H9 A" not in [str(found) for found in JOUER.locate("RA")]
    assert [str(found) for found in JOUER.locate("RA") if found.move.count == 1] == ["8H RA"]


def test_blanks_are_tried_when_nothing_else_fits():
    assert located(EMPTY, "JOUeR", 38) == ["H4 JOUeR 38", "8D JOUeR 38"]
    assert len(EMPTY.locate("JOUER", 38)) == 4 * 2
    # There is one K.
    assert {found.move.letters.count("k") for found in EMPTY.locate("KAYAK")} == {1}


def test_plays_with_valid_words_come_first():
    sheet = Scoresheet.new(lexicon=WORDS).apply("H4 JOUER")
    # JOUERA is 13, and the S of AS is doubled.
    assert located(sheet, "AS")[0] == "9H AS 16"
    # AJOUER scores the same, and with no lexicon nothing tells against it.
    assert located(JOUER, "AS")[0] == "3G AS 16"


def test_a_word_that_is_no_word_is_refused():
    with refused("unknown-letter"):
        EMPTY.locate("JO3ER")
    with refused("text-too-long"):
        EMPTY.locate("A" * 1000)


@pytest.mark.parametrize("seed", range(3))
def test_every_play_of_a_game_is_located(seed):
    game = GameState.new(TOY_RULES, TOY_WORDS, seed=seed)
    while plays := game.legal_plays():
        made = Random(seed).choice(plays)
        word = str(made).split()[1]
        found = game.scoresheet.locate(word.upper(), made.score)
        assert made.move in found or word != word.upper()
        assert {game.scoresheet.apply(x).history[len(game.history)].points for x in found} == {
            made.score
        }
        game = game.apply(made)


def test_a_forgotten_turn_is_inserted_and_the_later_ones_change_hands():
    sheet = play(JOUER, "H9 A", Challenge(invalid=[]))
    assert sheet.scores == (35, 13)
    assert sheet.insert(1, "-3") == play(JOUER, "-3", "H9 A", Challenge(invalid=[]))
    assert sheet.insert(1, "-3").scores == (53, -5)
    assert JOUER.insert(1, "H9 A", announced=12) == JOUER.apply("H9 A", announced=12)


def test_a_turn_is_deleted_with_its_challenge():
    assert play(JOUER, "pass", "pass", "H9 A").delete(1) == play(JOUER, "pass", "H9 A")
    sheet = play(JOUER, "H9 K", Challenge(invalid=["JOUERK"]), "H9 A")
    assert sheet.delete(1) == JOUER.apply("H9 A")
    with refused("not-an-entry"):
        sheet.delete(3)


def test_an_edit_that_breaks_a_later_turn_names_it():
    sheet = play(JOUER, "H9 A", "pass", "H10 S")
    with refused("amendment-clash", "turn 4 (South, H4 JOUERAS") as caught:
        sheet.delete(1)
    assert (caught.value.data["turn"], caught.value.data["index"]) == (4, 3)
    with refused("amendment-clash", "turn 2 (South, H4 JOUERA"):
        sheet.insert(1, "H9 E")


def short_of_a_w(rules=presets.FISF):
    """The sheet expects a W in the bag. At the table, the bag is empty."""
    game = endgame("AAAAAAA", "EEEEEEK", bag="W", rules=rules)
    return Scoresheet.new(game.rules, lexicon=WORDS, position=Position(game.board, ["", ""]))


def test_a_game_is_counted_although_a_tile_is_lost():
    sheet = short_of_a_w().apply("I4 AAAAAAA")
    assert (sheet.phase, sheet.rack_sizes) == (Phase.PLAYING, (1, 7))
    sheet = play(sheet, LostTiles(1), "pass")
    assert sheet.phase is Phase.COUNTING
    over = sheet.apply(FinalRacks(["", "EEEEEEK"]))
    assert (over.outcome.reason, over.outcome.adjustments) == ("out", (16, -16))
    assert Scoresheet.from_json(over.to_json(), WORDS) == over
    assert_reads_back(over)


def test_a_count_that_was_deduced_with_the_lost_tile_is_made_again():
    sheet = play(short_of_a_w(), "H9 A", "I3 EEEEEEK", "pass")
    assert sheet.outcome.adjustments == (-16, 16)
    over = play(sheet, LostTiles(), FinalRacks(["AAAAAA", ""]))
    assert over.outcome.adjustments == (-6, 6)
    assert_reads_back(over)


def test_tiles_are_lost_only_from_a_real_box_and_only_from_its_bag():
    assert EMPTY.apply(LostTiles(2)).bag_size == 102 - 14 - 2
    with refused("no-tile-lost"):
        dealt("A", "B").apply(LostTiles())
    with refused("too-many-lost"):
        short_of_a_w().apply(LostTiles(2))
    with refused("too-many-lost"):
        short_of_a_w().apply("H9 A").apply(LostTiles(2))
