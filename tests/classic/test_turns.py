"""Starting a game, and the three things to do with a turn."""

import pytest
from attrs import evolve

from chevalet import (
    Board,
    Exchanged,
    GameState,
    Lexicon,
    Passed,
    Position,
    Rack,
    Rules,
    ScoredPlay,
    Scoresheet,
    SwapBlank,
    TileBag,
    TileSet,
    best_play,
    presets,
)
from chevalet.cards import Table
from tests.support import WORDS, all_tiles, dealt, endgame, play, refused


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_of_two_to_four_players_draws_seven(players):
    game = GameState.new(presets.FISF, WORDS, players=players, seed=7)
    assert [len(rack) for rack in game.racks] == [7] * players
    assert len(game.bag) == game.bag_size == 102 - 7 * players
    assert all_tiles(game) == Rack.full_set()
    turns = [play(game, *["pass"] * n).turn for n in range(5)]
    assert turns == [(game.turn + n) % players for n in range(5)]


def test_a_team_is_one_seat():
    game = GameState.new(presets.FISF, WORDS, players=["North", "South"], seed=7)
    assert (game.players, len(game.racks)) == (("North", "South"), 2)


@pytest.mark.parametrize("players", [1, 5, True, "AB", ["A"], 2.0])
def test_other_numbers_of_players_are_refused(players):
    with refused("bad-number", "players"):
        GameState.new(presets.FISF, WORDS, players=players, seed=7)


def first_tiles(seed):
    bag, tiles = TileBag.new(seed=seed), ""
    for _ in range(3):
        tile, bag = bag.draw(1)
        tiles += str(tile)
    return tiles


def first_player(rules, seed):
    return GameState.new(rules, WORDS, seed=seed).turn


def test_the_letter_nearest_to_a_starts():
    for seed in range(30):
        mine, yours, _ = first_tiles(seed)
        if mine != yours and "?" not in (mine, yours):
            assert first_player(presets.FISF, seed) == (yours < mine)


def test_players_who_draw_the_same_letter_draw_again():
    ties = [seed for seed in range(200) if first_tiles(seed)[0] == first_tiles(seed)[1]]
    assert {first_player(presets.FISF, seed) for seed in ties} == {0, 1}


def test_a_blank_in_the_draw_is_redrawn_or_an_a_or_wins():
    blanks = {seed: x for seed in range(2000) if (x := first_tiles(seed))[1] == "?"}
    for seed, (mine, _, again) in blanks.items():
        assert first_player(presets.FAMILY, seed) == 1 or mine == "?"
        assert first_player(presets.BOX, seed) == 1 or mine in "A?"
        if mine not in (again, "?") and again != "?":
            assert first_player(presets.FISF, seed) == (again < mine)
    assert {first_player(presets.BOX, seed) for seed, x in blanks.items() if x[0] == "A"} == {0, 1}


def test_the_draw_ends_even_if_every_tile_is_the_same():
    tile_set = TileSet.from_table({"A": (20, 1)}, blanks=0)
    lexicon = Lexicon.from_words(["AA"], tile_set=tile_set)
    assert GameState.new(Rules(tile_set=tile_set), lexicon, seed=1).turn == 0
    with refused("too-few-tiles"):
        GameState.new(Rules(tile_set=tile_set), lexicon, players=3, seed=1)


def test_the_first_player_can_be_assigned():
    assert GameState.new(presets.FISF, WORDS, players=3, seed=1, first=2).turn == 2
    with refused("no-such-seat"):
        GameState.new(presets.FISF, WORDS, seed=1, first=-1)


def test_a_play_scores_and_refills_the_rack():
    before = dealt("JOUERKW", "")
    after = before.apply("H4 JOUER", draw="AAAAA")
    assert (after.scores, after.turn, str(after.racks[0])) == ((40, 0), 1, "AAAAAKW")
    assert (len(after.bag), before.scores, before.board) == (83, (0, 0), Board())


def test_a_short_bag_gives_what_it_has():
    game = endgame("ASKKKKK", "EEEEEEE", bag="W").apply("H4 JOUERAS")
    assert (str(game.racks[0]), game.rack_sizes, game.bag_size) == ("KKKKKW", (6, 7), 0)


def test_the_bonus_is_for_seven_tiles_not_for_an_emptied_rack():
    assert dealt("SEMAINE", "").apply("H2 SEMAINE").scores == (70, 0)
    assert endgame("A", "K").apply("H9 A").scores == (13, 0)


def test_the_bonus_can_be_smaller_or_nothing():
    for bonus, score in (35, 55), (0, 20):
        game = dealt("SEMAINE", "", rules=Rules(bingo_bonus=bonus))
        assert game.apply("H2 SEMAINE").scores[0] == score


@pytest.mark.parametrize(
    ("action", "options", "code", "text"),
    [
        ("H4 JOUET", {}, "tiles-not-held", "T"),
        ("H4 JOUeR", {}, "tiles-not-held", "?"),
        ("H12 JOUER", {}, "off-board", "H16"),
        ("-KK", {}, "tiles-not-held", "K"),
        ("-2", {}, "tiles-needed", "-KW"),
        ("pass", {"by": 1}, "out-of-turn", "Wait for Player 1"),
        ("pass", {"by": -1}, "no-such-seat", "-1"),
        ("pass", {"draw": "A"}, "nothing-to-draw", ""),
        ("H4 JOUER", {"draw": "A"}, "wrong-tile-count", "5"),
        ("H4 JOUER", {"draw": "AAAAJ"}, "tiles-not-in-bag", "J"),
        (None, {}, "bad-type", "NoneType"),
    ],
)
def test_an_illegal_action_is_refused(action, options, code, text):
    with refused(code, text):
        dealt("JOUERKW", "").apply(action, **options)


def test_a_rack_of_eight_needs_rules_that_allow_it():
    with refused("rack-too-long", "8"):
        dealt("AEINRSTU", "")
    game = dealt("SEMAINES", "", rules=Rules(rack_size=8, play_limit=7))
    with refused("too-many-tiles", "7"):
        game.apply("H2 SEMAINES")


def test_an_exchange_takes_the_turn_and_scores_nothing():
    game = dealt("JOUERKW", "").apply("-KW", draw="AS")
    assert (game.history, game.turn, len(game.bag)) == ((Exchanged(0, 2),), 1, 88)
    assert (str(game.racks[0]), all_tiles(game)) == ("AEJORSU", Rack.full_set())


def test_an_exchange_needs_seven_in_the_bag():
    racks = "KKKKKKK", "EEEEEEE"
    assert endgame(*racks, bag="A" * 7).apply("-K").turn == 1
    with refused("bag-too-short", "6", "7"):
        endgame(*racks, bag="A" * 6).apply("-K")
    lenient = endgame(*racks, bag="AAA", rules=Rules(exchange_minimum=1))
    assert str(lenient.apply("-KKK").racks[0]) == "AAAKKKK"
    with refused("bag-too-short", "3", "4"):
        lenient.apply("-KKKK")


def test_exchanged_tiles_go_back_after_the_draw_or_before_it():
    with refused("tiles-not-in-bag"):
        dealt("JOUERKW", "").apply("-K", draw="K")
    game = dealt("JOUERKW", "", rules=presets.FAMILY)
    assert game.apply("-K", draw="K").racks == game.racks


def test_a_player_may_always_pass():
    assert dealt("JOUERKW", "").apply("pass").history == (Passed(0),)
    stuck = dealt("KW" + "V" * 2 + "XYZ", "")
    assert (len(stuck.legal_plays()), stuck.best_play(), stuck.apply("pass").turn) == (0, None, 1)


def test_an_open_dictionary_refuses_invalid_words_outright():
    game = dealt("JOUERKW", "AEIMNST", rules=presets.OPEN_DICTIONARY).apply("H4 JOUER")
    with refused("invalid-word", "JOUERTAMISEN"):
        game.apply("H9 TAMISEN")
    assert game.apply("H9 A").scores == (40, 13)


def test_a_generated_play_is_trusted_only_where_it_was_found():
    game = dealt("JOUERKW", "AEIMNSE")
    top = game.best_play()
    assert game.apply(top) == game.apply(str(top)) == game.apply(evolve(top, score=999))
    assert game.apply(ScoredPlay(top.move, 999, top.leave)).scores == (top.score, 0)
    with refused("tiles-not-held"):
        game.apply(best_play(game.board, "CHAT", WORDS, rules=game.rules))
    with refused("square-taken"):
        game.apply(top).apply(top)


def test_a_blank_keeps_its_letter_for_good():
    game = dealt("JOU?RKW", "EAAAAAA").apply("H4 JOUeR")
    with refused("no-blank-swaps"):
        game.apply(SwapBlank("H7"))
    with refused("square-taken"):
        game.apply("7H AA")


def test_a_recoverable_blank_is_swapped_for_its_tile():
    game = dealt("JOU?RKW", "EAAAAAA", rules=Rules(recoverable_blank=True))
    game = game.apply("H4 JOUeR", draw="IIIII")
    swapped = game.apply(SwapBlank("H7"))
    assert (swapped.turn, swapped.scores, str(swapped.racks[1])) == (1, (38, 0), "AAAAAA?")
    assert (swapped.apply("H9 A").scores, str(swapped.revealed[1])) == ((38, 13), "?")
    with refused("not-a-blank", "H6"):
        game.apply(SwapBlank("H6"))
    with refused("tiles-not-held", "E"):
        play(game, "pass", SwapBlank("H7"))


def test_a_game_starts_from_a_position():
    board = Board().place("H4 WHISKEY")
    position = Position(board, ["AEIMNSE", "Z"], scores=[0, 144], idle_turns=5)
    game = GameState.new(presets.FISF, WORDS, seed=1, position=position, first=1)
    assert (game.scores, game.turn, str(game.racks[1])) == ((144, 0), 1, "AEEIMNS")
    assert "Z" in game.racks[0]
    assert "W" not in game.view(0).unseen
    assert game.position == Position(board, game.racks[::-1], scores=[0, 144], idle_turns=5)
    assert game.apply("pass").outcome.reason == "blockage"


def test_an_unknown_rack_still_holds_its_tiles():
    game = endgame("KKKKKKK", "EEEEEEE", bag="AAAAA")
    sheet = Scoresheet.new(game.rules, position=Position(game.board, ["KKKKKKK", ""]))
    assert (sheet.bag_size, sheet.rack_sizes) == (5, (7, 7))
    with refused("bag-too-short"):
        sheet.apply("-1")
    short = endgame("KKK", "EEEEEEE")
    assert Scoresheet.new(short.rules, position=Position(short.board, ["KKK", ""])).rack_sizes == (
        3,
        7,
    )


def test_a_position_must_fit_the_rules():
    def start(position, rules=presets.FISF, **options):
        return GameState.new(rules, WORDS, seed=1, position=position, **options)

    with refused("tiles-not-in-set", "J"):
        start(Position(Board().place("H4 JOUER"), ["J", ""]))
    with refused("other-board"):
        start(Position(Board()), presets.NASPA)
    with refused("bad-number", "racks"):
        start(Position(Board()), players=3)
    with refused("clashing-settings"):
        start(Position(Board()), racks=["A", "B"])
    with refused("too-few-tiles"):
        endgame("K", "")
    with refused("other-alphabet"):
        GameState.new(Rules(tile_set=presets.POLISH), WORDS, seed=1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Position(Board(), 5),
        lambda: Position(Board(), clocks=None),
        lambda: GameState.new(presets.FISF, WORDS, seed=1, racks="AB"),
        lambda: Board(layout=15),
        lambda: Board(tile_set="french"),
        lambda: Board().score("H8 LA", rules="fisf"),
        lambda: Scoresheet.from_json(Scoresheet.new().to_json(), 5),
        lambda: Scoresheet.new().apply(Table.new().parse_move("H8 LA")),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call):
    with refused("bad-type"):
        call()
