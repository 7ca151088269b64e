"""Counts, tops and sums on which two other engines agree."""

import pytest

from chevalet.core.board import Board
from chevalet.core.rack import Rack
from chevalet.lexicon import Lexicon
from chevalet.movegen import best_play, legal_plays


@pytest.fixture(scope="module")
def perft_lexicon(shared_data):
    return Lexicon.load(shared_data / "perft" / "words.txt.xz")


def check(path, lexicon, chosen):
    lines = path.read_text().splitlines()[1:][chosen]
    for line in lines:
        position, *expected = line.split("\t")
        rows, racks = position.split()[:2]
        board, rack = Board.parse(rows), Rack.parse(racks.split("/")[0])
        plays = legal_plays(board, rack, lexicon)
        first = plays[0] if plays else None
        found = [len(plays), first.score if first else 0, sum(plays.scores)]
        assert found == list(map(int, expected)), position
        assert best_play(board, rack, lexicon) == first, position
    return len(lines)


def test_a_sample_of_the_positions_is_exact(shared_data, perft_lexicon):
    assert check(shared_data / "perft" / "games.tsv", perft_lexicon, slice(0, None, 150)) == 11
    assert check(shared_data / "perft" / "blanks.tsv", perft_lexicon, slice(1)) == 1


@pytest.mark.bulk
@pytest.mark.parametrize(("name", "count"), [("games.tsv", 1511), ("blanks.tsv", 300)])
def test_every_position_is_exact(shared_data, perft_lexicon, name, count):
    assert check(shared_data / "perft" / name, perft_lexicon, slice(None)) == count
