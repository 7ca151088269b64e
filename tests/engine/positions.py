"""Seeded random positions, small enough for brute force."""

from random import Random
from typing import NamedTuple

from chevalet.core.alphabet import BLANK, write_tiles
from chevalet.core.board import Board
from chevalet.core.layout import Layout
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.tiles import CATALAN, FRENCH, POLISH, SPANISH, TileSet
from chevalet.engine.generator import find_moves
from chevalet.lexicon import Lexicon

WIDEST = TileSet.from_table({chr(0x4E00 + n): (2, 1 + n * 11 % 99) for n in range(63)})

# A few letters each, so that random words often cross.
_LETTERS = [
    (FRENCH, ["A", "E", "K", "S"]),
    (SPANISH, ["C", "CH", "H", "O"]),
    (CATALAN, ["L", "L·L", "N", "NY"]),
    (POLISH, ["A", "Ź", "Ż"]),
    (WIDEST, [WIDEST.alphabet.letters[n] for n in (0, 40, 62)]),
]


class Position(NamedTuple):
    board: Board
    rack: Rack
    lexicon: Lexicon
    rules: Rules
    words: set[bytes]


def random_position(seed):
    """Any shape, any premiums, up to 9 tiles and 4 blanks; the board's own words may be invalid."""
    random = Random(seed)
    tile_set, letters = random.choice(_LETTERS)
    alphabet = tile_set.alphabet
    codes = [alphabet.letters.index(letter) + 1 for letter in letters]
    height, width = random.randint(1, 6), random.randint(2, 10)
    if random.random() < 0.5:
        height, width = width, height
    rows = ["".join(random.choices(".....dtqDTQ", k=width)) for _ in range(height)]
    layout = Layout(rows, start=(random.randrange(height), random.randrange(width)))
    crowding = random.choice([0, 0.1, 0.2, 0.4])
    cells = bytes(
        (random.choice(codes) + BLANK * (random.random() < 0.2)) * (random.random() < crowding)
        for _ in range(height * width)
    )
    lengths = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10]
    words = {bytes(random.choices(codes, k=random.choice(lengths))) for _ in range(30)}
    size = random.randint(2, 9)
    rules = Rules(
        rack_size=size,
        play_limit=random.choice([None, None, random.randint(2, size)]),
        bingo_bonus={random.randint(2, size): 30, size: 50},
    )
    blanks = random.choice([0, 0, 0, 1, 1, 2, 2, 3, 4])
    tiles = ([0] * blanks + random.choices(codes, k=9))[: size - random.choice([0, 0, 0, 1])]
    texts = [write_tiles(word, alphabet, as_word=True) for word in words]
    return Position(
        Board(layout=layout, tile_set=tile_set, cells=cells),
        Rack(bytes(tiles), alphabet),
        Lexicon.from_words(texts, tile_set=tile_set),
        rules,
        words,
    )


def best_moves(board, rack, lexicon, leaves, rules=None, count=1, most_exchanged=0):
    found = find_moves(board, rack, lexicon, rules, count, leaves, 0, most_exchanged)
    return [(found.move(at), found.equity(at)) for at in range(min(count, found.count))]
