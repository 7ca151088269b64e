from collections import Counter
from itertools import count, islice, permutations
from statistics import fmean

import pytest
from attrs import evolve

from chevalet import (
    COMPILED,
    BlockageRule,
    GameState,
    Lexicon,
    Pass,
    Phase,
    Position,
    Rack,
    ScoredPlay,
    TileSet,
    presets,
)
from chevalet.bots import MonteCarloBot, RandomBot, solve_endgame
from tests.bots.helpers import SMALL, TILES, WORDS, endgame, from_cgp

FEWER = TileSet(TILES.alphabet, (0, 3, 2, 1, 2, 1, 1), TILES.values)
BAVE = (
    "11BALS/3bOERS1ROUIE1/1FLA1NAINE5/6D2VOUTEZ/6J1LOB2R1/2M3A2MIDIS1/1NEF1W1OAI4A/YEN1GAPS1EUH2R/"
    "2T1LI5EN1C/1RECUS5lEKS/1E1E6HIT2/1G1P6EX3/QI13/ART12/TAUD11 ENOV/ 463/400 0"
)


def spread(game, move, bag, seat, seen):
    """The final spread after a move, from every line of the real game with the bag in order."""
    size = move.move.count if isinstance(move, ScoredPlay) else 0
    draw = Rack.parse("".join(bag[:size]), tile_set=game.rules.tile_set) if size and bag else None
    game = game.apply(move, draw=draw)
    if game.outcome is not None:
        return game.scores[seat] - game.scores[1 - seat]
    best, key = max if game.turn == seat else min, (game.position, game.turn, bag[size:])
    if key not in seen:
        seen[key] = best(spread(game, x, bag[size:], seat, seen) for x in game.legal_moves())
    return seen[key]


def brute_force(view, move, seen):
    spreads, start = [], view.position
    for bag, ways in Counter(permutations(view.unseen, view.bag_size)).items():
        racks = [view.rack, view.unseen - "".join(bag)]
        position = Position(view.board, racks, scores=start.scores, idle_turns=start.idle_turns)
        game = GameState.new(view.rules, view.lexicon, seed=0, position=position)
        spreads += [spread(game, move, bag, 0, seen)] * ways
    chance = fmean((x > 0) + (x == 0) / 2 for x in spreads)
    return round(chance, 3), round(fmean(spreads) - start.scores[0] + start.scores[1], 6)


def views(rules, bag_size):
    for seed in count():
        game = GameState.new(rules, WORDS, seed=seed)
        while game.phase is Phase.PLAYING and game.bag_size > bag_size:
            game = game.apply(RandomBot()(game.view(game.turn)))
        if game.phase is Phase.PLAYING and game.bag_size == bag_size:
            yield game.view(game.turn)


@pytest.mark.parametrize("bag_size", [1, 2])
@pytest.mark.parametrize(
    "settings",
    [
        pytest.param({"blockage": BlockageRule(rounds=1)}, marks=pytest.mark.bulk),
        {"blockage": BlockageRule(turns=1), "going_out": "double"},
        pytest.param({"blockage": BlockageRule(turns=3), "bingo_bonus": 0}, marks=pytest.mark.bulk),
    ],
)
def test_small_pre_endgames_agree_with_a_brute_force(settings, bag_size):
    rules = evolve(SMALL, tile_set=FEWER, rack_size=2, **settings)
    for view in islice(views(rules, bag_size), 3 if COMPILED else 1):
        check_against_brute_force(view)


@pytest.mark.bulk
def test_every_draw_of_four_tiles_is_weighed():
    start = endgame("4/LA2/4/4", ["SE", "SSSEKK"], "LA LAS LASE SE", blockage=BlockageRule(turns=1))
    rules, position = evolve(start.rules, rack_size=2), Position(start.board, ["SE", ""])
    view = GameState.new(rules, start.lexicon, seed=0, position=position).view(0)
    assert view.bag_size == 4
    check_against_brute_force(view)


def check_against_brute_force(view):
    choices, seen = MonteCarloBot().rank(view, count=1000), {}
    expected = {move: brute_force(view, move, seen) for move in view.legal_moves()}
    assert {x.move: (x.win_chance, round(x.equity, 6)) for x in choices} == expected
    assert expected[choices[0].move] == max(expected.values())
    assert Pass() in expected and all(choice.is_proven for choice in choices)


@pytest.mark.bulk
def test_the_move_that_wins_every_draw_is_found_and_a_small_budget_proves_nothing(lexicon):
    view = from_cgp(BAVE, lexicon, evolve(presets.FISF, rack_size=4)).view(0)
    choices = MonteCarloBot(nodes=2_000_000).rank(view, count=1000)
    chances = {str(choice.move): choice.win_chance for choice in choices}
    # LEVERS wins two draws of the five, and ties one.
    assert (chances["4B bAVE"], chances["14A LEVERS"], choices[0].is_proven) == (1, 0.5, True)
    assert chances[str(MonteCarloBot()(view))] == 1
    assert not MonteCarloBot(nodes=1).rank(view)[0].is_proven


@pytest.mark.bulk
def test_the_default_bot_finds_a_best_move_in_the_endgames_that_another_engine_solved(shared_data):
    lexicon = Lexicon.load(shared_data / "perft/words.txt.xz")
    rules = evolve(presets.FISF, blockage=BlockageRule(rounds=1), going_out="double")
    found = 0
    for row in (shared_data / "endgames/proven.tsv").read_text().splitlines()[1:]:
        cgp, change, *_ = row.split("\t")
        game = from_cgp(cgp, lexicon, rules)
        reply = solve_endgame(game.apply(MonteCarloBot()(game.view(0))), nodes=10**7)
        found += -reply.spread == game.scores[0] - game.scores[1] + int(change)
    assert found >= 63


def test_the_largest_budget_ends_once_all_is_proven():
    view = next(views(evolve(SMALL, tile_set=FEWER, rack_size=2), 1))
    assert MonteCarloBot(nodes=10**12).rank(view)[0].is_proven
