import builtins

import pytest

from chevalet import Challenged, GameState, Lexicon, Played
from chevalet.cards import CardGame
from chevalet.junior import JuniorGame

WORDS = "LA LE ES ET TE SE AS AI ON NE EU OU UN RE RA IL EN FEE RIRE"


@pytest.fixture
def play(run, tmp_path, monkeypatch):
    """Run the command in an empty folder. The lines are typed, and an exception is raised."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))

    def play(options, *lines, lexicon="words.txt"):
        typed = iter([*lines, EOFError])

        def answer(prompt):
            print(prompt)
            if isinstance(line := next(typed), str):
                return line
            raise line

        monkeypatch.setattr(builtins, "input", answer)
        return run("play", "--lexicon", lexicon, *options.split())

    return play


def saved(name="game-1.json", kind=GameState):
    with open(name, "rb") as file:
        return kind.from_json(file.read(), Lexicon.load("words.txt"))


# With this seed the second player starts, with AEEEFIR.
TWO = "--seed 7 --players North South"


@pytest.mark.parametrize(
    ("game", "kind"), [("classic", GameState), ("cards", CardGame), ("junior", JuniorGame)]
)
@pytest.mark.parametrize("level", ["level-1", pytest.param("6", marks=pytest.mark.bulk)])
def test_a_scripted_player_finishes_each_game(play, game, kind, level):
    lines = ["hint", "1", *["1" if game == "junior" else "pass"] * 300]
    status, out, err = play(f"--game {game} --against {level} --seed 1", *lines)
    assert (status, err, "\n1. " in out) == (0, "", True)
    assert saved(kind=kind).outcome.reason in ("out", "blockage", "covered")
    assert ("wins with" in out or "tie with" in out) and "To go on" not in out


@pytest.mark.bulk
@pytest.mark.parametrize("game", ["classic", "cards"])
def test_a_game_with_the_bundled_list_is_played_to_the_last_tile(play, game):
    out = play(f"--game {game} --seed 2 --lang fr", *["1"] * 100, lexicon="french")[1]
    assert "a tout posé." in out and "Partie enregistrée dans partie-1.json." in out


def test_a_mistyped_move_is_explained_and_asked_again(play):
    out = play(TWO, "H8", "", "H8 ZZ", "A1 FEE", "H8 FAE", "9", "pass it", "h8 fee")[1]
    for explanation in ("is not a move", "Z", "H8", "FAE", "no hint 9"):
        assert explanation in out
    assert (out.count("South> "), "South plays H8 FEE for 12 points." in out) == (8, True)
    assert saved().scores == (0, 12)


@pytest.mark.parametrize(("end", "status"), [(EOFError, 0), (KeyboardInterrupt, 130), ("q", 0)])
def test_no_way_of_leaving_loses_the_game(play, end, status):
    found, out, err = play(TWO, "H8 FEE", end)
    assert (found, err) == (status, "")
    assert "To go on: chevalet play --resume game-1.json --lexicon words.txt" in out
    play("--resume game-1.json", "pass")
    assert (saved().scores, len(saved().history)) == ((0, 12), 2)


@pytest.mark.parametrize(("game", "kind"), [("cards", CardGame), ("junior", JuniorGame)])
def test_a_save_tells_its_game_and_its_bots(play, game, kind):
    play(f"--game {game} --against level-2 --seed 1 --save a.json", "1")
    before = len(saved("a.json", kind).history)
    assert "level-2" in play("--resume a.json", "1")[1]
    assert len(saved("a.json", kind).history) == before + 2


def test_no_other_game_is_written_over(play):
    play(TWO, "H8 FEE")
    first = saved()
    out = play(TWO, "save game-1.json", "save no/such/folder", "save Other one.json", "pass")[1]
    assert "already exists" in out and "no/such/folder" in out
    assert (len(saved("game-2.json").history), len(saved("Other one.json").history)) == (0, 1)
    status, _, err = play("--save game-1.json")
    assert (status, "already exists" in err, saved()) == (2, True, first)


def test_undo_takes_back_the_bots_reply_too(play):
    play("--seed 7 --against level-7")
    start = saved()
    out = play("--resume game-1.json", "1", "undo", "undo")[1]
    assert (saved(), "taken back" in out, "nothing to undo" in out) == (start, True, True)


def test_words_are_challenged_under_the_rules_that_allow_it(play):
    play(f"{TWO} --rules fisf", "H8 FAE", "contester")
    assert (saved().scores, saved().history[1]) == ((0, 0), Challenged(0, ("FAE",), ("FAE",)))
    assert "dictionary is open" in play("--game junior --seed 1", "challenge")[1]


def test_a_player_resigns_and_the_others_stop(play):
    out = play("--players 3 --seed 7", "resign", "stop")[1]
    assert "leaves the game" in out
    assert saved().outcome.reason == "stop"


def test_the_commands_that_only_print(play):
    out = play(
        f"{TWO} --notation gcg --lang fr", "aide", "reste", "grille", "enregistrer", "8H FEE"
    )[1]
    assert "8D JOUER" in out and "Z×1" in out and "South joue 8H FEE" in out
    assert isinstance(saved("partie-1.json").history[0], Played)


def test_a_name_cannot_drive_the_terminal(play):
    out = play("--players \x1b[2JNorth South --seed 7", "pass", "resign")[1]
    assert "\x1b" not in out


def test_a_rack_is_hidden_until_its_owner_has_the_screen(play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    before, after = play(TWO, "")[1].split("Press Enter when only South can see the screen.")
    assert ("A E E E F I R" in before, "A E E E F I R" in after) == (False, True)


@pytest.mark.parametrize(
    "options",
    ["--against level-9", "--players 0 --against 1 2", "--players 5", "--resume words.txt"],
)
def test_what_makes_no_game_is_refused(play, options, tmp_path):
    status, _, err = play(options)
    assert (status, bool(err), list(tmp_path.glob("*.json"))) == (2, True, [])


@pytest.mark.parametrize("option", ["--rules naspa", "--tiles english", "--lexicon english"])
def test_an_english_game_needs_one_option_and_resumes_with_none(
    typing, tmp_path, monkeypatch, option
):
    monkeypatch.chdir(tmp_path)
    assert typing("hint; 1; quit", "play", "--seed", 1, *option.split())[0] == 0
    game = GameState.from_json((tmp_path / "game-1.json").read_bytes(), Lexicon.english())
    assert (game.rules.tile_set.name, min(game.scores) > 0) == ("english", True)
    status, _, err = typing("quit", "play", "--resume", "game-1.json")
    assert (status, err) == (0, "")
