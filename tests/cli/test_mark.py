import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from chevalet import records
from chevalet.duplicate import Tournament
from tests.duplicate.support import WORDS, room

HEADER = "Coup;Joueur;Mot;Réf.;Score"
ROWS = """\
1;Émilie;JOUER;H4;40
1;Sud;JEU;H8;20
2;Émilie;JOUERAS;;14
2;Sud;AS;9H;16
3;Émilie;LE;I3;
3;Sud;-;;
"""
SLIPS = f"{HEADER}\n{ROWS}"
TOTALS = {"Émilie": 40 + (14 - 5) + 12, "Sud": 20 + 16}


@pytest.fixture
def mark(club, run):
    Path("game.txt").write_text(records.write(room([], [], [])))

    def mark(*files, options=("--json",)):
        names = []
        for at, data in enumerate(files, start=1):
            Path(f"{at}.csv").write_bytes(data.encode() if isinstance(data, str) else data)
            names += ["game.txt", f"{at}.csv"]
        return run("mark", *names, *options)

    return mark


def totals(result):
    assert result[0] == 0, result[2]
    return {x["name"]: x["total"] for x in map(json.loads, result[1].splitlines())}


def columns(*order):
    return "\n".join(";".join(x.split(";")[at] for at in order) for x in SLIPS.splitlines())


FORMS = {
    "plain": SLIPS,
    "commas": SLIPS.replace(";", ","),
    "tabs in UTF-16": SLIPS.replace(";", "\t").encode("utf-16"),
    "Windows": SLIPS.replace("\n", "\r\n").encode("cp1252"),
    "a byte-order mark": SLIPS.encode("utf-8-sig"),
    "a title and empty rows": f"Club, jeudi;;;;\n;;;;\n{HEADER}\n\n{ROWS};;;;\n",
    "no header": ROWS,
    "English headings": f"move;PLAYER;Word;Reference;Points\n{ROWS}",
    "old Mac headings": SLIPS.replace("Réf.", "RŽf."),
    "other headings": f"N°;Nom;Solution;Emplacement;Nb points\n{ROWS}",
    "another order": columns(1, 4, 3, 2, 0),
    "a header on each page": SLIPS.replace("2;Émilie", f"{HEADER}\n2;Émilie"),
    "lower case": SLIPS.replace("JOUER;H4", "jouer;h4"),
    "padded": SLIPS.replace(";", " ; ").replace("H4", "H 04"),
    "decimals": SLIPS.replace(";40", ";40,0").replace("1;Sud", "1.0;Sud"),
    "merged moves": "\n".join(x[1:] if "Sud" in x else x for x in SLIPS.splitlines()),
    "a row twice": SLIPS + "1;Sud;JEU;H8;20\n",
    "a total": SLIPS + "Total;;;;90\n",
    "another spelling": SLIPS.replace("3;Émilie", "3;EMILIE "),
}


@pytest.mark.parametrize("form", FORMS)
def test_slips_are_read_as_people_save_them(mark, form):
    assert totals(mark(FORMS[form])) == TOTALS


def test_a_workbook_is_read_from_the_tab_that_has_the_slips(mark):
    book = Workbook()
    book.active.append(["Notes"])
    tab = book.create_sheet("Bulletins")
    for line in SLIPS.splitlines():
        tab.append([int(x) if x.isdigit() else x or None for x in line.split(";")])
    book.save("slips.xlsx")
    assert totals(mark(Path("slips.xlsx").read_bytes())) == TOTALS


def test_a_surname_and_a_first_name_are_joined(mark):
    text = "Coup;Nom;Prénom;Mot;Réf.;Score;Club\n1;Nord;A;JEU;H8;20;X\n1;Nord;B;OU;H8;4;X"
    assert totals(result := mark(text)) == {"Nord A": 20, "Nord B": 4}
    assert "“Club” is not used" in result[2]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4;Est;JEU;H8;20", "The sheet has 3 moves"),
        (";Est;JEU;H8;20", "not the number of a move"),
        ("1;;JEU;H8;20", "names no player"),
        ("1;Est;;H8;20", "no word"),
        ("1;Est;J3U;H8;20", "“J3U” is not a word"),
        ("1;Est;#NAME?;H8;20", "is not a word"),
        ("1;Est;JEU;8;20", "“8” is not a reference"),
        ("1;Est;JEU;H8;2O", "“2O” is not a score"),
        ("1;SUD;OU;H8;4", "another slip for move 1, at line 3"),
    ],
)
def test_a_row_that_cannot_be_used_is_named_and_nobody_is_ranked(mark, row, cause):
    status, out, err = mark(f"{SLIPS}\n{row}\n", options=["-o", "results.html"])
    assert (status, out, Path("results.html").exists()) == (2, "", False)
    assert any(x.startswith("1.csv:9: error") and cause in x for x in err.splitlines()), err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "No slip was found"),
        (HEADER, "No slip was found"),
        (columns(0, 1, 2, 4), "lack Réf."),
        (f"Partie;{HEADER}\n1;1;Sud;JEU;H8;20\n2;1;Sud;JEU;H8;20", "several games"),
        ("1;Sud;JEU;H8;20\n" * 300_001, "at most"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_used_says_why(mark, data, cause):
    status, out, err = mark(data)
    assert (status, out, err.startswith("chevalet: 1.csv"), cause in err) == (2, "", True, True)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Martin", "Matrin"),
        ("Dupont", "Dupond"),
        ("Nord Est", "Est Nord"),
        ("Jean Nord", "J. Nord"),
        ("Jean Nord", "Nord"),
    ],
)
def test_two_names_that_may_be_one_are_pointed_out(mark, name, other):
    first, second = f"1;{name};JEU;H8;20\n", f"1;{other};OU;H8;4\n"
    assert "ranked as two players" in mark(first, second)[2]
    assert "ranked as two players" not in mark(first + second)[2]


def test_no_zero_is_silent(mark):
    err = mark(SLIPS, "1;Sud;JEU;H8;20")[2]
    assert "1.csv: note: Sud has no slip, and so gets zero, for these moves: 3." in err
    assert "2.csv: warning: Nobody has a slip for these moves: 2, 3." in err
    assert "2.csv: note: Émilie has no slip in this game" in err


def test_the_slips_of_another_game_are_pointed_out(mark):
    err = mark("1;Sud;SEMAINE;H2;70\n1;Est;MINE;H8;10\n2;Sud;AS;9H;16\n2;Est;AS;A1;1")[2]
    assert "Most slips get zero at these moves: 1." in err


def test_the_results_and_a_save_are_written(mark):
    options = ["--csv", "-o", "all.html", "-o", "all.csv", "--save", "save.json"]
    status, out, _ = mark(SLIPS, SLIPS, options=options)
    assert (status, out.encode()) == (0, Path("all.csv").read_bytes())
    assert "Émilie – Game 2" in Path("all.html").read_text()
    evening = Tournament.from_json(Path("save.json").read_bytes(), WORDS)
    assert {x.name: x.total / 2 for x in evening.standings()} == TOTALS
    assert "already exists" in mark(SLIPS, options=options)[2]


def test_the_sheet_must_be_one_and_sound(mark, run):
    assert "two files for each game" in run("mark", "game.txt")[2]
    Path("slips.csv").write_text(SLIPS, "utf-8")
    assert "These are slips" in run("mark", "slips.csv", "game.txt")[2]
    Path("game.txt").write_text("#player1 a a\n#player2 b b\n>a: EJORUKW 8D JOUER +40 40\n")
    assert "a Duplicate sheet is needed" in mark(SLIPS)[2]
    Path("game.txt").write_text("1 EJORUKW JOUER H4 40\n2 KW+AEINS AS A1 16\n")
    assert "Correct it first" in mark(SLIPS)[2]


@pytest.mark.bulk
def test_the_tops_of_a_real_game_score_its_total_with_the_bundled_list(shared_data, run, tmp_path):
    folder = shared_data / "duplicate"
    for line in (folder / "expected.tsv").read_text().splitlines()[1:]:
        name, _, total, fault = line.split("\t")
        if fault == "-":
            sheet = records.read((folder / name).read_bytes())
            rows = [
                "{};Top;{};{};{}".format(number, *str(step.play).split()[::-1], move.score)
                for number, (step, move) in enumerate(
                    zip(sheet.replay()[1:], sheet.moves, strict=True), start=1
                )
            ]
            (tmp_path / "slips.csv").write_text("\n".join(rows))
            result = run(
                "mark", folder / name, tmp_path / "slips.csv", "--json", "--lexicon=french"
            )
            assert totals(result) == {"Top": int(total)}, name


def by_table(*rows):
    return "\n".join(["Coup;Table;Joueur;Mot;Réf.;Score", *rows])


def test_namesakes_at_two_tables_are_two_players(mark):
    first = by_table("1;1;Marie;JOUER;H4;40", "1;2;MARIE;JOUER;H4;40", "2;1;Marie;AS;9H;16")
    second = by_table("1;2;Marie;JEU;H8;20")
    assert totals(mark(first, second)) == {"Marie (table 1)": 56, "MARIE (table 2)": 60}


@pytest.mark.parametrize(
    "later",
    ["1;3;Marie;JEU;H8;20", "1;;Marie;JEU;H8;20", "1;1;Marie;JEU;H8;20\n1;2;Paul;JEU;H8;20"],
)
def test_namesakes_that_the_tables_do_not_follow_are_refused(mark, later):
    first = by_table("1;1;Marie;JOUER;H4;40", "1;2;Marie;JOUER;H4;40", "1;3;Paul;JEU;H8;20")
    status, out, err = mark(first, by_table(later))
    assert (status, out, "2.csv:2: error: Several players are called Marie" in err) == (2, "", True)


def test_a_save_keeps_the_tables_of_the_slips(mark, typing):
    slips = by_table("1;2;Anne;JOUER;H4;40", "1;01;Bob;JEU;H8;20", "1;2;Cléo;JEU;H8;20")
    assert "Cléo is given table 3" in mark(slips, options=["--save", "save.json"])[2]
    assert "1 Bob, H8 JEU 20" in typing("move 1 pénalité 1 5", "arbitrate", "save.json")[1]


def test_the_encoding_is_that_of_the_files_that_are_not_unicode(mark):
    assert "--encoding" in mark(SLIPS.encode("cp850"))[2]
    assert totals(mark(SLIPS.encode("cp850"), options=["--json", "--encoding", "cp850"])) == TOTALS


def test_slips_that_nearly_all_get_zero_are_not_ranked(mark):
    status, out, err = mark("".join(f"1;Table {n};SEMAINE;H2;70\n" for n in range(10)))
    assert (status, out, "Nearly every slip" in err) == (2, "", True)


def test_an_evening_takes_its_players_from_a_file(club, typing):
    Path("players.csv").write_text("Table;Nom\n4;Émilie\n2;Sud\n", "cp1252")
    typing("", "arbitrate", "save.json", "--players", "players.csv")
    game = Tournament.from_json(Path("save.json").read_bytes(), WORDS).games[0]
    assert (game.players, game.tables) == (("Émilie", "Sud"), (4, 2))
