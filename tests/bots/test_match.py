import pickle
import random
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import inf
from multiprocessing import get_context

import pytest
from attrs import evolve

from chevalet import (
    BlockageRule,
    Challenge,
    Exchange,
    GameState,
    Loss,
    Move,
    Rack,
    ScrabbleError,
    SwapBlank,
    records,
)
from chevalet.bots import (
    EquityBot,
    GameResult,
    MatchResult,
    MonteCarloBot,
    RandomBot,
    TopScoreBot,
    play_match,
)
from tests.bots.helpers import IN_SMALL, SMALL, WORDS, fails_when_second, kills_its_worker, play_out

TOP = TopScoreBot()


def test_a_pair_of_games_has_one_seed_of_128_bits_with_the_seats_swapped():
    games = play_match(EquityBot(), TOP, games=5, seed=1, **IN_SMALL).games
    seeds = [game.seed for game in games]
    assert seeds[0] == seeds[1] != seeds[2] == seeds[3] != seeds[4]
    assert {len(seed) for seed in seeds} == {16}
    assert [game.starter for game in games] == [0, 1, 0, 1, 0]
    again = play_out(GameState.new(SMALL, WORDS, seed=seeds[1], first=0), TOP, EquityBot())
    assert games[1].scores == again.scores[::-1]
    assert play_match(TOP, TOP, games=1, seed=2, **IN_SMALL).games[0].seed not in seeds


def test_a_bot_ties_a_match_against_itself():
    result = play_match(TOP, TOP, games=8, seed=1, **IN_SMALL)
    assert (result.win_rate, result.mean_spread) == (0.5, 0)
    assert result.wins == result.losses > 0


def test_each_result_is_reported_in_order():
    seen = []
    result = play_match(TOP, RandomBot(), games=4, seed=1, on_game=seen.append, **IN_SMALL)
    assert tuple(seen) == result.games
    assert {game.record for game in seen} == {None}


@pytest.mark.parametrize("second", [RandomBot(), fails_when_second])
def test_kept_games_are_valid_gcg(second):
    result = play_match(TOP, second, games=2, seed=1, keep_records=True, **IN_SMALL)
    for game in result.games:
        report = records.validate(records.read(game.record), lexicon=WORDS)
        assert report.status == "valid"
        assert tuple(report.computed_scores) == (game.scores[::-1] if game.starter else game.scores)


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError


def unprintable(view):
    raise Unprintable


@pytest.mark.parametrize(
    ("bot", "code", "words"),
    [
        (lambda view: 1 / 0, "bot-raised", "ZeroDivisionError: division by zero"),
        (lambda view: sys.exit(3), "bot-raised", "SystemExit: 3"),
        (lambda view: Rack.parse("!"), "bot-raised", "is not a letter"),
        (unprintable, "bot-raised", "Unprintable"),
        (lambda view: None, "bot-refused", "None"),
        (lambda view: object(), "bot-refused", "<object>"),
        (lambda view: "A1 KKK", "bot-refused", "'A1 KKK'"),
        (lambda view: Exchange(2), "bot-refused", "Exchange"),
        (lambda view: Move(), "bot-refused", "Move"),
        (lambda view: Loss(1 - view.seat), "bot-refused", "arbiter"),
        (lambda view: Challenge(by=1 - view.seat), "bot-refused", "Challenge"),
        (lambda view: SwapBlank("C3"), "bot-refused", "SwapBlank"),
    ],
)
def test_a_faulty_bot_loses_each_game_with_the_reason(bot, code, words):
    result = play_match(bot, TOP, games=2, seed=1, keep_records=True, **IN_SMALL)
    assert (result.losses, result.mean_spread) == (2, -100)
    for game in result.games:
        assert (game.reason, game.fault.code) == ("loss", code)
        assert words in str(game.fault)
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_match_goes_on_after_a_fault():
    games = play_match(TOP, fails_when_second, games=4, seed=1, **IN_SMALL).games
    assert [game.fault is None for game in games] == [False, True, False, True]
    assert (games[0].winner, games[0].spread) == (0, 100)


def test_ctrl_c_stops_the_match():
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_match(interrupted, TOP, games=2, seed=1, **IN_SMALL)


def bluffs(view):
    """Lay tiles that make no word, having challenged the other's."""
    if view.open_words:
        return Challenge()
    return "C3 " + "".join(x if x != "?" else "k" for x in view.rack)


@pytest.mark.parametrize(
    ("bot", "blockage"),
    [
        (lambda view: Exchange(view.rack), BlockageRule()),
        (lambda view: "pass", BlockageRule(needs_short_bag=True)),
        (bluffs, BlockageRule(counts_withdrawals=False)),
    ],
)
def test_no_bot_can_make_a_game_endless(bot, blockage):
    settings = {"rules": evolve(SMALL, blockage=blockage), "lexicon": WORDS - WORDS}
    (game,) = play_match(bot, bot, games=1, seed=1, keep_records=True, **settings).games
    assert (game.reason, game.winner, game.scores) == ("stalled", None, (0, 0))


def the_match(executor=None):
    first = MonteCarloBot(rollouts=2, candidates=2, nodes=5, seed=5)
    options = {"seed": 3, "keep_records": True, "executor": executor, **IN_SMALL}
    return (
        play_match(first, RandomBot(seed=8), games=3, batch_size=2, **options),
        play_match(EquityBot(), fails_when_second, games=4, **options),
    )


@pytest.fixture(scope="module")
def in_one_process():
    return the_match()


def test_a_spawned_pool_gives_the_same_results(in_one_process):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert the_match(pool) == in_one_process
        with pytest.raises(ScrabbleError) as lambda_sent:
            play_match(lambda view: "pass", TOP, games=2, seed=1, executor=pool, **IN_SMALL)
        with pytest.raises(ScrabbleError) as worker_killed:
            play_match(kills_its_worker, TOP, games=2, seed=1, executor=pool, **IN_SMALL)
    assert (lambda_sent.value.code, worker_killed.value.code) == (
        "bot-cannot-travel",
        "worker-died",
    )


def test_threads_give_the_same_results(in_one_process):
    with ThreadPoolExecutor(3) as pool:
        assert the_match(pool) == in_one_process


@pytest.mark.bulk
def test_a_dask_cluster_gives_the_same_results(in_one_process):
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, distributed.Client(cluster) as client:
        executor = client.get_executor()
        assert the_match(executor) == in_one_process
        french = play_match(EquityBot(), TOP, games=6, seed=1, executor=executor)
    assert french == play_match(EquityBot(), TOP, games=6, seed=1)


def test_the_lexicon_travels_once_for_each_batch(monkeypatch):
    class Pickling(ThreadPoolExecutor):
        def submit(self, task):
            return super().submit(pickle.loads(pickle.dumps(task)))

    trips, reduce = [], type(WORDS).__reduce__
    monkeypatch.setattr(type(WORDS), "__reduce__", lambda self: trips.append(1) or reduce(self))
    with Pickling(1) as pool:
        play_match(TOP, TOP, games=12, seed=1, executor=pool, batch_size=5, **IN_SMALL)
    assert len(trips) == 3


@pytest.mark.parametrize(
    "changes",
    [
        {"first": "equity"},
        {"second": TopScoreBot},
        {"games": 0},
        {"seed": "1"},
        {"batch_size": 0},
        {"executor": 2},
        {"rules": "fisf"},
        {"lexicon": None},
    ],
)
def test_bad_arguments_are_refused(changes):
    with pytest.raises(ScrabbleError):
        play_match(**{"first": TOP, "second": TOP, "games": 2, "seed": 1, **IN_SMALL, **changes})


def result_of(spreads):
    def game(spread):
        winner = int(spread < 0) if spread else None
        return GameResult(seed=b"", starter=0, scores=(spread, 0), winner=winner, reason="out")

    return MatchResult(tuple(map(game, spreads)))


def test_a_tie_counts_half_and_the_spread_is_judged_by_pairs():
    # The pairs' means are 10, 20 and 30: a standard error of 10/√3, times Student's 4.303.
    result = result_of([100, -80, 0, 40, 30, 30])
    assert (result.wins, result.ties, result.losses, result.win_rate) == (4, 1, 1, 0.75)
    assert result.mean_spread_interval == pytest.approx((20 - 24.84, 20 + 24.84), abs=0.01)
    assert str(result).splitlines()[2] == "mean spread +20.0 (-4.8 to +44.8)"
    assert repr(result) == "<MatchResult: won 4, tied 1, lost 1>"


def test_larger_samples_follow_students_table():
    # Eleven pairs with a standard deviation of 1, and 2.228 for ten degrees of freedom.
    result = result_of([1] * 10 + [-1] * 10 + [0, 0])
    assert result.mean_spread_interval[1] == pytest.approx(2.228 / 11**0.5, abs=0.001)


def test_few_games_prove_nothing():
    one_pair = result_of([50, 50])
    assert (one_pair.win_rate_interval, one_pair.mean_spread_interval) == ((0, 1), (-inf, inf))
    low, high = result_of([50] * 6).win_rate_interval
    assert low < 0.5 and high == pytest.approx(1)
    with pytest.raises(ScrabbleError):
        MatchResult(())


@pytest.mark.bulk
def test_the_intervals_hold_the_truth_19_times_in_20():
    chance = random.Random(1)
    rates = spreads = 0
    for _ in range(2000):
        # Both games of a pair share most of their luck. The mean is one deviation: 84.1 % of wins.
        lucks = [chance.gauss(1000, 800) for _ in range(40)]
        result = result_of([round(x + chance.gauss(0, 600)) for x in lucks for _ in range(2)])
        rates += result.win_rate_interval[0] <= 0.8413 <= result.win_rate_interval[1]
        spreads += result.mean_spread_interval[0] <= 1000 <= result.mean_spread_interval[1]
    assert 0.93 < rates / 2000 < 0.97
    assert 0.93 < spreads / 2000 < 0.97


def test_a_bot_that_raises_is_told_where_and_the_result_says_so():
    result = play_match(lambda view: 1 / 0, TopScoreBot(), games=2, seed=1, **IN_SMALL)
    assert "division by zero (test_match.py:" in str(result.games[0].fault)
    assert str(result).endswith(f"{result.games[0].fault}\ngames lost by a fault: 2")
