import pytest

from chevalet import Lexicon, Square, presets, render
from chevalet.junior import Grid, JuniorGame, JuniorRules
from tests.support import WORDS, refused

DOTS = "CHAT\n...O\n.SOU\n...R\n"
ROWS = tuple(DOTS.split())


@pytest.mark.parametrize(
    "text",
    [
        DOTS,
        DOTS.lower(),
        DOTS.replace(".", "#"),
        DOTS.replace(".", " "),
        DOTS.replace("\n", "\r\n\r\n"),
        DOTS.replace("CHAT", "CHÂT").encode("cp1252"),
        DOTS.encode("utf-16"),
        "\n".join(" ".join(row) for row in ROWS),
        "\n".join(" ".join(row).replace(".", " ") for row in ROWS),
        "\n".join(f"    {row}" for row in ROWS).replace(".", " "),
        *("\n".join(map(sign.join, ROWS)).replace(".", "") for sign in ";,\t"),
        "Les mots de la semaine\n" + DOTS,
        "LES MOTS DU CP\n\n" + DOTS,
        "sep=,\n# Date: 2026\n" + "\n".join(map(",".join, ROWS)),
        "Animaux\n" + DOTS.replace(".", " "),
        "Semaine 12;;;\n;;;\n" + "\n".join(map(";".join, ROWS)).replace(".", ""),
    ],
)
def test_a_grid_reads_the_same_however_it_was_typed(text):
    grid = Grid.parse(text)
    assert (grid.rows, grid.words()) == (ROWS, ("CHAT", "SOU", "TOUR"))


def test_short_rows_end_in_empty_squares():
    assert Grid.parse("CHAT\n.I\n.E\n.R").rows == ("CHAT", ".I..", ".E..", ".R..")


def test_a_row_of_two_words_is_not_a_title():
    assert Grid.parse("LA TE\nA   T\nCHATS").words() == ("LA", "TE", "CHATS", "LAC", "ETS")


@pytest.mark.parametrize(
    ("text", "code", "square"),
    [
        ("CHAT\n....\n.A..", "grid-lone-letter", "C2"),
        ("LA..\n....\nCHAT", "grid-not-connected", "A1"),
        ("CHAT..\n....SE", "grid-not-connected", "B5"),
        ("CHAT\n..2.", "grid-not-a-letter", "B3"),
        ("CH?T", "grid-not-a-letter", "A3"),
        ("CŒUR", "grid-not-a-letter", "A2"),
    ],
)
def test_a_grid_that_is_no_crossword_is_refused_with_its_square(text, code, square):
    with refused(code, square) as caught:
        Grid.parse(text)
    assert caught.value.squares[0].name() == square


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "empty-grid"), ("..\n..", "empty-grid"), ("A" * 65, "bad-number"), (None, "bad-type")],
)
def test_other_text_is_refused(text, code):
    with refused(code):
        Grid.parse(text)


def test_a_huge_text_is_refused_unread():
    with refused("text-too-long"):
        Grid.parse("A" * 10**6)


def test_rows_given_by_hand_are_checked():
    for rows, code in [(("AB", "C", "DEF"), "bad-number"), (("Ab",), "grid-not-a-letter")]:
        with refused(code):
            Grid(rows, presets.FRENCH.alphabet)


def test_a_lexicon_judges_the_words_across_and_down():
    with refused("invalid-word", "SOU") as caught:
        Grid.parse(DOTS, lexicon=WORDS)
    assert caught.value.squares[0] == Square(2, 1)


def test_a_tile_of_two_letters_takes_one_square():
    grid = Grid.parse("O[CH]O", tile_set=presets.SPANISH)
    game = JuniorGame.new(
        JuniorRules(grid=Grid.parse("O[CH]OS", tile_set=presets.SPANISH), rack_size=2), seed=1
    )
    assert (grid.words(), game.rack_sizes, game.bag_size) == (("OCHO",), (2, 2), 0)


def test_the_bundled_grid_is_a_crossword_of_valid_words_for_four_players():
    grid = Grid.french()
    assert Grid.parse("\n".join(grid.rows), lexicon=Lexicon.french()) == grid
    assert JuniorGame.new(players=4, seed=1).bag_size > 50


def test_printed_letters_are_drawn_in_lower_case():
    grid = Grid.parse(DOTS)
    assert str(grid).splitlines()[1].split() == ["A", "c", "h", "a", "t"]
    assert render.svg(grid).count('font-weight="bold"') == 9
    assert render.ansi(grid).count("48;5;231m") == 9
