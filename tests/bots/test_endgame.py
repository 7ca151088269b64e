from datetime import timedelta
from functools import reduce
from itertools import count, islice

import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chevalet import (
    COMPILED,
    BlockageRule,
    Board,
    Challenge,
    ChallengeRule,
    ClockRule,
    GameState,
    Lexicon,
    Pass,
    Phase,
    Position,
    ScrabbleError,
    SwapBlank,
    TileSet,
    presets,
)
from chevalet.bots import EquityBot, MonteCarloBot, RandomBot, TopScoreBot, solve_endgame
from tests.bots.helpers import SMALL, TILES, WORDS, dealt, endgame, from_cgp
from tests.classic.test_random_games import RULES
from tests.engine.helpers import random_game

ONE_ROUND = BlockageRule(rounds=1)
THROWN_WIN = (
    "3V11/1QUEEN4N4/3N6IL3/3D6TU2J/1SOIE5RI2E/1C1T5LET2T/OH7OR2CA/ME1MEUBLERA2OS/1IWAN2E1D3N1/"
    "1K5V5S1/US2G2I5P1/4U2GLANDEUR/2F1Y2E5E1/2ABOLIRAI3Z1/FAXAT2a7 AEEMPRT/EHIOSS? 437/438"
)
VARIANTS = [
    {},
    {"going_out": "double", "blockage": ONE_ROUND},
    {"blockage": BlockageRule(turns=3), "bingo_bonus": {2: 7, 3: 30}},
    {"blockage": BlockageRule(turns=1), "open_dictionary": True},
    {"recoverable_blank": True, "blockage": ONE_ROUND},
    {"play_limit": 2, "blockage": BlockageRule(rounds=2, needs_short_bag=True)},
]


def minimax(game, seat):
    """The final spread of `seat`, from every line of the real game, with no pruning or memory."""
    if game.outcome is not None:
        return game.scores[seat] - game.scores[1 - seat]
    view = game.view(game.turn)
    actions = list(view.legal_moves())
    if "swap-blank" in view.open_actions:
        tiles = game.board.tiles().items()
        actions += [SwapBlank(at) for at, x in tiles if x.is_blank and x.letter in list(view.rack)]
    best = max if game.turn == seat else min
    return best(minimax(game.apply(action, by=game.turn), seat) for action in actions)


def endgames(rules, lexicon, most_tiles, bot):
    for seed in count():
        game = GameState.new(rules, lexicon, seed=seed)
        while game.phase is Phase.PLAYING and (game.bag_size or sum(game.rack_sizes) > most_tiles):
            game = game.apply(bot(game.view(game.turn)))
        if game.phase is Phase.PLAYING:
            yield game


def spread_after(game, line):
    end = reduce(GameState.apply, line, game).outcome.scores
    return end[game.turn] - end[1 - game.turn]


def check_against_minimax(game):
    solution = solve_endgame(game)
    assert solution.is_proven
    assert solution.spread == minimax(game, game.turn)
    assert minimax(game.apply(solution.move, by=game.turn), game.turn) == solution.spread
    assert spread_after(game, solution.line) == solution.spread
    assert solution.line[0] == solution.move
    return solution


def small_endgames(settings, number):
    fewer = TileSet(TILES.alphabet, (1, 3, 3, 1, 2, 1, 1), TILES.values)
    rules = evolve(SMALL, tile_set=fewer, **settings)
    # Each pass allowed multiplies the lines that minimax must follow.
    most_tiles = 3 if rules.blockage.limit(2) > 3 else 4
    return islice(endgames(rules, WORDS, most_tiles, RandomBot()), number)


@pytest.mark.parametrize("settings", VARIANTS[1:5])
def test_the_solver_agrees_with_minimax(settings):
    for game in small_endgames(settings, 2):
        check_against_minimax(game)


@pytest.mark.bulk
def test_the_solver_agrees_with_minimax_on_204_small_endgames_under_six_sets_of_rules():
    games = [game for settings in VARIANTS for game in small_endgames(settings, 34)]
    solutions = [check_against_minimax(game) for game in games]
    # These endgames need a search: the top play is often not the answer.
    assert sum(x.move != game.best_play() for x, game in zip(solutions, games, strict=True)) > 40


@pytest.mark.bulk
def test_the_solver_agrees_with_minimax_on_the_real_board(lexicon):
    rules = evolve(presets.FISF, blockage=ONE_ROUND)
    for game in islice(endgames(rules, lexicon, 3, TopScoreBot()), 6):
        check_against_minimax(game)


@settings(max_examples=60 if COMPILED else 4)
@given(RULES, st.integers(0, 10_000))
def test_the_solver_agrees_with_minimax_under_random_rules(rules, seed):
    rules = evolve(rules, blockage=evolve(rules.blockage, turns=1 + seed % 4))
    game = random_game(rules, 2, seed, lambda game: not game.bag_size and sum(game.rack_sizes) < 4)
    assume(game.outcome is None)
    check_against_minimax(game)


@pytest.mark.bulk
def test_the_endgames_that_another_engine_solved_have_the_same_values(shared_data):
    lexicon = Lexicon.load(shared_data / "perft/words.txt.xz")
    rules = evolve(presets.FISF, blockage=ONE_ROUND, going_out="double")
    rows = (shared_data / "endgames/proven.tsv").read_text().splitlines()[1:]
    assert len(rows) == 64
    for row in rows:
        cgp, change, *_ = row.split("\t")
        board, racks, *_ = cgp.split()
        position = Position(Board.parse(board), racks.split("/"))
        game = GameState.new(rules, lexicon, seed=0, position=position)
        solution = solve_endgame(game, nodes=10**7)
        assert (solution.spread, solution.is_proven) == (int(change), True), cgp
        assert spread_after(game, solution.line) == int(change)


@pytest.mark.bulk
def test_a_proven_answer_stands_with_full_racks(lexicon):
    proven = 0
    for game in islice(endgames(presets.FISF, lexicon, 9, EquityBot()), 8):
        solution = solve_endgame(game, nodes=1000)
        if solution.is_proven:
            proven += 1
            seat = game.turn
            while game.outcome is None:
                game = game.apply(solve_endgame(game).move)
            assert game.scores[seat] - game.scores[1 - seat] == solution.spread
    assert proven >= 3


@pytest.mark.parametrize("going_out", ["transfer", "double"])
def test_going_out_earns_the_other_rack_twice(going_out):
    game = endgame("3/LA1/3", ["S", "K"], "LA LAS", scores=(100, 110), going_out=going_out)
    solution = solve_endgame(game)
    assert (str(solution.move), solution.spread, solution.is_proven) == ("B1 LAS", 13, True)


def test_the_solver_passes_rather_than_let_the_other_player_out():
    # LAS scores 3, but LASK would then score 13 and catch the W. Blockage costs 11 against 10.
    game = endgame("5/5/LA3/5/5", ["SW", "K"], "LA LAS LASK")
    solution = solve_endgame(game)
    assert (solution.move, solution.spread, solution.is_proven) == (Pass(), -1, True)


def test_a_pass_that_ends_the_game_is_seen():
    # LAS is open to both. Taking it leaves the K to block on: 3 - 10 + 1. Passing gives 1 - 11.
    game = endgame("3/LA1/3", ["KS", "S"], "LA LAS", idle_turns=5)
    assert solve_endgame(game).spread == -6
    assert solve_endgame(game.apply("B1 LAS")).spread == 6


def test_a_blank_is_recovered_when_that_is_the_way_out():
    game = endgame("3/lA1/3", ["L", "K"], "LAS", recoverable_blank=True)
    solution = solve_endgame(game)
    assert (solution.move, solution.spread) == (SwapBlank("B1"), 22)


def test_a_turn_still_to_be_lost_is_honoured():
    rule = ChallengeRule(penalty=0, loses_turn=True)
    game = endgame("5/5/LA3/5/5", ["SEW", "K"], "LA LAS LASE", challenge=rule, blockage=ONE_ROUND)
    game = game.apply("C1 LAS").apply(Challenge())
    assert check_against_minimax(game).spread == 3 + 4


def test_a_player_with_no_time_left_can_only_pass():
    clock = ClockRule(total=timedelta(minutes=1))
    game = endgame("3/LA1/3", ["S", "K"], "LA LAS", clock=clock)
    game = game.apply("pass", elapsed=timedelta(minutes=2)).apply("pass")
    assert check_against_minimax(game).move == Pass()


def test_the_last_play_is_accepted_and_nobody_plays_on():
    game = endgame("3/LA1/3", ["S", "A"], "LA LAS SA").apply("B1 LAS")
    solution = solve_endgame(game)
    assert (solution.move, solution.spread, solution.is_proven) == (Pass(), -5, True)
    with pytest.raises(ScrabbleError) as caught:
        solve_endgame(game.apply("pass"))
    assert caught.value.code == "game-over"


def test_a_view_gives_the_same_answer_as_the_game():
    game = next(small_endgames({}, 1))
    assert solve_endgame(game.view(game.turn)) == solve_endgame(game)


@pytest.mark.parametrize("nodes", [1, 2, 5])
def test_a_spent_budget_gives_a_legal_move_and_no_proof(nodes):
    game = endgame("5/5/LA3/5/5", ["SEWT", "KAL"], "LA LAS LASK ET TE SE LE")
    solution = solve_endgame(game, nodes=nodes)
    assert (solution.nodes, solution.is_proven) == (nodes, False)
    assert spread_after(game, solution.line) == solution.spread


@pytest.mark.bulk
@pytest.mark.parametrize("nodes", [1, 30, 300, 3000])
def test_a_search_that_is_cut_short_keeps_the_win_that_the_top_score_has(lexicon, nodes):
    game = from_cgp(THROWN_WIN, lexicon)
    solution = solve_endgame(game, nodes=nodes)
    assert spread_after(game, solution.line) == solution.spread
    assert -solve_endgame(game.apply(solution.move)).spread >= 6


@pytest.mark.parametrize("settings", [{}, *VARIANTS[1:4]])
def test_a_ranking_is_that_of_minimax_for_any_count(settings):
    for game in small_endgames(settings, 8 if COMPILED else 1):
        view, lead = game.view(game.turn), game.scores[game.turn] - game.scores[1 - game.turn]
        values = [(x, minimax(game.apply(x), game.turn) - lead) for x in view.legal_moves()]
        values.sort(key=lambda pair: -pair[1])
        for number in (1, 2, 3, 1000):
            choices = MonteCarloBot().rank(view, count=number)
            assert [(x.move, x.equity) for x in choices] == values[:number]
            assert all(x.is_proven and x.margin == 0 for x in choices)
            assert [*MonteCarloBot().analysis(view, count=number)][-1] == choices
        chosen = MonteCarloBot().rank(view, moves=[str(x) for x, _ in values[::-2]])
        assert [(x.move, x.equity) for x in chosen] == values[::-2][::-1]


@pytest.mark.parametrize("seconds", [5, 15, 25, 70])
def test_increments_that_lessen_a_penalty_for_overtime_are_counted(seconds):
    minute, increment = timedelta(minutes=1), timedelta(seconds=10)
    clock = ClockRule(total=minute, overtime=10 * minute, increment=increment)
    blockage = BlockageRule(rounds=3)
    game = endgame("5/5/LA3/5/5", ["SE", "K"], "LA LAS LASE", clock=clock, blockage=blockage)
    game = game.apply("pass", elapsed=minute + increment + timedelta(seconds=seconds))
    check_against_minimax(game)
    check_against_minimax(game.apply("pass"))


def test_thousands_of_passes_are_no_harder_than_two():
    game = endgame("3/LA1/3", ["W", "K"], "LA", blockage=BlockageRule(rounds=1000))
    solution = solve_endgame(game, nodes=5)
    assert (solution.spread, solution.is_proven, len(solution.line)) == (0, True, 2000)


def test_a_line_too_long_to_follow_is_not_proven():
    rules = {"blockage": BlockageRule(rounds=1000), "recoverable_blank": True}
    solution = solve_endgame(endgame("3/lA1/3", ["W", "K"], "LA", **rules), nodes=250)
    assert (solution.move, solution.is_proven) == (Pass(), False)


def test_only_a_two_player_endgame_seen_by_the_mover_is_solved(lexicon):
    two = endgame("3/LA1/3", ["S", "KW"], "LA LAS")
    position = Position(two.board, ["S", "K", "W"])
    three = GameState.new(two.rules, two.lexicon, seed=0, position=position)
    for state, code in [
        (dealt(lexicon, "", ""), "not-an-endgame"),
        (three, "not-an-endgame"),
        (two.view(1), "out-of-turn"),
        (two.view(), "seat-needed"),
        (two.scoresheet, "bad-type"),
    ]:
        with pytest.raises(ScrabbleError) as caught:
            solve_endgame(state)
        assert caught.value.code == code
