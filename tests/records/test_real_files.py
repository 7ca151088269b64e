"""Records that other programs and people wrote."""

import csv
import random

import pytest

from chevalet import records
from chevalet.records import Entry

from .slips import SLIPS, assert_reported_once

pytestmark = pytest.mark.bulk

#: The line of the first real fault in each edited file that has one.
EDITED = {
    "challenge_bonus_rack_malformed": 24,
    "challenge_bonus_without_play": 24,
    "duplicate_nicknames": 3,
    "empty": 1,
    "end_game_event_before_game_end": 18,
    "end_penalty_rack_malformed": 15,
    "end_points_rack_malformed": 45,
    "end_rack_points_incorrect": 36,
    "exchange_malformed": 6,
    "exchange_not_in_rack": 6,
    "first_rack_not_in_bag": 13,
    "game_event_off_turn": 15,
    "invalid_challenge_bonus_player_index": 24,
    "invalid_phony_tiles_player_index": 22,
    "invalid_tile_placement": 27,
    "last_rack1_not_in_bag": 14,
    "last_rack2_not_in_bag": 13,
    "last_rack_penalty_incorrect": 17,
    "malformed_challenge_rack": 13,
    "malformed_play": 11,
    "malformed_rack": 30,
    "midgame_rack_not_in_bag": 35,
    "move_event_after_game_end": 45,
    "pass_rack_malformed": 28,
    "phony_tiles_returned_mismatch": 22,
    "phony_tiles_returned_with_no_play": 35,
    "play_out_of_bounds": 18,
    "played_tile_not_in_rack": 9,
    "player_does_not_exist": 30,
    "player_number_redundant": 3,
    "six_pass_cumulative_scoring_error": 17,
    "six_pass_last_rack_malformed": 16,
    "standard_cumulative_scoring_error": 15,
    "time_penalty_before_rack_penalties": 16,
    "time_penalty_before_rack_points": 45,
    "time_penalty_between_rack_penalties": 18,
    "time_penalty_duplicate": 47,
    "time_penalty_first_event": 12,
    "time_penalty_midgame": 15,
}


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"))


@pytest.fixture(scope="module")
def real(shared_data):
    folder = shared_data / "gcg"
    return [
        (x, records.read((folder / x["file"]).read_bytes())) for x in rows(folder / "expected.tsv")
    ]


def test_real_games_agree_with_the_independent_replay(real):
    assert len(real) == 298
    for row, record in real:
        report = records.validate(record)
        lines = [str(x.line) for x in report.errors if x.category != "rack"]
        assert [*lines, "-"][0] == row["first_fault_line"], row["file"]
        assert " ".join(map(str, report.recorded_scores)) == row["recorded_scores"]
        if not lines:
            assert report.computed_scores == report.recorded_scores
            assert bool(report.errors) == (row["rack_and_turn_remarks"] != "-")
            assert records.read(records.write(record)) == record
        guesses = [x.problem.data["name"] for x in report.findings if x.code == "tile-set-guessed"]
        assert guesses in ([], [row["tiles"]])


def test_each_edited_file_has_a_finding_at_its_fault_or_no_error(shared_data):
    paths = list((shared_data / "gcg" / "edited").iterdir())
    assert len(paths) == 76
    for path in paths:
        report = records.validate(records.read(path.read_bytes()))
        if path.stem in EDITED:
            lines = [x.line for x in report.findings if x.severity != "note"]
            assert lines[0] == EDITED[path.stem], path.name
        else:
            assert report.status == "valid", path.name


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_seeded_in_a_real_game_is_one_error_at_its_line(real, slip):
    rng, seeded = random.Random(0), 0
    sound = [x for row, x in real if row["first_fault_line"] == row["rack_and_turn_remarks"] == "-"]
    for original in rng.sample(sound, 40):
        record = records.read(records.write(original))
        places = [at for at, item in enumerate(record.items) if isinstance(item, Entry)]
        if len(places) > 10:
            seeded += any(
                assert_reported_once(record, at, slip, rng) for at in rng.sample(places, 10)
            )
    assert seeded >= 3


def test_every_perft_position_round_trips(shared_data):
    lines = [
        x["cgp"]
        for name in ("games", "blanks")
        for x in rows(shared_data / "perft" / f"{name}.tsv")
    ]
    assert len(lines) == 1811
    assert [records.write_cgp(records.read_cgp(line)) for line in lines] == lines
