from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import Challenge, Exchange, GameState, Pass, Rack, Scoresheet, presets, render
from chevalet.junior import Grid, JuniorGame, JuniorRules, JuniorView
from tests.support import WORDS, edited, play, refused

GRID = Grid.parse(
    """
    CHAT..
    ...O..
    .SOUPE
    ...R..
    """
)
RULES = JuniorRules(grid=GRID, rack_size=3)


def dealt(*racks, seed=1):
    return JuniorGame.new(RULES, seed=seed, first=0, racks=racks)


def texts(moves):
    return [str(move) for move in moves]


def test_the_tiles_are_exactly_the_printed_letters():
    game = dealt("", "")
    assert sum(game.racks, game.bag.tiles) == Rack.parse("CHATOSOUPER")


def test_two_to_four_players_hold_seven_tiles():
    assert JuniorGame.new(players=4, seed=1).rack_sizes == (7, 7, 7, 7)
    with refused("bad-number"):
        JuniorGame.new(players=5, seed=1)
    with refused("too-few-tiles"):
        JuniorGame.new(JuniorRules(grid=GRID), seed=1)


def test_hands_are_face_up():
    game = dealt("CHA", "TOR")
    assert game.view(0).racks == game.view().racks == game.racks
    assert game.view(0).unseen == game.bag.tiles
    assert str(game).endswith("Player 1: ACH, Player 2: ORT")


def test_each_tile_goes_on_the_first_uncovered_letter_of_a_word():
    game = dealt("CHS", "TOR")
    assert texts(game.legal_plays()) == ["A1=C A2=H", "A1=C C2=S"]
    for move, code in [
        ("A2=H C2=S", "not-next-letter"),
        ("A1=H A2=C", "not-printed"),
        ("A1 B1", "not-next-letter"),
        ("A1=C B1=H", "not-printed"),
        ("A1 A4", "tiles-not-held"),
        ("A1 A2 C2", "too-many-tiles"),
        ("A1 A1", "square-taken"),
        ("A1=C H8=H", "off-board"),
    ]:
        with refused(code):
            game.apply(move)
    with refused("square-taken"):
        game.apply("A1 A2").apply("A1=T A4=T")


@pytest.mark.parametrize("text", ["A1=C A2=H", "a2=h, a1=c", "A1 A2", "A1 CH"])
def test_a_play_may_be_written_in_several_ways(text):
    game = dealt("CHS", "TOR")
    assert game.apply(text) == game.apply(game.legal_plays()[0])


def test_a_letter_covered_through_a_crossing_word_is_skipped():
    game = dealt("TOC", "SOA").apply("A4 B4", draw="UP").apply("C2 C3", draw="HR")
    game = game.apply("C4 A1", draw="E")
    assert "D4=R" in " ".join(texts(game.legal_plays()))


def test_a_player_lays_two_tiles_if_they_can_and_else_one():
    with refused("must-lay", "A1=C A2=H"):
        dealt("CHP", "TOR").apply("A1")
    game = dealt("CPE", "TOR")
    assert texts(game.legal_moves()) == ["A1=C"]
    assert game.apply("A1").rack_sizes == (3, 3)
    for move in ("pass", "-PE"):
        with refused("must-lay"):
            game.apply(move)


def test_with_no_tile_to_lay_a_player_exchanges_two():
    game = dealt("HPE", "TOR")
    assert (game.open_actions, texts(game.legal_moves())) == (("exchange",), ["-EH", "-EP", "-HP"])
    for move in ("pass", "-H", "-EHP"):
        with refused("must-exchange-two"):
            game.apply(move)
    assert game.apply("-EH").turn == 1


def test_two_tiles_can_be_exchanged_with_one_in_the_bag():
    game = dealt("CHR", "SOA").apply("A1 A2", draw="PE").apply("C2 C3", draw="UO")
    assert (game.bag_size, game.apply("-PE").rack_sizes) == (1, (3, 3))


def test_a_player_passes_only_once_the_bag_is_empty():
    game = JuniorGame.new(RULES, seed=1, first=0, racks=["CHA", "PER", "SOU"])
    game = game.apply("A1 A2")
    assert (game.bag_size, game.legal_moves()[:]) == (0, [Pass()])
    with refused("bag-too-short"):
        game.apply(Exchange(Rack.parse("PE")))


def test_the_last_open_letter_of_a_word_earns_a_token_and_one_tile_can_earn_two():
    rules = JuniorRules(grid=Grid.parse(".L\nLA"), rack_size=2)
    with refused("too-few-tiles"):
        JuniorGame.new(rules, seed=1)
    rules = JuniorRules(grid=Grid.parse("..L\nOSA"), rack_size=2)
    game = JuniorGame.new(rules, seed=1, first=0, racks=["OS", "LA"]).apply("B1 B2")
    assert game.scores == (0, 0)
    assert [word.word for word in game.preview("A3 B3").score.words] == ["OSA", "LA"]
    assert game.apply("A3 B3").scores == (0, 2)


def test_most_tokens_wins_when_the_board_is_covered():
    rules = JuniorRules(grid=Grid.parse("..L\nOSA"), rack_size=2)
    game = play(JuniorGame.new(rules, seed=1, first=0, racks=["OS", "LA"]), "B1 B2", "A3 B3")
    assert (game.outcome.reason, game.outcome.winners) == ("covered", (1,))
    assert game.outcome.adjustments == (0, 0)


def test_there_is_no_challenge():
    with refused("bad-type"):
        dealt("CHA", "TOR").apply("A1 A2").apply(Challenge())


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(2, 3))
def test_any_game_covers_the_grid_and_every_state_can_be_saved(seed, players):
    game, random = JuniorGame.new(RULES, players=players, seed=seed), Random(seed)
    while game.outcome is None:
        view = game.view(game.turn)
        assert JuniorGame.from_json(game.to_json()) == game
        assert JuniorView.from_json(view.to_json()) == view
        game = game.apply(random.choice(view.legal_moves()))
    assert game.board.text() == "CHAT2/3O2/1SOUPE/3R2"
    assert sum(game.scores) == len(GRID.words())
    assert JuniorGame.from_json(game.to_json()) == game


def test_version_1_opens():
    text = (Path(__file__).parent / "version1.json").read_text(encoding="utf-8")
    game = JuniorGame.from_json(text)
    assert (game.board.text(), game.racks[1]) == ("CH4/6/6/6", Rack.parse("TOR"))


@pytest.mark.parametrize(
    ("path", "value"),
    [(("scores", 0), 1), (("actions", 0, "move"), "A2=H A3=A"), (("hands", 0, "rack"), "ZZZ")],
)
def test_an_edited_save_is_refused(path, value):
    with refused("save-impossible"):
        JuniorGame.from_json(edited(dealt("CHA", "TOR").apply("A1 A2").to_json(), path, value))


def test_a_picture_shows_tiles_over_the_printed_letters():
    game = dealt("CHA", "TOR").apply("A1 A2")
    assert str(game).splitlines()[1].split() == ["A", "C", "H", "a", "t", ".", "."]
    assert render.svg(game).count("#ffd75e") == 2


def test_on_the_simplified_grid_every_letter_is_worth_one():
    game = GameState.new(presets.JUNIOR, WORDS, seed=1, first=0, racks=["SEMAINE", "K"])
    game = game.apply("H2 SEMAINE").apply(Challenge()).apply("5G KA")
    assert game.scores == (7, 2)
    assert Scoresheet.new(presets.JUNIOR).apply("H4 JOUeR").scores == (4, 0)


@pytest.mark.parametrize("draft", [{"A1": "S", "A3": "C"}, "A1 A3"])
def test_the_text_of_a_previewed_play_can_be_applied(draft):
    rules = JuniorRules(grid=Grid.parse("S.C\nO.A\nLAS"), rack_size=2)
    game = JuniorGame.new(rules, seed=1, first=0, racks=["SC", ""])
    assert str(game.preview(draft).move) == "A1=S A3=C"
