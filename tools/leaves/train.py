"""Train the bundled leave values by self-play: `python tools/leaves/train.py LANGUAGE`.

It takes about ten minutes of one core. Each generation plays games with the values
of the one before, the first with none. On each board it deals random racks, and notes how the best
equity of each compares with the others', which cancels what the board itself is worth.
"""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

import numpy as np
from fit import KINDS, RACK, Codes, Numbers, fit

from chevalet import Board, Rack, Rules, TileSet
from chevalet._base.files import write_whole
from chevalet.bots import EquityBot, self_play
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.leaves.text import VERSION
from chevalet.core.board import unplayed_tiles, with_cells
from chevalet.engine.generator import find_moves
from chevalet.lexicon.languages import default_lexicon
from chevalet.lexicon.lexicon import BUNDLED

DATA = Path(__file__).resolve().parents[2] / "src/chevalet/bots/data"
#: The boards of each generation.
GENERATIONS = (3_000, 5_000, 10_000, 20_000, 60_000, 300_000)
RACKS_A_BOARD = 16


def boards(tiles: TileSet, leaves: Leaves, seed: str) -> Iterator[Board]:
    """Yield the boards of self-play games, while a whole rack can still be drawn."""
    bot, rules = EquityBot(leaves=leaves), Rules(tile_set=tiles)
    play = partial(self_play, default_lexicon(tiles), games=20, bot=bot, rules=rules)
    for number in count():
        moves = play(seed=f"{seed} {number}".encode()).arrays()
        for cells in moves.boards[moves.bag_sizes >= RACK]:
            yield with_cells(Board(tile_set=tiles), cells.tobytes())


def observe(tiles: TileSet, leaves: Leaves, board_count: int, seed: str) -> tuple[Codes, Numbers]:
    """Return random racks, and how far each one's equity is above the others' on its board."""
    dealer, table, lexicon = random.Random(seed), table_for(leaves, tiles), default_lexicon(tiles)
    racks = bytearray()
    equities = np.zeros((board_count, RACKS_A_BOARD))
    singles = [table.value(bytes([code])) for code in range(KINDS)]
    for row, board in enumerate(islice(boards(tiles, leaves, seed), board_count)):
        pool = unplayed_tiles(board)._codes
        # A tile that is played leaves the pool, but here the other racks may still draw it. That
        # hides a share of its worth, the more as the pool shrinks, which is given back.
        hidden_share = (RACK - 1) / (len(pool) - RACK)
        for column in range(RACKS_A_BOARD):
            rack = Rack(bytes(dealer.sample(pool, RACK)), tiles.alphabet)
            racks += rack._codes
            equities[row, column] = find_moves(
                board, rack, lexicon, None, 1, table, 0, RACK
            ).equity(0)
            equities[row, column] += hidden_share * sum([singles[code] for code in rack._codes])
    above = equities - equities.mean(axis=1, keepdims=True)
    above *= RACKS_A_BOARD / (RACKS_A_BOARD - 1)
    return np.frombuffer(racks, np.uint8).reshape(-1, RACK), above.ravel()


def as_csv(values: dict[bytes, float], balance: dict[tuple[int, int], float]) -> str:
    rows = [(f"{vowels}/{consonants}", x) for (vowels, consonants), x in balance.items()]
    rows += [(str(Rack(leave)), values[leave]) for leave in sorted(values, key=_shortest_first)]
    lines = [f"# chevalet-leaves {VERSION}", "leave,value"]
    return "\n".join([*lines, *(f"{key},{value:z.1f}" for key, value in rows), ""])


def _shortest_first(leave: bytes) -> tuple[int, bytes]:
    return len(leave), leave


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=BUNDLED, default="french")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--boards", type=int, nargs="+", default=GENERATIONS)
    parser.add_argument("--output", type=Path, help="default: the bundled file")
    args = parser.parse_args()
    tiles = BUNDLED[args.language]
    leaves, text = Leaves.parse("A,0", tile_set=tiles), ""
    for generation, board_count in enumerate(args.boards, start=1):
        text = as_csv(*fit(*observe(tiles, leaves, board_count, f"train {args.seed} {generation}")))
        leaves = Leaves.parse(text, tile_set=tiles)
        shown = (f"{leave} {leaves.value(leave):+.1f}" for leave in ("?", "S", "E", "Q", "AEIRS"))
        print(f"generation {generation}:", ", ".join(shown), flush=True)
    write_whole(args.output or DATA / f"{tiles.name}-1.csv", text.encode())


if __name__ == "__main__":
    main()
