"""A game keeps its rules, names, secrets and language on its way into a record and out of it."""

import pickle

import pytest
from attrs import evolve

from chevalet import (
    Challenge,
    GameState,
    Lexicon,
    Rules,
    Scoresheet,
    bots,
    presets,
    records,
    render,
)
from chevalet.cards import CardGame, CardRules
from chevalet.junior import JuniorGame
from tests.duplicate.support import room
from tests.support import WORDS, dealt, play, refused

from .samples import PLAYED_OUT, SOUND, check, game

EMPTY = "15/" * 14 + "15"


@pytest.mark.parametrize("operation", ["bb 35", "cr void", "etl 1", "mcnz 2", "tmr 9/9; ti 5"])
def test_a_position_starts_no_game_under_other_rules_than_its_own(operation):
    line = f"{EMPTY} AEEIMNS/ 0/0 0 {operation};"
    position = records.read_cgp(line)
    for copy in (position, evolve(position, scores=[1, 2]), pickle.loads(pickle.dumps(position))):
        with refused("other-rules", operation.split("; ")[-1]):
            GameState.new(Rules(), WORDS, seed=1, position=copy)
    with refused("other-rules"):
        Scoresheet.new(position=position)
    own = GameState.new(records.read_cgp_rules(line), WORDS, seed=1, position=position)
    assert own.apply("H2 SEMAINE").scores[0] == 20 + (35 if "bb" in operation else 50)
    assert Scoresheet.new(position=records.read_cgp(line, rules=Rules())).rules == Rules()


def test_play_goes_on_from_a_step_with_its_names_scores_turn_and_history(lexicon):
    for step in records.replay(records.read(SOUND)):
        resumed, sheet = step.to_game(lexicon, seed=1), step.scoresheet
        assert (resumed.players, resumed.scores) == (("North", "South"), sheet.scores)
        assert (resumed.turn, resumed.history) == (sheet.turn, sheet.history)
        assert not resumed.racks[resumed.turn].lacks(step.position.racks[0])
        assert GameState.from_json(resumed.to_json(), lexicon) == resumed


def test_a_challenge_after_a_step_gives_back_the_rack_that_was_played_from():
    lines = ">a: EJKORUW 8D JOUEK +58 58", ">b: AEIMNSE - +0 0", ">a: AAAAARW - +0 58"
    step = records.replay(records.read(game(*lines)))[1]
    assert str(step.to_game(WORDS, seed=1).apply(Challenge()).racks[0]) == "EJKORUW"
    assert str(step.to_game(WORDS, seed=1, racks=["", "CHATSOL"]).racks[1]) == "ACHLOST"
    with refused("tiles-not-in-set"):
        step.to_game(WORDS, seed=1, racks=["", "J"])


def test_a_step_of_a_record_that_breaks_its_rules_starts_a_game_afresh():
    lines = ">a: EJORU 8D JOUER +40 40", ">a: A 8D JOUERA +13 53"
    resumed = records.replay(records.read(game(*lines)))[-1].to_game(WORDS, seed=1)
    assert (resumed.players, resumed.scores, resumed.turn) == (("North", "South"), (53, 0), 1)
    assert GameState.from_json(resumed.to_json(), WORDS).history == ()


def test_half_a_game_is_valid_but_unfinished(run, tmp_path):
    (path := tmp_path / "half.gcg").write_text("".join(SOUND.splitlines(True)[:15]))
    report = check(path.read_bytes())
    assert (report.status, report.is_finished) == ("valid", False)
    assert [(x.code, x.severity) for x in report.findings] == [("game-unfinished", "note")]
    assert run("validate", path, path)[1].count("valid, unfinished") == 2
    assert (check(SOUND).is_finished, check(PLAYED_OUT).is_finished) == (True, True)


def test_a_blocked_game_is_finished_only_with_its_whole_count():
    lines = records.write(play(dealt("", ""), *["pass"] * 6)).splitlines(True)
    assert [check("".join(lines[:end])).is_finished for end in (-2, -1, None)] == [0, 0, 1]


def test_half_a_sheet_is_unfinished():
    assert not check(records.write(room([], []))).is_finished


@pytest.mark.parametrize("format", ["gcg", "cgp", "text", "csv", "html"])
def test_a_view_is_written_with_its_own_racks_alone(format):
    def written(theirs, exchanged):
        played = dealt("JOUERKW", theirs).apply("H4 JOUER", draw="AAAAA")
        return records.write(played.apply(exchanged, draw="II").view(0), format=format)

    text = written("LLLMMVV", "-VV")
    assert text == written("CCDDDHH", "-HH")
    assert ("AAAAAKW" if format == "cgp" else "EJKORUW") in text


def test_the_record_of_a_view_is_valid_and_holds_no_hidden_draw():
    played = dealt("JOUERKW", "").apply("H4 JOUER", draw="AAAAA")
    text = records.write(played.view(0))
    assert (check(text).status, "#rack1 KW\n" in text) == ("valid", True)
    assert records.write(played.view()) == records.write(played.scoresheet)


def test_players_with_no_name_are_called_in_the_language_of_the_rest():
    played = dealt("JOUERKW", "").apply("H4 JOUER")
    with refused("out-of-turn") as caught:
        played.apply("pass", by=0)
    texts = [records.write(played, format=format) for format in ("text", "csv", "html")]
    texts += [str(render.describe(played)), render.svg(played), caught.value.message(lang="fr")]
    assert [("Joueur 1" in text, "Player" in text) for text in texts] == [(True, False)] * 6
    assert "Joueur" not in records.write(played, format="text", lang="en")
    assert "Tirage" not in records.write(room([]), format="html", lang="en")


@pytest.mark.parametrize(
    "other", [CardGame.new(CardRules(), WORDS, seed=1), JuniorGame.new(seed=1)]
)
def test_a_game_with_no_record_format_is_told_so(other):
    for subject in (other, other.view(0)):
        with refused("no-record-format", "JSON"):
            records.write(subject, format="text")


@pytest.mark.parametrize("header", ["#lexicon NWL23\n", "#tile-distribution english\n", ""])
def test_the_french_list_judges_no_english_game(header, lexicon):
    record = records.read(f"{header}>a: AEHKTWO 8G THAW +20 20\n")
    for review in (records.analyse, bots.review):
        with refused("record-other-language", "english"):
            review(record, lexicon)
    report = records.validate(record, lexicon=lexicon)
    assert (report.status, report.unchecked) == ("valid", ("words",))
    assert records.analyse(record, Lexicon.from_words(["THAW"]))[0].best.score == 20


def test_a_game_that_either_language_fits_is_taken_for_the_lists(lexicon):
    assert records.analyse(records.read(">a: AEIRSTU 8H AS +4 4\n"), lexicon)[0].missed > 50


def test_a_match_in_dutch_needs_its_own_words():
    rules = evolve(presets.NASPA, tile_set=presets.DUTCH)
    with refused("no-bundled-list", "dutch"):
        bots.play_match(bots.TopScoreBot(), bots.TopScoreBot(), games=1, seed=1, rules=rules)
