"""French by `--lang` or by the locale, and the word list that the environment names."""

import re
import shutil
from pathlib import Path

import pytest

from chevalet.cli import COMMANDS

ENGLISH = re.compile(
    r"(?<![-\w.'])(the|and|of|is|are|not|no|to|for|with|from|in|at|by|this|usage|error|default|"
    r"files?|words?|moves?|turns?|tiles?|player|game|wins?|bonus|valid|invalid|warning)(?![-\w.=])",
    re.IGNORECASE,
)
#: Outside the help, a figure such as `3.5` is English too.
DECIMAL = re.compile(r"(?<![\w.])\d+\.\d+(?![\w.])")
SHEET = "1 EJORUKW JOKER H4 58\n2 UW+AEINS NEWS 9E 44\n"
SLIPS = "Coup;Joueur;Mot;Réf.;Score\n1;Nord;JOUER;H4;41\n2;NORD;WWW;9E;45\n1;Sud;JEU;;\n"
TYPED = {
    "arbitrate": "aide; joueur Nord; joueur Sud; tirage AAA; tirage EJORUKW; 1 H4 JOUER 4; 9 X; "
    "tops; top; avertir 1; pénalité 2; verdict 1 bof; compte 1; classement; grille; nouvelle x; "
    "nouvelle; annuler; retour; imprimer /nulle/part; ???",
    "play": "aide; conseil; 1; H1 ZZZ; annuler; lettres; passe; abandon",
    "duplicate": "H4 JOUER 40; ??? ???; passe",
}
USES = [
    *(f"{name} --help" for name in COMMANDS),
    *(f"{name} --inconnu" for name in COMMANDS),
    "--help",
    "--version",
    "",
    "jouer",
    "lexicon compile --help",
    "lexicon compile club-words.txt -o liste.lexicon",
    "word jouer jouex",
    "word --rack AEIJORU --length x",
    "moves --rack EJORUKW",
    "validate feuille.txt club-game.gcg absent.gcg bulletins.csv",
    "validate . --lexicon club.lexicon",
    "analyse club-game.gcg",
    "review club-game.gcg",
    "show club-game.gcg --turn 3",
    "show club-game.gcg --turn 99",
    "show .",
    "convert club-game.gcg --to text",
    "convert club-game.gcg -o partie.pdf",
    "selfplay --seed 1",
    "selfplay --game cards --seed 1",
    "selfplay --game junior --seed 1",
    "match equity top-score --games 2",
    "match personne top-score",
    "duplicate feuille.txt --train --time 60",
    "duplicate --formula blitz",
    "arbitrate soiree.json",
    "arbitrate feuille.txt",
    "mark feuille.txt bulletins.csv",
    "mark feuille.txt feuille.txt",
    "play --players Nord Sud --seed 1",
]


@pytest.fixture
def files(club):
    shutil.copytree(Path(__file__).parents[2] / "docs/examples", club, dirs_exist_ok=True)
    for folder in ("page", "__pycache__"):
        shutil.rmtree(folder, ignore_errors=True)
    Path("feuille.txt").write_text(SHEET, "utf-8")
    Path("bulletins.csv").write_text(SLIPS, "utf-8")


@pytest.mark.parametrize("use", USES)
def test_under_lang_fr_a_command_prints_no_english(files, typing, use):
    words = use.split()
    _, out, err = typing(TYPED.get(next(iter(words), ""), ""), *words, "--lang", "fr")
    # The names of commands, choices and word lists are not translated.
    names = r"\{.*?\}|^    \w+  |^\w+ :|chevalet \w+"
    text = re.sub(names, "", out + err, flags=re.MULTILINE)
    assert text.strip()
    assert (ENGLISH.findall(text), DECIMAL.findall(text)) == ([], []), text


@pytest.mark.parametrize(
    ("variables", "options", "usage"),
    [
        ({"LANG": "fr_FR.UTF-8"}, [], "utilisation"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "fr_CA"}, [], "utilisation"),
        ({"LANGUAGE": "de:fr:en"}, [], "utilisation"),
        ({"LANG": "fr_FR.UTF-8", "LC_MESSAGES": "C"}, [], "usage"),
        ({"LANG": "de_DE.UTF-8"}, [], "usage"),
        ({"LANG": "fr_FR.UTF-8"}, ["--lang", "en"], "usage"),
        ({"LANG": "C"}, ["--lang=FR"], "utilisation"),
    ],
)
def test_the_language_follows_the_option_or_else_the_locale(
    run, monkeypatch, variables, options, usage
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert run("word", "--help", *options)[1].startswith(usage)


@pytest.mark.parametrize(
    "use",
    [
        "validate feuille.txt club-game.gcg absent.gcg --json",
        "validate feuille.txt club-game.gcg absent.gcg --csv",
        "analyse club-game.gcg --json",
        "moves --rack EJORUKW --json",
        "convert club-game.gcg --to csv",
        "duplicate --seed 1 --format csv",
        "mark feuille.txt bulletins.csv --json",
        "mark feuille.txt bulletins.csv --csv",
    ],
)
def test_json_and_csv_do_not_change_with_the_locale(files, run, monkeypatch, use):
    english = run(*use.split())[:2]
    monkeypatch.setenv("LANGUAGE", "fr")
    assert (run(*use.split())[:2], bool(english[1])) == (english, True)


def test_the_variable_names_the_word_list_unless_the_option_does(club, run, monkeypatch):
    assert (run("word", "JOKER")[0], run("word", "JOKER", "--lexicon", "french")[0]) == (1, 0)
    monkeypatch.setenv("CHEVALET_LEXICON", "gone.txt")
    status, _, err = run("word", "JOKER")
    assert (status, "CHEVALET_LEXICON names the word list gone.txt" in err) == (2, True)


def test_the_bundled_list_is_said_once_not_to_be_the_ods(club, run):
    Path("a.txt").write_text("1 EJORUKW JOWER H4 66\n")
    Path("b.txt").write_text(SHEET.replace("44", "45"))
    _, out, err = run("validate", "a.txt", "a.txt", ".", "--lexicon", "french")
    assert ((out + err).count("not the ODS"), "CHEVALET_LEXICON" in err) == (1, True)
    assert "ODS" not in run("validate", "b.txt", "--lexicon", "french")[2]
    assert "ODS" not in run("validate", "a.txt")[2]
