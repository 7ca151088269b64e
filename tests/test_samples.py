"""What release 0.2.0 stores that no earlier one did. The samples are never rewritten."""

from datetime import timedelta
from pathlib import Path

import pytest

from chevalet import Board, GameState, LostTiles, Quit, Scoresheet, Stop, action_from_json, records
from chevalet.cards import CardGame
from chevalet.junior import JuniorView
from tests.support import WORDS

SAMPLES = Path(__file__).parent / "samples/0.2.0"


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "scores"), [("resignation", (40, 13, 0)), ("stopped", (40, 13 - 20, 0))]
)
def test_a_game_of_three_opens_from_json_and_from_gcg(name, scores):
    game = GameState.from_json(sample(f"{name}.json"), WORDS)
    record = records.read(sample(f"{name}.gcg"))
    assert (game.outcome.scores, records.validate(record).status) == (scores, "valid")
    assert records.replay(record, lexicon=WORDS)[-1].scoresheet == game.scoresheet


def test_the_increment_and_the_triple_challenge_are_kept():
    game = GameState.from_json(sample("stopped.json"), WORDS)
    assert game.clocks[0] == timedelta(minutes=10, seconds=-20 + 5 - 1 + 5)
    assert game.rules.challenge.loses_game


def test_a_lost_tile_stays_lost():
    assert Scoresheet.from_json(sample("lost-tile.json")).bag_size == 102 - 14 - 5 - 1


def test_a_card_game_that_a_player_left_opens():
    game = CardGame.from_json(sample("cards.json"), WORDS)
    assert (game.scores, game.rack_sizes, game.turn) == ((18, 0, 0), (7, 0, 7), 2)


def test_a_view_of_junior_opens():
    view = JuniorView.from_json(sample("junior-view.json"))
    assert (view.scores, view.rules.rack_size, view.seat) == ((0, 1), 3, 0)


def test_the_new_actions_open():
    actions = [action_from_json(x, Board()) for x in sample("actions.jsonl").splitlines()]
    assert actions == [Quit(by=2), Stop(count_racks=False), LostTiles(2)]
