import pickle
from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import (
    BlockageRule,
    Board,
    Challenge,
    ChallengeRule,
    ClockRule,
    GameState,
    Layout,
    Position,
    Rack,
    Rules,
    Scoresheet,
    ScrabbleError,
    presets,
    records,
)
from tests.support import WORDS, dealt, play

ROWS = "15/15/15/15/15/15/15/3JOUeR7/15/15/15/15/15/15/15"
LINE = f"{ROWS} ?AEINRS/K 0/38 1"


def test_a_position_is_read_with_the_player_to_move_first():
    position = records.read_cgp(LINE)
    expected = Position(Board().place("H4 JOUeR"), ["AEINRS?", "K"], scores=[0, 38], idle_turns=1)
    assert position == expected == pickle.loads(pickle.dumps(position))
    assert len({position, expected}) == 1
    assert records.write_cgp(position) == LINE
    assert (
        records.write_cgp(evolve(position, idle_turns=0)) == f"{ROWS} AEINRS?/K 0/38 0 ld french;"
    )


@pytest.mark.parametrize(
    "operations", ["lex CSW21;", "lex CSW21", "-lex CSW21 -gid 7", "ld english; lex FRA24;"]
)
def test_the_tile_set_comes_from_the_operations(operations):
    assert records.read_cgp(f"{LINE} {operations}\n".encode()).board.tile_set == presets.ENGLISH


def test_operations_are_written_back_known_or_not():
    line = f"{LINE} lex CSW21; gid 7; oru; lm 8D.JOUeR; tmr 10000/-2500;"
    position = records.read_cgp(line)
    assert position.clocks == (timedelta(seconds=10), timedelta(seconds=-2.5))
    assert records.write_cgp(position) == line


def test_tiles_of_several_letters_and_more_players_round_trip():
    line = f"{ROWS.replace('3JOUeR7', '6O[CH]O6')} C[CH]H// -4/0/12 0 ld spanish;"
    position = records.read_cgp(line)
    assert [list(rack) for rack in position.racks] == [["C", "CH", "H"], [], []]
    assert records.write_cgp(position) == line


@pytest.mark.parametrize(
    ("rules", "operations"),
    [
        (Rules(bingo_bonus=35, exchange_minimum=1), "bb 35; etl 1;"),
        (Rules(challenge=ChallengeRule(penalty=0, loses_game=True)), "cr triple;"),
        (Rules(clock=ClockRule(total=timedelta(seconds=9))), "tmr 9000/9000; to 0;"),
        (Rules(open_dictionary=True), "cr void;"),
        (Rules(challenge=ChallengeRule(penalty=0, loses_turn=True)), "cr double;"),
        (Rules(blockage=BlockageRule(turns=4, counts_exchanges=True)), "mcnz 4;"),
        (
            Rules(clock=ClockRule(total=timedelta(seconds=9), overtime=timedelta(seconds=1))),
            "tmr 9000/9000; to 1000;",
        ),
    ],
)
def test_a_state_is_written_with_its_rules(rules, operations):
    rules = evolve(
        rules, blockage=BlockageRule(turns=rules.blockage.limit(2), counts_exchanges=True)
    )
    line = records.write_cgp(Scoresheet.new(rules).apply("H4 JOUeR"))
    assert line == f"{ROWS} / 0/38 0 ld french; {operations}"
    assert records.read_cgp_rules(line) == rules


def test_another_board_is_read_only_with_its_rules():
    rules = evolve(presets.FISF, layout=Layout.plain(3, 5))
    line = records.write_cgp(Scoresheet.new(rules))
    assert records.read_cgp(line, rules=rules).racks == (Rack(), Rack())
    with pytest.raises(ScrabbleError, match="bdn custom"):
        records.read_cgp(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (ROWS, "not a position"),
        (LINE.replace("3JOUeR7", "3JOUeR8"), "Row 8"),
        (LINE.replace("15/", "", 1), "15 rows"),
        (LINE.replace("/K", "/K3"), "“3”"),
        (LINE.replace("0/38", "0"), "scores"),
        (f"{LINE} ld klingon;", "ld klingon"),
        (f"{LINE} tmr soon;", "tmr soon"),
        (f"{LINE} cr quadruple;", "cr quadruple"),
        (LINE + " " * 100_000, "longer than"),
    ],
    ids=range(9),
)
def test_a_bad_line_names_the_cause(line, cause):
    with pytest.raises(ScrabbleError, match=cause):
        records.read_cgp(line)
        records.read_cgp_rules(line)


def start(line):
    position, rules = records.read_cgp(line), records.read_cgp_rules(line)
    return GameState.new(rules, WORDS, seed=1, position=position)


def test_a_game_says_its_tiles_its_lexicon_and_its_scoreless_turns():
    game = play(dealt("JOUERKW", "AEIMNSE"), "H4 JOUER", "-A")
    assert records.write_cgp(game).endswith(" 40/0 1 ld french; lex test_words;")
    assert records.write(game, format="cgp") == records.write_cgp(game) + "\n"


def test_a_play_challenged_off_is_a_scoreless_turn():
    game = play(dealt("A", "JOUEK"), "-A", "H4 JOUEK", Challenge())
    assert " 0/0 2 ld" in records.write_cgp(game)


def test_a_game_that_goes_on_after_six_scoreless_turns_does_not_read_as_over():
    sheet = play(Scoresheet.new(), *["-1"] * 6, "pass")
    assert records.write_cgp(sheet).endswith(" 0/0 7 ld french; mcnz 12;")


def test_by_default_the_sixth_scoreless_turn_ends_the_game():
    assert start(f"{ROWS} AEINRST/K 0/38 5").apply("-A").outcome.reason == "blockage"
    assert start(f"{ROWS} AEINRST/K 0/38 4").apply("-A").outcome is None


def test_a_player_in_overtime_plays_on_unless_a_limit_is_passed():
    line = f"{ROWS} A/AEINRST 0/38 0 tmr 10000/-2500;"
    assert "play" in start(line).apply("pass").open_actions
    assert start(f"{line} to 2000;").apply("pass").apply("pass").outcome.reason == "overtime"


@pytest.mark.parametrize(("move", "winner"), [("H9 A", 0), ("H9 K", 1)])
def test_a_triple_challenge_decides_the_game(move, winner):
    game = play(start(f"{ROWS} AK/ 0/38 0 cr triple;"), move, Challenge())
    assert (game.outcome.reason, game.outcome.winners) == ("loss", (winner,))
    assert GameState.from_json(game.to_json(), WORDS) == game
    assert records.replay(records.read(records.write(game)))[-1].scoresheet.outcome == game.outcome


@pytest.mark.parametrize("operations", ["", "bdn SuperCrosswordGame; lex CSW21;"])
def test_the_large_board_comes_with_its_tiles(operations):
    board = records.read_cgp(f"{'/'.join(['21'] * 21)} / 0/0 0 {operations}").board
    assert (board.layout, board.tile_set) == (presets.SUPER_LAYOUT, presets.SUPER_ENGLISH)


@pytest.mark.parametrize("lexicon", ["America", "CGL", "IWI"])
def test_english_lexicons_are_known_by_name(lexicon):
    assert records.read_cgp(f"{LINE} lex {lexicon};").board.tile_set == presets.ENGLISH
