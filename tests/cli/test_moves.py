import json

import pytest

EMPTY = "/".join(["15"] * 15)
JOUER = "/".join(["15"] * 7 + ["3JOUER7"] + ["15"] * 7)


@pytest.fixture
def moves(run, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("JOUER\nJOUERA\nSEMAINE\nOCHO\n")
    return lambda *argv: run("moves", "--lexicon", words, *argv)


def test_equal_scores_share_a_rank(moves):
    assert moves("--rack", "jouerk", "--limit", 3) == (
        0,
        "Rank  Play      Score  Leave\n"
        "   1  H4 JOUER     40  K\n"
        "   1  8D JOUER     40  K\n"
        "   3  H8 JOUER     26  K\n"
        "Plays shown: 3 of 10.\n",
        "",
    )


@pytest.mark.parametrize(
    "argv",
    [
        [f"{JOUER} AW/ 40/0 0"],
        [f"{JOUER} K/ 40/0 0", "--rack", "AW"],
        [JOUER, "--rack", "AW"],
        ["--rack", "AW", "--after", "H4 JOUER"],
    ],
)
def test_a_position_is_a_cgp_its_rows_or_some_plays(moves, argv):
    _, out, _ = moves(*argv, "--json")
    assert json.loads(out) == {"rank": 1, "play": "H4 JOUERA", "score": 13, "leave": "W"}


def test_a_file_saved_on_windows_is_read_and_answered_in_french(moves, tmp_path):
    path = tmp_path / "position.cgp"
    path.write_bytes(f"{JOUER} A/ 40/0 0\r\n".encode("utf-16"))
    _, out, _ = moves("--file", path, "--notation", "gcg", "--lang", "fr")
    assert out.splitlines()[1:] == ["   1  8D JOUERA     13", "Coups affichés : 1 sur 1."]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_may_hold_a_grid(moves, tmp_path, newline):
    path = tmp_path / "grid.txt"
    rows = ["." * 15] * 7
    path.write_text("\n".join([*rows, "...JOUER.......", *rows]), "ascii", newline=newline)
    assert "H4 JOUERA     13" in moves("--file", path, "--rack", "A")[1]


def test_the_bonus_is_that_of_the_cgp_unless_rules_are_named(moves):
    line = f"{EMPTY} SEMAINE/ 0/0 0 bb 35;"
    assert "H2 SEMAINE     55" in moves(line)[1]
    assert "H2 SEMAINE     70" in moves(line, "--rules", "fisf")[1]


def test_ten_plays_are_shown_unless_all_are_asked_for(moves):
    assert moves("--rack", "SEMAINE")[1].endswith("10 of 14.\n")
    assert moves("--rack", "SEMAINE", "--all")[1].endswith("14 of 14.\n")


def test_the_cgp_names_the_tiles(moves):
    assert "O[CH]O" in moves(f"{EMPTY} [CH]OO/ 0/0 0 ld spanish;")[1]


def test_no_play_and_a_tile_too_many_are_both_said(moves):
    status, out, err = moves(JOUER, "--rack", "J")
    assert (status, out) == (1, "")
    assert "no J left" in err
    assert "No play" in err


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([], "--rack"),
        ([f"{JOUER} /AE 0/0 0"], "--rack"),
        (["--rack", "AEINRSTU"], "8 tiles"),
        (["--rack", "A3"], "3"),
        (["15/15", "--rack", "A"], "15"),
        (["not a position"], "15 rows of 15 squares"),
        (["15/15 or so"], "not a position"),
        ([JOUER, "--file", "-"], "--file"),
        (["--file", "absent.cgp"], "absent.cgp"),
        (["--rack", "A", "--after", "A1 JOUER"], "H8"),
    ],
)
def test_bad_input_names_its_cause(moves, argv, cause):
    status, out, err = moves(*argv)
    assert (status, out) == (2, "")
    assert cause in err.splitlines()[-1]
