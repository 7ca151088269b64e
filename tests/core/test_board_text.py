"""Boards as `str` draws them and as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Board, Layout, Notation, Scoresheet, presets
from tests.support import refused

BOARD = Board.parse("ABC12/15/15/15/15/15/15/3JOUeR7/7A7/15/15/15/15/15/12XYO")
ROWS = ["ABC" + "." * 12, *["." * 15] * 6, "...JOUeR.......", ".......A......."]
ROWS += [*["." * 15] * 5, "." * 12 + "XYO"]
LETTERS, NUMBERS = list("ABCDEFGHIJKLMNO"), [str(n) for n in range(1, 16)]


def grid(form, labels=LETTERS, *, between="", empty=".", above=(), below=()):
    rows = (between.join(empty if x == "." else x for x in row) for row in ROWS)
    lines = (form.format(label=label, row=row) for label, row in zip(labels, rows, strict=True))
    return "\n".join([*above, *lines, *below])


PASTED = {
    "packed": grid("{row}"),
    "spaced": grid("{row}", between=" "),
    "indented, with empty lines": "\n\n" + grid("    {row}  \r\n") + "\n",
    "a byte-order mark": "\ufeff" + grid("{row}"),
    "letters": grid("{label} {row}", above=["  123456789012345"]),
    "letters, attached": grid("{label}{row}"),
    "lower-case letters": grid("{label} {row}", list("abcdefghijklmno"), between=" "),
    "numbers": grid("{label:>2} {row}", NUMBERS, above=["   ABCDEFGHIJKLMNO"]),
    "numbers, spaced": grid("{label:0>2}. {row}", NUMBERS, between=" ", above=[" ".join(LETTERS)]),
    "labels all round": grid(
        "{label} {row} {label}", between=" ", above=[" ".join(NUMBERS)], below=[" ".join(NUMBERS)]
    ),
    "a frame": grid("{label}|{row}|", NUMBERS, between=" ", above=["-" * 31], below=["-" * 31]),
    "a title": grid("{row}", above=["Partie du samedi 12/03", ""], below=["Tirage : AEINRST"]),
    "a title of 15 letters": grid("{row}", between=" ", above=["Partie du vendredi"[:17]]),
    "dashes": grid("{row}", empty="-"),
    "underscores": grid("{label}: {row}", between=" ", empty="_"),
    "tabs": grid("{row}", between="\t", empty=""),
    "semicolons": grid("{label};{row}", between=";", empty="", above=[";" + ";".join(NUMBERS)]),
    "commas": grid("{row}", between=",", above=["Finale" + "," * 14]),
    "bars": grid("| {row} |", between=" | ", empty=" "),
    "CGP on several lines": BOARD.text().replace("/", "/\n"),
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_pasted_grid_is_read(text):
    assert Board.parse(text) == BOARD


def test_a_grid_in_lower_case_holds_no_blank():
    assert Board.parse(grid("{row}").lower()) == Board.parse(BOARD.text().upper())


def test_a_game_as_printed_gives_its_board():
    sheet = Scoresheet.new().apply("H4 JOUeR")
    assert Board.parse(str(sheet)) == sheet.board


@given(
    st.sampled_from([presets.FRENCH, presets.SPANISH, presets.CATALAN, presets.GERMAN]),
    st.sampled_from([presets.STANDARD_LAYOUT, presets.SUPER_LAYOUT])
    | st.builds(Layout.plain, st.integers(1, 30), st.integers(1, 30)),
    st.sampled_from(Notation),
    st.randoms(use_true_random=True),
    st.floats(0, 1),
)
def test_a_board_reads_back_as_it_is_drawn(tile_set, layout, notation, random, density):
    letters = [f"[{letter}]" for letter in tile_set.alphabet.letters]
    tiles = [*letters, letters[1].lower()]
    rows = (
        "".join(random.choice(tiles) if random.random() < density else "." for _ in row)
        for row in layout.rows
    )
    board = Board.parse("/".join(rows), layout=layout, tile_set=tile_set)
    assert Board.parse(board.draw(notation=notation), layout=layout, tile_set=tile_set) == board


@pytest.mark.parametrize("form", ["{row}", "{label} {row}"])
def test_a_faulty_grid_is_refused_with_its_cause(form):
    text = grid(form, above=["Ma partie"])
    with refused("bad-row", "Row 8", "14 squares"):
        Board.parse(text.replace(".JOU", "JOU"))
    with refused("bad-row", "Row 8", "16 squares"):
        Board.parse(text.replace(".JOU", "..JOU"))
    with refused("bad-row", "Row 1", "14 squares"):
        Board.parse(grid(form).replace("ABC.", "ABC"))
    with refused("unknown-letter", "%"):
        Board.parse(text.replace("J", "%").replace("% ", "J "))
    with refused("bad-board"):
        Board.parse(str(BOARD).rpartition("\n")[0])
    with refused("text-too-long"):
        Board.parse(text * 1000)


def test_a_short_row_of_a_spreadsheet_is_counted_in_cells():
    with refused("bad-row", "Row 8", "14 squares"):
        Board.parse(grid("{row}", between=",", empty="").replace(",J", "J"))
