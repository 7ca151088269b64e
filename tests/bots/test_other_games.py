import pytest

from chevalet.bots import EquityBot, RandomBot, level
from chevalet.cards import CardGame, CardRules
from chevalet.junior import JuniorGame
from tests.support import WORDS, refused

GAMES = [CardGame.new(CardRules(), WORDS, seed=3), JuniorGame.new(seed=1)]


@pytest.mark.parametrize("game", GAMES, ids=["cards", "junior"])
@pytest.mark.parametrize("bot", [RandomBot(), level(1), level(8)], ids=["random", "1", "8"])
def test_a_bot_plays_the_card_game_and_junior(game, bot):
    for turn in range(1, 9):
        game = game.apply(bot(game.view(game.turn)))
        assert len(game.history) >= turn


def test_a_bot_with_leave_values_takes_the_top_score_and_waits_for_its_turn():
    game = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["CHATSEU", ""])
    assert (str(EquityBot()(game.view(0))), EquityBot()(game.view(0)).score) == ("H8 CHATS", 20)
    with refused("out-of-turn"):
        EquityBot()(game.view(1))
    with refused("seat-needed"):
        EquityBot()(game.view())
