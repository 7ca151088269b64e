import pickle
from itertools import pairwise
from statistics import fmean

import pytest

from chevalet import Exchange, GameState, Lexicon, Played, Rules
from chevalet.bots import EquityBot, MonteCarloBot, level, play_match
from chevalet.bots.levels import is_offensive, ranks_for, ranks_in
from tests.bots.helpers import SMALL, WORDS, dealt, play_out
from tests.support import refused

low_levels = pytest.mark.parametrize("number", range(1, 7))


def test_the_top_levels_are_the_equity_and_monte_carlo_players():
    assert (level(7), level(8, seed=3)) == (EquityBot(), MonteCarloBot(seed=3))
    assert pickle.loads(pickle.dumps(level(2, seed=1))) == level(2, seed=1) != level(2)


@pytest.mark.parametrize("number", [0, 9])
def test_there_are_eight_levels(number):
    with refused("bad-number", "level"):
        level(number)


def test_everyday_words_rank_before_rare_ones(lexicon):
    ranks = ranks_in("french")
    assert ranks["DE"] < ranks["MAISON"] < 500 < ranks["CHEVALET"] and "WUS" not in ranks
    assert (ranks_for(lexicon), ranks_for(WORDS)) == (ranks, {})


def test_a_stem_covers_its_endings_and_a_whole_word_only_itself():
    assert all(map(is_offensive, ["EMMERDASSIONS", "CON", "CONNARDS", "FUCKING"]))
    assert not any(map(is_offensive, ["CONTE", "CULTURE", "CHIEN", "PISSENLIT", "ASSEZ"]))


@low_levels
def test_a_low_level_never_makes_an_offensive_word_even_across_its_play(number):
    words = Lexicon.from_words(["MERDE", "CO", "CON", "NA"])
    assert isinstance(level(number)(dealt(words, "MERDEWK", "").view(0)), Exchange)
    game = dealt(words, "COWVVKZ", "NAQXYJH").apply("H7 CO")
    assert {str(play) for play in game.legal_plays()} == {"H7 CON", "9H NA"}
    assert isinstance(level(number)(game.view(1)), Exchange)


@pytest.mark.bulk
def test_level_1_makes_only_everyday_words(lexicon):
    game, words = GameState.new(Rules(), lexicon, seed=1), []
    while game.outcome is None:
        game = game.apply(level(1)(game.view(game.turn)))
        words += game.open_words if isinstance(game.history[-1], Played) else ()
    assert len(words) > 20 and max(map(ranks_in("french").get, words)) < 3_000


def test_without_frequencies_a_level_knows_the_short_words_or_else_has_to_use_longer_ones():
    def words(number, *listed):
        view = dealt(Lexicon.from_words(listed), "ZEBRASW", "").view(0)
        return {str(level(number, seed=seed)(view)).split()[1] for seed in range(4)}

    assert (words(1, "ZEBRAS", "WAR"), words(6, "ZEBRAS", "WAR")) == ({"WAR"}, {"ZEBRAS"})
    assert words(1, "WARBS") == {"WARBS"}


@low_levels
def test_a_level_finishes_a_game_with_other_tiles(number):
    assert not play_out(GameState.new(SMALL, WORDS, seed=2), level(number)).board.is_empty()


@pytest.mark.bulk
def test_level_1_averages_about_200_and_each_level_beats_the_one_below():
    games = play_match(level(1), level(1), games=30, seed=1).games
    assert 170 < fmean(score for game in games for score in game.scores) < 230
    for weaker, stronger in pairwise(map(level, range(1, 8))):
        assert play_match(stronger, weaker, games=60, seed=1).mean_spread > 20
