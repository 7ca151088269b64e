"""Sheets as clubs and other programs keep them: web pages, Eliot's saves and workbooks."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import records

from .test_sheet_reading import FULL, moves_of, workbook
from .test_sheet_samples import MOVES, TOTAL, check, found, joined, table


def html(rows, cell="<td>{}</td>"):
    lines = ("<tr>" + "".join(cell.format(x) for x in row) + "</tr>\n" for row in rows)
    return f"<table>{''.join(lines)}</table>"


GAME = html(FULL)
RANKING = html([[n, "NORD", "CLUB", "4A", 900 - n] for n in range(1, 9)])
BOARD = html([[chr(65 + row), *"J.O.U"] for row in range(15)])


@pytest.mark.parametrize(
    "page",
    [
        GAME,
        GAME.replace("<td>", "<TD ALIGN=left>"),
        html(FULL, "<td>{}").replace("</tr>", ""),
        html(FULL, "<th>\n  <b>{}</b>&nbsp;</th>"),
        html(table(staggered=True, header=True, total=True)),
        f"<!doctype html><nav>Accueil</nav>{RANKING}{BOARD}<script>'<table>'</script>{GAME}<p>2026",
        f"<table><tr><td>Menu</td><td>{GAME}</td></tr></table>",
        f"<?xml version='1.0' encoding='iso-8859-1'?><html>{GAME}</html>".encode("cp1252"),
        GAME.replace("<tr>", "<tr><td colspan=6></td></tr><!-- row --><tr>").encode("utf-16"),
        f"<pre>{joined(FULL, None)}</pre>",
    ],
    ids=range(10),
)
def test_a_page_gives_the_game_among_its_other_content(page):
    assert moves_of(page) == MOVES
    assert (check(page).status, check(page).recorded_scores) == ("valid", (TOTAL,))


def test_the_title_is_the_caption_or_the_heading_above():
    assert (
        records.read(f"<title>Club</title><h2>Partie du 3<br>mars</h2>{GAME}").title
        == "Partie du 3 mars"
    )
    assert (
        records.read(GAME.replace("<table>", "<h1>A</h1><table><caption>B</caption>")).title == "B"
    )


def test_a_page_of_several_games_says_which_was_read():
    assert found(check(GAME + GAME), "warning") == [(1, "syntax", "other-tables")]


def test_a_page_with_no_game_or_too_many_rows_is_unreadable():
    assert found(check(BOARD)) == [(1, "syntax", "not-a-record")]
    assert found(check("<table>" + "<tr>" * 20_000)) == [(1, "syntax", "page-too-long")]


@settings(max_examples=30)
@given(
    st.integers(0, 400),
    st.sampled_from(["<", "</table>", "<table>", "\0", "<br>\x01", "<td colspan=999>"]),
)
def test_a_damaged_page_gives_a_report(at, junk):
    page = html(table(MOVES[:3], header=True))
    assert all(x.message(lang="fr") for x in check(page[:at] + junk + page[at:]).findings)


def parted(reference):
    return (
        f"{reference[0]}  {reference[1:]}"
        if reference[0].isalpha()
        else f"{reference[:-1]}  {reference[-1]}"
    )


ELIOT = [
    f"   {x}   {word}   {'*' * (score > 60)}  {score}  {parted(at)}" for x, word, at, score in MOVES
]


@pytest.mark.parametrize("title", ["Eliot\n\n", ""])
def test_a_score_may_come_before_a_reference_in_two_parts(title):
    text = title + "\n".join(ELIOT) + f"\n\n   total   {TOTAL}\n"
    assert (moves_of(text), check(text).status) == (MOVES, "valid")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("EUOFMIE  FUMEE  26  H  4", ("H4", 26)),
        ("Eliot\n\nEUOFMIE  FUMEE  12  H  4", ("H4", 12)),
        ("EUOFMIE  FUMEE  8  H  14", ("8H", 14)),
    ],
)
def test_a_lone_row_is_read_the_way_that_fits(text, move):
    assert moves_of(text) == [("EUOFMIE", "FUMEE", *move)]


def test_a_star_after_a_word_and_a_bracket_for_a_blank_are_marks():
    assert moves_of("EJORUKW;JOKER*;H4;58") == [("EJORUKW", "JOKER", "H4", 58)]
    assert moves_of("EJORUK[;JOKERs;H4;58") == [("EJORUK?", "JOKERs", "H4", 58)]


def test_cells_that_a_spreadsheet_changed_are_read_as_typed():
    rows = [["AFUXEIL", False, "H8", 32], ["=-EELRMIT", "MERITE", "I3", 20]]
    openpyxl = pytest.importorskip("openpyxl")
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(out := io.BytesIO())
    assert moves_of(out.getvalue()) == [
        ("AFUXEIL", "FAUX", "H8", 32),
        ("-EELRMIT", "MERITE", "I3", 20),
    ]


def test_a_draw_lost_to_a_formula_is_a_warning():
    rows = [["#NOM?", *row[1:]] if row[0].startswith("-") else row for row in table()]
    report = check(joined(rows, ";"))
    assert (report.status, {x.code for x in report.findings}) == ("valid", {"no-draw"})


def test_a_small_workbook_of_one_long_text_is_refused():
    assert found(check(workbook([["A" * 32_767] * 30] * 11))) == [
        (1, "syntax", "workbook-too-large")
    ]


@pytest.mark.parametrize(
    ("name", "total"), [("joker.tsv", 1143), ("joker-star.tsv", 1187), ("eliot-save.txt", 1023)]
)
def test_real_saves_are_valid(shared_data, name, total):
    report = check((shared_data / "sheets" / name).read_bytes())
    assert (report.status, report.computed_scores) == ("valid", (total,))
