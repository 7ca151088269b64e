import io
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from chevalet.club import ClassicTournament

ENTRIES = "Nom;Cote\nNord;1800\nSud;1650\nEst;1500\nOuest;\n"


@pytest.fixture
def typed(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("entries.csv").write_text(ENTRIES)

    def typed(lines, *options, command="direct"):
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines.replace("; ", "\n") + "\n"))
        status, out, err = run(command, "t.json", *options)
        return status, out + err

    return typed


def saved():
    return ClassicTournament.from_json(Path("t.json").read_bytes())


def test_results_go_by_table_or_by_name_and_a_past_round_is_corrected(typed):
    lines = "pair; 1 400-300; es 350 Sud 360; pair; round 1 2 300 350; forfeit Nord; standings"
    status, out = typed(lines, "--players", "entries.csv")
    assert (status, "That replaces 360 – 350." in out) == (0, True)
    assert [x.scores for x in saved().pairings(1)] == [(400, 300), (300, 350)]
    assert saved().pairings(2)[0].forfeits == ("Nord",)


def test_a_dash_that_may_be_a_minus_is_refused(typed):
    _, out = typed("pair; 1 412 -20; 2 400 - 300", "--players", "entries.csv")
    assert "may be 20 or -20" in out
    assert [x.scores for x in saved().pairings(1)] == [None, (400, 300)]
    typed("1 412 / -20")
    assert saved().pairings(1)[0].scores == (412, -20)


def test_undo_outlasts_a_restart_and_a_faulty_line_changes_nothing(typed):
    typed("player Nord 1800; player Sud; pair", "--rounds", 3)
    before = saved()
    typed("1 400 300; loser nord; player Est; withdraw Sud; rename Est / Ouest")
    assert saved().pairings(1)[0].loser == "Nord"
    out = typed(
        "Nord 1 Ouest 2; 9 1 2; Zut 1 Nord 2; round 4; pair lottery; hello; " + "undo; " * 5
    )[1]
    assert saved() == before
    for cause in ("does not meet", "no table 9", "called “Zut”", "not paired", "swiss,", "neither"):
        assert cause in out


def test_a_mistyped_rating_or_score_is_refused_and_a_spaced_rating_is_read(typed):
    out = typed("player Nord 15OO; player Sud 1 500; player Table 12; pair; 1 4000 350")[1]
    assert [(x.name, x.rating) for x in saved().entrants] == [("Sud", 1500), ("Table 12", None)]
    assert "not a rating" in out and "1999" in out and not saved().pairings(1)[0].is_settled


def test_exports_and_printouts_replace_nothing_and_a_file_starts_a_tournament(typed, run):
    lines = "pair; 1 400 300; 2 1 2; export a.tou; export a.t; print slips; print standings a.csv"
    typed(f"{lines}; print pairings entries.csv; export t.json", "--players", "entries.csv")
    assert Path("entries.csv").read_text() == ENTRIES and Path("t-slips-1.html").exists()
    standings = saved().standings()
    for name in ("a.t", "a.tou"):
        Path("t.json").unlink()
        assert typed("", "--from", name, "--system", "fisf")[0] == 0
        assert saved().standings() == standings


@pytest.mark.parametrize("options", [["--rounds", 9], ["--system", "wins"], ["--from", "a.t"]])
def test_an_option_that_a_save_would_ignore_is_refused(typed, options):
    typed("", "--players", "entries.csv")
    assert (typed("", "--players", "entries.csv")[0], typed("", *options)[0]) == (0, 2)


def test_a_file_that_is_no_tournament_is_left_as_it_is(typed):
    Path("t.json").write_text('{"format":"chevalet/classic-tournament","version":1,"sys')
    status, out = typed("player Nord")
    assert (status, "JSON" in out, Path("t.json").read_text()[-4:]) == (2, True, '"sys')


def test_the_screen_follows_each_entry_in_a_browser(typed, open_page):
    typed("screen; pair", "--players", "entries.csv")
    page = open_page(Path("t-screen.html").resolve().as_uri())
    assert "Round 1" in page.inner_text("body")
    typed("screen; 1 412 388")
    page.get_by_text("412 – 388").wait_for()


def test_the_screen_of_a_duplicate_evening_tells_nothing_before_the_top(typed):
    options = "--lexicon", "french", "--players", "Nord", "Sud"
    typed("screen; draw EJORUKW; 1 H4 JOKER 58; tops", *options, command="arbitrate")
    before = Path("t-screen.html").read_text("utf-8")
    assert "EJKORUW" in before and "JOKER" not in before and ">58<" not in before
    typed("screen; top", "--lexicon", "french", command="arbitrate")
    assert "JOKER, 58 points" in Path("t-screen.html").read_text("utf-8")


@pytest.mark.bulk
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_loses_no_entry_that_was_answered(typed):
    typed("pair", "--players", "entries.csv")
    line = [sys.executable, "-u", "-m", "chevalet", "direct", "t.json", "--lang", "en"]
    with subprocess.Popen(
        line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        process.stdin.write("".join(f"1 {score} 0\n" for score in range(1, 900)))
        process.stdin.flush()
        next(x for x in process.stdout if "Ouest, 20 – 0" in x)
        process.send_signal(signal.SIGKILL)
    assert saved().pairings(1)[0].scores[0] >= 20
    assert len(json.loads(Path("t.json").read_bytes())["undo"]) > 20
