import hashlib
import os
import subprocess
import sys

import pytest

import chevalet
from chevalet.cli import COMMANDS
from chevalet.cli.commands import selfplay


def test_the_version_says_whether_the_compiled_modules_are_in_use(run):
    status, out, _ = run("--version")
    assert (status, out.startswith(f"chevalet {chevalet.__version__} (")) == (0, True)
    assert ("interpreted" in out) != chevalet.COMPILED


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(run, command):
    status, out, _ = run(command, "--help")
    assert (status, out.startswith(f"usage: chevalet {command}")) == (0, True)


def test_a_game_of_self_play_is_saved_and_validates(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("LA\nLE\nES\nET\nTE\nSE\nAS\nAI\nON\nNE\n")
    options = "--lexicon", words, "--rules", "box"
    status, out, _ = run(
        "selfplay", "--seed", 3, "--players", 3, "--gcg", tmp_path / "a.gcg", *options
    )
    assert (status, out.count("final count")) == (0, 3)
    assert run("validate", tmp_path / "a.gcg", *options)[0] == 0


@pytest.mark.bulk
def test_a_seed_gives_the_same_game_on_every_python(run):
    out = run("selfplay", "--seed", 7)[1]
    assert hashlib.sha256(out.encode()).hexdigest()[:16] == "1466a719aa2139de"


def test_selfplay_plays_cards_and_junior(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("LA\nLE\nES\nET\nTE\nSE\nAS\nAI\nON\nNE\n")
    status, out, _ = run("selfplay", "--game", "cards", "--players", 6, "--lexicon", words)
    assert (status, out.count("final count")) == (0, 6)
    (grid := tmp_path / "grid.txt").write_text(
        "CROCODILE\nH.U.....C\nA.R.....O\nT.S.....L\n........E"
    )
    status, out, _ = run("selfplay", "--game", "junior", "--grid", grid)
    assert (status, " A  C  R  O  C  O  D  I  L  E" in out) == (0, True)
    assert sum(map(int, out.rpartition(":")[2].split("-"))) == 4


@pytest.mark.parametrize(
    "options", ["--game cards --gcg a", "--game junior --rules box", "--grid a"]
)
def test_an_option_of_another_game_is_refused(run, options):
    status, _, err = run("selfplay", *options.split())
    assert (status, "do not go together" in err) == (2, True)


def test_a_mistake_gets_one_line_and_status_2(run):
    assert run("selfplay", "--players", 9) == (
        2,
        "",
        "chevalet: players must be a whole number from 2 to 4, not 9.\n",
    )
    assert run("selfplay", "--tiles", "polish")[0] == 2
    assert (
        run("selfplay", "--lexicon", "no\x1bwhere")[2]
        == "chevalet: no\\x1bwhere: No such file or directory\n"
    )


def test_ctrl_c_ends_with_no_traceback(run, monkeypatch):
    def interrupt(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(selfplay, "run", interrupt)
    assert run("selfplay") == (130, "", "")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_closed_pipe_ends_with_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "chevalet", "word", "ZOO"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    "command",
    [
        "duplicate --lexicon {0} -o {0}",
        "selfplay --lexicon {0} --gcg {0}",
        "validate - --lexicon {0} --output {0}",
        "show {0} --svg {0}",
    ],
)
def test_no_command_writes_over_its_input(run, tmp_path, command):
    (path := tmp_path / "mine.txt").write_text("LA\nLE\n")
    status, _, err = run(*(part.format(path) for part in command.split()))
    assert (status, "would be lost" in err, path.read_text()) == (2, True, "LA\nLE\n")


def test_text_is_not_passed_off_as_a_workbook(run, tmp_path):
    status, _, err = run("duplicate", "-o", tmp_path / "evening.xlsx")
    assert (status, ".csv" in err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_workbook_that_cannot_be_read_is_not_passed_over(run, tmp_path):
    (tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    assert "old.xls: unreadable" in run("validate", tmp_path)[1]


def test_a_faulty_or_foreign_record_is_not_shown_or_analysed_in_silence(run, tmp_path):
    (path := tmp_path / "a.gcg").write_text("#lexicon CSW24\n>a: EHT 8G THE +13 13\n")
    assert "has errors" in run("show", path)[2]
    assert "english-1" in run("analyse", path)[1]
    path.write_text("#lexicon RD29\n>a: EHT 8G EHT +8 8\n")
    assert "language (german)" in run("analyse", path)[2]


def test_a_terminal_gets_a_progress_bar_and_a_pipe_does_not(run, tmp_path, monkeypatch):
    (path := tmp_path / "a.gcg").write_text(">a: EJORU 8D JOUER +40 40\n")
    _, verdicts, err = run("validate", path, path)
    assert err == ""
    for stream in sys.stdout, sys.stderr:
        monkeypatch.setattr(stream, "isatty", lambda: True)
    _, out, err = run("validate", path, path)
    assert (out, "0/2" in err) == (verdicts, True)
