import pytest

from chevalet import Lexicon, Rack
from chevalet.duplicate import FORMULAS, Draw, DuplicateGame, Formula
from chevalet.duplicate.draws import Stock
from tests.duplicate.support import entered, only, topped
from tests.support import refused


def codes(draw, *, number=1, tiles=None, leftover="", formula="normal"):
    pool = Rack.full_set() if tiles is None else Rack.parse(tiles)
    stock = Stock(FORMULAS[formula], number, pool, Rack.parse(leftover))
    return [problem.code for problem in stock.problems(Draw.parse(draw))]


@pytest.mark.parametrize("text", ["-AEEIMNS", "EU+AINRS", "AEINRS?"])
def test_a_draw_reads_back_as_written(text):
    assert str(Draw.parse(text)) == text
    assert text in repr(Draw.parse(text))


def test_a_draw_tells_its_leftover_from_its_new_tiles():
    draw = Draw.parse(" ue + srnia ")
    assert (str(draw.kept), str(draw.drawn), str(draw.tiles)) == ("EU", "AINRS", "AEINRSU")
    assert Draw.parse("?+-AEINRS") == Draw.parse("-AEINRS?")


@pytest.mark.parametrize("text", ["", "-", "+", "A+B+C", "AB-CD", "--AB"])
def test_other_text_is_not_a_draw(text):
    with refused("bad-draw"):
        Draw.parse(text)


@pytest.mark.parametrize(
    ("draw", "number", "is_valid"),
    [
        ("AELNRST", 15, True),
        ("ALMNRST", 15, False),
        ("AAEEIOT", 15, False),
        ("ALMNRST", 16, True),
        ("AAEEIOT", 16, True),
        ("BLMNRST", 16, False),
        ("AYLNRST", 1, True),
        ("AEIOUYT", 1, True),
        ("?YLNRST", 1, True),
        ("?BLNRST", 1, False),
        ("?BLNRST", 16, True),
    ],
)
def test_the_minimum_of_each_kind_falls_after_move_fifteen(draw, number, is_valid):
    assert codes(draw, number=number) == ([] if is_valid else ["unbalanced-draw"])


def test_the_lower_minimum_starts_early_when_the_tiles_force_it():
    assert codes("ALMNRST", number=12, tiles="ALMNRSTVV") == []
    assert codes("ALMNRST", number=12, tiles="AELMNRSTV") == ["unbalanced-draw"]


def test_an_arbiter_may_count_the_last_y_as_a_consonant():
    assert codes("ALMNRST", number=12, tiles="AYLMNRSTV") == []


@pytest.mark.parametrize(
    ("draw", "leftover", "expected"),
    [
        ("AEINRSTU", "", ["long-draw"]),
        ("AEINRS", "", ["short-draw"]),
        ("AEINRZZ", "", ["tiles-not-in-set"]),
        ("EU+AINRS", "EU", []),
        ("EO+AINRS", "EU", ["wrong-leftover"]),
        ("AINRSEU", "EU", []),
        ("AEINRST", "KW", []),
        ("AEINRST", "OUKW", ["lost-leftover"]),
        ("-AEINRST", "OUKW", []),
    ],
)
def test_a_draw_follows_from_the_leftover_or_from_a_rejection(draw, leftover, expected):
    assert codes(draw, leftover=leftover) == expected


@pytest.mark.parametrize(
    ("draw", "tiles", "expected"),
    [
        ("L+?AEINR", None, []),
        ("?L+AEINR", None, []),
        ("L+TAEINR", None, ["joker-draw"]),
        ("L+??EINR", None, ["joker-draw"]),
        ("L+TAEINR", "LTAEINRS", []),
        ("L+?AE", "LAE??", []),
        ("L+??AE", "LAE??", []),
    ],
)
def test_a_joker_draw_holds_one_blank_while_any_is_left(draw, tiles, expected):
    assert codes(draw, tiles=tiles, leftover="L", formula="joker") == expected


@pytest.mark.parametrize(
    ("kept", "bag", "ending"),
    [
        ("AE", "RST", None),
        ("RS", "T", "only-consonants"),
        ("AE", "U", "only-vowels"),
        ("RS", "Y", None),
        ("AE", "?", None),
        ("?", "", "one-tile"),
        ("", "", "no-tiles"),
    ],
)
def test_the_end_counts_the_leftover_with_the_bag(kept, bag, ending):
    assert Stock(Formula(), 20, Rack.parse(kept + bag), Rack.parse(kept)).ending() == ending


def test_a_draw_entered_by_hand_is_split_into_leftover_and_new_tiles():
    game = entered("EJORUKW", "H4 JOUER")
    assert (game.draw, str(game.rack), game.best_play()) == (None, "KW", None)
    assert len(game.legal_plays()) == 0
    assert str(game.apply(Draw.parse("WAKESEL")).draw) == "KW+AEELS"
    assert str(game.apply(Draw.parse("AEELSTT")).draw) == "-AEELSTT"
    assert len(game.apply(Draw.parse("AEELSTT")).bag) == 102 - 5 - 7


def test_a_draw_entered_by_hand_is_checked():
    with refused("unbalanced-draw"):
        entered("BCDFGHA")
    with refused("unplayable-draw"):
        entered("IIKWXZV")
    with refused("already-drawn"):
        entered("EJORUKW", "EJORUKW")
    with refused("draw-awaited"):
        entered("H4 JOUER")


def test_the_dealer_rejects_the_leftover_with_the_rest():
    game = topped(DuplicateGame.new("normal", Lexicon.from_words(["JEU", "EX", "WU"]), seed=1))
    rejections = [move.draw for move in game.history if move.draw.after_rejection]
    assert rejections
    assert all(not draw.kept and str(draw).startswith("-") for draw in rejections)


@pytest.mark.parametrize(("formula", "word"), [("normal", "WHISKY"), ("joker", "JAZZY")])
def test_the_dealer_finds_the_one_draw_that_can_be_played(formula, word):
    game = DuplicateGame.new(formula, Lexicon.from_words([word, "KKKK", "ZZZZZ"]), seed=1)
    assert str(game.best_play()).split()[1].upper() == word
    assert codes(str(game.draw), formula=formula) == []


def test_a_playable_word_is_dealt_with_the_vowels_that_it_lacks():
    game = DuplicateGame.new("normal", Lexicon.from_words(["JKQWX"]), seed=1)
    assert codes(str(game.draw)) == []
    impossible = DuplicateGame.new(only("JKQWXZAEIOU"), Lexicon.from_words(["JKQWXZ"]), seed=1)
    assert impossible.outcome.reason == "no-play"


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("tiles", ["LAKWI", "LAKWIIIVVXZ"])
def test_the_game_ends_when_no_draw_can_be_played(tiles, seed):
    game = DuplicateGame.new(only(tiles), Lexicon.from_words(["LA"]), seed=seed)
    if seed is None:
        game = game.apply(Draw.parse(tiles[:7]))
    game = topped(game)
    assert (len(game.history), game.outcome.reason) == (1, "no-play")
