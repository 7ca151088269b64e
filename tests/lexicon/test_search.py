import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet.core.rack import Rack
from chevalet.core.tiles import CATALAN, SPANISH
from chevalet.lexicon import Lexicon
from tests.lexicon.helpers import refusal

WORDS = Lexicon.from_words(
    re.findall(
        r"\w+",
        """AS ASE EAU EAUX JOUE JOUER JOUERA JOUES JOUET LOUER OSE OUED REJOUER ROSE ROUE ROUES
        SA SEAU SURJOUER""",
    )
)
PALABRAS = Lexicon.from_words(["ocho", "coco", "choco", "perro", "pero", "peso"], tile_set=SPANISH)


def test_anagrams_use_every_tile():
    assert WORDS.anagrams("sa") == ["AS", "SA"]
    assert WORDS.anagrams(Rack.parse("EJOU?")) == ["JOUER", "JOUES", "JOUET"]
    assert WORDS.anagrams("S??") == ["ASE", "OSE"]
    assert WORDS.anagrams("") == WORDS.anagrams("?" * 100) == []


def test_words_within_a_rack_may_leave_tiles():
    assert WORDS.search(tiles="AESU") == ["AS", "ASE", "EAU", "SA", "SEAU"]
    assert WORDS.search(tiles="") == []


def test_the_letters_of_a_pattern_are_not_taken_from_the_rack():
    assert WORDS.search("J*", tiles="EORU") == ["JOUE", "JOUER"]
    assert WORDS.search("*R", tiles="EJOU") == ["JOUER"]


def test_seven_plus_one_groups_words_by_the_added_letter():
    assert WORDS.plus_one("EORU") == {"J": ["JOUER"], "L": ["LOUER"], "S": ["ROUES"]}


def test_with_a_blank_either_missing_letter_can_be_the_added_one():
    assert WORDS.plus_one("AX?") == {"E": ["EAUX"], "U": ["EAUX"]}


def test_hooks_go_before_and_after():
    assert WORDS.hooks("eau") == (["S"], ["X"])
    assert WORDS.hooks("OUE") == (["J", "R"], ["D"])
    assert WORDS.hooks("SURJOUER") == ([], [])


def test_cousins_differ_by_exactly_one_letter():
    assert WORDS.cousins("JOUER") == ["JOUES", "JOUET", "LOUER"]
    assert WORDS.cousins("JOUEK") == ["JOUER", "JOUES", "JOUET"]
    assert WORDS.cousins("A" * 100) == []


@pytest.mark.parametrize(
    ("pattern", "options", "found"),
    [
        ("JOUER?*", {}, "JOUERA"),
        ("*?JOUER", {}, "REJOUER SURJOUER"),
        ("???JOUER", {}, "SURJOUER"),
        ("jou*", {"limit": 2}, "JOUE JOUER"),
        ("r..é", {}, "ROSE ROUE"),
        ("*E*E*", {}, "REJOUER"),
        ("**", {"length": 2}, "AS SA"),
        ("*", {"length": range(7, 1000)}, "REJOUER SURJOUER"),
        ("*", {"length": -1}, ""),
        ("*", {"containing": "UU"}, "SURJOUER"),
        ("?OU*", {"excluding": "JS"}, "LOUER ROUE"),
        ("", {}, ""),
        ("?" * 64, {}, ""),
        ("*", {"containing": "A" * 100}, ""),
    ],
)
def test_a_pattern_and_its_filters(pattern, options, found):
    assert WORDS.search(pattern, **options) == found.split()


def test_the_longest_word_can_be_searched_for():
    word = "AB" * 31 + "C"
    lexicon = Lexicon.from_words([word])
    assert lexicon.search("?" * 63) == lexicon.search(f"*{word}*") == [word]
    assert lexicon.anagrams(word) == lexicon.search(containing=word) == [word]
    assert lexicon.hooks(word[:-1]) == ([], ["C"])


def test_c_and_h_do_not_stand_for_the_ch_tile():
    assert PALABRAS.search(tiles="CHOOC") == ["COCO"]
    assert PALABRAS.anagrams("[CH]OO") == PALABRAS.anagrams("OO?") == ["OCHO"]


def test_a_digraph_is_one_letter_in_every_search():
    assert PALABRAS.search("PE?O") == ["PERO", "PERRO", "PESO"]
    assert PALABRAS.search("*RR*", length=4) == ["PERRO"]
    assert PALABRAS.search("P*", excluding="R") == ["PERRO", "PESO"]
    assert PALABRAS.cousins("perro") == ["PERO", "PESO"]
    assert PALABRAS.hooks("OCO") == (["C", "CH"], [])
    assert PALABRAS.plus_one("OO") == {"CH": ["OCHO"]}
    catalan = Lexicon.from_words(["any", "cel·la"], tile_set=CATALAN)
    assert (catalan.search("A?"), catalan.search(length=4)) == (["ANY"], ["CEL·LA"])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"pattern": "J-*"}, "unknown-letter"),
        ({"pattern": None}, "bad-type"),
        ({"tiles": "A1"}, "unknown-letter"),
        ({"tiles": Rack.parse("A", tile_set=SPANISH)}, "other-alphabet"),
        ({"length": "7"}, "bad-length"),
        ({"length": b"7"}, "bad-length"),
        ({"length": 7.0}, "bad-length"),
        ({"limit": -1}, "bad-number"),
    ],
)
def test_a_bad_search_is_refused(options, code):
    assert refusal(WORDS.search, **options) == code


@settings(max_examples=200)
@given(
    st.sets(st.text("ABC", min_size=2, max_size=5), min_size=15, max_size=40),
    st.lists(st.sampled_from("ABC??***"), min_size=1, max_size=4).map("".join),
    st.none() | st.text("ABC?", min_size=2, max_size=5),
    st.none() | st.sets(st.integers(2, 5), min_size=2),
    st.text("AB", max_size=2),
    st.text("C", max_size=1),
)
def test_search_agrees_with_trying_every_word(words, pattern, tiles, length, containing, excluding):
    def fits(word):
        blanks_needed = Counter(word) - Counter((tiles or "") + pattern)
        return (
            re.fullmatch(pattern.replace("?", ".").replace("*", ".*"), word)
            and (tiles is None or blanks_needed.total() <= tiles.count("?"))
            and (length is None or len(word) in length)
            and Counter(containing) <= Counter(word)
            and not set(excluding) & set(word)
        )

    found = Lexicon.from_words(words).search(
        pattern, tiles=tiles, length=length, containing=containing, excluding=excluding
    )
    assert found == sorted(filter(fits, words))


def test_eight_threads_get_the_answers_of_one():
    def ask(lexicon):
        return [(lexicon.anagrams(f"{w[1:]}?"), lexicon.spellings(w), w in lexicon) for w in WORDS]

    shared = Lexicon.from_words(WORDS)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, [shared] * 16)) == [ask(WORDS)] * 16
