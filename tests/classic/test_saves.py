import json
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import (
    AddTime,
    BlockedBoard,
    Board,
    Challenge,
    ClockRule,
    Exchange,
    FinalRacks,
    Forfeit,
    GameState,
    Lexicon,
    Loss,
    Move,
    Overdraw,
    Pass,
    Penalty,
    Rack,
    Resignation,
    Rules,
    Scoresheet,
    ScrabbleError,
    SwapBlank,
    UndeclaredBlank,
    View,
    action_from_json,
    action_to_json,
    presets,
)
from tests.support import WORDS, all_tiles, dealt, edited, json_paths, play, refused

SAMPLES = Path(__file__).parent / "version1"
MINUTE = timedelta(minutes=1)
RULES = Rules(recoverable_blank=True, bingo_bonus={7: 50}, clock=ClockRule(total=20 * MINUTE))
ACTIONS = [
    Move.parse("H4 JOUeR", Board()),
    Exchange(Rack.parse("KW?")),
    Exchange(3),
    Pass(),
    Challenge(),
    Challenge(words=["JOUER"], by=1, invalid=[]),
    SwapBlank("H7"),
    FinalRacks([Rack.parse("XU"), None]),
    Penalty(0, 5, reason="bavardage"),
    UndeclaredBlank(1),
    Overdraw(0, 1, seen=True, returned=Rack.parse("E")),
    AddTime(1, MINUTE),
    Loss(0),
    Forfeit(1),
    Resignation(0, agreed_by=[1], scores=[350, 450]),
    BlockedBoard(),
]


def eventful_game():
    game = dealt("JOU?RAW", "KEELLLL", rules=RULES).apply("H4 JOUeR", elapsed=MINUTE)
    return play(
        game, Challenge(), SwapBlank("H7"), "H9 K", Challenge(), "-W", Penalty(1, 3), "pass", "H9 A"
    )


GAME = eventful_game()
FINISHED = play(GAME, *["pass"] * 6)
SAVED = GAME.to_json()


def test_saves_of_version_1_still_open():
    def sample(name):
        return (SAMPLES / f"{name}.json").read_bytes()

    game = GameState.from_json(sample("game"), WORDS)
    assert (game, game.scores) == (GAME, (38 + 13, -5 - 3))
    assert play(game, *["pass"] * 6) == FINISHED
    assert View.from_json(sample("view"), WORDS) == GAME.view(0)
    assert Scoresheet.from_json(sample("scoresheet"), WORDS) == FINISHED.scoresheet
    assert Rules.from_json(sample("rules")) == presets.WESPA
    assert [
        action_from_json(line, Board(), True) for line in sample("actions").splitlines()
    ] == ACTIONS


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: type(action).__name__)
def test_an_action_reads_back(action):
    copy = action_from_json(action_to_json(action), Board(), arbiter=True)
    assert (copy, str(copy)) == (action, str(action))


def test_a_save_names_its_lexicon_and_holds_no_words():
    assert json.loads(SAVED)["lexicon"] == {"name": "test words", "fingerprint": WORDS.fingerprint}
    assert "SEMAINE" not in SAVED
    with refused("save-other-lexicon", "test words", "other"):
        GameState.from_json(SAVED, Lexicon.from_words(["JOUER"], name="other"))


def test_a_scoresheet_saved_with_no_lexicon_can_be_given_one():
    sheet = Scoresheet.from_json(Scoresheet.new().apply("H4 JOUEK").to_json(), WORDS)
    assert sheet.apply(Challenge()).scores == (0, 0)


@pytest.mark.parametrize("text", [SAVED[:-1], SAVED[:100], "", b"\xff", "[" * 100_000, None])
def test_a_truncated_save_is_refused(text):
    with refused("save-not-json"):
        GameState.from_json(text, WORDS)


@pytest.mark.parametrize(
    ("path", "value", "code", "text"),
    [
        (["version"], 2, "save-too-new", "Upgrade"),
        (["version"], True, "save-wrong-shape", "version"),
        (["format"], "chevalet/view", "save-other-format", "chevalet/view"),
        (["turn"], ..., "save-wrong-shape", "turn"),
        (["bag", "counter"], ..., "save-wrong-shape", "counter"),
        (["rules", "bingo_bonus"], ..., "save-wrong-shape", "bingo_bonus"),
        (["extra"], 1, "save-wrong-shape", "extra"),
        (["rules", "bingo_bonus"], -1, "save-wrong-shape", "$.rules"),
        (["history", 1, "move", "tiles", 0, 0], True, "save-wrong-shape", "bool"),
        (["history", 1, "type"], "cheated", "save-wrong-shape", "cheated"),
        (["players"], "AB", "save-wrong-shape", "players"),
        (["bag", "key"], "zz", "save-wrong-shape", "key"),
        (["history", 1, "seat"], -1, "save-impossible", "history"),
        (["history", 1, "points"], 39, "save-impossible", "history"),
        (["history", 1, "move", "tiles", 0, 0], 6, "save-impossible", "line"),
        (["scores", 0], 500, "save-impossible", "scores"),
        (["turn"], -1, "save-impossible", "turn"),
        (["hands", 1, "rack"], "ZZZZZZZ", "save-impossible", "rack"),
        (["hands", 0, "draws"], [], "save-impossible", "draws"),
        (["bag", "tiles"], "A", "save-impossible", "bag"),
        (["bag", "counter"], -1, "save-impossible", "counter"),
        (["start", "rack_sizes"], [8, 6], "save-impossible", "rack_sizes"),
    ],
)
def test_an_edited_save_is_refused(path, value, code, text):
    with refused(code, text):
        GameState.from_json(edited(SAVED, path, value), WORDS)


@pytest.mark.parametrize(
    "body",
    [
        {"type": "play", "tiles": [[True, 7, "A"]]},
        {"type": "play", "tiles": [[7, 7, "A"], [7, 7, "B"]]},
        {"type": "play", "tiles": [[7, 7]]},
        {"type": "play", "tiles": []},
        {"type": "challenge", "by": -1},
        {"type": "challenge", "words": "JOUER"},
        {"type": "exchange", "tiles": 2.0},
        {"type": "swap-blank", "square": [7, True]},
        {"type": "forfeit", "seat": -1},
        {"type": ["pass"]},
    ],
)
def test_an_action_of_the_wrong_shape_is_refused(body):
    with refused("save-wrong-shape"):
        action_from_json(json.dumps({"format": "chevalet/action", "version": 1} | body), Board())


JUNK = st.sampled_from(
    [..., None, True, -1, 0, 1, 2, 10**30, 1.5, "", "A", "?", "\0", [], [0], {}, {"a": 1}]
)


@settings(max_examples=300)
@given(
    st.sampled_from([GAME, FINISHED, GAME.view(0), FINISHED.view(), GAME.scoresheet]),
    JUNK,
    st.data(),
)
def test_any_edit_gives_a_sound_state_or_a_clear_error(state, junk, data):
    text = state.to_json()
    paths = list(json_paths(json.loads(text)))
    path = data.draw(
        st.sampled_from([x for x in paths if "tile_set" not in x[:2] or x[-1] not in range(1, 99)])
    )
    try:
        loaded = type(state).from_json(edited(text, path, junk), WORDS)
    except ScrabbleError as error:
        assert error.code.startswith("save-") or error.code == "other-alphabet"
    else:
        assert type(state).from_json(loaded.to_json(), WORDS) == loaded
        if isinstance(loaded, GameState):
            assert all_tiles(loaded) == Rack.full_set(loaded.rules.tile_set)


def test_a_scoresheet_loaded_without_its_lexicon_still_names_it():
    text = GAME.scoresheet.to_json()
    assert Scoresheet.from_json(text).apply("pass").undo().to_json() == text


def test_a_draw_cannot_be_moved_to_a_pass():
    text = play(dealt("JOUERKW", ""), "H4 JOUER", "pass", "pass").to_json()
    with refused("save-impossible", "draws"):
        GameState.from_json(edited(text, ["hands", 0, "draws", 1, "at"], 2), WORDS)
