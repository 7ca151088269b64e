"""Counts, tops and sums on which two other engines agree."""

import lzma
import re

import pytest

from chevalet.core.alphabet import plain_word
from chevalet.core.board import Board
from chevalet.core.rack import Rack
from chevalet.engine.plays import best_play, legal_plays
from chevalet.lexicon import Lexicon


@pytest.fixture(scope="module")
def word_list(shared_data):
    return lzma.decompress((shared_data / "perft" / "words.txt.xz").read_bytes()).decode().upper()


def positions(path, first=0):
    for line in path.read_text().splitlines()[1 + first :]:
        cgp, *figures = line.split("\t")
        rows, racks = cgp.split()[:2]
        yield Board.parse(rows), Rack.parse(racks.split("/")[0]), list(map(int, figures))


def check(board, rack, expected, lexicon):
    plays = legal_plays(board, rack, lexicon)
    first = plays[0] if plays else None
    assert [len(plays), first.score if first else 0, sum(plays.scores)] == expected, board.text()
    assert best_play(board, rack, lexicon) == first, board.text()


def words_in_reach(word_list, board, rack):
    """Those made of rack letters and one line's runs of tiles: all of the list is slow to index."""
    letters = plain_word(board._cells, board.tile_set.alphabet).upper()
    lines = [letters[15 * n : 15 * n + 15] for n in range(15)] + [letters[n::15] for n in range(15)]
    words = set()
    for runs in {tuple(re.findall("[A-Z]+", line)) for line in lines}:
        piece = "|".join([*runs, f"[{rack}]"])
        pattern = f"(?:{piece})*" + f"(?:.(?:{piece})*)?" * rack._codes.count(0)
        words.update(re.findall(f"\n({pattern})$", "\n" + word_list, re.MULTILINE))
    return words


@pytest.mark.parametrize(
    ("name", "index"), [*(("games.tsv", n) for n in range(0, 1511, 301)), ("blanks.tsv", 0)]
)
def test_a_sample_of_the_positions_is_exact(shared_data, word_list, name, index):
    board, rack, expected = next(positions(shared_data / "perft" / name, index))
    check(board, rack, expected, Lexicon.from_words(words_in_reach(word_list, board, rack)))


@pytest.mark.bulk
def test_every_position_is_exact(shared_data, word_list):
    lexicon = Lexicon.from_words(word_list.split())
    folder = shared_data / "perft"
    every = [*positions(folder / "games.tsv"), *positions(folder / "blanks.tsv")]
    assert len(every) == 1811
    for position in every:
        check(*position, lexicon)
