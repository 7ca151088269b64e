import pytest
from attrs import evolve

from chevalet import GameState, Position, ScrabbleError
from chevalet.bots import position_key, to_arrays
from tests.bots.helpers import SMALL, WORDS, dealt


def test_numpy_reads_the_board_the_rack_and_the_unseen_tiles_without_a_copy(lexicon):
    numpy = pytest.importorskip("numpy")
    arrays = to_arrays(dealt(lexicon, "JOUR?", "AAZ?EEE").apply("H4 JOUeR").view(1))
    board, rack, unseen = (
        numpy.frombuffer(x, numpy.uint8) for x in (arrays.board, arrays.rack, arrays.unseen)
    )
    assert board.base is arrays.board
    assert board.reshape(15, 15)[7, 3:8].tolist() == [10, 15, 21, 64 + 5, 18]
    assert rack.tolist() == [1, 2, 0, 0, 0, 3, *[0] * 20, 1]
    assert (unseen.sum(), unseen[0], unseen[1], unseen[10]) == (102 - 5 - 7, 0, 7, 0)


def test_the_key_ignores_the_order_of_moves_and_the_seat_numbers():
    game = dealt(WORDS, "LAS", "KEE", rules=SMALL).apply("C2 LAS")
    again = GameState.new(SMALL, WORDS, seed=9, position=game.position)
    assert (game.turn, again.turn) == (1, 0)
    assert position_key(game) == position_key(again)
    assert position_key(game.view(1)) == position_key(again.view(0))


def test_the_key_tells_positions_apart():
    empty = dealt(WORDS, "", "", rules=SMALL).board
    start = Position(empty, ["LAS", "KEE"])
    positions = [
        start,
        evolve(start, racks=["KEE", "LAS"]),
        evolve(start, scores=(0, 1)),
        evolve(start, idle_turns=1),
        evolve(start, board=empty.place("C3 TA")),
        evolve(start, board=empty.place("C3 Ta")),
    ]
    keys = {position_key(GameState.new(SMALL, WORDS, seed=0, position=x)) for x in positions}
    assert len(keys) == len(positions)
    assert {len(key) for key in keys} == {16}


def test_a_views_key_and_arrays_hold_no_secret():
    one, other = (dealt(WORDS, "LAS", rack, rules=SMALL) for rack in ("KEE", "TTA"))
    assert position_key(one) != position_key(other)
    assert position_key(one.view(0)) == position_key(other.view(0))
    assert to_arrays(one.view(0)) == to_arrays(other.view(0))


@pytest.mark.parametrize("call", [position_key, to_arrays])
def test_a_board_alone_is_refused(call):
    with pytest.raises(ScrabbleError):
        call(dealt(WORDS, "", "", rules=SMALL).board)
