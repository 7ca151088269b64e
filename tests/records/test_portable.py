"""Other programs take what we write."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import (
    Board,
    Challenge,
    ClockRule,
    Forfeit,
    GameState,
    Layout,
    Lexicon,
    Loss,
    Penalty,
    Position,
    Resignation,
    Rules,
    Scoresheet,
    ScrabbleError,
    SwapBlank,
    presets,
    records,
)
from chevalet.records import Entry, Pragma, Record
from tests.support import WORDS, dealt, play, refused

from .games import play_out
from .other_programs import assert_macondo_reads, spread_in_magpie
from .samples import MISCOUNTED, SOUND, edited, findings
from .test_writing import VERSION_1, assert_reads_back, events

JOUER = dealt("JOUERKW", "AEIMNSE").apply("H4 JOUER", draw="ABCDE")
PRESETS = [
    *(rules for rules in presets.RULES_BY_NAME.values() if rules is not presets.JUNIOR),
    Rules(clock=ClockRule(total=timedelta(minutes=12))),
]


def portable(game):
    return records.write(game, format="portable-gcg")


def portable_events(game):
    return [line for line in portable(game).splitlines() if line[0] == ">"]


def test_our_data_is_in_the_free_text():
    text = records.write(JOUER.apply(Challenge()))
    assert text.splitlines()[5:8] == [
        "#description [chevalet 1] rules 1 {}",
        ">Player_1: EJKORUW 8D JOUER +40 40",
        '#note [chevalet 2] event 1 {"type":"challenged","seat":1,"points":0,"words":["JOUER"],'
        '"invalid":[]}',
    ]


def test_a_negative_total_is_written_so_that_macondo_reads_it():
    game = play(JOUER, Challenge(), "pass")
    assert (game.scores, events(game)[-1]) == ((40, -5), ">Player_2: AEEIMNS - +0 0")
    assert_macondo_reads(records.write(game))
    assert_reads_back(game)


def test_a_reason_cannot_pass_for_an_event_or_a_pragma():
    game = JOUER.apply(Penalty(1, 5, reason=">Player_2: A 8I A +1 1 #title \\u003e"))
    assert_macondo_reads(records.write(game))
    assert "#title" not in records.write(game)
    assert_reads_back(game)


def test_the_pragmas_of_version_1_are_written_in_the_free_text():
    record = records.read(VERSION_1)
    text = records.write(record)
    assert ("#chevalet-" in text, records.read(text)) == (False, record)


def test_a_note_that_looks_like_our_data_stays_a_note():
    text = records.write(JOUER.apply(Penalty(1, 5)).apply("pass"))
    (line,) = [line for line in text.splitlines() if "penalty" in line]
    note = Pragma("note", line.removeprefix("#note "))
    for pasted in (f"{text}{line}\n", f"{SOUND}{line}\n"):
        record = records.read(pasted)
        assert (record.items[-1], findings(records.write(record))) == (note, [])
        assert records.read(records.write(record)) == record
    first = Pragma("description", '[chevalet 1] rules 1 {"bingo_bonus":1}')
    for item in (first, evolve(first, text="\\" + first.text)):
        record = Record((item, *records.read(SOUND).items))
        assert records.read(records.write(record)) == record


def test_our_data_is_still_read_when_one_of_its_lines_is_deleted():
    text = records.write(play(JOUER, Penalty(1, 0, reason="first"), Penalty(0, 7)))
    kept = [line for line in text.splitlines() if "first" not in line]
    assert records.validate(records.read("\n".join(kept))).computed_scores == (33, 0)


def test_a_later_line_of_a_note_cannot_add_an_event():
    note = Pragma("note", "well played\n>b: A 8I A +1 1\n#lexicon X")
    record = records.read(records.write(Record((Entry("a", "pass", "A", score=0, total=0), note))))
    assert (len(record.entries), {x.name for x in record.pragmas}) == (1, {"note"})


def test_a_board_of_27_columns_reads_back():
    sheet = Scoresheet.new(Rules(layout=Layout(["." * 27] * 2, start=(0, 26)))).apply("27A LA")
    assert events(sheet) == [">Player_1: AL AA1 LA +2 2"]
    assert_reads_back(sheet)


def test_a_resignation_in_overtime_is_valid():
    sheet = Scoresheet.new(presets.NASPA).apply("H8 CAT", elapsed=timedelta(minutes=26))
    assert_reads_back(sheet.apply(Resignation(1, agreed_by=[0])))


def test_the_large_board_is_named_as_other_programs_name_it():
    rules = Rules(layout=presets.SUPER_LAYOUT, tile_set=presets.SUPER_ENGLISH)
    sheet = Scoresheet.new(rules).apply("K11 JUMP")
    for text in (records.write(sheet), portable(sheet)):
        assert "#board-layout SuperCrosswordGame\n#tile-distribution english_super\n" in text
    assert_reads_back(sheet)


@pytest.mark.parametrize(
    ("tiles", "move", "line"),
    [
        (presets.CATALAN, "H8 ANY", ">Player_1: ANY 8H ANY +22 22"),
        (presets.SPANISH, "H8 OCHO", ">Player_1: [CH]OO 8H O[CH]O +14 14"),
    ],
)
def test_tiles_of_several_letters_are_written_as_macondo_reads_them(tiles, move, line):
    sheet = Scoresheet.new(Rules(tile_set=tiles)).apply(move)
    assert events(sheet) == [line]
    assert_reads_back(sheet)


def test_the_first_mover_is_player_1_and_a_penalty_is_the_other_s_bonus():
    sheet = Scoresheet.new(players=["North", "South"], first=1, lexicon=WORDS)
    sheet = play(sheet, "H4 JOUER", Challenge(), "pass", "H9 A", "H10 S")
    assert portable(sheet).splitlines() == [
        "#character-encoding UTF-8",
        "#player1 South South",
        "#player2 North North",
        "#description Played with the lexicon test words, not FRA20.",
        "#lexicon FRA20",
        "#tile-distribution french",
        ">South: EJORU 8D JOUER +40 40",
        ">South: A (challenge) +5 45",
        ">North: S - +0 0",
        ">South: A 8D .....A +13 58",
        ">North: S 8D ......S +14 14",
    ]


def test_going_out_is_twice_the_rack():
    record = records.read(SOUND)
    first, second = records.validate(record).computed_scores
    assert spread_in_magpie(portable(record)) == first - second
    assert records.validate(records.read(portable(record))).findings == ()


def test_a_blockage_always_takes_six_turns():
    short = play(dealt("A", "B", rules=presets.BOX), *["pass"] * 4)
    long = play(dealt("A", "B"), "-A", "-B", *["pass"] * 6)
    for game in (short, long):
        assert spread_in_magpie(portable(game)) == game.scores[0] - game.scores[1]
    assert [" -A " in portable(long), len(portable_events(long))] == [True, 8]


def test_a_game_that_goes_on_loses_scoreless_turns_in_pairs():
    game = play(dealt("JOUERKW", "B"), *["pass"] * 5, "-B", "pass", "pass", "H4 JOUER")
    assert (len(portable_events(game)), spread_in_magpie(portable(game))) == (5, 40)


def test_notes_and_the_title_are_kept_as_plain_text():
    text = "#title #lexicon day\n" + edited(SOUND, "+26 26\n", "+26 26\n#note see\n>south: later\n")
    text = portable(records.read(text.replace(">south: later", "and >south: later")))
    assert "#title # lexicon day\n" in text
    assert "+26 26\n#note see and > south: later\n" in text
    assert spread_in_magpie(text) == spread_in_magpie(portable(records.read(SOUND)))


def test_an_exchange_of_unnamed_tiles_is_a_pass():
    record = records.read("#lexicon FRA24\n>a: ABCDEFG -3 +0 0\n")
    assert portable(record).endswith(
        " ABCDEFG - +0 0\n#note This pass stands for an exchange of 3.\n"
    )


@pytest.mark.parametrize(
    ("game", "code"),
    [
        (Scoresheet.new(players=3), "unportable-players"),
        (Scoresheet.new(presets.JUNIOR), "unportable-equipment"),
        (Scoresheet.new(Rules(tile_set=presets.ITALIAN)), "unportable-equipment"),
        (Scoresheet.new(position=Position(Board().place("H8 LA"))), "unportable-start"),
        (Scoresheet.new(Rules(bingo_bonus=35)).apply("H2 SEMAINE"), "unportable-rule"),
        (Scoresheet.new(Rules(rack_size=8)), "unportable-rule"),
        (
            play(Scoresheet.new(Rules(recoverable_blank=True)), "H8 lA", SwapBlank("H8")),
            "unportable-rule",
        ),
        (Scoresheet.new().apply("-3"), "unportable-rack"),
        (JOUER.apply(Resignation(1, agreed_by=[0])), "unportable-ending"),
        (JOUER.apply(Forfeit(1)), "unportable-ending"),
        (JOUER.apply(Loss(0)), "unportable-ending"),
        (JOUER.apply(Penalty(0, 10)), "unportable-points"),
        (records.read(MISCOUNTED), "unportable-error"),
        (records.read("#game-type odd\n>a: AS 8H AS +4 4"), "unknown-to-convert"),
    ],
)
def test_a_game_that_cannot_be_put_that_way_is_refused_with_the_reason(game, code):
    with refused(code):
        portable(game)


@pytest.mark.bulk
def test_seeded_games_keep_their_spread_or_are_refused(lexicon):
    results = Counter()
    for seed in range(140):
        *_, game = play_out(PRESETS[seed % 7], lexicon, 2, seed, rulings=seed % 2 == 1)
        assert_macondo_reads(records.write(game))
        try:
            text = portable(game)
        except ScrabbleError as error:
            results[error.code] += 1
            continue
        first = 0 if "#player1 Player_1" in text else 1
        assert spread_in_magpie(text) == game.scores[first] - game.scores[1 - first]
        results[game.outcome.reason] += 1
    assert results["out"] > 70 and results["blockage"] > 15
    assert results["unportable-ending"] + results["unportable-points"] < 30


def test_a_time_penalty_has_the_rack_that_was_left():
    lines = portable(
        records.read(SOUND + ">south: (time) -10 365\n>north: (time) -10 368\n")
    ).splitlines()
    (left,) = re.findall(r"\(([A-Z?]+)\)", "".join(lines))
    assert sorted(x.split(":")[1].split("(")[0].strip() for x in lines[-2:]) == ["", left]


def test_catalan_racks_have_no_brackets():
    rules, words = (
        Rules(tile_set=presets.CATALAN),
        Lexicon.from_words(["ANY"], tile_set=presets.CATALAN),
    )
    game = GameState.new(rules, words, seed=1, first=0, racks=["A[NY][QU][L·L]EEE", ""])
    line = records.write(game, format="cgp")
    assert (" AEEEL·LNYQU/" in line, records.read_cgp(line).racks) == (True, game.position.racks)
    text = portable(game.apply("H8 ANY"))
    assert ("[" in text, records.validate(records.read(text)).status) == (False, "valid")


def test_wordsmog_stays_wordsmog_as_a_position():
    assert "var wordsmog;" in records.write(
        records.read(f"#game-type wordsmog\n{SOUND}"), format="cgp"
    )
