import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import records
from tests.support import edited, json_paths

from .samples import check, findings

GCG = """\
#player1 north North
#player2 south South
#lexicon FRA24
#tile-distribution french
>north: EJKORUW 8D JOUEK +58 58
>north: EJKORUW -- -58 0
>south: AEEIMNS -MN +0 0
>north: EJKORUW H8 JOUER +26 26
#note well played
>north:  (challenge) +5 31
>south: AEEIRST - +0 0
#rack1 ABCDEKW
"""
FIRST = {"rack": "EJKORUW", "position": "8D", "played_tiles": "JOUEK", "score": 58}
SECOND = {"rack": "EJKORUW", "row": 7, "column": 7, "direction": "VERTICAL", "score": 26}
HISTORY = {
    "players": [{"nickname": x, "real_name": x.title()} for x in ("north", "south")],
    "lexicon": "FRA24",
    "letter_distribution": "french",
    "last_known_racks": ["ABCDEKW", ""],
    "events": [
        FIRST | {"cumulative": 58},
        {"type": "PHONY_TILES_RETURNED", "rack": "EJKORUW", "lost_score": 58},
        {"type": "EXCHANGE", "player_index": 1, "rack": "AEEIMNS", "exchanged": "MN"},
        SECOND | {"played_tiles": "JOUER", "cumulative": 26, "note": "well played"},
        {"type": "CHALLENGE", "player_index": 1},
        {"type": "CHALLENGE_BONUS", "bonus": 5, "cumulative": 31},
        {"type": "UNSUCCESSFUL_CHALLENGE_TURN_LOSS", "player_index": 1, "rack": "AEEIRST"},
    ],
}
TEXT = json.dumps(HISTORY)
NUMBERS = {"PHONY_TILES_RETURNED": 1, "CHALLENGE_BONUS": 3, "EXCHANGE": 4, "CHALLENGE": 9}


@pytest.mark.parametrize(
    "data",
    [
        TEXT,
        json.dumps({"history": HISTORY}, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        f"\n{TEXT}".encode("utf-16"),
        re.sub(r"_([a-z])", lambda x: x[1].upper(), TEXT),
        re.sub(r'"([A-Z_]+)"', lambda x: str(NUMBERS.get(x[1], x[0])), TEXT),
        TEXT.replace('"score": 58', '"score": "58"').replace('"bonus": 5', '"bonus": 5.0'),
        TEXT.replace('"player_index": 1', '"nickname": "south"'),
        TEXT.replace('"bonus"', '"score": 0, "note": null, "bonus"'),
    ],
)
def test_a_history_reads_as_its_gcg_does(data):
    assert records.read(data) == records.read(GCG)
    assert findings(data) == []


def test_the_final_count_and_overtime_have_their_lines():
    events = [
        {"type": "END_RACK_PTS", "rack": "KW", "end_rack_points": 40, "cumulative": 40},
        {"type": "END_RACK_PENALTY", "rack": "?", "player_index": 1},
        {"type": "TIME_PENALTY", "lost_score": 10, "cumulative": -10, "player_index": 1},
    ]
    assert records.write(records.read(json.dumps(HISTORY | {"events": events}))).endswith(
        ">north:  (KW) +40 40\n>south: ? (?) -0 0\n>south:  (time) -10 -10\n"
    )


def test_text_in_a_history_cannot_add_an_event():
    injected = "x\n>south: A 8I A +1 1"
    text = edited(edited(TEXT, ("events", 3, "note"), injected), ("lexicon",), injected)
    assert records.read(text).entries == records.read(GCG).entries


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (TEXT[:-20], "history-not-json", "cut short"),
        (edited(TEXT, ("events", 1, "type"), "DANCE"), "bad-history", "$.events[1].type"),
        (edited(TEXT, ("events", 0, "score"), "many"), "bad-history", "$.events[0].score"),
        (edited(TEXT, ("events", 2, "player_index"), 2), "bad-history", "player_index"),
        (edited(TEXT, ("events", 3, "row"), -1), "bad-history", "$.events[3]"),
        (json.dumps({"events": [{}] * 1001}), "too-many-events", "1000"),
        ('{"name": "chevalet"}', "not-a-record", "neither"),
    ],
)
def test_a_bad_history_is_unreadable_and_says_why(text, code, cause):
    report = check(text)
    assert (report.status, report.findings[0].code) == ("unreadable", code)
    assert cause in str(report.findings[0])


JSON = st.none() | st.integers() | st.text(max_size=3) | st.lists(st.integers(), max_size=1)


@given(st.sampled_from(list(json_paths(HISTORY))), JSON)
def test_any_value_anywhere_gives_a_report(path, value):
    assert all(
        x.message(lang="fr").isprintable() for x in check(edited(TEXT, path, value)).findings
    )


def test_a_real_history_gives_the_same_game_as_its_gcg(shared_data):
    history, gcg = (
        records.read(x.read_bytes()) for x in sorted((shared_data / "woogles").glob("[!d]*"))
    )
    report = records.validate(history)
    assert (history.entries, report.status) == (gcg.entries, "valid")
    assert report.computed_scores == records.validate(gcg).computed_scores == (401, 503)
