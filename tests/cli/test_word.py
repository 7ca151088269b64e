import csv
import json

import pytest


@pytest.fixture
def word(run, tmp_path):
    path = tmp_path / "club.txt"
    text = "as\neau\neaux\njoue\njouer\tSe \x1b[31mdivertir.\njoues\nlouer\nsa\nseau\nété\n"
    path.write_text(text, encoding="utf-8")
    return lambda *argv: run("word", *argv, "--lexicon", path)


def test_the_bundled_list_is_the_default(run):
    assert run("word", "COEUR") == (0, "COEUR: valid in french-1 (cœur)\n", "")


def test_one_invalid_word_fails_the_check(word):
    assert word("ete", "e-au") == (1, "ete: valid in club (été)\ne-au: not in club\n", "")
    assert word("jouek", "--lang", "fr") == (1, "jouek : absent de club\n", "")


def test_definitions_and_words_stay_plain_text(word):
    _, out, _ = word("jouer", "\x1b[0m")
    assert out.splitlines()[1:] == ["  Se \\x1b[31mdivertir.", "\\x1b[0m: not in club"]


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("?OUER", ["JOUER", "LOUER"]),
        ("jou* --limit 1", ["JOUE"]),
        ("--rack AESU --length 3-4", ["EAU", "SEAU"]),
        ("--length 4 --containing A --excluding X", ["SEAU"]),
        ("--anagrams s?", ["AS", "SA"]),
        ("--plus-one EAU", ["+S SEAU", "+X EAUX"]),
        ("--hooks eau joue", ["S < EAU > X", "- < JOUE > R S"]),
        ("--cousins jouer", ["JOUES", "LOUER"]),
    ],
)
def test_a_search_prints_one_answer_a_line(word, arguments, lines):
    status, out, _ = word(*arguments.split())
    assert (status, out.splitlines()) == (0, lines)


@pytest.mark.parametrize("arguments", ["K*", "--hooks louer"])
def test_a_search_that_finds_nothing_says_so(word, arguments):
    assert word(*arguments.split()) == (1, "", "No word found.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give a word"),
        ("--length 9-7", "not a length"),
        ("--length sept", "not a length"),
        ("--hooks eau --length 4", "--hooks, --length"),
        ("--anagrams A1", "“1”"),
    ],
)
def test_a_bad_request_names_its_cause(word, arguments, cause):
    status, out, err = word(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_entries_left_out_of_the_list_are_counted(run, tmp_path):
    path = tmp_path / "fise.txt"
    path.write_text("ocho\nkilo\n")
    result = run("word", "O??", "--lexicon", path, "--tiles", "spanish")
    assert result == (0, "OCHO\n", "Skipped in fise: 1 (not only letters of the tile set).\n")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("[JL]OUE[^S]", ["JOUER", "LOUER"]),
        ("--length 5 --order probability --limit 1", ["LOUER"]),
        ("--cousins jouer --order probability", ["LOUER", "JOUES"]),
        ("--plus-one EAU --limit 1", ["+S SEAU"]),
    ],
)
def test_a_search_takes_classes_and_an_order(word, arguments, lines):
    assert word(*arguments.split())[:2] == (0, "\n".join([*lines, ""]))


def test_json_gives_the_facts_of_each_word(word):
    status, out, _ = word("eau", "e-au", "--json")
    valid, invalid = map(json.loads, out.splitlines())
    assert (status, invalid) == (1, {"word": "e-au", "valid": False})
    # 15 E, 9 A, 6 U and 2 blanks.
    draws = 15 * 9 * 6 + 2 * (15 * 9 + 15 * 6 + 9 * 6) + (15 + 9 + 6)
    facts = [valid[x] for x in ("word", "alphagram", "combinations", "front_hooks", "back_hooks")]
    assert facts == ["EAU", "AEU", draws, ["S"], ["X"]]


def test_a_card_has_every_word_of_its_letters(word, tmp_path):
    assert word("A?", "EA?", "sa", "-o", tmp_path / "cards.csv") == (0, "", "")
    with open(tmp_path / "cards.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    assert rows == [["#separator:Comma"], ["#html:false"], ["AS", "AS\nSA"], ["AEU", "S < EAU > X"]]


@pytest.mark.parametrize("option", ["--lexicon", "--tiles"])
def test_english_words_and_tiles_go_together(run, option):
    facts = json.loads(run("word", "qi", "--json", option, "english")[1])
    assert (facts["valid"], facts["combinations"]) == (True, 9 + 2 * 10 + 1)


def test_a_deck_is_replaced_neither_by_nothing_nor_by_another_format(word, tmp_path):
    (deck := tmp_path / "cards.csv").write_text("kept")
    assert [word(*x, "-o", deck)[0] for x in (["ZZ*"], ["eau", "--json"])] == [1, 2]
    assert [word(*x, "-o", deck)[0] for x in (["zut"], ["--hooks", "zut"])] == [1, 1]
    assert deck.read_text() == "kept"
    assert "zut: not in club" in word("eau", "zut", "-o", deck)[2]
