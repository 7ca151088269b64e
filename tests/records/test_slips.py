"""Seeded faults, and damage of any kind."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import Rules, ScrabbleError, records

from .samples import SOUND, edited
from .slips import SLIPS, assert_reported_once
from .test_cgp import LINE
from .test_writing import VERSION_1

CHALLENGED = edited(
    SOUND,
    ">north: ENORSUW 8E NEWS +26 26\n",
    ">north: ENORSUW 8E WENS +26 26\n>north: ENORSUW -- -26 0\n>south: EEMMTUZ -Z +0 0\n"
    ">north: ENORSUW - +0 0\n>south: EEMMTU? - +0 0\n"
    ">north: ENORSUW 8E NEWS +26 26\n",
)


@pytest.mark.parametrize("slip", SLIPS)
def test_one_slip_is_one_error_at_its_line(slip):
    record, rng = records.read(CHALLENGED), random.Random(1)
    assert records.validate(record).findings == ()
    places = [3, 4, 6, 10, 14, 22, len(record.items) - 2]
    assert sum(assert_reported_once(record, at, slip, rng) for at in places) > 0


@st.composite
def damaged(draw, text):
    words = text.replace("\n", " \n ").split(" ")
    place = st.integers(0, len(words) - 1)
    for _ in range(draw(st.integers(1, 4))):
        words[draw(place)] = draw(st.sampled_from(words) | st.text(max_size=3))
    return " ".join(words)[: draw(st.integers(len(text) // 2, 2 * len(text)))]


@settings(max_examples=30)
@given(damaged(CHALLENGED[:500]) | damaged(VERSION_1) | st.binary())
def test_a_damaged_record_gives_a_report(data):
    record = records.read(data)
    report = records.validate(record)
    assert all(finding.message(lang="fr").isprintable() for finding in report.findings)
    with suppress(ScrabbleError):
        records.write(records.replay(record)[-1].scoresheet)


@given(damaged(f"{LINE} lex FRA24; tmr 1/2; bb 35;".replace("/", " / ")))
def test_a_damaged_position_round_trips_or_is_refused(text):
    line = text.replace(" / ", "/")
    try:
        position = records.read_cgp(line)
    except ScrabbleError as error:
        assert error.message(lang="fr")
    else:
        assert records.read_cgp(records.write_cgp(position)) == position


@given(damaged(f"{LINE} lex FRA24; tmr 1/2; bb 35; cr 5pt; mcnz 6;"))
def test_a_damaged_position_gives_rules_or_is_refused(line):
    try:
        rules = records.read_cgp_rules(line)
    except ScrabbleError as error:
        assert error.message(lang="fr")
    else:
        assert Rules.from_json(rules.to_json()) == rules
