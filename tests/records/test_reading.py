import json
import pickle
import unicodedata

import pytest

from chevalet import ScrabbleError, records
from chevalet.records import Entry, Pragma

from .samples import HEADER, SOUND, check, edited, faults, game, remarks

ACCENTED = edited(SOUND, "#player1 north North", "#player1 north Club Été\n#note un œuf")


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("EJORU 8D JOUER +40 40", Entry("a", "play", "EJORU", "8D", "JOUER", 40, 40)),
        ("8d JOUER +40", Entry("a", "play", "", "8D", "JOUER", 40)),
        ("  d8   JOUER  40  40  AS, TE ", Entry("a", "play", "", "D8", "JOUER", 40, 40, "AS, TE")),
        ("KW - +0 7", Entry("a", "pass", "KW", score=0, total=7)),
        ("pass", Entry("a", "pass")),
        ("KW -K", Entry("a", "exchange", "KW", tiles="K")),
        ("KW -K 12", Entry("a", "exchange", "KW", tiles="K", total=12)),
        ("-3 +0 0", Entry("a", "exchange", tiles="3", score=0, total=0)),
        ("KW -- -9 -2", Entry("a", "withdrawal", "KW", score=-9, total=-2)),
        (" (challenge) +5 45", Entry("a", "challenge", score=5, total=45)),
        ("KW (Time) -10 35", Entry("a", "time", "KW", score=-10, total=35)),
        ("(KW) +40 75", Entry("a", "count", tiles="KW", score=40, total=75)),
        ("V (V) +-4 538", Entry("a", "count", "V", tiles="V", score=-4, total=538)),
    ],
)
def test_each_event_is_kept_as_written(text, entry):
    record = records.read(f">a: {text}")
    assert record.entries == (entry,)
    assert records.read(records.write(record)) == record


@pytest.mark.parametrize(
    "data",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        ACCENTED.encode("cp1252"),
        ACCENTED.replace("UTF-8", "ISO-8859-1").encode("cp1252"),
        ACCENTED.replace("UTF-8", "ISO-8859-1").encode("utf-8-sig"),
        ACCENTED.replace("UTF-8", "ISO-8859-15").encode("iso8859-15"),
        ACCENTED.replace("\n", "\r\n"),
        ACCENTED.replace("\n", "\r").strip(),
        ACCENTED.replace("\n", "\n\n"),
        unicodedata.normalize("NFD", ACCENTED).encode(),
        json.dumps({"gcg": ACCENTED}),
        bytearray(ACCENTED.encode()),
    ],
    ids=range(12),
)
def test_the_way_a_file_was_saved_changes_nothing(data):
    assert records.read(data) == records.read(ACCENTED)


@pytest.mark.parametrize("separator", ["\t", "\N{NO-BREAK SPACE}", ";", ",", "   "])
def test_another_separator_or_a_title_gives_the_same_report(separator):
    report = check("Club night\n" + SOUND.replace(" ", separator))
    assert (report.findings, report.computed_scores) == ((), (378, 375))


def test_notes_and_unknown_pragmas_survive_in_order():
    notes = ["#note un œuf", "over", "", "> quoted", "#note two", "#club x", "#>b: 8D X +1 1"]
    record = records.read(game(">a: 8D JOUER +38 38", *notes))
    assert record.pragmas[3:] == (
        Pragma("note", "un œuf\nover\n\n> quoted"),
        Pragma("note", "two"),
        Pragma("club", "x"),
        Pragma(">b:", "8D X +1 1"),
    )
    lines = records.write(record).splitlines()
    assert lines[0] == "#character-encoding UTF-8"
    assert lines[4:] == [">a:  8D JOUER +38 38", *notes]


def test_an_ending_is_written_back_in_its_own_convention():
    assert records.write(records.read(SOUND)) == SOUND


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (">south: EEMMTU? E2 MUrEME.T", "bad-event"),
        (">south: EEMMTU? 22 MUrEME.T +68 68", "bad-event"),
        (">south EEMMTU? E2 MUrEME.T +68 68", "bad-event"),
        (">south: EEMMTU? E2 MUrEME.T +6B 68", "bad-event"),
        (">south: EEMMTU? E2 MUrEME.T +68 6B", "bad-total"),
        (">south: EEMMTU? E2 MUr3ME.T +68 68", "unknown-letter"),
        ("south: EEMMTU? E2 MUrEME.T +68 68", "unmarked-event"),
        (">brno: EEMMTU? E2 MUrEME.T +68 68", "unknown-player"),
    ],
)
def test_a_damaged_line_is_one_error_and_is_written_back(line, code):
    text = edited(SOUND, ">south: EEMMTU? E2 MUrEME.T +68 68", line)
    assert faults(text) == [(6, "syntax", code)]
    assert records.read(records.write(records.read(text))) == records.read(text)


def test_stray_text_is_an_error_between_events_and_a_warning_after_them():
    text = game(">a: 8D JOUER +40 40", "oops", ">b: - +0 0", "the end")
    assert remarks(text) == [(5, "error", "stray-text"), (7, "warning", "stray-text")]


def test_an_unknown_encoding_is_a_warning():
    assert remarks("#character-encoding Klingon\n" + HEADER) == [(1, "warning", "unknown-encoding")]


def test_players_need_no_declaring():
    report = check(">a: 8D JOUER +40 40\n>b: - +0 0\n>c: - +0 0\n>a: 8D .....A +13 53")
    assert (report.errors, report.computed_scores) == ((), (53, 0, 0))


def test_a_nickname_that_differs_throughout_keeps_its_seat():
    text = game(">B_2: 8D JOUER +40 40", ">a: - +0 0")
    assert remarks(text) == [(4, "warning", "unknown-player")]
    assert check(text).recorded_scores == (0, 40)


def test_a_nickname_declared_twice_is_one_error():
    text = "#player1 a North\n#player2 a South\n>a: 8D JOUER +40 40\n>b: - +0 0"
    assert faults(text) == [(2, "syntax", "player-declared-twice")]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not-a-record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not-a-record"),
        ('{"gcg": 3}', "not-a-record"),
        ("{" * 5000, "not-a-record"),
        (HEADER + "x" * 1_000_000, "record-too-large"),
        (HEADER + "x" * 100_001, "record-line-too-long"),
        (HEADER + "\n" * 20_000, "record-too-long"),
        (HEADER + ">a: -\n" * 1001, "too-many-events"),
    ],
    ids=range(8),
)
def test_what_is_no_record_is_unreadable_and_raises_only_when_used(data, code):
    record = records.read(data)
    report = records.validate(record)
    assert (report.status, [x.code for x in report.findings]) == ("unreadable", [code])
    for use in (records.write, records.replay):
        with pytest.raises(ScrabbleError) as refusal:
            use(record)
        assert refusal.value.code == code


@pytest.mark.parametrize(
    "call",
    [
        lambda: records.read(None),
        lambda: records.validate(SOUND),
        lambda: check(SOUND, rules="fisf"),
        lambda: records.write(SOUND),
        lambda: records.validate_all(SOUND),
        lambda: records.read_cgp(3),
        lambda: records.write_cgp(SOUND),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call):
    with pytest.raises(ScrabbleError, match="must be of type"):
        call()


def test_records_and_reports_are_values():
    record = records.read(edited(SOUND, "+26 26", "+27 26"))
    report = records.validate(record)
    assert pickle.loads(pickle.dumps((record, report))) == (record, report)
    assert len({record, record, report, report}) == 2
    assert repr(record) == "<Record of 25 entries>"
