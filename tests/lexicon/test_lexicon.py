import copy
import hashlib
import pickle

import pytest
from attrs.exceptions import FrozenInstanceError
from hypothesis import given
from hypothesis import strategies as st

from chevalet.core.alphabet import try_letters
from chevalet.core.tiles import CATALAN, ENGLISH, GERMAN, POLISH, SPANISH, TILE_SETS
from chevalet.lexicon import Lexicon, Skipped, limits
from chevalet.lexicon.transcriber import Transcriber
from tests.lexicon.helpers import refusal


def test_a_word_is_found_in_any_case_and_with_any_accents():
    lexicon = Lexicon.from_words(["cœur", "ÉTÉ", "Jouer"])
    for word in ["COEUR", "Cœur", "ete", "été", "e\u0301te\u0301", "JOUeR"]:
        assert word in lexicon
    for word in ["", "JOU", "JOUERA", "JOU-ER", "JOU?R", " JOUER", "语", 5, None, b"JOUER"]:
        assert word not in lexicon


def test_a_subclass_of_str_is_a_word():
    class Word(str):
        pass

    assert Word("la") in Lexicon.from_words([Word("LA")])


def test_words_are_listed_once_in_the_order_of_the_tile_set():
    assert list(Lexicon.from_words(["ôté", "la", "OTE", "lac"])) == ["LA", "LAC", "OTE"]
    spanish = Lexicon.from_words(["chal", "cuna", "dar", "ñu", "nuez"], tile_set=SPANISH)
    assert list(spanish) == ["CUNA", "CHAL", "DAR", "NUEZ", "ÑU"]


def test_each_language_keeps_its_own_letters():
    assert list(Lexicon.from_words(["süß"], tile_set=GERMAN)) == ["SÜSS"]
    assert "SUSS" not in Lexicon.from_words(["süß"], tile_set=GERMAN)
    spanish = Lexicon.from_words(["año"], tile_set=SPANISH)
    assert "an\u0303o" in spanish
    assert "ANO" not in spanish
    assert "ZLE" not in Lexicon.from_words(["źle"], tile_set=POLISH)


def test_a_lone_digraph_is_not_a_word():
    lexicon = Lexicon.from_words(["CH", "CHE"], tile_set=SPANISH)
    assert list(lexicon) == ["CHE"]
    assert lexicon.skipped == (Skipped(1, "CH", "too-short"),)


def test_two_tiles_that_look_like_one_are_listed_apart():
    lexicon = Lexicon.from_words(["O[C]HO"], tile_set=SPANISH)
    assert list(lexicon) == ["O[C]HO"]
    assert "OCHO" not in lexicon
    assert lexicon.spellings("O[C]HO") == ["ocho"]


@given(
    st.sampled_from(list(TILE_SETS.values())),
    st.text("cChHlLrRnNyYqQuUaAñÑéœßŀ·żı[]?- \u0303\u0301", max_size=6),
)
def test_the_quick_reading_of_a_word_is_the_alphabets(tile_set, word):
    codes = try_letters(word, tile_set.alphabet)
    assert Transcriber(tile_set.alphabet).codes(word) == codes
    lexicon = Lexicon.from_words([word], tile_set=tile_set)
    assert (word in lexicon) == (word == word.strip() and len(codes or "") > 1)
    assert all(listed in lexicon for listed in lexicon)


def test_unplayable_entries_are_reported_and_never_joined():
    lexicon = Lexicon.from_words(["cow-boy", "à", "la", "a" * 64, "", "etc."])
    assert list(lexicon) == ["LA"]
    assert [(entry.line, entry.reason) for entry in lexicon.skipped] == [
        (1, "not-letters"),
        (2, "too-short"),
        (4, "too-long"),
        (5, "too-short"),
        (6, "not-letters"),
    ]


@pytest.mark.parametrize(
    ("words", "code"),
    [("JOUER", "not-words"), (5, "not-words"), ([b"LA"], "bad-type"), ({"LA": 1}, "bad-type")],
)
def test_what_is_not_a_collection_of_words_is_refused(words, code):
    assert refusal(Lexicon.from_words, words) == code


def test_endless_words_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_WORDS", 10)
    assert refusal(Lexicon.from_words, iter(lambda: "LA", None)) == "too-many-words"


def test_the_constructor_points_to_the_ways_of_making_one():
    with pytest.raises(TypeError, match="from_words"):
        Lexicon()


def test_the_fingerprint_is_of_the_letters_and_the_words():
    lexicon = Lexicon.from_words(["là", "AA", "LA"], name="mine")
    stated = b"A B C D E F G H I J K L M N O P Q R S T U V W X Y Z\0\1\1\0\x0c\1"
    assert lexicon.fingerprint == hashlib.sha256(stated).hexdigest()[:32]
    same = Lexicon.from_words(["AA", "LA"], tile_set=ENGLISH)
    assert (lexicon, hash(lexicon)) == (same, hash(same))
    assert lexicon != Lexicon.from_words(["AA"])
    assert Lexicon.from_words(["AA"]) != Lexicon.from_words(["AA"], tile_set=CATALAN)


def test_a_lexicon_is_a_value():
    lexicon = Lexicon.from_words({"été": "Saison.", "a": ""}, name="mine")
    assert repr(lexicon) == "<Lexicon 'mine', 1 words>"
    assert lexicon.definitions("ETE") == ["Saison."]
    for twin in (pickle.loads(pickle.dumps(lexicon)), copy.deepcopy(lexicon)):
        assert (twin, twin.name, twin.skipped) == (lexicon, "mine", lexicon.skipped)
        assert (twin.spellings("ETE"), twin.definitions("ETE")) == (["été"], ["Saison."])
    with pytest.raises(FrozenInstanceError):
        lexicon.name = "other"


def test_spellings_and_definitions_belong_to_their_own_word():
    lexicon = Lexicon.from_words({"sur": "Dessus.", "SÛR": "Certain.", "sûre": "", "su": ""})
    assert lexicon.spellings("sur") == ["sur", "sûr"]
    assert lexicon.definitions("sûr") == ["Certain.", "Dessus."]
    assert (lexicon.spellings("SU"), lexicon.definitions("SU")) == (["su"], [])
    assert (lexicon.spellings("S-R"), lexicon.definitions("SURS")) == ([], [])


def test_union_and_difference_carry_the_notes():
    old = Lexicon.from_words({"été": "Saison.", "la": "Note."}, name="old")
    new = Lexicon.from_words({"LA": "Article.", "wu": "Dialecte."}, name="new")
    assert (list(old | new), (old | new).name) == (["ETE", "LA", "WU"], "old | new")
    assert (old | new).definitions("LA") == ["Article.", "Note."]
    assert old - new == Lexicon.from_words(["ETE"])
    assert (old - new).spellings("ETE") == ["été"]
    assert ((old - new) | new).definitions("LA") == ["Article."]
    assert (len(old - old), (old - old).search()) == (0, [])


@pytest.mark.parametrize("operation", [Lexicon.__or__, Lexicon.__sub__])
def test_lexicons_of_other_letters_do_not_mix(operation):
    french, spanish = Lexicon.from_words(["LA"]), Lexicon.from_words(["LA"], tile_set=SPANISH)
    assert refusal(operation, french, spanish) == "other-alphabet"
    assert refusal(operation, french, {"LA"}) == "bad-type"
