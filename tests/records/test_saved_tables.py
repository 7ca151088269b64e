"""However a sheet or its slips were saved, they read as the clean file does, or are refused."""

import csv
import html
import io
import random
import warnings
import zipfile
from collections import Counter

import pytest
from attrs import astuple
from openpyxl import Workbook

from chevalet import ScrabbleError, presets, records
from chevalet.club import Roster
from chevalet.club.marking import by_player
from chevalet.records.duplicate.slips import read_slips
from tests.support import refused

from .test_sheet_reading import moves_of, workbook
from .test_sheet_samples import check, found
from .test_sheet_sources import html as as_table

TOPS = [
    ("EJORUKW", "JOKER", "H4", 58),
    ("UW+AEINS", "NEWS", "9E", 45),
    ("AIU+EFRT", "FÊTERAI", "4A", 70),
]
SHEET = [["N°", "Tirage", "Mot", "Réf.", "Score"], *([n, *x] for n, x in enumerate(TOPS[:2], 1))]
PEOPLE = [("Dupont", "Zoé"), ("Dupont", "Jean"), ("Le Bœuf", "Hélène"), ("O'Neil", "Noël")]
PLAYS = [("JOUER", "H4", 40), ("TOTALES", None, 66), ("féerie", "4H", 26), ("SCORE", "H8", None)]
#: How common each is. Mac Roman must be named.
ENCODINGS = {"utf-8": 30, "utf-8-sig": 25, "cp1252": 35, "utf-16": 7, "mac-roman": 3}


def slips(data, **options):
    """Each player's solution by move, or the code of the first refusal."""
    data = data.encode() if isinstance(data, str) else data
    try:
        rows, findings = read_slips(data, 3, presets.FRENCH.alphabet, **options)
    except ScrabbleError as problem:
        return problem.code
    (handed,), (on_names,) = by_player([rows])
    errors = [x.code for x in (*findings, *on_names) if x.severity == "error"]
    own = {
        (x, n): astuple(row.solution)[:3]
        for x in handed
        for n, row in handed[x].items()
        if row.solution
    }
    return errors[0] if errors else own


def saved(rows, rng):
    """The rows as some program saves them, under a title or not, and with empty rows."""
    rows = [["" if cell is None else str(cell) for cell in row] for row in rows]
    rows[0] = list(map(rng.choice([str, str.upper, str.lower]), rows[0]))
    for _ in range(rng.choice([0, 0, 2])):
        rows.insert(rng.randrange(len(rows)), [""] * len(rows[0]))
    title = rng.choice(
        ["", "", "Club d'Évry, jeudi", "12/03/2026", "3 mars 2026", "Coup par coup : mot et score"]
    )
    rows = [[title, *[""] * (len(rows[0]) - 1)], *rows] if title else rows
    form = rng.choice([*";;,,\t\t|", "aligned", "xlsx", "html"])
    if form == "xlsx":
        return workbook([[f"'{x}" if x[:1] == "=" else x for x in row] for row in rows])
    if form == "html":
        text = as_table([map(html.escape, row) for row in rows])
    elif form == "aligned":
        text = "\n".join("".join(cell.ljust(24) for cell in row) for row in rows)
    else:
        quoting, pad = rng.choice(
            [(csv.QUOTE_ALL, ""), (csv.QUOTE_MINIMAL, ""), (csv.QUOTE_MINIMAL, " ")]
        )
        writer = csv.writer(
            out := io.StringIO(), delimiter=form, quoting=quoting, lineterminator="\n"
        )
        writer.writerows([cell + pad for cell in row] for row in rows)
        text = out.getvalue()
    text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(*rng.choices(list(ENCODINGS), list(ENCODINGS.values())))


def arranged(columns, extras, rng):
    """Rows with these columns in any order, among some others."""
    columns = [
        *columns.items(),
        *rng.sample(sorted(extras.items()), rng.randrange(len(extras) + 1)),
    ]
    rng.shuffle(columns)
    height = len(max((cells for _, cells in columns), key=len))
    rows = zip(*([name, *(cells * height)[:height]] for name, cells in columns), strict=True)
    return list(map(list, rows))


def saved_sheet(rng):
    draws, words, places, scores = map(list, zip(*TOPS, strict=True))
    if rng.random() < 0.3:
        draws, words, places, scores = (
            [*draws, None],
            *([None, *x] for x in (words, places, scores)),
        )
    columns = {
        "Tirage": draws,
        rng.choice(["Mot", "Solution"]): words,
        "Réf.": places,
        "Score": scores,
    }
    extras = {
        "Mot joué": ["JOUER"],
        "Réf. jouée": ["H8"],
        "Score du joueur": [24],
        "Notes": ["joli, non ?"],
    }
    return saved(arranged(columns, extras, rng), rng)


def saved_slips(rng):
    handed = {(who, move): rng.choice(PLAYS) for who in PEOPLE for move in (1, 2, 3)}
    keys = (
        sorted(handed, key=lambda x: x[1]) if (is_by_move := rng.random() < 0.5) else list(handed)
    )
    is_once, has_tables = rng.random() < 0.5, rng.random() < 0.5
    is_named = [move == 1 or not is_once or (is_by_move and not has_tables) for _, move in keys]
    forms = [{"Nom": lambda x: x[0], "Prénom": lambda x: x[1]}, {"Joueur": " ".join}]
    columns = {
        heading: [
            part(who) if named else None for (who, _), named in zip(keys, is_named, strict=True)
        ]
        for heading, part in rng.choice(forms).items()
    }
    columns |= {"Table": [PEOPLE.index(who) + 1 for who, _ in keys]} if has_tables else {}
    is_merged = is_by_move and rng.random() < 0.5
    columns["Coup"] = [None if is_merged and who != PEOPLE[0] else move for who, move in keys]
    for at, heading in enumerate(["Mot", "Réf.", rng.choice(["Score", "Points"])]):
        columns[heading] = [handed[key][at] for key in keys]
    extras = {
        "Mot top": ["JOKER"],
        "Réf. top": ["H4"],
        "Score top": [58],
        "Club": ["Évry; A|B"],
        "Cumul": [9],
    }
    clean = {(" ".join(who), move): play for (who, move), play in handed.items()}
    return saved(arranged(columns, extras, rng), rng), clean


def test_any_way_of_saving_gives_the_clean_result_or_a_refusal():
    rng, outcomes = random.Random(1), Counter()
    for _ in range(150):
        sheet = records.read(data := saved_sheet(rng))
        is_read = isinstance(sheet, records.Sheet)
        assert not is_read or moves_of(data) == TOPS, data
        outcomes["clean" if is_read else sheet.findings[0].code] += 1
        data, clean = saved_slips(rng)
        result = slips(data)
        assert result == clean or isinstance(result, str), data
        outcomes["clean" if result == clean else result] += 1
    assert outcomes.keys() <= {"clean", "wrong-encoding"}
    assert outcomes["clean"] >= 0.95 * outcomes.total()


HEADER = "Coup;Joueur;Mot;Réf.;Score\n"
JOUER, NEWS = ("JOUER", "H4", 40), ("NEWS", "9E", 45)
NORD = {("Nord", 1): JOUER, ("Nord", 2): NEWS}
BOTH = NORD | {("Sud", 1): JOUER, ("Sud", 2): JOUER}


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (
            "Coup;Mot top;Réf. top;Score top;Joueur;Mot;Réf.;Score\n1;JOKER;H4;58;Nord;JOUER;H4;40",
            {("Nord", 1): JOUER},
        ),
        ("Coup;Joueur;Mot top;Réf.;Score\n1;Nord;JOKER;H4;58", "slip-column-missing"),
        ("Coup;Joueur;Mot;Réf.;Score;Mot\n1;Nord;JOUER;H4;40;JOKER", "two-columns"),
        (
            "Coup;Joueur;Solution;Mot du bulletin;Réf.;Score\n1;Nord;JOKER;JOUER;H4;40",
            "two-columns",
        ),
        ("Coup;Joueur;Mot;Réf.;Score;Mot\n1;Nord;;H4;40;JOUER", {("Nord", 1): JOUER}),
        (
            f"Table;{HEADER}1;1;Nord;JOUER;H4;40\n2;1;Sud;JOUER;H4;40\n1;2;;NEWS;9E;45\n2;2;;JOUER;H4;40",
            BOTH,
        ),
        (f"Table;{HEADER}1;1;Nord;JOUER;H4;40\n2;2;;NEWS;9E;45", "no-slip-player"),
        (
            f"{HEADER}1;Nord;JOUER;H4;40\n1;Sud;JOUER;H4;40\n2;;NEWS;9E;45\n2;;NEWS;9E;45",
            "no-slip-player",
        ),
        (
            f"{HEADER};Nord\n1;;JOUER;H4;40\n2;;NEWS;9E;45\n;Sud\n1;;JOUER;H4;40\n2;;JOUER;H4;40",
            BOTH,
        ),
        (
            f"{HEADER}Coup 1\n;Nord;JOUER;H4;40\n;Sud;JOUER;H4;40\n"
            "Coup 2\n;Nord;NEWS;9E;45\n;Sud;JOUER;H4;40",
            BOTH,
        ),
        (f'{HEADER}1;Nord;JOUER;H4;40\n2;";NEWS;9E;45\n1;Sud;JOUER;H4;40\n2;";JOUER;H4;40', BOTH),
        (f'{HEADER}1;Nord;JOUER;H4;40\n2;"""";NEWS;9E;45\n1;Sud;JOUER;H4;40\n2;idem;";";"', BOTH),
        (
            f'{HEADER}1;"Nord;JOUER;H4;40\n2;Nord";NEWS;9E;45',
            {('"Nord', 1): JOUER, ('"Nord', 2): NEWS},
        ),
        (
            "Mot;Réf.;Score;Joueur;Coup\nTOTALES;;66;Nord;1\nTotal;;66;;",
            {("Nord", 1): ("TOTALES", None, 66)},
        ),
        (f"{HEADER}1;Nord;JOUER;H4;40\n;Total;;;40\n2;Nord;NEWS;9E;45", NORD),
        ("1,Nord|A,JOUER,H4,40\n2,Nord|A,NEWS,9E,45", {("Nord|A", 1): JOUER, ("Nord|A", 2): NEWS}),
        ("Joueur,Coup,Mot,Réf.,Score\nNord|A,1,JOUER,H4,40", {("Nord|A", 1): JOUER}),
        ("1;Nord;JOUER;H4;40\t\n2;Nord;NEWS;9E;45\t\n", NORD),
        ("12 mars 2026\n1;Nord;JOUER;H4;40\n2;Nord;NEWS;9E;45", NORD),
        (f"{HEADER}1;Dupont;JOUER;H4;40\n2;Dupond;NEWS;9E;45", "names-in-doubt"),
        (f"{HEADER}1;Nord;JOUER;H4;40\n1;Sud;JOUER;H4;40\n2;;NEWS;9E;45", "no-slip-player"),
        (f"{HEADER}1;Nord;JOUER;H4;40\n2;#N/A;NEWS;9E;45", "no-slip-player"),
        (f"{HEADER}1;Nord;JOUER;H4;40\n2;-;NEWS;9E;45", "no-slip-player"),
        (f"{HEADER}1;Nord;JOUER;H4;40\n2;«;NEWS;9E;45", NORD),
        (f"2024;Club\nPartie;1;Salle;B2\n{HEADER}1;Nord;JOUER;H4;40\n2;Nord;NEWS;9E;45", NORD),
        (
            f"{HEADER}1;Nord;JOUER;H4;40\n2;Nord;IDEM;H4;14",
            NORD | {("Nord", 2): ("IDEM", "H4", 14)},
        ),
        (f"{HEADER}1;Nord;JOUER;H4;40\n2;Nord;idem;H4;40", NORD | {("Nord", 2): JOUER}),
        (
            as_table([HEADER.split(";"), [1, "Nord", *JOUER]]) + as_table([[1, "Sud", *JOUER]]),
            "slips-of-several-games",
        ),
    ],
)
def test_slips_are_read_rightly_or_refused(text, result):
    assert slips(text) == result


@pytest.mark.parametrize("later", [";", "Dupont;"])
def test_a_name_given_once_is_one_player(later):
    rows = [f"1;Dupont;{x};JOUER;H4;40\n2;{later};NEWS;9E;45\n" for x in ("Jean", "Anne")]
    result = slips("Coup;Nom;Prénom;Mot;Réf.;Score\n" + "".join(rows))
    assert sorted(result) == [(f"Dupont {x}", move) for x in ("Anne", "Jean") for move in (1, 2)]


def test_a_couple_may_share_one_cell_for_their_name():
    rows = "1;Martin;Anne;JOUER;H4;40\n1;;Paul;JOUER;H4;40"
    result = slips(f"Coup;Nom du joueur;Prénom du joueur;Mot;Réf.;Score\n{rows}")
    assert list(result) == [("Martin Anne", 1), ("Martin Paul", 1)]


def test_a_merged_cell_stands_in_each_of_its_rows():
    book = Workbook()
    for row in (HEADER.strip().split(";"), [1, "Nord", *JOUER], [1, "Sud"]):
        book.active.append(row)
    for column in "CDE":
        book.active.merge_cells(f"{column}2:{column}3")
    book.save(out := io.BytesIO())
    assert slips(out.getvalue()) == {("Nord", 1): JOUER, ("Sud", 1): JOUER}


def test_a_workbook_s_cells_are_no_csv():
    rows = [x.split(";") for x in f'{HEADER}1;Nord;JOUER;H4;40\n2;";NEWS;9E;45'.split("\n")]
    rows += [[1, "Sud", *JOUER], [2, '"', *JOUER]]
    assert slips(workbook(rows)) == BOTH


def test_a_formula_that_was_never_computed_is_not_an_empty_cell():
    rows = [HEADER.strip().split(";"), [1, "Nord", "JOUER", "H4", "=20+20"]]
    _, findings = read_slips(workbook(rows), 2, presets.FRENCH.alphabet)
    assert [(x.line, x.code) for x in findings] == [(2, "bad-slip-score")]


ZOE = "1;Zoé;féerie;H4;26\n"


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (ZOE.encode("mac-roman"), "mac_roman"),
        (ZOE.encode("cp850"), "cp850"),
        (ZOE.encode(), "mac-roman"),
        (ZOE.encode("cp1252") + b"\x1a", None),
        (ZOE.encode() + b"\x1a", None),
    ],
)
def test_accents_are_kept(data, encoding):
    assert slips(data, encoding=encoding) == {("Zoé", 1): ("féerie", "H4", 26)}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (ZOE.encode() + b"2;Zo\xe9;NEWS;9E;45", "wrong-encoding"),
        (ZOE.encode("utf-8-sig") + b"2;Zo\xe9;NEWS;9E;45", "wrong-encoding"),
        (ZOE.encode("mac-roman"), "wrong-encoding"),
        ("1;Benoît;JOUER;H4;40".encode("cp850"), "wrong-encoding"),
        (ZOE.encode("cp850"), "wrong-encoding"),
        ("1;ÉMILIE;JOUER;H4;40".encode("mac-roman"), "wrong-encoding"),
        (ZOE + "2;ZoÃ©;NEWS;9E;45", "lost-accent"),
        (ZOE + "2;Zo\ufffd;NEWS;9E;45", "lost-accent"),
    ],
)
def test_a_doubtful_accent_is_refused(data, code):
    assert slips(data) == code


def test_a_game_that_mixes_encodings_is_refused():
    text = "#player1 zoé Zoé\n".encode() + b"#player2 ren\xe9 Ren\xe9\n"
    assert found(check(text)) == [(1, "syntax", "wrong-encoding")]
    assert "Zoé" in records.write(records.read("#player1 a Zoé".encode("cp850"), encoding="cp850"))
    with refused("bad-encoding", "klingon"):
        records.read(b"", encoding="klingon")


def test_a_sheet_takes_the_exact_heading_and_refuses_two():
    rows = [[played, *row] for played, row in zip(["Mot joué", "JOUER", "NEW"], SHEET, strict=True)]
    assert moves_of(workbook(rows)) == TOPS[:2]
    rows[0][0] = "Mot"
    assert "column 1 (Mot) and column 4 (Mot)" in str(check(workbook(rows)).errors[0])


def test_two_games_in_one_file_are_an_error():
    assert found(check(workbook(SHEET, SHEET[:2]))) == [(1, "syntax", "other-tabs")]


def test_a_workbook_is_read_as_excel_shows_it():
    book = Workbook()
    book.active.sheet_state, shown = "hidden", book.create_sheet()
    book.active.append([1, "AAENRSS", "NASSERA", "H2", 66])
    for row in SHEET:
        shown.append([f"{cell}_x000D_\n" for cell in row])
    book.active = shown
    book.save(plain := io.BytesIO())
    validation = b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"/></extLst></worksheet>'
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</worksheet>", validation))
    with warnings.catch_warnings(action="error"):
        assert moves_of(out.getvalue()) == TOPS[:2]


@pytest.mark.parametrize(
    "page",
    [
        "<font>" * 300 + as_table(SHEET, "<td><font>{}"),
        f"<html><body>Club</body></html>{as_table(SHEET)}",
        "<pre>" + "<br>".join(" ".join(map(str, row)) for row in SHEET),
        as_table(SHEET, "<td><span hidden>x</span><p>{}</p></td>"),
        as_table(
            [["<td>Club", *SHEET[0]], ["<td rowspan=2>X", *SHEET[1]], SHEET[2]], "<td>{}"
        ).replace("<td><td", "<td"),
    ],
    ids=range(5),
)
def test_a_page_is_read_as_a_browser_shows_it(page):
    assert moves_of(page) == TOPS[:2]


def test_a_page_that_is_nested_too_deep_is_refused():
    assert found(check("<div>" * 3000 + as_table(SHEET))) == [(1, "syntax", "nested-too-deep")]


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("Le Gall Zoé\n\nNord Jean\n", None),
        ("Joueur\nLe Gall Zoé\nNord Jean", None),
        ("Inscrits;;\nPrénom;NOM;N° table\nZoé;Le Gall;4\nJean;Nord;02", [4, 2]),
    ],
)
def test_a_roster_gives_names_and_tables(text, tables):
    assert Roster.parse(text.encode("cp1252")) == Roster(
        ("Le Gall Zoé", "Nord Jean"), tables and tuple(tables)
    )


@pytest.mark.parametrize("text", ["1;Zoé\n2;Jean", "Table;Nom\n1;Zoé\n;Jean"])
def test_a_doubtful_roster_is_refused(text):
    with refused("bad-roster"):
        Roster.parse(text)


@pytest.mark.parametrize("last", ["Total;3450", "Moyenne :;1725", "-----", "```"])
def test_a_total_or_a_rule_under_a_roster_is_nobody(last):
    roster = Roster.parse(f"Nom;Cote\nNord;1800\nTotal Sud;1650\n{last}\n", rated=True)
    assert roster.names == ("Nord", "Total Sud")
