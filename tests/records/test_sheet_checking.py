import re

import pytest

from chevalet import Board, Lexicon, Rules, ScrabbleError, presets, records
from chevalet.duplicate import FORMULAS
from tests.records.test_sheet_samples import (
    CHAMPIONSHIP,
    MOVES,
    TOTAL,
    check,
    edited,
    found,
    joined,
    table,
)

DRAW, WORD, REFERENCE, SCORE, CUMUL = range(5)
ROWS = table(cumul=True, total=True)
OPENING = [["EJORUKW", "JOUER", "H4", 40], ["KW+AAEST", "JOUERA", "H4", 13]]


def bare(moves):
    """Return moves as many clubs write them: no leftover, rejection or blank is marked."""
    return [(re.sub("[+-]", "", x), re.sub("[()]", "", y).upper(), *rest) for x, y, *rest in moves]


@pytest.mark.parametrize("moves", [MOVES, bare(MOVES)])
def test_a_sound_sheet_has_no_finding(moves):
    report = check(table(moves, staggered=True))
    assert (report.findings, report.unchecked) == ((), ("words", "tops"))
    assert report.recorded_scores == report.computed_scores == (TOTAL,)


@pytest.mark.parametrize("case", [str.lower, str.capitalize, lambda word: word.replace("É", "é")])
def test_lower_case_that_marks_no_blank_is_not_held_against_a_sheet(case):
    moves = [(draw, case(word), *rest) for draw, word, *rest in bare(MOVES)]
    assert check(table(moves, numbered=True)).findings == ()


@pytest.mark.parametrize("moves", [CHAMPIONSHIP, bare(CHAMPIONSHIP)])
def test_the_championship_moves_score_with_their_blanks_marked_or_not(moves):
    report = check(table(moves))
    assert (report.errors, report.computed_scores) == ((), (165 + 73 + 86 + 95,))
    assert report.findings[0].problem.data == {"formula": "7-et-8-joker"}


def test_a_blank_on_the_board_may_be_marked_again_even_once_replaced():
    assert check(edited(table(CHAMPIONSHIP), 3, WORD, "(W)OOLMAR(K)")).errors == ()
    assert check([["JOUR?KW", "JOUeR", "H4", 38], ["KW+AAEST", "JOU(E)RA", "H4", 12]]).errors == ()


@pytest.mark.parametrize(("word", "score"), [("TES", 2), ("TES", 3)])
def test_later_moves_tell_which_of_two_letters_was_an_unmarked_blank(word, score):
    report = check([["ET?KWVA", "ETE", "H8", 4], ["AKVW+STI", word, "8G", score]])
    assert (report.errors, report.computed_scores) == ((), (4 + score,))


@pytest.mark.parametrize("line", range(1, 21))
def test_a_wrong_score_is_one_error_whether_or_not_the_totals_carry_it(line):
    score = MOVES[line - 1][SCORE]
    carried = table(edited(MOVES, line, SCORE, score + 2), cumul=True, total=True)
    for rows, recorded in ((edited(ROWS, line, SCORE, score + 2), TOTAL), (carried, TOTAL + 2)):
        report = check(rows)
        assert found(report) == [(line, "score", "wrong-score")]
        assert (report.errors[0].recorded, report.errors[0].computed) == (score + 2, score)
        assert (report.recorded_scores, report.computed_scores) == ((recorded,), (TOTAL,))


def test_a_wrong_score_shows_its_arithmetic():
    (error,) = check(edited(OPENING, 1, SCORE, 38)).errors
    assert "JOUER (8×2+1+1+1+1)×2 = 40" in error.message()


@pytest.mark.parametrize(("line", "column"), [(1, CUMUL), (9, CUMUL), (20, CUMUL), (21, SCORE)])
def test_a_wrong_total_is_one_error(line, column):
    report = check(edited(ROWS, line, column, 500))
    assert found(report) == [(line, "score", "wrong-total")]


def test_a_slip_in_adding_up_that_is_carried_on_is_one_error():
    rows = [[*row[:4], row[CUMUL] + 10 * (at >= 4)] for at, row in enumerate(ROWS[:-1])]
    assert found(check(rows)) == [(5, "score", "wrong-total")]


@pytest.mark.parametrize(
    ("line", "reference"),
    [(1, "A1"), (1, "2H"), (1, "8B"), (2, "7G"), (4, "O5"), (9, "15K"), (10, "Z8"), (20, "H0")],
)
def test_a_wrong_reference_is_one_error_that_names_the_right_one(line, reference):
    report = check(edited(table(), line, REFERENCE, reference))
    assert found(report) == [(line, "placement", "wrong-reference")]
    assert str(report.errors[0].problem.data["play"]).split()[0] == MOVES[line - 1][REFERENCE]
    assert report.computed_scores == (TOTAL,)


def test_a_word_that_fits_nowhere_is_reported_and_the_rest_is_checked():
    rows = [OPENING[0], ["KW+AAEST", "ZZZ", "H15", 30], ["-AEEILST", "JOUERA", "H4", 14]]
    assert found(check(rows)) == [(2, "placement", "does-not-fit"), (3, "score", "wrong-score")]
    assert found(check(edited(rows[:2], 2, REFERENCE, "Z1"))) == [(2, "placement", "does-not-fit")]


def test_a_wrong_reference_and_a_wrong_score_on_one_line_are_both_reported():
    rows = edited(edited(table(), 2, REFERENCE, "7G"), 2, SCORE, 1)
    assert {line for line, *_ in found(check(rows))} == {2}


def test_a_sheet_beyond_repair_is_still_read_to_its_end(monkeypatch):
    monkeypatch.setattr("chevalet.records.duplicate.replay._MOST_CORRECTIONS", 2)
    report = check([["EEEEE??", "EEEEEEE", "H4", 60]] * 12)
    assert {line for line, *_ in found(report)} == set(range(2, 13))


@pytest.mark.parametrize(
    ("line", "column", "value", "category", "code"),
    [
        (1, WORD, "NASSURA", "rack", "not-in-draw"),
        (4, WORD, "FNUTE", "word", "misspelt-word"),
        (20, WORD, "FLUT#E", "syntax", "unknown-letter"),
        (3, DRAW, "AEEG#RR", "syntax", "unknown-letter"),
        (3, DRAW, "AEEGIRK", "rack", "tiles-not-in-set"),
        (4, DRAW, "EFHLNUVA", "rack", "long-draw"),
        (4, DRAW, "EFHLNU", "rack", "short-draw"),
        (5, DRAW, "BNV+AENO", "rack", "wrong-leftover"),
        (7, DRAW, "H+EEFGIT+", "syntax", "bad-draw"),
        (4, DRAW, "EFHLNVB", "rack", "unbalanced-draw"),
    ],
)
def test_one_mistyped_cell_is_one_error(line, column, value, category, code):
    assert found(check(edited(ROWS, line, column, value))) == [(line, category, code)]


def test_a_fault_in_a_staggered_draw_is_at_the_line_of_the_draw():
    rows = edited(table(staggered=True), 5, DRAW, "BNV+AENO")
    assert found(check(rows)) == [(5, "rack", "wrong-leftover")]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        (edited(ROWS, 5, DRAW, "HN+VAENO"), (5, "rack", "wrong-leftover")),
        (edited(ROWS, 5, DRAW, ""), (5, "rack", "no-draw")),
        ([["AELOUKW", "LA", "H8", 4], ["AEINRST", "LAS", "H8", 3]], (2, "rack", "lost-leftover")),
    ],
)
def test_an_oddity_that_leaves_the_game_possible_is_a_warning(rows, warning):
    report = check(rows)
    assert (found(report), found(report, "warning")) == ([], [warning])


def test_a_move_after_the_end_is_a_warning():
    report = check([*table(), ["L", "LE", "10B", 2]])
    assert (21, "ending", "duplicate-over") in found(report, "warning")


def test_an_unfinished_sheet_gets_a_note():
    assert found(check(OPENING), "note") == [(2, "ending", "sheet-unfinished")]


def test_a_sheet_with_no_draws_is_checked_for_the_rest():
    report = check([row[1:] for row in table()])
    assert (report.errors, report.unchecked[0]) == ((), "racks")


def test_a_lexicon_adds_words_and_tops():
    report = check(OPENING, lexicon=Lexicon.from_words(["JOUER", "JOUERAS"]))
    assert (found(report), report.unchecked) == ([(2, "word", "invalid-word")], ())
    (warning,) = [x for x in report.findings if x.severity == "warning"]
    assert (warning.line, warning.category, warning.recorded, warning.computed) == (
        2,
        "top",
        13,
        14,
    )


def test_a_misplaced_word_is_not_also_looked_up():
    report = check(edited(OPENING, 2, REFERENCE, "A1"), lexicon=Lexicon.from_words(["JOUER"]))
    assert found(report) == [(2, "placement", "wrong-reference")]


def test_a_lexicon_of_other_letters_is_reported():
    spanish = Lexicon.from_words(["LA"], tile_set=presets.SPANISH)
    report = check(OPENING, lexicon=spanish, tile_set=presets.FRENCH)
    assert (report.status, report.errors[0].code) == ("unreadable", "other-alphabet")


def test_only_the_title_tells_7_et_8_when_no_play_has_eight_tiles():
    row, lexicon = "MOUFLAIT MOULAIT H4 70", Lexicon.from_words(["MOULAIT", "MOUFLAIT"])
    assert found(check(row, lexicon=lexicon), "warning") == []
    report = check(f"Partie 7 et 8\n{row}", lexicon=lexicon)
    assert found(report, "warning") == [(2, "top", "below-top")]


def test_the_caller_may_name_the_formula_or_the_rules():
    rows = table(CHAMPIONSHIP)
    assert check(rows, rules=FORMULAS["7-et-8-joker"]).errors == ()
    assert check(rows, rules=FORMULAS["7-et-8"].rules).errors == ()
    assert check(rows, rules=FORMULAS["7-sur-8-joker"]).errors[0].category == "placement"
    assert check(table(MOVES[:1]), rules=Rules(bingo_bonus=35)).computed_scores == (51,)


def test_a_sheet_is_stepped_through():
    steps = records.read(joined(table(CHAMPIONSHIP, header=True))).replay()
    assert (steps[0].board, steps[0].play, len(steps)) == (Board(), None, 5)
    assert (str(steps[1].play), steps[1].line) == ("H1 MOUFLaIT", 2)
    assert steps[1].board == Board().place("H1 MOUFLAIT")
    assert steps[-1].board["L8"].letter == "A"


def test_stepping_follows_a_faulty_sheet_and_checks_its_options():
    sheet = records.read(joined(edited(table(), 2, REFERENCE, "7G")))
    assert sheet.replay()[-1].board == records.read(joined(table())).replay()[-1].board
    with pytest.raises(ScrabbleError, match="tile_set"):
        sheet.replay(tile_set="french")
