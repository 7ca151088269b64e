import csv
import io

import pytest

from chevalet import Challenge, Penalty, Scoresheet, records
from tests.records.samples import MISCOUNTED, SOUND
from tests.records.test_sheet_samples import TOTAL, joined, table
from tests.support import play

SHEET = "Club\n" + joined(table(header=True, total=True))
POSITION = "15/15/15/15/15/15/15/3JOUER7/15/15/15/15/15/15/15 AEINRS?/ 0/40 0"
GAME = play(
    Scoresheet.new(players=["=1+1", "<b>\x1b"]),
    *("H4 JOUER", Challenge(invalid=[]), "-3", Penalty(0, 2), "H9 K", Challenge(invalid="JOUERK")),
)


@pytest.fixture
def convert(run, tmp_path):
    def convert(text, *options):
        (path := tmp_path / "input").write_text(text, encoding="utf-8")
        return run("convert", path, *options)

    return convert


def test_a_game_is_listed_with_every_bonus_and_penalty():
    assert records.write(GAME, format="text", lang="en").splitlines() == [
        "=1+1 – <b>\\x1b",
        "",
        "No.  Player   Rack   Move             Score  Total",
        "  1  =1+1     EJORU  H4 JOUER            40     40",
        "     <b>\\x1b         wrong challenge     -5     -5",
        "  2  <b>\\x1b         -3                   0     -5",
        "     =1+1            penalty             -2     38",
        "  3  =1+1     K      H4 JOUERK           22     60",
        "     =1+1            challenged off     -22     38",
        "",
        "=1+1 38, <b>\\x1b -5",
    ]


def test_names_stay_text_in_csv_and_html():
    text = records.write(GAME, format="csv", lang="en")
    rows = list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))
    assert rows[1:3] == [
        ["N°", "Joueur", "Tirage", "Coup", "Score", "Cumul"],
        ["1", "'=1+1", "EJORU", "H4 JOUER", "40", "40"],
    ]
    assert rows[4] == ["2", "<b>\\x1b", "", "'-3", "0", "-5"]
    page = records.write(GAME, format="html")
    assert ("<b>" in page, "\x1b" in page, "&lt;b&gt;" in page) == (False, False, True)


@pytest.mark.parametrize("format", ["text", "csv", "html"])
def test_the_list_of_a_classic_game_is_not_taken_for_a_sheet(format):
    text = records.write(records.read(SOUND), format=format)
    assert records.validate(records.read(text)).status == "unreadable"


def test_a_play_off_the_board_is_still_listed():
    assert "?4 AS" in records.write(records.read(">a: AS 0D AS +2 2"), format="text")


def test_a_page_stands_alone_and_holds_the_board_and_the_moves(convert):
    status, page, _ = convert(SOUND, "--to", "html")
    assert (status, page.count("<svg"), "size: A4" in page) == (0, 1, True)
    assert "<td>H5 NEWS</td>" in page
    assert not any(word in page for word in ("src=", "href=", "url(", "<script"))


@pytest.mark.parametrize("format", ["text", "csv", "html"])
def test_a_sheet_reads_back_from_each_listing(convert, format):
    assert records.read(convert(SHEET, "--to", format)[1]) == records.read(SHEET)


def test_the_last_position_is_written_as_cgp(convert):
    position = records.read_cgp(convert(SHEET, "--to", "cgp")[1])
    assert (position.board, position.scores[0]) == (records.read(SHEET).replay()[-1].board, TOTAL)
    status, line, _ = convert(
        "#lexicon FRA24\n>a: EJORU 8D JOUER +40 40\n#rack2 AEINRS?", "--to", "cgp"
    )
    assert (status, line) == (0, f"{POSITION} ld french; lex FRA24;\n")


def test_a_position_can_be_converted_too(convert):
    assert convert(POSITION, "--to", "cgp")[1] == f"{POSITION} ld french;\n"
    game = records.replay(records.read(convert(POSITION, "--to", "gcg")[1]))[-1].scoresheet
    assert (game.board, game.scores) == (records.read_cgp(POSITION).board, (0, 40))


def test_the_output_s_suffix_can_name_the_format(convert, tmp_path):
    assert convert(SOUND, "-o", tmp_path / "game.GCG") == (0, "", "")
    assert records.read((tmp_path / "game.GCG").read_bytes()) == records.read(SOUND)


def test_a_faulty_record_is_converted_with_a_warning(convert):
    status, out, err = convert(MISCOUNTED, "--to", "text")
    assert (status, out.endswith("North 378, South 375\n"), "has errors" in err) == (0, True, True)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (SOUND, "", "--to"),
        (SOUND, "-o game.pdf", ".pdf"),
        (SOUND, "-o game.xyz", "--to"),
        (SHEET, "--to gcg", "Choose among: text, csv, html, cgp"),
        (MISCOUNTED, "--to portable-gcg", "line 21"),
        ("a shopping list", "--to text", "neither"),
    ],
    ids=range(6),
)
def test_what_cannot_be_converted_says_why(convert, text, options, cause):
    status, out, err = convert(text, *options.split())
    assert (status, out, cause in err) == (2, "", True)


def test_a_folder_is_converted_and_what_fails_is_named(run, tmp_path):
    season, out = tmp_path / "season", tmp_path / "out"
    (season / "may").mkdir(parents=True)
    files = {"a.1.gcg": SOUND, "a.1.txt": SHEET, "may/b.gcg": MISCOUNTED, "c.json": GAME.to_json()}
    for name, text in files.items():
        (season / name).write_text(text, encoding="utf-8")
    status, _, err = run("convert", season, "--to", "html", "-o", out)
    written = sorted(path.relative_to(out).as_posix() for path in out.rglob("*.html"))
    assert (status, written) == (2, ["a.1.html", "c.html", "may/b.html"])
    causes = ["Two results", "has errors"]
    assert all(cause in line for cause, line in zip(causes, err.splitlines(), strict=True))
    assert "a folder with --output" in run("convert", season, "--to", "html")[2]
    assert "would be lost" in run("convert", season, "--to", "gcg", "-o", season)[2]
    assert (season / "a.1.gcg").read_text(encoding="utf-8") == SOUND
