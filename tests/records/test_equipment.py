"""Boards, tiles and variants other than the usual ones never give a false error."""

import pytest

from chevalet import Rules, presets, records
from tests.support import WORDS, endgame, play

from .samples import SOUND, check, faults, findings

UNFINISHED = ("game-unfinished", "note")

JUMP = ">a: JMPU 11K JUMP +30 30\n>b: DE 11K ....ED +19 19\n"


@pytest.mark.parametrize("pragma", ["#board-layout SuperCrosswordGame", "#game-type classic_super"])
def test_a_game_on_the_large_board_is_checked_there(pragma):
    report = check(f"{pragma}\n{JUMP}")
    assert (report.status, report.unchecked) == ("valid", ("words",))
    assert faults(f"{pragma}\n{JUMP}".replace("+19 19", "+18 18")) == [(3, "score", "wrong-score")]


@pytest.mark.parametrize(
    "header",
    [
        "#board-layout Hexagon",
        "#game-type clabbers",
        "#tile-distribution welsh",
        "#board-layout SuperCrosswordGame\n#lexicon DISC2",
    ],
)
def test_unknown_equipment_is_named_and_left_unchecked(header):
    lines = ">a: ŴŴŴŴŴŴŴŴŴ 25Z ŴŴŴŴŴ +7 7\n>b: ZZZ 1A ZZZ +1 1\n>b: (Q) +3 4\n"
    report = check(f"{header}\n{lines}", lexicon=WORDS)
    (warning,) = report.findings
    assert (warning.code, warning.severity) == ("unknown-equipment", "warning")
    assert header.split()[-1] in str(warning)
    assert report.recorded_scores == report.computed_scores == (7, 4)
    assert set(report.unchecked) == {"words", "placements", "scores", "tile-counts"}


def test_totals_are_checked_whatever_the_equipment():
    assert faults("#game-type odd\n>a: AS 8H AS +9 10") == [(2, "score", "wrong-total")]


@pytest.mark.parametrize("header", ["#lexicon NSF23", "#tile-distribution Norwegian", "#title x"])
def test_norwegian_letters_are_not_folded(header):
    report = check(f"{header}\n>a: BLÅBÆRS 8D BLÅBÆR +48 48")
    assert (report.status, report.unchecked) == ("valid", ("words",))


@pytest.mark.parametrize(
    ("header", "code"), [("#lexicon DEX21", "unknown-equipment"), ("#id 1", "record-unknown-tiles")]
)
def test_letters_that_no_known_set_has_give_a_warning(header, code):
    report = check(f"{header}\n>a: ŞĞAĞEKL 8D AĞAÇ +61 61")
    assert [(x.code, x.severity) for x in report.findings] == [(code, "warning"), UNFINISHED]


def test_scores_that_no_known_set_gives_are_not_errors():
    values = tuple(min(3 * value, 20) for value in presets.FRENCH.values)
    tiles = type(presets.FRENCH)(presets.FRENCH.alphabet, presets.FRENCH.counts, values)
    sheet = records.replay(records.read(SOUND))[0].scoresheet.new(Rules(tile_set=tiles))
    for event in records.replay(records.read(SOUND))[9].scoresheet.history:
        sheet = sheet.apply(getattr(event, "move", "pass"))
    lines = [line for line in records.write(sheet).splitlines() if "[chevalet" not in line]
    assert [x.code for x in findings("\n".join(lines))] == ["record-unknown-tiles"]


def test_a_rare_set_does_not_excuse_one_wrong_score():
    # These letters would make 26 with the Italian tiles.
    assert faults(">a: ACHT 8G CHAT +26 26") == [(1, "score", "wrong-score")]


def test_the_words_of_wordsmog_are_not_checked():
    report = check("#game-type wordsmog\n#lexicon FRA24\n>a: EJORU 8D JRUEO +40 40", lexicon=WORDS)
    assert ([x.code for x in report.findings], report.unchecked) == (
        ["game-unfinished"],
        ("words",),
    )


def test_a_line_with_no_colon_stays_with_its_player():
    header = "#player1 north North\n#player2 south South\n#tile-distribution french\n"
    report = check(f"{header}>north: EJORUKS 8D JOUER +40 40\n>north (challenge) +5 45")
    assert [(x.line, x.code) for x in report.findings] == [(5, "bad-event"), (5, "game-unfinished")]
    assert report.recorded_scores == (45, 0)


def test_a_tile_lost_from_the_box_is_named():
    game = play(endgame("K", "ZW"), *["pass"] * 6)
    text = records.write(game).replace("WZ", "Z").replace("-20 -20", "-10 -10")
    (error,) = check(text).errors
    assert (error.code, str(error.problem.data["tiles"])) == ("tiles-unaccounted", "W")
