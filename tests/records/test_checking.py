import json

import pytest
from attrs import evolve

from chevalet import Lexicon, presets

from .samples import MISCOUNTED, SOUND, check, edited, faults, game, remarks

JOUER = ">a: 8D JOUER +40 40"


def test_a_sound_game_has_no_finding():
    report = check(SOUND)
    assert (report.status, report.findings, report.unchecked) == ("valid", (), ("words",))
    assert report.recorded_scores == report.computed_scores == (378, 375)


def test_a_miscount_is_reported_once_with_its_arithmetic():
    report = check(game(">a: 8D JOUER +38 38", ">b: - +0 0", ">a: 8D .....A +13 51"))
    assert json.loads(report.to_json(file="a.gcg")) == {
        "file": "a.gcg",
        "status": "invalid",
        "recorded_scores": [51, 0],
        "computed_scores": [53, 0],
        "is_finished": False,
        "findings": [
            {
                "line": 4,
                "severity": "error",
                "category": "score",
                "code": "wrong-score",
                "message": "The play scores 40, not 38: JOUER (8×2+1+1+1+1)×2 = 40.",
                "recorded": 38,
                "computed": 40,
            },
            {
                "line": 6,
                "severity": "note",
                "category": "ending",
                "code": "game-unfinished",
                "message": (
                    "The record stops before the game has ended and been counted,"
                    " so its scores are no result."
                ),
            },
        ],
        "unchecked": ["words"],
    }
    assert report.errors[0].message(lang="fr").startswith("Le coup vaut 40, et non 38")


def test_a_correction_that_changes_the_winner_is_pointed_out():
    assert remarks(MISCOUNTED) == [(21, "error", "wrong-score"), (29, "note", "winner-changes")]
    assert "North" in str(check(MISCOUNTED).findings[1])


def test_two_slips_are_two_errors():
    assert faults(edited(MISCOUNTED, "+33 337", "+34 337")) == [
        (21, "score", "wrong-score"),
        (22, "score", "wrong-score"),
    ]
    assert faults(game(">a: 8D JOUER +41 43")) == [
        (4, "score", "wrong-score"),
        (4, "score", "wrong-total"),
    ]


def test_a_record_with_no_totals_is_added_up():
    report = check(game(">a: 8D JOUER +40", ">b: -KW", ">a: 8D .....A +13 nice"))
    assert (report.errors, report.recorded_scores) == ((), (53, 0))


@pytest.mark.parametrize("word", [".....A", "JOUERA", "jOUErA", "(JOUER)A", "(..U..)A"])
def test_tiles_played_through_are_dots_letters_or_in_parentheses(word):
    assert remarks(game(JOUER, f">b: A 8D {word} +13 13")) == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ([">a: 1A JOUER +40 40"], "off-start"),
        ([">a: 8L JOUER +40 40"], "off-board"),
        ([JOUER, ">b: 1A AS +6 6"], "not-connected"),
        ([JOUER, ">b: 8D AS +6 6"], "square-taken"),
        ([JOUER, ">b: 9D .AS +6 6"], "square-empty"),
        ([JOUER, ">b: 8D JOUER +12 12"], "no-tiles"),
        ([">a: 8H AEINRSTU +77 77"], "too-many-tiles"),
    ],
)
def test_an_illegal_placement_is_named(lines, code):
    assert faults(game(*lines)) == [(3 + len(lines), "placement", code)]


def test_a_misplaced_word_is_put_right_so_that_a_later_slip_is_still_seen():
    text = edited(MISCOUNTED, "4A BOUR.EE", "A4 BOUR.EE")
    assert faults(text) == [(7, "placement", "square-empty"), (21, "score", "wrong-score")]
    assert "4A BOURREE" in check(text).findings[1].message().upper()


def test_a_play_that_cannot_be_put_right_leaves_those_on_it_unchecked():
    text = edited(SOUND, "4A BOUR.EE", "15O XYZ")
    assert remarks(text) == [(7, "error", "off-board"), (7, "note", "plays-set-aside")]
    assert {"placements", "scores", "tile-counts"} < set(check(text).unchecked)


def test_a_withdrawn_play_frees_its_squares_and_tiles():
    lines = [">a: EJKOU 8D JOUEK +58 58", ">a: EJKOU -- -58 0", ">b: 8D JOUEk +38 38"]
    assert remarks(game(*lines)) == []


@pytest.mark.parametrize("withdrawal", ["-- -38 0", "-- +0 0", "-- 0"])
def test_a_miscounted_play_is_withdrawn_for_what_it_was_given(withdrawal):
    text = game(">a: 8D JOUER +38 38", f">a: {withdrawal}")
    assert faults(text) == [(4, "score", "wrong-score")]
    assert check(text).computed_scores == (0, 0)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ([">a: -- -39 1"], ("score", "wrong-points")),
        ([">b: -- -40 0"], ("score", "nothing-to-withdraw")),
        ([">b: -3 +0 0", ">a: -- -40 0"], ("score", "nothing-to-withdraw")),
        ([">b: - +5 5"], ("score", "wrong-points")),
        ([">a: (challenge) +5 46"], ("score", "wrong-total")),
        ([">b: (challenge) +5 5"], ("turn", "bonus-without-play")),
        ([">b: (challenge) +5 45"], ("turn", "wrong-nickname")),
        ([">b: -3 +0 0", ">a: (challenge) +5 45"], ("turn", "bonus-without-play")),
        ([">a: 8D .....A +13 53"], ("turn", "wrong-turn")),
        ([">a: 8D .....A +13 13"], ("turn", "wrong-turn")),
        ([JOUER], ("turn", "repeated-line")),
        ([">b: EIOU 8D .....A +13 13"], ("rack", "not-on-rack")),
        ([">b: A 8D .....a +12 12"], ("rack", "not-on-rack")),
        ([">b: KW -KX +0 0"], ("rack", "not-on-rack")),
        ([">b: -8 +0 0"], ("rack", "too-many-tiles")),
        ([">b: AEINRSTU - +0 0"], ("rack", "rack-overfull")),
        ([">b: J - +0 0"], ("rack", "too-many-of-a-tile")),
        ([">b: A3 - +0 0"], ("rack", "unknown-letter")),
    ],
)
def test_a_fault_after_the_opening_is_found_at_its_line(lines, fault):
    assert faults(game(JOUER, *lines)) == [(4 + len(lines), *fault)]


def test_a_tile_too_many_is_reported_once():
    text = game(JOUER, ">b: J - +0 0", ">a: - +0 40", ">b: J - +0 0")
    assert faults(text) == [(5, "rack", "too-many-of-a-tile")]


def test_a_kept_tile_that_vanishes_from_a_full_rack_is_a_warning():
    first = [">a: EJKORUW 8D JOUER +40 40", ">b: - +0 0"]
    assert remarks(game(*first, ">a: AEIKNRS - +0 40")) == [(6, "warning", "tiles-vanished")]
    assert remarks(game(*first, ">a: AEI - +0 40")) == []


def test_two_lines_in_the_wrong_order_are_one_error():
    text = game(JOUER, ">a: -2 +0 40", ">b: -3 +0 0", ">b: -4 +0 0", ">a: - +0 40")
    assert faults(text) == [(5, "turn", "wrong-turn")]


def test_a_missing_play_shows_in_the_turns_and_the_total_but_spoils_no_other_play():
    text = edited(SOUND, ">north: BEENORU 4A BOUR.EE +22 48\n", "")
    assert faults(text) == [(7, "turn", "wrong-turn"), (8, "score", "wrong-total")]


def test_an_exchange_needs_seven_in_the_bag():
    def exchanging_after(line):
        lines = SOUND.splitlines()[:line]
        nickname, *_, total = lines[-2].split()
        return faults("\n".join([*lines, f"{nickname} -1 +0 {total}"]))

    # 78 tiles are down after line 21, which leaves 10 in the bag; 83 and 5 after line 22.
    assert exchanging_after(21) == []
    assert exchanging_after(22) == [(23, "turn", "bag-too-short")]


@pytest.mark.parametrize(
    ("line", "rules", "found"),
    [
        (">a: (challenge) +5 45", None, []),
        (">a: (challenge) +7 47", None, [(5, "warning", "odd-points")]),
        (">a: (challenge) +5 45", presets.WESPA, []),
        (">a: (challenge) +10 50", presets.WESPA, [(5, "error", "wrong-points")]),
        (">a: (challenge) +5 45", presets.FISF, [(5, "error", "wrong-points")]),
        (">b: (challenge) -5 -5", presets.FISF, []),
        (">a: (challenge) +5 45", presets.OPEN_DICTIONARY, [(5, "error", "wrong-points")]),
        (">a: -- -40 0", presets.OPEN_DICTIONARY, [(5, "error", "no-challenges")]),
    ],
)
def test_a_challenge_is_held_to_the_rules_named(line, rules, found):
    assert remarks(game(JOUER, line), rules=rules, tile_set=presets.FRENCH) == found


def test_the_bonus_is_that_of_the_rules_named():
    text = game(">a: 8B SEMAINE +55 55")
    assert faults(text) == [(4, "score", "wrong-score")]
    assert faults(text, rules=evolve(presets.FISF, bingo_bonus=35)) == []


class TestWords:
    lexicon = Lexicon.from_words(["JOUER"], name="club")

    def test_an_invalid_word_left_on_the_board_is_an_error(self):
        text = game(JOUER, ">b: 8D .....A +13 13")
        assert faults(text, lexicon=self.lexicon) == [(5, "word", "invalid-word-stands")]
        assert "JOUERA" in str(check(text, lexicon=self.lexicon).errors[0])
        assert check(text, lexicon=self.lexicon).unchecked == ()

    def test_it_is_a_warning_where_the_records_own_rules_let_it_stand(self):
        text = game("#chevalet-rules 1 {}", ">a: 8D JOUEK +58 58")
        assert remarks(text, lexicon=self.lexicon) == [(5, "warning", "invalid-word-stands")]

    def test_only_an_invalid_word_should_be_withdrawn(self):
        assert remarks(game(">a: 8D JOUEK +58 58", ">a: -- -58 0"), lexicon=self.lexicon) == []
        found = remarks(game(JOUER, ">a: -- -40 0"), lexicon=self.lexicon)
        assert found == [(4, "warning", "valid-play-withdrawn")]

    def test_the_callers_lexicon_is_used_and_another_one_named_is_reported(self):
        found = remarks(game("#lexicon ODS9", JOUER), lexicon=self.lexicon)
        assert found == [(4, "warning", "record-other-lexicon")]
        assert remarks(game("#lexicon CLUB", JOUER), lexicon=self.lexicon) == []

    def test_a_lexicon_of_other_letters_checks_nothing(self):
        report = check(">a: 8H ŻE +12 12", lexicon=self.lexicon)
        assert (report.status, report.unchecked) == ("valid", ("words",))
        assert "lexicon-unsuited" in [finding.code for finding in report.findings]


class TestTileSets:
    @pytest.mark.parametrize(
        ("text", "name"),
        [
            (">a: 8H AS +4 4", "english"),
            (">a: 8H KA +12 12", "english"),
            (">a: 8H KA +22 22", "french"),
            (">a: 8H ÖL +20 20", "german"),
            (">a: A[CH] 8H [CH]A +12 12", "spanish"),
            (">a: CHAEIOUS 8H CHA +12 12", "spanish"),
            (">a: 8H ANY +22 22", "catalan"),
            (">a: 8H ŹE +20 20", "polish"),
            (">a: [LL] - +0 0", "spanish"),
            (">a: K - +0 0\n>b: - +0 0\n>a: K (K) -10 -10", "french"),
        ],
    )
    def test_the_one_that_fits_is_taken_and_named_in_a_note(self, text, name):
        report = check(text)
        assert [x.problem.data for x in report.findings if x.category == "syntax"] == [
            {"name": name}
        ]
        assert not [x for x in report.errors if x.category != "rack"]

    def test_one_slip_does_not_change_the_choice(self):
        text = edited(SOUND, "#tile-distribution french", "#title unnamed")
        assert faults(edited(text, "8E NEWS", "1A NEWS")) == [(5, "placement", "off-start")]

    def test_the_callers_outranks_the_pragmas_which_outrank_the_fit(self):
        text = "#lexicon FRA24\n>a: 8H KA +12 12"
        assert faults(text) == [(2, "score", "wrong-score")]
        assert faults(text, tile_set=presets.ENGLISH) == faults(text, rules=presets.NASPA) == []

    @pytest.mark.parametrize(
        "pragma", ["#tile-distribution welsh", "#board-layout round", "#game-type odd"]
    )
    def test_unknown_equipment_leaves_scores_unchecked_instead_of_wrong(self, pragma):
        report = check(f"{pragma}\n>a: 8H AS +99 99")
        assert (report.status, "scores" in report.unchecked) == ("valid", True)
        assert "unknown-equipment" in [finding.code for finding in report.findings]


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ([">a: 8D JOUEK +58 58", ">a: == -58 0"], (5, "syntax", "bad-event")),
        ([">a: 8D JOUEK +58 58", ">b: -- -42 0"], (5, "score", "nothing-to-withdraw")),
        ([">a: JOUEK +58 58", ">a: -- -58 0"], (4, "syntax", "bad-event")),
    ],
)
def test_a_play_comes_off_even_if_its_lines_are_damaged(lines, fault):
    text = game(*lines, ">b: - +0 0", JOUER)
    assert (faults(text), check(text).computed_scores) == ([fault], (40, 0))


def test_a_play_cannot_use_more_tiles_than_are_left():
    text = edited(SOUND, ">north: H 10N H. +13 374", ">north: 10M HH. +18 379")
    assert faults(text)[0] == (27, "rack", "too-many-tiles")
