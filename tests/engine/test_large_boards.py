"""Games too large for brute force: what is found is at least legal and rightly scored."""

from random import Random

import pytest

from chevalet.core.alphabet import plain_word
from chevalet.core.board import Board
from chevalet.core.layout import Layout
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.tiles import POLISH
from chevalet.engine.plays import best_play, legal_plays
from chevalet.lexicon import Lexicon

from .positions import WIDEST

RULES = Rules(rack_size=9, bingo_bonus={7: 50, 8: 75, 9: 100})


def play_game(tile_set, side, seed):
    """Return the number of tiles laid in 40 turns, with up to two blanks a rack."""
    random = Random(seed)
    alphabet = tile_set.alphabet
    letters = [1, 2, 3, len(alphabet.letters) - 1, len(alphabet.letters)] * 20
    letters += range(1, len(alphabet.letters) + 1)
    words = {bytes(random.choices(letters, k=random.randint(2, 21))) for _ in range(10_000)}
    lexicon = Lexicon.from_words((plain_word(x, alphabet) for x in words), tile_set=tile_set)
    layout = Layout(["".join(random.choices("........dtqDTQ", k=side)) for _ in range(side)])
    board = Board(layout=layout, tile_set=tile_set)
    for turn in range(40):
        rack = Rack(bytes([0] * (turn % 3) + random.choices(letters, k=9))[:9], alphabet)
        plays = legal_plays(board, rack, lexicon, rules=RULES)
        assert best_play(board, rack, lexicon, rules=RULES) == plays[0]
        for play in plays[:: len(plays) // 10 + 1]:
            assert board.score(play, rules=RULES).total == play.score
            assert words.issuperset(try_play(board, play.move).words())
            assert play.leave + play.move.tiles == rack
        board = board.place(plays[0])
    return len(board.tiles())


@pytest.mark.bulk
@pytest.mark.parametrize(("tile_set", "side"), [(POLISH, 21), (WIDEST, 64)])
def test_a_game_with_nine_tiles_is_legal_throughout(tile_set, side):
    assert play_game(tile_set, side, seed=1) > 150
