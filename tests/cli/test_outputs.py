"""No command and no prompt destroys a file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from chevalet import records
from chevalet.duplicate import Tournament
from tests.duplicate.support import WORDS, room
from tests.records.samples import SOUND
from tests.support import dealt

EVENING = Tournament([room(["H4 JOUER 40", "H8 JEU 20"])]).to_json()

#: Each way to write: its arguments, what is typed, and the suffix and one input of that run.
WRITERS = [
    ("validate game.gcg -o {}", "", ".txt", "game.gcg"),
    ("validate game.gcg --json --lexicon words.txt -o {}", "", ".json", "words.txt"),
    ("convert game.gcg --to html -o {}", "", ".html", "game.gcg"),
    ("show game.gcg --svg {}", "", ".svg", "game.gcg"),
    ("selfplay --lexicon words.txt --gcg {}", "", ".gcg", "words.txt"),
    ("duplicate --seed 1 --lexicon words.txt -o {}", "", ".txt", "words.txt"),
    ("duplicate sheet.txt --train -o {}", "", ".csv", "sheet.txt"),
    ("lexicon compile words.txt -o {}", "", ".lexicon", "words.txt"),
    ("mark sheet.txt slips.csv -o {}", "", ".html", "slips.csv"),
    ("mark sheet.txt slips.csv --save {}", "", ".json", "sheet.txt"),
    ("play --seed 1 --players 2 --lexicon words.txt --save {}", "", ".json", "words.txt"),
    ("play --resume open.json --lexicon words.txt", "save {}; y", ".gcg", "words.txt"),
    ("play --resume open.json --lexicon words.txt", "save {}; y", ".json", "open.json"),
    ("arbitrate evening.json --lexicon words.txt", "sheet {}; y", ".txt", "words.txt"),
    ("arbitrate evening.json --lexicon words.txt", "print {}; y", ".html", "evening.json"),
    ("arbitrate evening.json --lexicon words.txt", "save {}; y", ".json", "words.txt"),
]


@pytest.fixture
def folder(club):
    files = {
        "game.gcg": SOUND,
        "words.txt": "\n".join(WORDS),
        "sheet.txt": records.write(room([])),
        "slips.csv": "Coup;Joueur;Mot;Réf.;Score\n1;Nord;JOUER;H4;40\n",
        "evening.json": EVENING,
        "open.json": dealt("", "").to_json(),
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    return club


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("victim", ["a save", "a newer save", "an input", "a link", "read-only"])
@pytest.mark.parametrize(("command", "typed", "suffix", "read"), WRITERS)
def test_no_output_replaces(folder, typing, victim, command, typed, suffix, read):
    target = Path(read if victim == "an input" else f"target{suffix}")
    if victim == "a link":
        os.link(read, target)
    elif victim == "read-only":
        target.write_text("Kept.")
        target.chmod(0o444)
    elif victim != "an input":
        target.write_text(EVENING if victim == "a save" else '{"v": 9,\n "format": "chevalet/x"')
    before = contents()
    status, out, err = typing(typed.format(target), *command.format(target).split())
    assert (contents(), status) == (before, 0 if typed else 2)
    assert str(target) in out + err


@pytest.mark.parametrize(("command", "typed", "suffix", "read"), WRITERS)
def test_each_of_them_does_write_to_a_free_name(folder, typing, command, typed, suffix, read):
    before = contents()
    typing(typed.format(f"new{suffix}"), *command.format(f"new{suffix}").split())
    assert set(contents().items() - before.items()) == {(x := Path(f"new{suffix}"), x.read_bytes())}


@pytest.mark.parametrize("outputs", ["-o F --save F", "-o a.html -o ./a.html"])
def test_no_output_replaces_another_of_the_run(folder, run, outputs):
    before = contents()
    status, _, err = run("mark", "sheet.txt", "slips.csv", *outputs.split())
    assert (status, "Two results" in err, contents()) == (2, True, before)


def test_a_folder_of_outputs_spares_what_it_holds(folder, run):
    Path("out").mkdir()
    Path("out/game.html").write_text(EVENING)
    Path("out/game-1.gcg").write_text("Kept.")
    before = contents()
    assert run("convert", "game.gcg", "game.gcg", "--to", "html", "-o", "out")[0] == 2
    assert run("match", "random", "random", "--games", 1, "--save", "out")[0] == 2
    assert contents() == before


def test_a_file_that_is_read_from_standard_input_is_an_input(folder):
    with open("game.gcg") as file:
        command = [
            sys.executable,
            "-m",
            "chevalet",
            "convert",
            "-",
            "-o",
            "game.gcg",
            "--to",
            "cgp",
        ]
        done = subprocess.run(command, stdin=file, capture_output=True)
    assert (done.returncode, Path("game.gcg").read_text("utf-8")) == (2, SOUND)


def test_the_results_never_replace_the_save_that_they_are_named_after(folder, typing):
    out = typing("print x; y; print; y", "arbitrate", "x.html", "--players", "A")[1]
    assert out.count("would be lost") == 2
    assert Tournament.from_json(Path("x.html").read_bytes(), WORDS).players == ("A",)


@pytest.mark.parametrize(("answer", "is_kept"), [("n", 1), ("", 1), ("ranking", 1), ("oui", 0)])
def test_a_prompt_asks_before_it_replaces_a_file_that_it_did_not_write(
    folder, typing, answer, is_kept
):
    before = Path("slips.csv").read_bytes()
    out = typing(f"feuille slips.csv; {answer}", "arbitrate", "evening.json")[1]
    assert ("Replace it?" in out, Path("slips.csv").read_bytes() == before) == (True, is_kept)
    assert ("Ranking" in out) == (answer == "ranking")


def test_it_replaces_its_own_file_without_asking(folder, typing):
    out = typing("print a.txt; penalty 1; print a.txt", "arbitrate", "evening.json")[1]
    assert ("Replace it?" in out, " 35 " in Path("a.txt").read_text("utf-8")) == (False, True)


def test_a_protected_save_is_left_and_the_evening_goes_on_beside_it(folder, typing):
    Path("evening.json").chmod(0o444)
    assert "saved in evening-2.json" in typing("penalty 1", "arbitrate", "evening.json")[1]
    assert Path("evening.json").read_text() == EVENING
    assert Tournament.from_json(Path("evening-2.json").read_bytes(), WORDS).games[0].scores[0] == 35


def test_the_library_spares_a_protected_file_too(tmp_path):
    (path := tmp_path / "list.lexicon").write_text("Kept.")
    path.chmod(0o444)
    with pytest.raises(PermissionError):
        WORDS.save(path)
    assert path.read_text() == "Kept."


def test_redirected_csv_is_utf_8_whatever_the_code_page(folder, run):
    Path("Łódź.gcg").write_text(SOUND, encoding="utf-8")
    run("validate", "Łódź.gcg", "--csv", "-o", "report.csv")
    command = [sys.executable, "-m", "chevalet", "validate", "Łódź.gcg", "--csv"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.run(command, capture_output=True, env=environment).stdout
    assert (printed, "Łódź".encode() in printed) == (Path("report.csv").read_bytes(), True)


@pytest.mark.parametrize(
    ("name", "quoted"),
    [("soirée.json", "soirée.json"), ("l'été 1.json", '"l\'été 1.json"'), ("$a.json", "'$a.json'")],
)
def test_the_command_to_resume_is_quoted_as_every_shell_needs(folder, typing, name, quoted):
    out = typing("", "arbitrate", name, "--players", "A")[1]
    assert out.endswith(f"To go on: chevalet arbitrate {quoted}\n")
