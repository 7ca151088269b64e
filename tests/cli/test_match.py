import json
import sys

import pytest

from chevalet import Lexicon, records
from chevalet.bots import EquityBot, RandomBot, play_match

WORDS = "AN AS DE EN ES ET IL LA LE NE ON OU RE SA SE SI TA TE UN"
MODULE = """
from chevalet.bots import TopScoreBot

print("loading")
NUMBER = 3
lazy = lambda view: view.best_play() or "pass"

def chatty(view):
    print("thinking")
    return lazy(view)

def broken(view):
    raise KeyError("oops\\x1b[2J")

def stubborn(view):
    return f"-{view.rack}"
"""


@pytest.fixture
def match(run, tmp_path, monkeypatch):
    """Run a short match from a folder that holds a word list and a module of bots."""
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))
    (tmp_path / "mine.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    yield lambda *argv: run("match", "--lexicon", "words.txt", "--games", 2, *argv)
    sys.modules.pop("mine", None)


def test_json_gives_the_first_bots_figures(match):
    status, out, err = match("equity", "random", "--games", 3, "--seed", 3, "--json")
    lexicon = Lexicon.from_words(WORDS.split())
    result = play_match(EquityBot(), RandomBot(seed=3), games=3, seed=3, lexicon=lexicon)
    found = json.loads(out)
    assert (status, err) == (0, "")
    assert (found["win_rate"], found["mean_spread"]) == (result.win_rate, result.mean_spread)
    assert found["mean_spread_interval"] == list(result.mean_spread_interval)


def test_a_bot_in_the_current_folder_plays_and_its_prints_stay_out_of_the_json(match):
    status, out, err = match("mine:chatty", "mine:TopScoreBot", "--json")
    assert status == 0
    assert (json.loads(out)["faults"], json.loads(out)["mean_spread_interval"]) == ([], [None] * 2)
    assert "loading" in err and "thinking" in err


def test_workers_find_the_same_module_and_give_the_same_result(match):
    argv = ("mine:lazy", "top-score", "--json")
    assert match(*argv, "--jobs", 2)[:2] == match(*argv)[:2]


def test_faults_are_listed_as_plain_text(match):
    status, out, _ = match("mine:broken", "monte-carlo", "--games", 1, "--lang", "fr")
    assert status == 0
    assert "mine:broken contre monte-carlo : victoires 0, nuls 0, défaites 1" in out
    assert "partie 1, perdue par mine:broken : Le robot a levé KeyError" in out
    assert "\x1b" not in out


def test_stalled_games_are_counted(match):
    status, out, _ = match("mine:stubborn", "mine:stubborn", "--games", 1)
    assert status == 0
    assert "win rate     50.0%" in out and "games stopped as stalled: 1" in out


def test_games_are_saved_and_never_overwritten(match, tmp_path):
    assert match("top-score", "top-score", "--save", "games")[0] == 0
    saved = {path.name: path.read_bytes() for path in (tmp_path / "games").iterdir()}
    assert sorted(saved) == ["game-1.gcg", "game-2.gcg"]
    assert records.validate(records.read(saved["game-2.gcg"])).status == "valid"
    status, _, err = match("random", "random", "--save", "games")
    assert (status, "already holds" in err) == (2, True)
    assert (tmp_path / "games" / "game-1.gcg").read_bytes() == saved["game-1.gcg"]


def test_leave_values_go_to_the_first_bot(match, tmp_path):
    (tmp_path / "hoard.csv").write_text("\n".join(f"{x},500" for x in "ADEILNORSTU?"))
    _, out, _ = match("equity", "equity", "--leaves", "hoard.csv", "--json")
    # The same bot on both sides would tie the pair exactly.
    assert json.loads(out)["mean_spread"] != 0
    status, _, err = match("random", "equity", "--leaves", "hoard.csv")
    assert (status, "takes no leave values" in err) == (2, True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("equty", "random, top-score, equity, learned, monte-carlo"),
        ("absent:bot", "No module named 'absent'"),
        ("mine:absent", "no attribute 'absent'"),
        ("mine:NUMBER", "type int"),
        (":", "cannot be loaded"),
    ],
)
def test_a_bot_that_cannot_be_found_is_named(match, name, words):
    status, out, err = match(name, "random")
    assert (status, out) == (2, "")
    assert words in err
