import pickle
import re
from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Lexicon, TileSet
from chevalet.presets import ENGLISH, SPANISH
from tests.support import refused

LETTERS = "ABCD"
words = st.text(LETTERS, min_size=2, max_size=5)
members = st.lists(st.sampled_from([*LETTERS, "A-B", "B-D", "C-C"]), min_size=1, max_size=3)
classes = st.builds(lambda sign, x: f"[{sign}{''.join(x)}]", st.sampled_from(["", "^"]), members)
patterns = st.lists(st.one_of(classes, st.sampled_from([*LETTERS, "?", "*"])), max_size=5)


@given(st.sets(words, min_size=20), patterns, st.booleans())
def test_a_pattern_matches_what_its_regular_expression_does(listed, pieces, is_lower):
    pattern = "".join(pieces)
    expression = pattern.replace("?", ".").replace("*", ".*")
    found = Lexicon.from_words(listed).search(pattern.lower() if is_lower else pattern)
    assert found == sorted(word for word in listed if re.fullmatch(expression, word))


@given(st.lists(st.integers(1, 3), min_size=4, max_size=4), st.integers(0, 3), words)
def test_combinations_are_the_draws_that_spell_the_word(counts, blanks, word):
    table = {letter: (count, 1) for letter, count in zip(LETTERS, counts, strict=True)}
    bag = "".join(letter * table[letter][0] for letter in table) + "?" * blanks
    draws = (Counter(draw) for draw in combinations(bag, len(word)))
    expected = sum((draw - Counter(word)).keys() <= {"?"} for draw in draws)
    lexicon = Lexicon.from_words(["AB"], tile_set=TileSet.from_table(table, blanks=blanks))
    assert lexicon.combinations(word) == expected


def test_a_class_takes_its_letter_from_the_rack():
    lexicon = Lexicon.from_words(["BAS", "BIS", "BUS"])
    assert lexicon.search("B[AI]S", tiles="IU") == ["BIS"]
    assert lexicon.search("B[AI]S", tiles="?") == ["BAS", "BIS"]


def test_brackets_around_one_tile_are_that_tile():
    lexicon = Lexicon.from_words(["CHA", "CA", "HA", "LLA", "ÑA"], tile_set=SPANISH)
    found = [lexicon.search(x) for x in ("[CH]A", "[HC]A", "[[CH]Ñ]A", "[^[LL]C-H]A", "[ñ, c]a")]
    assert found == [["CHA"], ["CA", "HA"], ["CHA", "ÑA"], ["ÑA"], ["CA", "ÑA"]]


@pytest.mark.parametrize(
    ("pattern", "code", "place"),
    [
        ("AB[AE", "lone-bracket", 3),
        ("[AE]]", "lone-bracket", 5),
        ("A[]", "empty-class", 2),
        ("*[^]", "empty-class", 2),
        ("[A3]", "bad-class-member", 3),
        ("[A?]", "bad-class-member", 3),
        ("B[A*]", "bad-class-member", 4),
        ("?[AZ-B]", "bad-class-member", 4),
        ("[A-]", "bad-class-member", 3),
    ],
)
def test_a_bad_pattern_is_refused_at_its_fault(lexicon, pattern, code, place):
    with refused(code, f"character {place}"):
        lexicon.search(pattern)


def test_the_likeliest_words_come_first_and_the_limit_applies_after():
    lexicon = Lexicon.from_words(["AX", "EE", "EN", "NE", "ZZZ", "EAT"], tile_set=ENGLISH)
    # 12 E, 6 N and 2 blanks.
    assert lexicon.combinations("en") == 12 * 6 + 2 * (12 + 6) + 1
    assert lexicon.combinations("EE") == comb(12, 2) + 2 * 12 + 1
    assert lexicon.search(order="probability") == ["EN", "NE", "EE", "EAT", "AX", "ZZZ"]
    assert lexicon.search(order="probability", limit=1) == ["EN"]
    with refused("bad-choice", "order"):
        lexicon.search(order="length")


def test_the_bag_follows_the_list(tmp_path):
    english = Lexicon.from_words(["WE"], tile_set=ENGLISH)
    in_english, in_french = 2 * 12 + 2 * 14 + 1, 1 * 15 + 2 * 16 + 1
    copies = [english | english, pickle.loads(pickle.dumps(english)), Lexicon.english()]
    assert {x.combinations("WE") for x in [*copies, Lexicon.parse("we", name="NWL23")]} == {
        in_english
    }
    assert {x.combinations("WE") for x in (Lexicon.french(), Lexicon.parse("we"))} == {in_french}
    english.save(path := tmp_path / "mine.lexicon")
    assert Lexicon.load(path, tile_set=ENGLISH).combinations("WE") == in_english
    with refused("tiles-unknown", "english"):
        Lexicon.load(path).combinations("WE")
