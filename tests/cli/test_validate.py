import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest

import chevalet

from ..records.samples import MISCOUNTED, SOUND, edited, game


@pytest.fixture(autouse=True)
def season(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "season" / ".git").mkdir(parents=True)
    files = {"a.gcg": SOUND, "b.GCG": MISCOUNTED, "photo.png": "", ".git/c.gcg": "", "~$d.xlsx": ""}
    for name, text in files.items():
        (tmp_path / "season" / name).write_text(text, "utf-8")


def statuses(out):
    return [(data["file"], data["status"]) for data in map(json.loads, out.splitlines())]


def test_a_finding_reads_like_a_compilers(run):
    status, out, _ = run("validate", "season")
    assert status == 1
    assert out.splitlines() == [
        "season/a.gcg: valid, 378 | 375",
        "season/b.GCG:21: error: The play scores 24, not 20: "
        "MUSLI (2+1+1+1+1)×2 = 12; DEFENDU 2+1+4+1+1+2+1 = 12; total 24. [wrong-score]",
        "    >north: ILLLMSU 13K MUSLI +20 305",
        "season/b.GCG:29: note: The correction changes the winner: "
        "North on top with scores of 378, 375, not 374, 375. [winner-changes]",
        "season/b.GCG: invalid, recorded 374 | 375, computed 378 | 375",
        "2 files: 1 valid, 1 invalid, 0 unreadable. Words were not checked: give --lexicon.",
    ]


def test_messages_can_be_french(run):
    out = run("validate", "season", "--lang", "fr", "--lexicon", "french")[1]
    assert "season/b.GCG:21: erreur: Le coup vaut 24, et non 20" in out
    assert out.endswith("2 fichiers : 1 valide, 1 invalide, 0 illisible.\n")


def test_one_unreadable_file_does_not_stop_the_rest(run, tmp_path):
    (tmp_path / "empty").mkdir()
    names = ["missing.gcg", "season/photo.png", "empty", "season/a.gcg"]
    status, out, err = run("validate", "--json", *names)
    assert (status, err) == (2, "")
    assert statuses(out) == list(zip(names, ["unreadable"] * 3 + ["valid"], strict=True))
    codes = [json.loads(line)["findings"][0]["code"] for line in out.splitlines()[:3]]
    assert codes == ["cannot-open", "not-a-record", "empty-folder"]


def test_standard_input_is_a_dash(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SOUND.encode("utf-16"))))
    status, out, _ = run("validate", "-", "--json")
    assert (status, statuses(out)) == (0, [("-", "valid")])


def test_rules_and_tiles_can_be_named(run):
    assert run("validate", "season/a.gcg", "--rules", "FISF")[0] == 0
    assert run("validate", "season/a.gcg", "--rules", "joker")[0] == 0
    assert run("validate", "season/a.gcg", "--tiles", "english")[0] == 1
    assert (
        "[wrong-count]"
        in run("validate", "season/a.gcg", "--rules", "wespa", "--tiles", "french")[1]
    )


def test_several_jobs_print_what_one_does(run):
    names = ["season", "missing.gcg"] * 3
    assert run("validate", *names, "--jobs", 2) == run("validate", *names)


def test_csv_has_a_row_for_each_finding_and_keeps_names_as_text(run, tmp_path):
    (tmp_path / "=x.gcg").write_text(game(">a: -- -3 -3").replace("North", "=1+1"), "utf-8")
    rows = list(csv.DictReader(io.StringIO(run("validate", "--csv", "season", "=x.gcg")[1])))
    assert [(x["status"], x["line"], x["computed"]) for x in rows[:3]] == [
        ("valid", "", ""),
        ("invalid", "21", "24"),
        ("invalid", "29", ""),
    ]
    assert (rows[3]["file"], rows[3]["message"][:5]) == ("'=x.gcg", "'=1+1")


def test_an_escape_code_does_not_reach_the_terminal(run, tmp_path):
    text = edited(MISCOUNTED, "north North", "north \x1b[31mAnne").replace(
        "+20 305", "+20 305 \x1b]0;"
    )
    (tmp_path / "\x1b.gcg").write_text(text, "utf-8")
    out = run("validate", "\x1b.gcg")[1]
    assert ("\x1b" in out, "\\x1b[31mAnne" in out) == (False, True)


def test_the_result_can_be_saved_but_not_over_a_record(run, tmp_path):
    status, out, err = run("validate", "season", "--csv", "--output", "out.csv")
    assert (status, out, err[:7]) == (1, "", "2 files")
    assert (tmp_path / "out.csv").read_text("utf-8").startswith("\ufefffile,status")
    status, _, err = run("validate", "season", "--output", "season/a.gcg")
    assert (status, "would be lost" in err) == (2, True)
    assert (tmp_path / "season" / "a.gcg").read_text("utf-8") == SOUND


@pytest.mark.bulk
@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("status", [130, 141])
def test_ctrl_c_and_a_closed_pipe_end_without_a_traceback(status, jobs):
    source = os.path.dirname(os.path.dirname(chevalet.__file__))
    with subprocess.Popen(
        [sys.executable, "-m", "chevalet", "validate", "--jobs", jobs, *["season"] * 5000],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": source},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        process.stdout.readline()
        if status == 130:
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)
