"""Telling what a file is, and what its headings and pragmas mean."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from chevalet import records

ROWS = [["Tirage", "Mot", "Réf.", "Score"], ["EJORUKW", "JOKER", "H4", 58]]
SHEET = "\n".join(";".join(map(str, row)) for row in ROWS)


def errors(data):
    return [(x.line, x.code) for x in records.validate(records.read(data)).errors]


def test_a_workbook_whose_bytes_hold_a_line_like_gcg_is_a_workbook():
    book, file = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file, "a") as archive:
        archive.comment = b"\n>a: EJORU 8D JOUER +40 40\n"
    assert records.read(file.getvalue()).moves == records.read(SHEET).moves


def test_a_title_that_starts_like_gcg_is_a_title():
    assert records.read("> Club: Vichy\n" + SHEET).moves == records.read(SHEET).moves


def test_stray_bytes_that_look_like_gcg_are_no_game():
    assert errors(b"%PDF\xff\x01\n>\x93x:\x02 y\n") == [(1, "not-a-record")]


@pytest.mark.parametrize("heading", ["Cumulé", "Cum.", "Score cumulé", "Sous-total", "Tot."])
def test_a_running_total_is_checked_under_any_usual_heading(heading):
    assert errors(SHEET.replace("Score", f"Score;{heading}") + ";999") == [(2, "wrong-total")]


@pytest.mark.parametrize("name", ["francais", "Français", "FR"])
def test_a_tile_set_may_be_named_in_its_own_language(name):
    assert errors(f"#tile-distribution {name}\n>a: JOUEK 8D JOUEK +38 38") == [(2, "wrong-score")]
