import numpy
import pytest

from chevalet import Board, Lexicon, Plays, legal_plays

from .positions import random_position


def test_a_row_says_where_a_play_goes_and_what_it_keeps():
    board, lexicon = Board().place("H8 LA"), Lexicon.from_words(["LA", "BAC"])
    arrays = legal_plays(board, "B?ZZ", lexicon).arrays()
    assert (arrays.rows[0], arrays.cols[0], arrays.across[0], arrays.scores[0]) == (6, 8, False, 7)
    assert arrays.tiles.tolist()[0] == [2, 3 + 64, 0, 0, 0, 0, 0]
    assert arrays.squares.tolist()[0] == [6 * 15 + 8, 8 * 15 + 8, -1, -1, -1, -1, -1]
    assert arrays.leaves.tolist()[0] == [0] * 26 + [2]


@pytest.mark.parametrize("seed", range(12))
def test_the_arrays_hold_what_the_objects_do(seed):
    board, rack, lexicon, rules, _ = random_position(seed)
    plays = legal_plays(board, rack, lexicon, rules=rules)
    arrays, width = plays.arrays(), board.layout.width
    tiles, squares, leaves = map(numpy.asarray, (arrays.tiles, arrays.squares, arrays.leaves))
    assert tuple(arrays.scores) == plays.scores
    for at, play in enumerate(plays):
        start, across, _ = play.move._spelling
        assert (arrays.rows[at], arrays.cols[at], arrays.across[at]) == (*start, across)
        assert bytes(tiles[at]).rstrip(b"\0") == play.move._codes
        assert [divmod(x, width) for x in squares[at] if x >= 0] == list(play.move.squares)
        assert bytes(numpy.repeat(range(leaves.shape[1]), leaves[at]).tolist()) == play.leave._codes


def test_numpy_shares_the_memory_and_cannot_write_to_it():
    arrays = legal_plays(Board(), "LA", Lexicon.from_words(["LA"])).arrays()
    first, second = numpy.asarray(arrays.leaves), numpy.asarray(arrays.leaves)
    assert numpy.shares_memory(first, second)
    assert (first.shape, first.flags.writeable) == ((4, 27), False)


def test_no_play_gives_arrays_with_no_rows():
    assert numpy.asarray(Plays().arrays().tiles).shape == (0, 7)
