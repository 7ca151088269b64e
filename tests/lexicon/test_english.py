import pickle

import pytest
from attrs import evolve

from chevalet import GameState, Lexicon, presets, records
from chevalet.bots import EquityBot, Leaves, TopScoreBot, level, play_match, self_play
from chevalet.bots.levels import ranks_for

english = Lexicon.english()


def test_the_edition_never_changes():
    assert (english.name, english.fingerprint) == ("english-1", "32b782718e63d574bf616246569b1139")
    assert pickle.loads(pickle.dumps(english)) is english is Lexicon.english(edition=1)
    assert repr(english) == "Lexicon.english(edition=1)"


@pytest.mark.parametrize("word", ["qi", "za", "colour", "color", "cafe", "zebras", "apps", "cwm"])
def test_it_holds_words_of_either_spelling(word):
    assert word in english


@pytest.mark.parametrize(
    "word", ["london", "africa", "mr", "kb", "etc", "mph", "kcal", "dont", "xiv", "tiquez"]
)
def test_it_holds_no_name_abbreviation_or_contraction(word):
    assert word not in english


def test_everyday_words_rank_before_rare_ones():
    ranks = ranks_for(english)
    assert ranks["HOUSE"] < 2_500 < ranks["EASEL"] < ranks["QUOIN"] and "QANAT" not in ranks


@pytest.mark.bulk
@pytest.mark.parametrize("tiles", [presets.ENGLISH, evolve(presets.ENGLISH, values=(0, *[1] * 26))])
def test_a_match_with_english_tiles_takes_the_english_list(tiles):
    rules = evolve(presets.NASPA, tile_set=tiles)
    match = play_match(level(2), TopScoreBot(), games=1, seed=1, rules=rules, keep_records=True)
    assert "english-1" in match.games[0].record


def test_english_tiles_take_the_english_leaves():
    view = GameState.new(presets.NASPA, english, seed=1, first=0, racks=["AEQSUV?", ""]).view(0)
    assert EquityBot().rank(view) == EquityBot(leaves=Leaves.english()).rank(view)
    # The S is scarcer and the W cheaper than in French.
    assert all(Leaves.english().value(x) > Leaves.french().value(x) for x in "SW")


def test_with_no_rules_the_english_list_brings_its_tiles():
    assert self_play(english, games=1, seed=1).game(0).rules.tile_set == presets.ENGLISH
    match = play_match(
        EquityBot(), EquityBot(), games=1, seed=1, lexicon=english, keep_records=True
    )
    assert "#tile-distribution english" in match.games[0].record


@pytest.mark.parametrize(
    ("title", "lexicon", "score", "status"),
    [
        ("Duplicate 7, normal, english-1", None, 20, "valid"),
        ("Tuesday", english, 20, "valid"),
        ("Tuesday", None, 20, "invalid"),
        ("Salle Collins2", None, 42, "valid"),
    ],
)
def test_a_sheet_has_the_tiles_of_its_list(title, lexicon, score, status):
    sheet = records.read(f"{title}\n1 KOUUVVW WOK H7 {score}\n2 UUVV+AES WOKS H7 {score // 2 + 1}")
    assert records.validate(sheet, lexicon=lexicon).status == status
