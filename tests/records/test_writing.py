from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import (
    Board,
    Challenge,
    ChallengeRule,
    ClockRule,
    GameState,
    Layout,
    Lexicon,
    Penalty,
    Phase,
    Position,
    Resignation,
    Rules,
    Scoresheet,
    ScrabbleError,
    SwapBlank,
    TileSet,
    presets,
    records,
)

from .games import play_out
from .samples import PLAYED_OUT, SOUND, check, faults, game

WORDS = Lexicon.from_words(["JOUER", "JOUERA", "AS"], name="club")
TIMED = evolve(presets.FISF, clock=ClockRule(total=timedelta(minutes=12)), recoverable_blank=True)
VARIANTS = [
    *presets.RULES_BY_NAME.values(),
    TIMED,
    evolve(presets.BOX, clock=ClockRule(per_turn=timedelta(seconds=99)), instant_draw=True),
    evolve(presets.WESPA, challenge=ChallengeRule(per_word=False, to_player=True, loses_turn=True)),
]


def assert_reads_back(state):
    record = records.read(records.write(state).encode())
    report = records.validate(record, lexicon=state.lexicon)
    assert report.errors == ()
    assert report.recorded_scores == report.computed_scores == state.scores
    back = records.replay(record, lexicon=state.lexicon)[-1].scoresheet
    assert back == getattr(state, "scoresheet", state)


def events(state):
    return [line for line in records.write(state).splitlines() if line.startswith(">")]


def test_an_ordinary_game_is_plain_gcg():
    state = GameState.new(
        Rules(),
        WORDS,
        players=["North East", "South"],
        seed=1,
        first=0,
        racks=["EJORUKW", "AEIOUXZ"],
    )
    state = state.apply("H4 JOUER", draw="BCDFG").apply("H9 Z").apply(Challenge())
    assert records.write(state.apply("-KW", draw="LM")).splitlines() == [
        "#character-encoding UTF-8",
        "#player1 North_East North East",
        "#player2 South South",
        "#lexicon club",
        "#tile-distribution french",
        ">North_East: EJKORUW 8D JOUER +40 40",
        ">South: AEIOUXZ 8D .....Z +22 22",
        ">South: AEIOUXZ -- -22 0",
        ">North_East: BCDFGKW -KW +0 40",
        "#rack1 BCDFGLM",
        "#rack2 AEIOUXZ",
    ]


def test_a_scoresheet_is_written_with_only_the_tiles_that_everyone_saw():
    state = GameState.new(
        Rules(), WORDS, players=["a", "b"], seed=1, first=0, racks=["EJORUKW", "Z"]
    )
    state = state.apply("H4 JOUEK").apply(Challenge()).apply("-Z").apply("pass")
    assert events(state.scoresheet) == [
        ">a: EJKOU 8D JOUEK +58 58",
        ">a: EJKOU -- -58 0",
        ">b:  -1 +0 0",
        ">a: EJKOU - +0 0",
    ]
    assert "W" not in records.write(state.scoresheet)


def test_a_challenge_line_has_the_rack_when_it_is_known():
    rules = evolve(presets.WESPA, tile_set=presets.FRENCH)
    state = GameState.new(rules, WORDS, players=["a", "b"], seed=1, first=0, racks=["EJORUKW", "Z"])
    state = state.apply("H4 JOUER", draw="AEIOU").apply(Challenge())
    assert events(state)[-1] == ">a: AEIKOUW (challenge) +5 45"
    assert_reads_back(state)


def test_an_announced_score_is_kept_beside_the_computed_one():
    sheet = Scoresheet.new().apply("H4 JOUER", announced=38)
    text = records.write(sheet)
    assert [code for *_, code in faults(text)] == ["wrong-score"]
    assert records.replay(records.read(text))[-1].scoresheet == sheet


def test_a_game_from_a_position_reads_back_and_steps_back_to_it():
    board = Board().place("H4 JOUER")
    position = Position(board, ["A", "S", ""], scores=[0, 12, 40], idle_turns=1)
    state = GameState.new(presets.BOX, WORDS, seed=1, first=2, position=position).apply("H9 A")
    assert_reads_back(state)
    start = records.replay(records.read(records.write(state)))[0]
    assert (start.position.board, start.position.scores) == (board, (0, 12, 40))
    assert "J" not in start.scoresheet.unseen


def test_who_starts_is_kept_before_any_move():
    assert_reads_back(Scoresheet.new(first=1))


def test_own_tiles_and_board_read_back():
    tiles = TileSet.from_table({"A": (9, 1), "CH": (3, 5), "C": (3, 2), "H": (3, 2)})
    sheet = Scoresheet.new(Rules(tile_set=tiles, layout=Layout.plain(5, 7), rack_size=4))
    assert_reads_back(sheet.apply("C3 [C]H[CH]a"))


def test_a_swapped_blank_counts_at_face_value_afterwards():
    sheet = Scoresheet.new(TIMED).apply("H4 jOUER").apply(SwapBlank("H4")).apply("H9 A")
    assert sheet.scores == (8, 13)
    assert_reads_back(sheet)


@pytest.mark.parametrize(
    "name", ["<script>", "=1+1", "a\n>b: 8D X +1 1", "\x1b[31m", "", "a: b", "South", "\udc80"]
)
def test_any_name_stays_text_and_reads_back(name):
    sheet = Scoresheet.new(players=[name, "South"]).apply("H4 JOUER")
    assert all(line.isprintable() for line in records.write(sheet).split("\n"))
    assert len(events(sheet)) == 1
    assert_reads_back(sheet)


VERSION_1 = """\
#character-encoding UTF-8
#player1 a a
#player2 b b
#tile-distribution french
#chevalet-rules 1 {"clock":{"total":720000,"per_turn":null,"overtime":0,"overtime_penalty":10},"recoverable_blank":true}
#chevalet-event 1 {"type":"start","players":["a","b"],"board":"15/15/15/15/15/15/15/3jOUER7/15/15/15/15/15/15/15","scores":[0,8],"turn":0,"rack_sizes":[7,7],"idle_turns":0,"clocks":[720000,720000]}
#chevalet-event 1 {"type":"blank-swapped","seat":0,"points":0,"square":[7,3],"letter":"J"}
#chevalet-event 1 {"type":"time-used","seat":0,"points":0,"elapsed":5000}
>a: A? 8D .....A +13 13
#chevalet-event 1 {"type":"challenged","seat":1,"points":0,"words":["JOUERA"],"invalid":[]}
#chevalet-event 1 {"type":"ruled","seat":0,"points":-2,"ruling":{"type":"penalty","seat":0,"points":2,"reason":"noise"}}
>b:  - +0 3
#chevalet-event 1 {"type":"ruled","seat":1,"points":0,"ruling":{"type":"resignation","seat":1,"agreed_by":[0],"scores":null}}
"""  # noqa: E501


def test_version_1_of_the_pragmas_is_read_for_ever():
    position = Position(Board().place("H4 jOUER"), scores=[0, 8])
    sheet = Scoresheet.new(TIMED, players=["a", "b"], position=position).apply(SwapBlank("H4"))
    sheet = sheet.apply("H9 A", elapsed=timedelta(seconds=5)).apply(Challenge(invalid=[]))
    sheet = sheet.apply(Penalty(0, 2, reason="noise")).apply("pass")
    sheet = sheet.apply(Resignation(1, agreed_by=[0]))
    steps = records.replay(records.read(VERSION_1))
    assert (check(VERSION_1).findings, check(VERSION_1).computed_scores) == ((), (450, 350))
    assert steps[-1].scoresheet == sheet
    assert steps[0].scoresheet.clocks == (timedelta(minutes=12),) * 2
    assert faults(VERSION_1 + ">b: K (K) -10 340") == [(14, "ending", "no-count")]


@pytest.mark.parametrize(
    ("pragma", "code", "cause"),
    [
        ("rules 2 {}", "bad-pragma", "newer version"),
        ("rules 1 {", "bad-pragma", "not JSON"),
        ('rules 1 {"bingo_bonus":-1}', "bad-pragma", "bingo_bonus"),
        ("event 1 []", "bad-pragma", "dict"),
        ('event 1 {"type":"played"}', "bad-pragma", "Choose among"),
        ('event 1 {"type":"time-used","seat":-1,"elapsed":1}', "bad-pragma", "no seat -1"),
        ('event 1 {"type":"time-used","seat":0,"elapsed":1}', "event-altered", "another"),
        (
            'event 1 {"type":"challenged","seat":1,"words":[],"invalid":[]}',
            "event-refused",
            "no play",
        ),
        (VERSION_1.splitlines()[5][10:].replace("7,7", "7,9"), "bad-pragma", "rack_sizes"),
    ],
)
def test_a_damaged_pragma_is_an_error_that_names_the_cause(pragma, code, cause):
    (error,) = check(game(f"#chevalet-{pragma}", ">a: 8D JOUER +40 40")).errors
    assert (error.line, error.code, cause in str(error)) == (4, code, True)


def test_a_start_after_the_first_move_is_refused():
    text = game(">a: - +0 0", VERSION_1.splitlines()[5])
    assert faults(text) == [(5, "syntax", "bad-pragma")]


def test_an_unknown_format_is_refused():
    with pytest.raises(ScrabbleError, match="format"):
        records.write(records.read(SOUND), format="pdf")


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_game_with_clocks_and_rulings_reads_back_exactly(seed):
    letters = "AEIOULNRST"
    words = Lexicon.from_words([x + y for x in letters for y in letters])
    table = dict.fromkeys(presets.FRENCH.alphabet.letters, (0, 1)) | dict.fromkeys(letters, (4, 2))
    rules = evolve(VARIANTS[seed], tile_set=TileSet.from_table(table), rack_size=3 + seed % 2)
    states = list(play_out(rules, words, 2 + seed % 3, seed, rulings=seed > 2))
    for state in (states[-1], states[-1].scoresheet, states[-2], states[len(states) // 2]):
        assert_reads_back(state)


@pytest.mark.bulk
def test_two_hundred_games_read_back_exactly(lexicon):
    for seed in range(200):
        rules, seats = VARIANTS[seed % len(VARIANTS)], 2 + seed // len(VARIANTS) % 3
        *_, state = play_out(rules, lexicon, seats, seed, rulings=seed % 2 == 1)
        assert state.outcome is not None
        assert_reads_back(state)


@pytest.mark.parametrize(("minutes", "score"), [(26.5, 20), (90, -60)])
def test_overtime_is_a_time_line_that_is_checked_against_the_clock(minutes, score):
    rules = evolve(presets.NASPA, tile_set=presets.FRENCH)
    sheet = Scoresheet.new(rules, players=["a", "b"]).apply("H4 JOUER").apply("pass")
    sheet = sheet.apply("pass", elapsed=timedelta(minutes=minutes))
    while sheet.phase is Phase.PLAYING:
        sheet = sheet.apply("pass")
    assert events(sheet)[-1] == f">a:  (time) {score - 40} {score}"
    assert_reads_back(sheet)
    altered = records.write(sheet).replace(f"{score - 40} {score}", "-10 30")
    assert [code for *_, code in faults(altered)] == ["wrong-points"]


def test_a_last_play_that_awaits_acceptance_reads_back_so():
    sheet = records.replay(records.read(PLAYED_OUT + "#incomplete"))[-1].scoresheet
    assert records.write(sheet).endswith("#incomplete\n")
    assert_reads_back(sheet)


def test_a_challenge_of_some_of_the_words_reads_back():
    rules = evolve(presets.WESPA, tile_set=presets.FRENCH)
    sheet = Scoresheet.new(rules, lexicon=WORDS).apply("H4 JOUER").apply("9H AS")
    assert_reads_back(sheet.apply(Challenge(words=["AS"])))
    assert_reads_back(
        Scoresheet.new(lexicon=WORDS).apply("H4 JOUER").apply("9H AK").apply(Challenge())
    )
