"""A save opens whatever became of its list, in every command, and loses nothing typed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from chevalet import GameState, Lexicon, Rules, records
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import Tournament
from chevalet.junior import JuniorGame
from tests.cli.test_arbitrate import START, TWO_MOVES, saved
from tests.duplicate.support import WORDS
from tests.support import dealt
from tests.test_samples import SAMPLES

JOKER = f"{START}; 1 H4 JOKER 58; 2 H8 JEU 20; top"


def totals(out):
    """Return each name and total of the last ranking printed."""
    rows = out.rpartition("Warnings")[2].split("\n\n")[0].splitlines()[1:]
    return {row.split()[1]: int(row.split()[2]) for row in rows}


@pytest.mark.parametrize("command", ["arbitrate new.json --players A", "mark sheet.txt slips.csv"])
def test_marking_needs_a_list_to_be_named(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    status, _, err = run(*command.split())
    assert (status, "--lexicon french" in err, list(tmp_path.iterdir())) == (2, True, [])


def test_the_arbiters_word_holds_for_the_whole_evening(arbitrate):
    out = arbitrate(f"{JOKER}; accept joker; refuse JEU")
    assert "Game 1, move 1, from 0 to 58: 1 North, H4 JOKER 58 – Correct" in out
    assert "At move 1, H4 JOKER would make more: 58." in out
    out = arbitrate("new; draw EJORUKW; 2 H8 JEU 20; top; ranking")
    assert ("Top: H4 JOKER" in out, totals(out)) == (True, {"North": 58, "South": 0})


def test_an_evening_opens_with_its_marks_and_can_move_to_another_list(arbitrate):
    arbitrate(JOKER)
    before = Path("save.json").read_bytes()
    (WORDS | Lexicon.from_words(["JOKER"])).save("club.lexicon")
    out = arbitrate("ranking")
    assert ("from 0 to 58: 1 North" in out, totals(out)) == (True, {"South": 20, "North": 0})
    assert Path("save.json").read_bytes() == before
    assert totals(arbitrate("player East; ranking"))["North"] == 0
    out = arbitrate("lexicon; ranking")
    assert (out.count("from 0 to 58"), totals(out)["North"]) == (2, 58)
    assert "from 0 to 58" not in arbitrate("")
    assert totals(arbitrate("undo; ranking"))["North"] == 0


def test_with_no_list_at_all_it_can_still_be_looked_at(arbitrate, run, monkeypatch):
    arbitrate(JOKER)
    before = Path("save.json").read_bytes()
    monkeypatch.delenv("CHEVALET_LEXICON")
    out = arbitrate("account 1; board; tops; penalty 1; undo; ranking")
    assert (out.count("name that list or another"), totals(out)["South"]) == (4, 20)
    assert ("Not in the lexicon: JOKER" in out, Path("save.json").read_bytes()) == (True, before)
    assert totals(run("convert", "save.json", "--to", "text")[1]) == {"South": 20, "North": 0}


@pytest.mark.bulk
def test_an_evening_of_0_2_0_moves_from_the_bundled_list(arbitrate, run):
    Path("save.json").write_bytes((SAMPLES / "duplicate.json").read_bytes())
    stored = {"Est": 575, "Nord": 102, "Sud": 102}
    assert totals(arbitrate("ranking")) == stored
    assert totals(arbitrate("lexicon; ranking")) == stored | {"Sud": 70}
    assert totals(arbitrate("undo; move 2 revoke 2; ranking")) == stored | {"Nord": 70}


def test_one_of_0_2_0_needs_its_own_list_for_its_marks_alone(club, run, monkeypatch):
    save = SAMPLES / "tournament.json"
    assert totals(run("convert", save, "--to", "text")[1])["Zoé"] == 40
    monkeypatch.delenv("CHEVALET_LEXICON")
    assert "Open it once with" in run("convert", save, "--to", "text")[2]
    assert "J  O  U  E  R" in run("show", save)[1]


@pytest.mark.parametrize(
    "line", ["remove 2", "back", "erase 1", "new", "rename 1 West", "table 1 9", "accept JOKER"]
)
def test_any_entry_can_be_undone_after_a_restart(arbitrate, line):
    arbitrate(TWO_MOVES)
    before = saved()
    arbitrate(line)
    assert saved() != before
    assert f"Taken back: {line}" in arbitrate("undo")
    assert saved() == before
    arbitrate("; ".join(["undo"] * 8))
    assert (saved()[0].players, saved()[0].draw) == (("North",), None)


@pytest.mark.parametrize("damage", [3, {"undo": [{}]}, "edits"])
def test_a_damaged_list_of_entries_is_named(arbitrate, typing, damage):
    arbitrate(START)
    save = json.loads(Path("save.json").read_text())
    if damage == "edits":
        save["evening"]["undo"][-1]["edits"] = [[["games", 7, "draw"], None]]
    Path("save.json").write_text(
        json.dumps(save if damage == "edits" else save | {"evening": damage})
    )
    assert "saved evening" in "".join(typing("undo", "arbitrate", "save.json")[1:])


def test_a_verdict_stays_with_its_slip_and_is_said_to_go_with_it(arbitrate):
    out = arbitrate(f"{START}; 1 H4 JOKER 58; verdict 1 juste; 1 H4 JOKER 58; verdict 1 juste 580")
    assert (out.count("Correct: 58 points"), "at most 58" in out) == (2, True)
    assert "verdict on table 1 goes with that slip" in arbitrate("1 H8 JEU 20")


@pytest.mark.parametrize("option", ["--formula joker", "--players North East", "--tiles english"])
def test_an_option_that_the_save_contradicts_is_refused(arbitrate, run, option):
    same = ["--players", "North", "--formula", "normal", "--tiles", "french"]
    arbitrate("player South; rename 1 West; draw EJORUKW", *same)
    assert "2 players" in arbitrate("", *same)
    status, _, err = run("arbitrate", "save.json", *option.split())
    assert (status, option.split()[0] in err) == (2, True)


@pytest.mark.parametrize("option", ["--players 3", "--against 2", "--rules box", "--seed 2"])
def test_so_it_is_when_a_game_is_resumed(club, typing, option):
    options = ["--players", "A", "B", "--seed", "1"]
    typing("", "play", *options, "--save", "a.json")
    assert typing("", "play", *options, "--resume", "a.json")[0] == 0
    status, _, err = typing("", "play", "--resume", "a.json", *option.split())
    assert (status, option.split()[0] in err) == (2, True)


def test_a_game_goes_on_with_another_list_that_holds_its_words(club, typing, monkeypatch):
    game = dealt("JOUERKW", "", rules=records.read_cgp_rules("15/" * 14 + "15 / 0/0 0 cr void;"))
    Path("a.json").write_text(game.apply("H4 JOUER").to_json())
    assert "goes on with club" in typing("pass", "play", "--resume", "a.json")[1]
    assert GameState.from_json(Path("a.json").read_bytes(), WORDS).scores == (40, 0)
    Path("few.txt").write_text("LA\nLE\n")
    assert "JOUER" in typing("", "play", "--resume", "a.json", "--lexicon", "few.txt")[2]
    monkeypatch.delenv("CHEVALET_LEXICON")
    assert "“club”" in typing("", "play", "--resume", "a.json")[2]


class Arbiter:
    """A command in another process, which is typed to one line at a time."""

    def __init__(self, *options):
        command = [sys.executable, "-u", "-m", "chevalet", "arbitrate", "save.json", *options]
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        self.process = subprocess.Popen(
            command, **pipes, stderr=subprocess.STDOUT, encoding="utf-8"
        )

    def type(self, lines):
        print(*lines.split("; "), "# done", sep="\n", file=self.process.stdin, flush=True)
        answers = iter(self.process.stdout.readline, "")
        return "".join(iter(lambda: "" if "# done" in (x := next(answers)) else x, ""))

    def kill(self):
        self.process.kill()
        self.process.communicate()


def test_looking_changes_nothing_and_two_writers_lose_nothing(arbitrate):
    first = Arbiter()
    first.type(START)
    before = Path("save.json").stat()
    arbitrate("ranking; slips; board; save")
    assert Path("save.json").stat()[1:2] == before[1:2]
    assert "save" not in first.type("1 H4 JOUER 40")
    arbitrate("2 H8 JEU 20")
    assert "saved in save-2.json" in first.type("top")
    first.kill()
    (other,) = Tournament.from_json(Path("save-2.json").read_bytes(), WORDS).games
    assert (other.scores, str(saved()[0].slips[1])) == ((40, 0), "H8 JEU 20")


@pytest.mark.bulk
def test_an_evening_in_french_survives_a_kill_and_moves_to_another_list(
    lexicon, typing, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    options = ["--lexicon", "french", "--lang", "fr", "--players", "Nord", "Sud"]
    arbiter = Arbiter(*options)
    out = arbiter.type("tirage AILNOQX; 1 H8 QIN 20; 2 H8 OLA 6; accepter QIN; top")
    assert "1 Nord, H8 QIN 20 – Zéro. Absent du lexique : QIN." in out
    assert "Partie 1, coup 1, de 0 à 20 : 1 Nord, H8 QIN 20 – Juste : 20 points." in out
    arbiter.type("retirer 2")
    arbiter.kill()

    rest = "; ".join(["annuler", *["tirage; top"] * 40, "classement"])
    out = typing(rest, "arbitrate", "save.json", *options)[1]
    assert ("La partie est terminée" in out, "Annulé : retirer 2" in out) == (True, True)
    (game,) = Tournament.from_json(Path("save.json").read_bytes(), lexicon).games
    assert (game.scores, game.outcome is not None) == ((20, 0), True)

    (official := lexicon | Lexicon.from_words(["OLA"])).save("ods.lexicon")
    out = typing("lexique", "arbitrate", "save.json", "--lexicon", "ods.lexicon", "--lang", "fr")[1]
    assert out.count("Partie 1, coup 1, de 0 à 6 : 2 Sud, H8 OLA 6 – Juste : 6 points.") == 2
    assert Tournament.from_json(Path("save.json").read_bytes(), official).games[0].scores == (20, 6)


def test_every_command_opens_a_game_that_play_saved(club, typing, run):
    Path("a.json").write_text(
        GameState.new(Rules(), WORDS, seed=1, first=0, racks=["JOUERKW", "AS"]).to_json()
    )
    typing("H4 JOUER; enregistrer x.gcg", "play", "--resume", "a.json")
    game = GameState.from_json(Path("a.json").read_bytes(), Lexicon.load("club.lexicon"))
    move = str(game.history[0].move)
    assert records.validate(records.read(Path("x.gcg").read_bytes())).computed_scores == game.scores
    assert Path("x.gcg").read_text().startswith("#character-encoding")
    assert move in run("analyse", "a.json")[1]
    assert run("convert", "a.json", "--to", "gcg")[1] == records.write(game)
    assert "a.json: valid, unfinished" in run("validate", "a.json")[1]
    assert run("show", "a.json")[1] == run("show", "a.json", "--turn", 1)[1] == f"{game}\n"
    assert str(game.best_play()) in run("moves", "--file", "a.json")[1]


@pytest.mark.parametrize("game", [CardGame.new(CardRules(), WORDS, seed=1), JuniorGame.new(seed=1)])
def test_the_other_games_are_drawn_and_told_why_they_have_no_record(club, run, game):
    Path("a.json").write_text(game.apply(game.best_play() or "pass").to_json())
    assert "Player 1: 0" in run("show", "a.json", "--turn", 0)[1]
    for command in ("convert a.json --to gcg", "analyse a.json", "moves --file a.json"):
        assert "no record format" in run(*command.split())[2]


def test_every_command_opens_an_evening(arbitrate, run, typing):
    arbitrate(TWO_MOVES)
    Path("slips.csv").write_text("1;West;JOUER;H4;40\n")
    assert totals(run("mark", "save.json", "slips.csv")[1]) == {"West": 40}
    arbitrate("new; draw AEEIMNS; top; draw AELSTVW")
    assert run("validate", "save.json")[1].count(": valid, unfinished") == 2
    assert "S  E  M  A  I  N  E" in run("show", "save.json")[1]
    assert "SEMAINE" in run("convert", "save.json", "--to", "cgp")[1]
    assert "SALE" in run("moves", "--file", "save.json", "--all")[1]
    assert "Move 1: AEEIMNS" in typing("", "duplicate", "save.json", "--train")[1]
    assert "2 games" in run("mark", "save.json", "slips.csv")[2]


@pytest.mark.parametrize(
    "command",
    [
        "selfplay --rules naspa --tiles TILES",
        "play --tiles TILES",
        "moves --tiles TILES --rack DECRETS",
        "match random random --tiles TILES",
        "duplicate --tiles TILES",
        "word --tiles TILES DECRET",
        "analyse TILES.gcg",
        "analyse TILES.gcg --bot equity",
    ],
)
@pytest.mark.parametrize(
    ("own", "tiles"), [("", "dutch"), ("french", "dutch"), ("ods9.txt", "english")]
)
def test_no_default_list_is_of_another_language(club, typing, monkeypatch, command, own, tiles):
    Path("english.gcg").write_text("#lexicon NWL23\n>a: AEHKTWO 8G THAW +20 20\n")
    Path("dutch.gcg").write_text("#lexicon DSW25\n>a: AEHKTWO 8G WAT +16 16\n")
    Path("ods9.txt").write_text("DECRET\n")
    monkeypatch.setenv("CHEVALET_LEXICON", own)
    status, out, err = typing("", *command.replace("TILES", tiles).split())
    assert (status, out, "language" in err) == (2, "", True)


@pytest.mark.parametrize(
    "command",
    [
        "moves --rules naspa --rack EHKOSWY",
        "word --tiles english --rack EHKOSWY",
        "analyse english.gcg",
    ],
)
@pytest.mark.parametrize("own", ["", "french"])
def test_english_takes_the_english_list(club, run, monkeypatch, command, own):
    Path("english.gcg").write_text("#lexicon NWL23\n>a: EHKOSWY 8G WHO +18 18\n")
    monkeypatch.setenv("CHEVALET_LEXICON", own)
    assert re.search("HOKEY|HOWKS|SHOWY", run(*command.split())[1])


@pytest.mark.parametrize(
    ("slip", "verdict"),
    [
        ("H4 JOUER 40", "Ce coup n'emploie aucune lettre du tirage."),
        ("H4 SALE 9", "Une autre lettre occupe déjà H4, H5, H6."),
        ("A1 SA 6", "Les lettres en A1, A2 ne sont pas raccordées à celles de la grille."),
        ("5F MOUFLAIT 9", "Une autre lettre occupe déjà H5."),
        ("I7 TETE 9", "Le tirage AEIKNSW ne permet pas I7 TETE : il y faudrait aussi E, T, T."),
    ],
)
def test_a_zero_is_a_verdict_and_no_advice(arbitrate, slip, verdict):
    assert f"Zéro. {verdict}\n" in arbitrate(f"{START}; top; draw +AEINS; 1 {slip}", "--lang", "fr")
