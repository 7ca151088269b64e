import pickle

import pytest

from chevalet._base.errors import ScrabbleError
from chevalet.core.board import Board
from chevalet.core.rack import Rack
from chevalet.core.tiles import FRENCH
from chevalet.engine.generator import find_moves
from chevalet.engine.leaves import LeaveTable, empty_bag_table
from chevalet.lexicon import Lexicon

from .positions import best_moves


def codes(tiles):
    return Rack.parse(tiles)._codes


def table(values, **options):
    return LeaveTable({codes(leave): value for leave, value in values.items()}, **options)


VALUES = {"?": 25, "E": 2, "Q": -10, "U": -3, "QU": -1, "EE": 1, "EQU": 7.5}


@pytest.mark.parametrize(
    ("leave", "value"),
    [
        ("EQU", 7.5),
        ("", 0),
        ("Z", 0),
        ("E?", 27),
        ("QU?", -1 + 25),
        ("EEE", 3 * 2 + 3 * (1 - 4)),
        ("EEQUUZ??", 4 - 10 - 6 + 50 + (1 - 4) + 2 * (-1 + 13)),
    ],
)
def test_a_leave_is_worth_what_is_listed_or_else_its_singles_and_pairs(leave, value):
    assert table(VALUES).value(codes(leave)) == value


def test_the_balance_counts_from_three_tiles_and_not_the_blank():
    leaves = table({}, vowels=codes("AE"), balance={(2, 0): -4, (1, 2): 3, (12, 0): 9})
    values = [leaves.value(codes(leave)) for leave in ("AE", "AE?", "ERS", "RST")]
    assert values == [0, -4, 3, 0]
    assert pickle.loads(pickle.dumps(leaves)).value(codes("ERS")) == 3


@pytest.mark.parametrize(
    "values",
    [{b"": float("nan")}, {b"": 1e9}, {b"": "1"}, {"A": 1}, {bytes(10): 1}, {b"\x40": 1}],
)
def test_a_table_that_makes_no_sense_is_refused(values):
    with pytest.raises(ScrabbleError):
        LeaveTable(values)


def choices(rack, words, leaves, **options):
    lexicon = Lexicon.from_words(words.split())
    return [
        (str(move), value) for move, value in best_moves(Board(), rack, lexicon, leaves, **options)
    ]


def test_a_lower_score_is_chosen_to_keep_a_good_tile():
    assert choices("LAS", "LA LAS", table({"S": 8})) == [("H7 LA", 4 + 8)]


def test_an_exchange_wins_only_when_it_is_allowed():
    leaves = table({"Q": -10, "W": -12, "A": 1})
    assert choices("LAQW", "LA", leaves) == [("H7 LA", 4 - 22)]
    assert choices("LAQW", "LA", leaves, most_exchanged=1) == [("-W", -9)]
    assert choices("LAQW", "LA", leaves, most_exchanged=7, count=2) == [("-QW", 1), ("-LQW", 1)]
    assert choices("QW", "LA", leaves) == []


def test_with_an_empty_bag_tiles_kept_cost_and_going_out_earns():
    for words, play, equity in (["AS"], "H7 AS", 4 - 20), (["AS", "KAS"], "H6 KAS", 24 + 14):
        lexicon, leaves = Lexicon.from_words(words), empty_bag_table(FRENCH)
        found = find_moves(Board(), "KAS", lexicon, None, 1, leaves, going_out=14)
        assert (str(found.move(0)), found.equity(0)) == (play, equity)
