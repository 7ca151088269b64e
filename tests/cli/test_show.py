import sys

import pytest

GCG = "#player1 a A\n#player2 b B\n>a: EJKORUW 8D JOUER +40 40\n>b: AAAAAAS 8D .....A +13 13\n"
SHEET = "Tirage;Mot;Réf.;Points\nEJKORUW;JOUER;H4;40\nKW+AAESS;JOUERAS;H4;14\n"


@pytest.fixture
def show(run, tmp_path):
    def show(text, *options):
        (tmp_path / "game").write_text(text, encoding="utf-8")
        return run("show", tmp_path / "game", *options)

    return show


def test_a_record_is_shown_after_any_turn(show):
    assert "J  O  U  E  R  A" in show(GCG)[1]
    status, out, _ = show(GCG, "--turn", 1)
    assert (status, out.splitlines()[-2:]) == (0, ["A A A A A A S", "A: 40, B: 0"])
    assert "J  O  U  E  R  ." in out
    status, _, err = show(GCG, "--turn", 3)
    assert (status, "from 0 to 2" in err) == (2, True)


def test_sheets_and_positions_are_shown_too(show):
    assert "J  O  U  E  R  A  S" in show(SHEET)[1]
    assert show("15/" * 7 + "3JOUER7" + "/15" * 7 + " KW/ 0/40 0")[1].endswith("K W\n")
    assert show("nothing like a game")[0] == 2


def test_a_picture_is_written(show, tmp_path):
    assert show(GCG, "--svg", tmp_path / "board.svg") == (0, "", "")
    assert (tmp_path / "board.svg").read_text(encoding="utf-8").startswith("<svg ")
    status, _, err = show(GCG, "--svg", tmp_path / "nowhere" / "board.svg")
    assert (status, "board.svg" in err) == (2, True)


def test_colour_needs_a_terminal_and_honours_no_color(show, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b" not in show(GCG)[1]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b" in show(GCG)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in show(GCG)[1]
