import pytest

from chevalet import Phase, presets, records

from .samples import PLAYED_OUT, check, edited, faults, game, remarks


def ending(*lines):
    """The first of these is line 28."""
    return PLAYED_OUT + "\n".join(lines)


def passes(count):
    return [f">{'ab'[turn % 2]}: - +0 0" for turn in range(count)]


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ([">north: (H) +8 382"], (382, 379)),
        ([">north: (H) +4 378", ">south: H (H) -4 375"], (378, 375)),
        ([">south: H (H) +-4 375", ">north: (H) +4 378"], (378, 375)),
        ([">south: (H) -4 375"], (374, 375)),
        ([">north: (challenge) +5 379", ">north: (H) +8 387"], (387, 379)),
        ([">south: H - +0 379", ">north: (H) +8 382"], (382, 379)),
        ([">north: (time) -10 364", ">north: (H) +8 372", ">south: H (time) -20 359"], (372, 359)),
    ],
)
def test_each_convention_is_followed(lines, scores):
    report = check(ending(*lines))
    assert (report.findings, report.computed_scores) == ((), scores)
    assert records.replay(records.read(ending(*lines)))[-1].scoresheet.outcome.scores == scores


def test_a_missing_count_is_deduced_but_not_added():
    report = check(PLAYED_OUT)
    assert (report.computed_scores, remarks(PLAYED_OUT)) == (
        (374, 379),
        [(27, "note", "count-deduced")],
    )
    sheet = records.replay(records.read(PLAYED_OUT))[-1].scoresheet
    assert (sheet.outcome.scores, sheet.history[-1].deduced) == ((378, 375), True)


def test_a_record_marked_incomplete_leaves_the_last_play_open():
    sheet = records.replay(records.read(ending("#incomplete")))[-1].scoresheet
    assert sheet.phase is Phase.LAST_PLAY


@pytest.mark.parametrize(
    ("lines", "category", "code"),
    [
        ([">north: (H) +6 380"], "score", "wrong-count"),
        ([">north: (H) -8 382"], "score", "wrong-count"),
        ([">north: (H) +4 378", ">south: H (H) -8 371"], "score", "wrong-count"),
        ([">north: (H) +8 383"], "score", "wrong-total"),
        ([">north: (V) +8 382"], "rack", "other-tiles-left"),
        ([">north: (#) +8 382"], "rack", "unknown-letter"),
        ([">south: V (H) -4 375"], "rack", "two-racks"),
        ([">south: (H) +8 387"], "ending", "not-the-finisher"),
        ([">south: (H) +8 382"], "turn", "wrong-nickname"),
        ([">north: (H) -4 370"], "ending", "finisher-deducts"),
        ([">north: (H) +8 382", ">north: (H) +8 390"], "ending", "counted-twice"),
        ([">north: (H) +8 382", ">north: (H) +8 382"], "ending", "repeated-line"),
        ([">north: (time) -10 364", ">north: (time) -10 354"], "ending", "counted-twice"),
        ([">north: (H) +8 382", ">south: - +0 379"], "ending", "move-after-end"),
        ([">south: H 7A .H +5 384"], "ending", "move-after-end"),
    ],
)
def test_a_fault_in_the_ending_is_one_error(lines, category, code):
    found = faults(ending(*lines))
    assert found[0] == (27 + len(lines), category, code)
    assert {line for line, *_ in found} == {27 + len(lines)}
    assert len(found) == 1 or code == "move-after-end"


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ([">north: (H) +4 378"], "mixed-ending"),
        ([">north: (H) +8 382", ">south: H (H) -4 375"], "mixed-ending"),
        ([">north: (time) -7 367", ">north: (H) +8 375"], "odd-points"),
    ],
)
def test_an_unusual_ending_is_a_warning(lines, code):
    assert remarks(ending(*lines)) == [(28, "warning", code)]


def test_the_rules_named_fix_the_convention():
    assert faults(ending(">north: (H) +8 382"), rules=presets.FISF) == [
        (28, "score", "wrong-count")
    ]


def test_a_game_played_with_a_tile_missing_names_it_and_still_loads():
    text = edited(PLAYED_OUT, ">north: H 10N H. +13 374\n", "")
    text = edited(text, ">south: HT 1A ...T +14 379\n", ">south: T 1A ...T +14 379\n")
    text += ">south: (H) +8 387"
    (error,) = check(text).errors
    assert (error.line, error.code, str(error.problem.data["tiles"])) == (
        27,
        "tiles-unaccounted",
        "H",
    )
    assert records.replay(records.read(text))[-1].scoresheet.outcome.winners == (1,)


def test_an_extra_tile_is_reported_once_though_it_shows_on_each_last_rack():
    text = edited(edited(PLAYED_OUT, "AAEHX K2", "AAEHHX K2"), ">north: H 10N", ">north: HH 10N")
    assert faults(text) == [(25, "rack", "rack-overfull")]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ([">a: (KW) +40 80"], "early-count"),
        ([">b: KW (KW) -20 -20"], "early-count"),
        ([">a: (KW) +40 80", ">b: - +0 0", ">a: - +0 40"], "early-count"),
        ([">b: (time) -10 -10", ">b: - +0 -10"], "early-time-penalty"),
    ],
)
def test_the_count_cannot_come_early(lines, code):
    assert faults(game(">a: 8D JOUER +40 40", *lines)) == [(5, "ending", code)]


COUNTS = [">a: AEIOUXZ (AEIOUXZ) -25 -25", ">b: ??EEEEE (??EEEEE) -5 -5"]


@pytest.mark.parametrize("count", [4, 6, 9])
def test_the_blockage_rule_is_inferred(count):
    text = game(*passes(count), *COUNTS)
    assert (check(text).findings, check(text).computed_scores) == ((), (-25, -5))
    assert records.replay(records.read(text))[-1].scoresheet.outcome.reason == "blockage"


def test_exchanges_and_withdrawn_plays_may_end_a_game_whose_rules_are_not_named():
    turns = [">a: 8D JOUEK +58 58", ">a: -- -58 0", ">b: -3 +0 0", ">a: -3 +0 0"]
    assert faults(game(*turns, *COUNTS)) == []


def test_the_blockage_rule_named_is_enforced():
    assert faults(game(*passes(4), *COUNTS), rules=presets.FISF) == [(8, "ending", "early-count")]
    assert faults(game(*passes(6)), rules=presets.BOX) == [(8, "ending", "move-after-end")]


@pytest.mark.parametrize(
    ("line", "code"),
    [(">b: Z?EEEEE (Z?EEEEE) -15 -15", "tiles-not-in-set"), (">b: E (E) -1 -1", "rack-miscounted")],
)
def test_the_racks_of_a_blocked_game_must_be_possible(line, code):
    assert faults(game(*passes(6), COUNTS[0], line)) == [(11, "rack", code)]


def test_six_passes_with_an_empty_bag_share_out_the_last_tiles():
    lines = PLAYED_OUT.splitlines()[:-1] + [">north: - +0 361", ">south: - +0 379"] * 3
    report = check("\n".join([*lines, ">north: H (H) -4 357", ">south: H (H) -4 375"]))
    assert (report.findings, report.computed_scores) == ((), (357, 375))
