import base64
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Lexicon, records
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


def as_document(history, letters="ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
    def packed(tiles):
        codes = (letters.find(x.upper()) + 1 + 128 * x.islower() for x in tiles)
        return base64.b64encode(bytes(codes)).decode()

    keys = ("rack", "played_tiles", "exchanged")
    events = [x | {key: packed(x[key]) for key in keys if key in x} for x in history["events"]]
    return history | {"events": events, "racks": list(map(packed, history["last_known_racks"]))}


def test_a_document_reads_as_its_history_does():
    through = {"rack": "ABCDKW?", "position": "H8", "played_tiles": ".....s", "score": 12}
    history = HISTORY | {"events": [*HISTORY["events"], through | {"cumulative": 43}]}
    document = as_document(history)
    for data in (document, {"document": document}):
        assert records.read(json.dumps(data)) == records.read(json.dumps(history))
    assert findings(json.dumps(document)) == []


@pytest.mark.parametrize("rack", ["@@", "Gw==", "A"])
def test_a_document_s_bytes_must_be_tiles(rack):
    text = edited(json.dumps(as_document(HISTORY)), ("events", 0, "rack"), rack)
    assert "$.events[0]" in str(check(text).findings[0])


def test_a_real_document_is_valid(shared_data):
    document = json.loads((shared_data / "woogles/document.json").read_bytes())
    for data in (document, {"document": document}):
        report = check(json.dumps(data))
        assert (report.findings, report.computed_scores) == ((), (446, 322))


def test_a_history_starts_from_its_position():
    line = "15/15/15/15/15/15/15/3JOUER7/15/15/15/15/15/15/15 AEINRST/ 0/40 0 lex FRA24;"
    play = {"rack": "AEINRST", "position": "8D", "played_tiles": ".....A", "score": 13}
    for seat, scores in enumerate([(13, 40), (40, 13)]):
        events = [play | {"cumulative": 13, "player_index": seat}]
        report = check(json.dumps(HISTORY | {"starting_cgp": line, "events": events}))
        assert (report.status, report.computed_scores) == ("valid", scores)
    assert check(json.dumps(HISTORY | {"starting_cgp": "15"})).errors[0].code == "bad-starting-cgp"


@pytest.mark.parametrize(
    ("ending", "winners"), [({"winner": 1}, (1,)), ({}, (0,)), ({"end_reason": "ABORTED"}, None)]
)
def test_a_game_that_is_over_has_its_winner_whoever_leads(ending, winners):
    events = [*HISTORY["events"], {"type": "RESIGNED"}]
    record = records.read(
        json.dumps(HISTORY | {"play_state": "GAME_OVER", "events": events} | ending)
    )
    outcome = records.replay(record)[-1].scoresheet.outcome
    assert (records.validate(record).status, outcome and outcome.winners) == ("valid", winners)


@pytest.mark.parametrize(
    ("rule", "operation", "status"),
    [
        ("DOUBLE", "cr double", "valid"),
        ("ChallengeRule_FIVE_POINT", "cr 5pt", "valid"),
        (4, "cr 10pt", "valid"),
        ("VOID", "cr void", "invalid"),
        (None, "cr void", "invalid"),
    ],
)
def test_the_challenge_rule_is_followed(rule, operation, status):
    record = records.read(
        json.dumps(
            HISTORY
            | {"challenge_rule": rule, "events": HISTORY["events"][:1], "last_known_racks": []}
        )
    )
    assert records.validate(record, lexicon=Lexicon.from_words(["JOUER"])).status == status
    assert operation in records.write(record, format="cgp")


def test_a_winner_who_trails_after_the_count_is_refused():
    count = {"type": "END_RACK_PTS", "rack": "KW", "end_rack_points": 40, "cumulative": 40}
    text = json.dumps(HISTORY | {"events": [count], "winner": 1})
    assert [x.code for x in check(text).findings] == ["winner-trails"]
