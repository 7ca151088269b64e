"""The arbiter's word on a word, and a game that changes lists."""

import pytest

from chevalet import Lexicon, records
from chevalet.duplicate import AcceptWord, DuplicateGame, RefuseWord, Tournament
from tests.duplicate.support import WORDS, entered, reloaded, room
from tests.duplicate.test_saves import VERSION_1, VERSION_1_WORDS
from tests.support import refused

GAME = room(["H4 JOKER 58", "H8 JEU 20"], ["9H AS 16", "9H AS 16"])
OTHER = (WORDS | Lexicon.from_words(["JOKER"])) - Lexicon.from_words(["JEU", "AS"])


def test_an_accepted_word_counts_on_past_slips_and_in_tops():
    accepted = GAME.apply(AcceptWord("joker"))
    assert (GAME.scores, accepted.scores) == ((16, 36), (74, 36))
    assert (reloaded(accepted), accepted.lexicon) == (accepted, WORDS)
    assert accepted.word_rulings == (AcceptWord("JOKER"),)
    assert str(entered(AcceptWord("JOKER"), "EJORUKW").best_play()) == "H4 JOKER"


def test_a_refused_word_scores_nothing_unless_a_placed_top_formed_it():
    game = GAME.amend(1, RefuseWord("JEU"), RefuseWord("AS"))
    assert (game.scores, reloaded(game)) == ((16, 16), game)
    assert game.apply(AcceptWord("JEU")).scores == GAME.scores
    assert entered(RefuseWord("JOUER"), "EJORUKW").best_play().score < 40


@pytest.mark.parametrize(("word", "code"), [("A", "bad-number"), ("Q?N", "unknown-letter")])
def test_only_a_word_can_be_ruled_on(word, code):
    with refused(code):
        GAME.apply(AcceptWord(word))


def test_a_save_keeps_its_marks_with_another_list_until_it_is_marked_again():
    opened = DuplicateGame.from_json(GAME.to_json(), OTHER, any_lexicon=True)
    assert [move.marks for move in opened.history] == [move.marks for move in GAME.history]
    assert DuplicateGame.from_json(opened.add_player("East").to_json(), OTHER).scores == (16, 36, 0)
    moved = opened.with_lexicon(OTHER)
    assert (moved.scores, moved) == ((74, 16), GAME.with_lexicon(OTHER))
    with refused("save-other-lexicon"):
        DuplicateGame.from_json(GAME.to_json(), OTHER)


def test_rulings_on_words_outlast_a_change_of_list():
    assert GAME.apply(AcceptWord("JEU")).with_lexicon(OTHER).scores == (74, 36)


def test_a_seeded_game_that_another_list_would_deal_otherwise_goes_on_by_hand(lexicon):
    game = DuplicateGame.new("normal", lexicon, seed=7)
    game = game.apply(game.best_play())
    opened = DuplicateGame.from_json(game.to_json(), Lexicon.from_words(["KW"]), any_lexicon=True)
    assert (opened.top_total, opened.draw) == (game.top_total, game.draw)


def test_a_save_of_version_1_opens_with_another_list_only_if_that_gives_its_totals():
    scores = DuplicateGame.from_json(VERSION_1, VERSION_1_WORDS).scores
    longer = VERSION_1_WORDS | Lexicon.from_words(["ZZZ"])
    assert DuplicateGame.from_json(VERSION_1, longer, any_lexicon=True).scores == scores
    with refused("marks-need-list"):
        DuplicateGame.from_json(VERSION_1, Lexicon.from_words(["ZZZ"]), any_lexicon=True)


def test_a_name_is_one_player_however_it_is_spelled():
    games = [room(["H4 JOUER 40"], players=[name]) for name in ("Zoé", "zoe ", "ZOÉ")]
    assert [(x.name, x.total) for x in Tournament(games).standings()] == [("Zoé", 120)]
    assert records.write(Tournament(games), format="csv").count(";40") == 6
    assert records.write(Tournament(games), format="html").count("Total 40") == 3
    with refused("same-name"):
        Tournament([room(players=["Jean-Luc", "jean luc"])])
