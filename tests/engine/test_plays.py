import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from threading import Barrier

import pytest

from chevalet._base.errors import ScrabbleError
from chevalet.core.board import Board
from chevalet.core.layout import Layout
from chevalet.core.moves import Move
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.tiles import POLISH, SPANISH, TileSet
from chevalet.engine.plays import Plays, best_play, legal_plays, top_plays
from chevalet.lexicon import Lexicon

JOUER = Board().place("H4 JOUER")


def listed(board, rack, words, **options):
    lexicon = Lexicon.from_words(words.split(), tile_set=board.tile_set)
    return {str(play): play.score for play in legal_plays(board, rack, lexicon, **options)}


def test_a_blank_and_a_real_copy_are_tried_both_ways():
    plays = listed(Board().place("H5 DUCE"), "AEGIRU?", "EGRUGEAI")
    assert plays["8H EgRUGEAI"] == 30 + 50
    assert plays["8H EGRUgEAI"] == 24 + 50


@pytest.mark.parametrize("rack", ["KW", ""])
def test_a_rack_may_have_no_play(rack):
    lexicon = Lexicon.from_words(["LA"])
    assert legal_plays(Board(), rack, lexicon) == Plays()
    assert best_play(Board(), rack, lexicon) is None


def test_an_opening_stays_on_a_board_shorter_than_the_rack():
    assert list(listed(Board(layout=Layout.plain(5, 5)), "EJORUST", "JOUER")) == [
        "C1 JOUER",
        "3A JOUER",
    ]


def test_a_blank_does_not_escape_the_cross_word():
    assert "9H kA" not in listed(JOUER, "?A", "JOUER KA")
    assert "9H kA" in listed(JOUER, "?A", "JOUERK KA")


def test_tiles_at_the_end_of_a_word_are_played_as_the_whole_word():
    assert listed(JOUER, "A", "JOUERA") == {"H4 JOUERA": 13}


def test_one_tile_that_makes_two_words_is_listed_once_across():
    board = Board.parse("1L/L1", layout=Layout.plain(2, 2))
    assert listed(board, "A", "LA") == {"B1 LA": 4}


def test_a_c_and_an_h_do_not_make_a_ch():
    board = Board(tile_set=SPANISH)
    assert not listed(board, "CHOOC", "OCHO")
    assert len(listed(board, "[CH]OO", "OCHO")) == 6


def test_a_letter_with_no_tile_is_played_only_by_a_blank():
    board = Board(tile_set=TileSet.from_table({"A": (5, 1), "Ü": (0, 0)}))
    assert set(listed(board, "A?", "AÜ")) == {"H7 Aü", "H8 Aü", "8G Aü", "8H Aü"}


def test_a_rack_of_blanks_plays_any_word():
    assert len(listed(Board(), "???????", "LA JOUER SEMAINE SEMAINES")) == 2 * (2 + 5 + 7)


def test_the_rules_limit_the_tiles_played_and_give_the_bonus():
    board, words = Board(layout=Layout.plain(1, 15)), "SEMAINE SEMAINES"
    seven_of_eight = listed(board, "SEMAINES", words, rules=Rules(rack_size=8, play_limit=7))
    assert set(seven_of_eight.values()) == {8 + 50}
    rules = Rules(rack_size=8, bingo_bonus={7: 50, 8: 75})
    assert set(listed(board, "SEMAINES", words, rules=rules).values()) == {8 + 50, 9 + 75}


def test_nine_polish_tiles_fit_the_corner_of_a_large_board():
    board = Board(
        layout=Layout(["." * 21] * 20 + ["." * 20 + "T"], start=(20, 20)), tile_set=POLISH
    )
    plays = listed(board, "ŹDŹBŁAMIE", "ŹDŹBŁAMIE", rules=Rules(rack_size=9))
    points = 3 * (9 + 2 + 9 + 3 + 3 + 1 + 2 + 1 + 1) + 50
    assert plays == {"U13 ŹDŹBŁAMIE": points, "21M ŹDŹBŁAMIE": points}


def test_the_longest_word_fits_the_largest_board():
    cells = bytes(64 * 63 + 2) + bytes([1]) * 62
    board = Board(layout=Layout.plain(64, 64), cells=cells)
    assert listed(board, "BB", f"B{'A' * 62} {'A' * 62}B") == {f"BL2 B{'A' * 62}": 65}


def test_a_full_line_is_longer_than_any_word():
    board = Board(layout=Layout.plain(1, 64), cells=bytes([1]) * 63 + bytes(1))
    assert not listed(board, "A", "A" * 63)


def test_the_highest_scores_do_not_overflow():
    tile_set = TileSet.from_table({"A": (99, 99)})
    board = Board(layout=Layout(["Q" * 63]), tile_set=tile_set, cells=bytes([1]) * 54 + bytes(9))
    rules = Rules(rack_size=9, bingo_bonus=100_000)
    assert list(listed(board, "A" * 9, "A" * 63, rules=rules).values()) == [
        63 * 99 * 4**9 + 100_000
    ]


def test_thousands_of_plays_from_hundreds_of_blank_letters_are_all_kept():
    words = ["".join(word) for word in product("ABCDEFGHIJKLMNOPQRSTUVWXYZ", repeat=2)]
    words += [f"{word}{letter}" for word in words for letter in "AEI"]
    board = Board(layout=Layout.plain(1, 3))
    lexicon = Lexicon.from_words(words)
    # Each word and square: both blanks, or one and a vowel, or two vowels.
    two_letters = 2 * (26 * 26 + 2 * 3 * 26 + 3 * 2)
    three_letters = 3 * 26 * 26 + 2 * 3 * 26 * 3 + 2 * 3 * 2 * 26 + 3 * 2 * 3 + 3 * 2
    assert len(legal_plays(board, "AEI??", lexicon)) == two_letters + three_letters


def test_equal_tops_are_all_returned():
    tops = top_plays(Board(), "EJORU", Lexicon.from_words(["JOUER", "JOUE"]))
    assert [(str(play), play.score) for play in tops] == [("H4 JOUER", 40), ("8D JOUER", 40)]


@pytest.mark.parametrize(
    ("rack", "options", "code"),
    [
        ("AEINRSTU", {}, "oversize-rack"),
        ("AEINRSTUVW", {"rules": Rules(rack_size=9)}, "oversize-rack"),
        (Rack.parse("AE", tile_set=SPANISH), {}, "other-alphabet"),
        (None, {}, "bad-type"),
        ("AE", {"rules": "fisf"}, "bad-type"),
        ("AE", {"board": None}, "bad-type"),
        ("AE", {"lexicon": ["LA"]}, "bad-type"),
        ("AE", {"board": Board(tile_set=POLISH)}, "other-alphabet"),
    ],
)
@pytest.mark.parametrize("generate", [legal_plays, best_play, top_plays])
def test_what_cannot_be_searched_is_refused(generate, rack, options, code):
    with pytest.raises(ScrabbleError) as caught:
        generate(**{"board": Board(), "lexicon": Lexicon.from_words(["LA"]), **options}, rack=rack)
    assert caught.value.code == code


class TestTheSequence:
    @pytest.fixture
    def plays(self):
        return legal_plays(Board(), "EJORUK", Lexicon.from_words(["JOUER"]))

    def test_it_is_indexed_like_a_tuple(self, plays):
        assert str(plays[0]) == "H4 JOUER"
        assert plays[0].leave == Rack.parse("K")
        assert plays.scores == (40, 40, 26, 26, 24, 24, 24, 24, 24, 24)
        assert plays[-1] == plays[9] == next(reversed(plays))
        assert plays[1:8:3] == (plays[1], plays[4], plays[7])
        with pytest.raises(IndexError):
            plays[10]

    def test_it_holds_moves_as_well_as_scored_plays(self, plays):
        assert plays[3] in plays
        assert Move.parse("H7 JOUER", Board()) in plays
        assert Move.parse("H7 JOUEK", Board()) not in plays

    def test_it_is_a_value(self, plays):
        for twin in (pickle.loads(pickle.dumps(plays)), copy.deepcopy(plays)):
            assert twin == plays
            assert hash(twin) == hash(plays)
        assert plays != Plays()
        assert plays != list(plays)
        assert repr(plays) == "<Plays: 10, best H4 JOUER for 40>"
        assert repr(Plays()) == "Plays()"


def test_eight_threads_on_a_new_lexicon_get_the_answers_of_one():
    words = ["".join(word) for size in (2, 3, 4) for word in product("AEJORU", repeat=size)][::5]
    racks = ["AEO", "RU?", "JJA", "EEU"]
    alone = Lexicon.from_words(words)
    expected = [legal_plays(JOUER, rack, alone)[:40] for rack in racks]
    shared = Lexicon.from_words(words)
    unsorted = legal_plays(JOUER, racks[0], alone)
    barrier = Barrier(8)

    def work(_):
        barrier.wait()
        return [legal_plays(JOUER, rack, shared)[:40] for rack in racks], unsorted[:40]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(8))) == [(expected, expected[0])] * 8
