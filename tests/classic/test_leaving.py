"""Quitting, stopping and resigning."""

from pathlib import Path

import pytest
from attrs import evolve

from chevalet import (
    Challenge,
    FinalRacks,
    Forfeit,
    GameState,
    Left,
    Loss,
    Outcome,
    Phase,
    Quit,
    Rack,
    Resignation,
    Scoresheet,
    Stop,
    View,
    action_from_json,
    action_to_json,
    presets,
    records,
)
from chevalet.bots import EquityBot, MonteCarloBot, solve_endgame
from chevalet.cards import CardGame, CardRules
from chevalet.junior import JuniorGame
from tests.records.test_writing import assert_reads_back
from tests.support import WORDS, all_tiles, dealt, endgame, play, refused

VERSION_1 = Path(__file__).with_name("version1")
THREE = dealt("JOUERKW", "AEIMNSE", "CHATSOL")


def assert_travels(game):
    assert GameState.from_json(game.to_json(), WORDS) == game
    for view in map(game.view, [None, *range(len(game.players))]):
        assert View.from_json(view.to_json(), WORDS) == view
    assert_reads_back(game)


def test_of_two_players_the_one_who_quits_loses_and_the_scores_stand():
    before = play(dealt("JOUERKW", "AEIMNSE"), "H4 JOUER")
    game = before.apply(Quit(), by=0)
    assert game.outcome == Outcome("quit", winners=(1,), scores=(40, 0), adjustments=(0, 0))
    assert game.racks == before.racks
    assert_travels(game)


def test_with_three_the_rack_goes_back_and_the_others_play_on():
    game = THREE.apply(Quit(), by=1)
    assert (game.history, game.outcome) == ((Left(1),), None)
    assert (game.rack_sizes, game.bag_size) == ((7, 0, 7), 102 - 14)
    assert all_tiles(game) == Rack.full_set()
    assert [play(game, *["pass"] * count).turn for count in range(4)] == [0, 2, 0, 2]
    assert THREE.apply(Quit()).turn == 1
    assert game.apply(Quit(), by=0).outcome.winners == (2,)
    assert_travels(game)
    assert_travels(play(THREE, Quit(), "H8 SEMAINE"))


@pytest.mark.parametrize("action", ["pass", "H9 A", Challenge(), Quit()])
def test_a_player_who_has_left_can_do_nothing(action):
    game = play(THREE, "H4 JOUER", Quit())
    assert game.view(1).open_actions == ()
    with refused("has-left"):
        game.apply(action, by=1)
    with refused("has-left"):
        game.apply(Loss(1))


def test_nobody_quits_for_another_or_after_the_end():
    with refused("other-author"):
        THREE.apply(Quit(by=1), by=0)
    with refused("game-over"):
        play(THREE, Stop(), Quit())


def test_quitting_closes_no_window_for_a_challenge():
    game = play(THREE, "H4 JOUEK", Quit()).apply(Challenge(), by=2)
    assert (game.scores, game.racks[0], game.turn) == ((0, 0, 0), THREE.racks[0], 2)


def test_the_play_of_a_player_who_has_left_can_be_challenged_into_the_bag():
    game = play(THREE, "H4 JOUEK", Quit(by=0), Challenge())
    assert (game.board.is_empty(), game.scores, game.bag_size) == (True, (0, 0, 0), 102 - 14)
    assert (all_tiles(game), game.idle_turns) == (Rack.full_set(), 0)
    assert_travels(game)


@pytest.mark.parametrize(
    ("passes", "quitter", "more"),
    [(0, 2, 6), (8, 0, 1), (8, 1, 1), (8, 2, 0), (4, 0, 4), (4, 2, 3)],
)
def test_a_round_is_one_turn_for_each_seat_that_is_left(passes, quitter, more):
    game = play(THREE, *["pass"] * passes, Quit(by=quitter))
    for _ in range(more):
        assert game.outcome is None
        game = game.apply("pass")
    assert game.outcome.reason == "blockage"
    assert_travels(game)


def test_a_player_who_has_left_cannot_win():
    game = play(THREE, "H4 JOUER", "pass", Quit(by=0))
    # AEIMNSE is worth 8, and CHATSOL 12.
    assert game.apply(Stop()).outcome == Outcome("stop", (1,), (40, -8, -12), (0, -8, -12))
    assert game.apply(Forfeit(2)).outcome == Outcome("forfeit", (1,), (40, 100, 0), (0, 100, 0))
    assert game.apply(Resignation(1, agreed_by=[2])).outcome.winners == (2,)


def test_an_empty_rack_after_quitting_is_not_going_out():
    game = endgame("A", "K", "SL").apply(Quit(), by=2)
    assert (game.phase, game.bag_size) == (Phase.PLAYING, 2)
    assert play(game, "H9 A").racks[0] == Rack.parse("SL")


def test_the_bots_play_on_against_those_who_stay():
    game = play(endgame("A", "KW", "S", scores=[0, 0, 500]), Quit(by=2), "H9 A", "pass")
    for bot in (EquityBot(), MonteCarloBot()):
        (choice,) = bot.rank(game.view(0), count=1)
        assert (str(choice.move), choice.win_chance) == ("H4 JOUERAS", 1)
    # 13 and 14 for the words, and the K and W change hands.
    assert solve_endgame(game).spread == 13 + 14 + 2 * 20
    assert len(game.position.racks) == 2


def test_the_players_may_agree_to_stop():
    game = play(dealt("JOUERKW", "AEIMNSE"), "pass")
    counted, uncounted = game.apply(Stop()), game.apply(Stop(count_racks=False))
    assert counted.outcome == Outcome("stop", (1,), (-32, -8), (-32, -8))
    assert uncounted.outcome == Outcome("stop", (0, 1), (0, 0), (0, 0))
    assert_travels(counted)
    assert_travels(uncounted)
    with refused("arbiter-only"):
        game.apply(Stop(), by=1)
    with refused("awaiting-acceptance"):
        play(endgame("A", "K"), "H9 A", Stop())


@pytest.mark.parametrize(
    "game", [THREE, Scoresheet.new(players=3), CardGame.new(CardRules(), WORDS, players=3, seed=1)]
)
def test_a_game_stopped_before_any_move_is_a_tie(game):
    stopped = game.apply(Stop())
    assert stopped.outcome == Outcome("stop", (0, 1, 2), (0, 0, 0), (0, 0, 0))
    assert type(game).from_json(stopped.to_json(), WORDS).outcome == stopped.outcome


def test_a_position_that_is_stopped_at_once_is_counted():
    assert endgame("A", "K").apply(Stop()).scores == (-1, -10)


@pytest.mark.parametrize(("quitter", "winner"), [(0, 2), (1, 0), (2, 0)])
def test_after_the_last_play_a_rack_counts_as_it_stood(quitter, winner):
    waiting = play(endgame("A", "KW", "SL", scores=[10, 30, 40]), "H9 A", Quit(by=quitter))
    game = waiting.apply("pass")
    # 13 for JOUERA; K and W are worth 20, and S and L 2.
    assert game.outcome == Outcome("out", (winner,), (45, 10, 38), (22, -20, -2))
    assert game.undo() == waiting
    assert_travels(waiting)
    assert_travels(game)


@pytest.mark.parametrize(("quitter", "bag"), [(0, "K"), (1, "AW")])
def test_that_rack_goes_back_if_the_last_play_is_withdrawn(quitter, bag):
    waiting = play(endgame("K", "AW", "SL"), "H9 K", Quit(by=quitter))
    game = waiting.apply(Challenge(), by=2)
    assert (str(game.bag.tiles), game.rack_sizes[quitter], game.phase) == (bag, 0, Phase.PLAYING)
    assert game.undo() == waiting
    assert_travels(game)


def test_a_hand_of_cards_counts_as_it_stood_too():
    counts = tuple(map(("SEMAINE" + "KL" * 7).count, ("?", *presets.FRENCH.alphabet.letters)))
    rules = CardRules(tile_set=evolve(presets.FRENCH, counts=counts), doubles=0, triples=0)
    game = CardGame.new(rules, WORDS, seed=1, first=0, racks=["SEMAINE", "K" * 7, "L" * 7])
    game = play(game, "H8 SEMAINE", Quit(by=1), "pass")
    assert game.scores == (66 + 77, -70, -7)
    assert CardGame.from_json(game.to_json(), WORDS) == game


def test_quitting_shows_no_draw_until_the_play_stands():
    game = THREE.apply("H4 JOUEK", draw="AAAAA").apply(Quit(by=0))
    for hidden in (game, game.apply(Challenge())):
        assert "A" not in "".join(f"{x.drawn}{x.returned}" for x in hidden.view(0).draws)
        assert_travels(hidden)
    assert str(game.apply("pass").view(0).draws[1].drawn) == "AAAAA"


def test_a_game_stopped_before_any_move_keeps_its_first_player():
    assert_travels(GameState.new(presets.FISF, WORDS, seed=1, first=1).apply(Stop()))


def test_a_scorekeeper_can_stop_a_game_early():
    sheet = play(Scoresheet.new(), "H4 JOUER")
    assert sheet.apply(Stop(count_racks=False)).outcome.scores == (40, 0)
    assert play(sheet, Stop(), FinalRacks(["AAAAAAA", "EEEEEEK"])).outcome.scores == (33, -16)


def test_a_resignation_among_three_leaves_the_scores():
    game = play(THREE, "H4 JOUER", "H9 A", Resignation(2, agreed_by=[0, 1]))
    assert game.outcome == Outcome("resignation", (0,), (40, 13, 0), (0, 0, 0))
    assert_travels(game)


def test_a_resignation_among_three_of_version_1_keeps_its_scores():
    game = GameState.from_json((VERSION_1 / "resignation.json").read_text(), WORDS)
    assert game.outcome.scores == (450, 13, 350)
    assert_travels(game)
    record = records.read((VERSION_1 / "resignation.gcg").read_bytes())
    assert records.validate(record).status == "valid"
    assert records.replay(record, lexicon=WORDS)[-1].scoresheet == game.scoresheet


@pytest.mark.parametrize("action", [Quit(), Quit(by=2), Stop(), Stop(count_racks=False)])
def test_the_actions_travel_as_json(action):
    assert action_from_json(action_to_json(action), THREE.board, arbiter=True) == action


@pytest.mark.parametrize(
    "game",
    [
        CardGame.new(CardRules(), WORDS, players=3, seed=1),
        JuniorGame.new(players=3, seed=1),
    ],
    ids=["cards", "junior"],
)
def test_the_other_games_can_be_left_and_stopped(game):
    left = game.apply(Quit(), by=1)
    assert (left.rack_sizes, left.bag_size) == ((7, 0, 7), game.bag_size + 7)
    played = left
    while played.outcome is None:
        assert played.turn != 1
        played = played.apply(played.best_play() or played.legal_moves()[-1])
    for over in (
        played,
        left.apply(Stop()),
        left.apply(Stop(count_racks=False)),
        left.apply(Quit()),
    ):
        assert 1 not in over.outcome.winners
        assert type(game).from_json(over.to_json(), WORDS) == over
        view = over.view(1)
        assert type(view).from_json(view.to_json()).to_json() == view.to_json()
