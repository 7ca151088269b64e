import csv
import io
import itertools
import sys
import unicodedata
import zipfile

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import ScrabbleError, records
from chevalet.records import Sheet, SheetMove
from tests.records.test_sheet_samples import MOVES, TOTAL, check, edited, found, joined, table

FULL = table(numbered=True, cumul=True, header=True, total=True)
OPTIONS = ("staggered", "numbered", "cumul", "header", "total")


def moves_of(data):
    sheet = records.read(data)
    assert sheet.findings == ()
    return [(move.draw, move.word, move.reference, move.score) for move in sheet.moves]


def workbook(*tabs):
    openpyxl = pytest.importorskip("openpyxl")
    book = openpyxl.Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append([cell or None for cell in row])
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("separator", ["\t", ";", ",", ", ", " | ", " ", None])
def test_every_layout_gives_the_same_moves(separator):
    for choices in itertools.product([False, True], repeat=len(OPTIONS)):
        text = joined(table(**dict(zip(OPTIONS, choices, strict=True))), separator)
        assert moves_of(text) == MOVES
        assert records.read(text).total == (TOTAL if choices[-1] else None)


@pytest.mark.parametrize("staggered", [False, True])
@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize(
    "title",
    [
        "Avermes",
        "AVERMES",
        "Club, 3 mars 2025",
        "Simultané mondial P2 2024",
        "TOURNOI DE TOURS 2026",
        "12 novembre 2026",
        "TH2 PARTIE 1",
        "Top 50",
        "3 MARS 2025",
        "TOURS P1 2026",
        "# Club",
    ],
)
def test_a_title_is_not_a_move(title, staggered, header):
    text = f"{title}\n{joined(table(staggered=staggered, header=header))}\nArbitre : North\n"
    assert moves_of(text) == MOVES
    assert records.read(text).title == title


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("\n", "\n\n;;;\n-----\n"),
        lambda text: text.replace("1017", "1\u202f017"),
        lambda text: text.replace("-", "–"),
        lambda text: text.replace("+", " + ").replace("-", "- "),
        lambda text: text.replace("?", "*"),
        lambda text: text.replace("H2", "h 2").replace("14J", "14  J"),
        lambda text: text.replace(" 36 ", " 36.0 ").replace(" 78 ", " +78 pts "),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(save):
    text = joined(FULL, None)
    assert records.read(save(text)) == records.read(text)


def test_quoted_cells_and_a_repeated_header_change_nothing():
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows([*FULL[:9], FULL[0], *FULL[9:]])
    assert records.read(out.getvalue()) == records.read(joined(FULL))


@pytest.mark.parametrize("order", [(0, 2, 1, 3), (0, 1, 3, 2)])
def test_the_reference_may_come_before_the_word_or_after_the_score(order):
    assert moves_of(joined([[row[at] for at in order] for row in table()])) == MOVES


@pytest.mark.parametrize("staggered", [False, True])
def test_headings_put_the_columns_in_order_and_leave_others_out(staggered):
    rows = table(staggered=staggered, cumul=True, header=True)
    rows = [["Arbitre", *row[::-1], "Notes"] for row in rows]
    assert moves_of(joined(rows, ";")) == MOVES
    assert records.read(joined(rows, ";")).moves[-1].total == TOTAL


@pytest.mark.parametrize(
    "footer", ["Total;1017;9876", "Total : 1017", "TOTAL 1 017 en 20 coups", "\t\t\t1017"]
)
def test_the_total_may_be_written_in_several_ways(footer):
    assert records.read(f"{joined(table())}\n{footer}").total == TOTAL


def test_a_spare_move_number_is_not_a_total():
    assert records.read(joined([*table(numbered=True), ["21"]])).total is None


def test_a_small_score_beside_its_total_is_not_one_figure():
    assert moves_of("AOLTTKW LA H8 4 104") == [("AOLTTKW", "LA", "H8", 4)]


def test_total_is_also_a_word():
    assert moves_of("1 AOLTTKW TOTAL H4 12") == [("AOLTTKW", "TOTAL", "H4", 12)]


def test_a_staggered_move_knows_the_line_of_its_draw():
    move = records.read(joined(table(staggered=True))).moves[1]
    assert (move.draw_line, move.line) == (2, 3)


def test_a_draw_after_the_last_word_is_kept():
    sheet = records.read(joined([*table(MOVES[:2], numbered=True), ["3.", "AEEGIRR"]]))
    assert (sheet.last_draw, repr(sheet)) == ("AEEGIRR", "<Sheet of 2 moves>")
    assert records.read(records.write(sheet)) == sheet


def test_a_rejected_draw_may_have_its_own_row():
    rows = table()
    assert moves_of(joined([*rows[:10], ["EIPQT+DR"], *rows[10:]])) == MOVES
    report = check([*rows[:3], ["BCDFGHA"], *rows[3:]])
    assert (found(report), found(report, "warning")) == ([], [(4, "syntax", "unplayed-draw")])


def test_a_column_that_is_no_running_total_is_left_alone():
    report = check([[*row, 3] for row in table()])
    assert (found(report), found(report, "note")) == ([], [(1, "syntax", "unknown-column")])


@pytest.mark.parametrize("staggered", [False, True])
@pytest.mark.parametrize("move", [1, 7, 20])
@pytest.mark.parametrize(
    ("column", "value", "code"),
    [
        (2, "", "no-reference"),
        (2, "HH", "no-reference"),
        (3, "4O", "no-score"),
        (3, "~ 40", "no-score"),
        (3, "", "no-score"),
    ],
)
def test_a_damaged_row_is_one_error(move, staggered, column, value, code):
    line = move + staggered
    sheet = records.read(
        joined(edited(table(staggered=staggered, total=True), line, column, value))
    )
    report = records.validate(sheet)
    assert (found(report), report.computed_scores) == ([(line, "syntax", code)], (TOTAL,))
    assert records.read(records.write(sheet)) == sheet


def test_stray_lines_among_the_moves_are_reported():
    rows = table()
    report = check([*rows[:3], ["Pause café"], ["12 + 7 = 19"], ["1" + "A" * 600], *rows[3:]])
    assert found(report) == [(5, "syntax", "unreadable-row"), (6, "syntax", "unreadable-row")]
    assert found(report, "warning") == [(4, "syntax", "unreadable-row")]


def test_a_gap_in_the_numbers_is_a_warning():
    rows = table(numbered=True)
    assert found(check(edited(rows, 20, 0, "22.")), "warning") == [(20, "turn", "move-number")]


def test_a_second_game_is_reported_and_not_mixed_with_the_first():
    report = check(FULL + FULL)
    assert (found(report), report.computed_scores) == ([(24, "syntax", "second-game")], (TOTAL,))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Bonjour",
        "JOUER\nJOUERA\n",
        "take vitamin B12 100",
        "Mot;Score;Place\nun, deux et trois",
    ],
)
def test_other_text_is_not_a_sheet(text):
    assert check(text).status == "unreadable"


def test_a_sheet_with_no_move_is_a_sheet_but_is_not_valid():
    assert records.read(records.write(Sheet(total=0))) == Sheet(total=0)
    assert found(check(records.write(Sheet()))) == [(1, "syntax", "nothing-recorded")]
    assert check("#character-encoding UTF-8\n#note nothing").status == "invalid"


@pytest.mark.parametrize("copies", [11, 60])
def test_a_sheet_longer_than_any_game_is_refused(copies):
    assert found(check(table() * copies)) == [(1, "syntax", "sheet-too-long")]


def test_a_workbook_reads_as_its_text_does():
    rows = [["Club"], [], *table(staggered=True, cumul=True, header=True, total=True)]
    sheet = records.read(workbook([["Notes"]], rows))
    assert sheet == records.read(joined(rows))
    assert sheet.source[sheet.moves[0].line - 1] == "AEKLOOT\tNASSERA\tH2\t66\t66"


def test_a_workbook_of_several_games_says_which_was_read():
    assert found(check(workbook(FULL, FULL)), "warning") == [(1, "syntax", "other-tabs")]


def test_a_workbook_that_cannot_be_read_says_why(monkeypatch):
    data = workbook(FULL)
    assert check(workbook([["Notes"]])).status == "unreadable"
    assert found(check(data[:300])) == [(1, "syntax", "bad-workbook")]
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11_000_000))
    assert found(check(out.getvalue())) == [(1, "syntax", "workbook-too-large")]
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert found(check(data)) == [(1, "syntax", "needs-openpyxl")]


@pytest.mark.parametrize("title", ["=1+1", "+33 1 23", "@club", "-x", "<script>", "JOUER H4 40"])
def test_a_title_stays_text_and_reads_back(title):
    sheet = evolve(records.read(joined(FULL)), title=title)
    text = records.write(sheet, format="csv")
    cells = [x for row in csv.reader(io.StringIO(text[1:]), delimiter=";") for x in row]
    assert "'-ABBHIUZ" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert records.read(text) == records.read(records.write(sheet)) == sheet


@pytest.mark.parametrize("format", ["text", "csv"])
def test_a_title_cannot_add_a_line_or_an_escape_code(format):
    sheet = Sheet((SheetMove("EJORUKW", "JOUER", "H4", 40),), title="a\n=1+1\x1b[31m")
    text = records.write(sheet, format=format)
    assert "a\\n=1+1\\x1b[31m" in text
    assert records.read(text).moves == sheet.moves


_PIECES = st.sampled_from([*'\n\t ;,"+-?().[\0é', "H4", "15O", "Z", "99999999", "Total", "Mot"])


@settings(max_examples=40)
@given(
    st.booleans(), st.lists(st.tuples(st.integers(0, 90), st.integers(0, 6), _PIECES), max_size=4)
)
def test_a_mutated_sheet_gives_a_report(staggered, edits):
    text = joined(table(MOVES[:3], staggered=staggered, cumul=True, total=True))
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    report = check(text)
    assert all(
        1 <= x.line <= text.count("\n") + 1 and x.message(lang="fr") for x in report.findings
    )


@settings(max_examples=15)
@given(st.integers(0, 6000), st.binary(min_size=1, max_size=4))
def test_a_mutated_workbook_gives_a_report(at, junk):
    data = workbook(table(MOVES[:2]))
    assert check(data[:at] + junk + data[at + len(junk) :]).status in ("valid", "unreadable")


def test_an_unknown_format_is_refused():
    with pytest.raises(ScrabbleError, match="format"):
        records.write(Sheet(), format="gcg")
