import json

import pytest

from ..records.samples import game


@pytest.fixture
def analyse(run, tmp_path):
    (tmp_path / "club.txt").write_text("JOUE\nJOUER\nJOUERA\n", "utf-8")

    def analyse(text, *options):
        (tmp_path / "a.gcg").write_text(text, "utf-8")
        return run("analyse", tmp_path / "a.gcg", "--lexicon", tmp_path / "club.txt", *options)

    return analyse


GAME = game(
    ">a: EJKORUW 8H JOUE +22 22", ">b: A - +0 0", ">a: AAIKRTW -KW +0 22", ">b: BCDFGHL - +0 0"
)


def test_each_known_rack_gets_its_best_play_and_the_points_missed(analyse):
    status, out, _ = analyse(GAME)
    assert status == 0
    assert [" ".join(line.split()) for line in out.splitlines()] == [
        "Turn Player Rack Move Score Best Score Missed",
        "1 North EJKORUW H8 JOUE 22 H4 JOUER 40 18",
        "3 North AAIKRTW -KW 0 H8 JOUERA 14 14",
        "4 South BCDFGHL pass 0 - - 0",
        "North: 32 missed; top score on 0 of 2 turns.",
        "South: 0 missed; top score on 1 of 1 turns.",
        "Turns left out, as their rack or the board is not fully known: 1.",
    ]


def test_json_has_one_object_for_each_turn(analyse):
    first, _, last = map(json.loads, analyse(GAME, "--json", "--notation", "gcg")[1].splitlines())
    assert (first["line"], first["move"], first["best"], first["missed"]) == (
        4,
        "8H JOUE",
        "8D JOUER",
        18,
    )
    assert last["best"] is None


def test_errors_and_another_lexicon_are_pointed_out(analyse):
    out = analyse(game("#lexicon ODS9", ">a: EJKORUW 8H JOUE +23 23"), "--lang", "fr")[1]
    assert ("lexique ODS9" in out, "chevalet validate" in out) == (True, True)


def test_what_is_no_record_is_refused(analyse):
    status, out, err = analyse("hello")
    assert (status, out, "neither a GCG" in err) == (2, "", True)
