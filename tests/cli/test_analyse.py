import json
import os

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
        "South: 0 missed; top score on 1 of 1 turn.",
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


def test_a_bot_gives_each_loss_then_each_players_average_and_worst_turns(analyse, tmp_path):
    status, out, _ = analyse(GAME, "--bot", "top-score")
    lines = [" ".join(x.split()) for x in out.replace(f"{tmp_path}{os.sep}", "").splitlines()]
    assert (status, lines[2]) == (0, "2 South A pass 0 - - ? ?")
    assert lines[1].startswith("1 North EJKORUW H8 JOUE 22 H4 JOUER 40 18.0 -")
    assert lines[-4:] == [
        "North: average loss 16.0 a turn; turns judged: 2.",
        "18.0 at turn 1 of a.gcg: H8 JOUE in place of H4 JOUER",
        "14.0 at turn 3 of a.gcg: -KW in place of H8 JOUERA",
        "South: average loss 0.0 a turn; turns judged: 1.",
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_is_summed_up_and_a_bad_file_does_not_stop_it(run, analyse, tmp_path, jobs):
    (folder := tmp_path / "games").mkdir()
    for name, text in ("1.gcg", GAME), ("2.gcg", "hello"), ("3.gcg", GAME):
        (folder / name).write_text(text, "utf-8")
    options = "--lexicon", tmp_path / "club.txt", "--json", "--jobs", jobs
    status, out, err = run("analyse", folder, "--bot", "Level 6", *options)
    *turns, north, south = map(json.loads, out.splitlines())
    assert (status, "2.gcg: " in err) == (2, True)
    assert [turn["loss"] for turn in turns] == [18, None, 14, 0] * 2
    assert (north["turns"], north["average_loss"], north["worst"][1]) == (4, 16, turns[4])
    assert (south["player"], south["worst"]) == ("South", [])


def test_with_no_bot_each_of_several_files_is_named(run, analyse, tmp_path):
    alone, path = analyse(GAME)[1], tmp_path / "a.gcg"
    status, out, _ = run("analyse", path, path, "--lexicon", tmp_path / "club.txt")
    assert (status, out) == (0, f"{path}\n{alone}\n" * 2)


def test_a_bot_of_yours_that_raises_is_named_in_one_line(analyse):
    status, _, err = analyse(GAME, "--bot", "math:sqrt")
    assert (status, "The bot raised TypeError" in err, err.count("\n")) == (2, True, 1)


def test_review_grades_each_turn_and_writes_a_page_in_which_names_stay_text(run, analyse, tmp_path):
    analyse(GAME.replace("North", "<img/src=x>&"))
    options = "--lexicon", tmp_path / "club.txt", "-o", tmp_path / "a.html"
    status, out, _ = run("review", tmp_path / "a.gcg", "--json", *options)
    grades = [x["grade"] for x in map(json.loads, out.splitlines()) if "grade" in x]
    assert (status, grades[1], len(grades)) == (0, None, 4)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "<img" not in page and "&lt;img/src=x&gt;&amp;" in page
    mistakes = sum(grade in ("inaccuracy", "mistake", "blunder") for grade in grades)
    assert page.count("<figure>") == 2 * mistakes > 0
    assert "<script" not in page and "http" not in page.replace("http://www.w3.org/2000/svg", "")


@pytest.mark.parametrize("command", ["analyse", "review"])
def test_seconds_has_each_turn_searched(run, analyse, tmp_path, command):
    analyse(GAME)
    options = "--lexicon", tmp_path / "club.txt", "--seconds", "0,01", "--json"
    first = json.loads(run(command, tmp_path / "a.gcg", *options)[1].splitlines()[0])
    assert first["best"].endswith("JOUER") and first["grade"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--seconds 0", "above 0"), ("a.gcg -o a.html", "one game"), ("-o a.gcg", ".html")],
)
def test_what_review_cannot_do_is_refused(run, analyse, tmp_path, monkeypatch, options, cause):
    analyse(GAME)
    monkeypatch.chdir(tmp_path)
    status, _, err = run("review", "a.gcg", *options.split())
    assert (status, cause in err) == (2, True)


def test_the_card_game_and_junior_offer_only_the_levels_that_differ(run, tmp_path):
    options = "--game", "junior", "--against", "7", "--save", tmp_path / "a.json"
    status, _, err = run("play", *options)
    assert (status, "levels 1 to 6" in err) == (2, True)


def test_a_review_marks_a_word_that_the_list_lacks_and_names_the_list(run, tmp_path):
    (path := tmp_path / "game.gcg").write_text("#lexicon FRA24\n>a: EJKORUW 8D JOUEK +58 58\n")
    out = run("review", path, "-o", page := tmp_path / "page.html")[1]
    assert all("H4 JOUEK*" in x and "not in french-1" in x for x in (out, page.read_text("utf-8")))
    assert "Judged by equity" in page.read_text("utf-8")
