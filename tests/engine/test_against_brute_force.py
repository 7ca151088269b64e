from collections import Counter
from itertools import combinations
from random import Random

import pytest
from attrs import evolve

from chevalet.core.moves import Exchange, Move
from chevalet.core.rack import Rack
from chevalet.engine.leaves import LeaveTable
from chevalet.engine.plays import best_play, legal_plays, top_plays

from .brute_force import brute_force, place
from .positions import best_moves, random_position


def check_plays(seed):
    board, rack, lexicon, rules, words = random_position(seed)
    expected = brute_force(board, rack, words, rules)
    plays = legal_plays(board, rack, lexicon, rules=rules)
    assert list(plays) == expected, seed
    assert best_play(board, rack, lexicon, rules=rules) == (expected[0] if expected else None)
    least = min((play.score for play in expected[:3]), default=0)
    tops = [play for play in expected if play.score >= least]
    assert list(top_plays(board, rack, lexicon, rules=rules, count=3)) == tops, seed
    for play, twin in zip(plays[:5], expected, strict=False):
        start, across, word = play.move._spelling
        assert (start, across) == twin.move._spelling[:2]
        assert bytes(code % 64 for code in word) == bytes(x % 64 for x in twin.move._spelling.word)
        if sum(code > 64 for code in play.move._codes) <= 2:
            assert Move.parse(str(play), board) == play.move
    return len(expected)


def check_equities(seed):
    board, rack, lexicon, rules, words = random_position(seed)
    random = Random(seed)
    leaves = {bytes(x) for size in range(len(rack) + 1) for x in combinations(rack._codes, size)}
    values = {leave: random.randint(-120, 120) / 4 for leave in sorted(leaves)}
    count, most = random.choice([1, 1, 4, 50]), random.choice([0, 2, 9])
    expected = [
        (play, play.score + values[play.leave._codes])
        for play in sorted(brute_force(board, rack, words, rules), key=place)
    ]
    for tiles in sorted(leaves - {b""}, key=lambda tiles: (len(tiles), tiles)):
        if len(tiles) <= most:
            given = Rack(tiles, rack.alphabet)
            expected.append((Exchange(given), values[(rack - given)._codes]))
    expected.sort(key=lambda choice: -choice[1])
    choices = best_moves(
        board, rack, lexicon, LeaveTable(values), rules=rules, count=count, most_exchanged=most
    )
    assert choices == expected[:count], seed
    return type(choices[0][0]) if choices else None


def test_the_plays_and_their_order_are_those_of_brute_force():
    assert sum(map(check_plays, range(40))) > 1000


def test_the_best_equities_are_those_of_brute_force():
    assert Counter(map(check_equities, range(100, 125)))[Exchange] > 0


@pytest.mark.bulk
def test_what_a_generator_did_before_changes_nothing():
    """It keeps its board from call to call, and updates only the squares that differ."""
    for seed in range(200, 206):
        board, rack, lexicon, rules, words = random_position(seed)
        random, cells = Random(seed), bytearray(board._cells)
        codes = [0, 0, 0, *min(words), max(words)[0] + 64]
        for changes in (1, 1, 2, 5, 30, 1):
            for _ in range(changes):
                cells[random.randrange(len(cells))] = random.choice(codes)
            board = evolve(board, cells=bytes(cells))
            plays = legal_plays(board, rack, lexicon, rules=rules)
            assert list(plays) == brute_force(board, rack, words, rules), seed


@pytest.mark.bulk
def test_many_more_positions_agree_with_brute_force():
    for seed in range(1000, 1150):
        check_plays(seed)
        check_equities(seed)
