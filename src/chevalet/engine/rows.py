"""Moves and the positions after them as rows of numbers, which NumPy reads without a copy."""

from chevalet._base import bits
from chevalet.core import Rules
from chevalet.engine import racks, sizes, structs
from chevalet.engine.game import SearchGame

#: A row starts with this many 8-byte numbers, and has this many bytes between squares and tiles.
_NUMBERS, _PLACE = 4, 5
_MOST_COUNTED = 127


def columns_of(
    rack_size: int, kinds: int, height: int, width: int
) -> list[tuple[str, str, tuple[int, ...]]]:
    """Return the fields of a row, as an aligned NumPy type takes them.

    All are signed, or an evaluator's subtraction would wrap round in silence.
    """
    return [
        *[(name, "f8", ()) for name in ("equities", "spreads")],
        *[(name, "i8", ()) for name in ("scores", "bag_sizes")],
        ("squares", "i2", (rack_size,)),
        *[(name, kind, ()) for name, kind in (("rows", "i2"), ("cols", "i2"), ("across", "?"))],
        ("tiles", "i1", (rack_size,)),
        *[(name, "i1", (kinds,)) for name in ("leaves", "unseen")],
        ("boards", "i1", (height, width)),
    ]


class Rows:
    """Writes the rows of one game's moves. Call `start` for each batch."""

    _unseen: bits.Array

    def __init__(self, game: SearchGame, rules: Rules) -> None:
        bits.allocate(self)
        self._game = game
        self._board = self._game.generator.board
        self._rack_size, self._kinds = rules.rack_size, len(rules.tile_set.counts)
        cells = rules.layout.height * rules.layout.width
        size = 8 * _NUMBERS + 3 * self._rack_size + _PLACE + 2 * self._kinds + cells
        self._size = (size + 7) // 8 * 8

    def start(self, most: int) -> None:
        """Take a new buffer, since the last one may still be in a user's hands."""
        self.buffer, self.count = bytearray(most * self._size), 0
        self._bytes, self._int16s = bits.uint8s(self.buffer), bits.int16s(self.buffer)
        self._int64s, self._doubles = bits.int64s(self.buffer), bits.doubles(self.buffer)

    def add(self, move: structs.Move, equity: float) -> None:
        """Add a move of the player to move."""
        row, played = self.count * self._size, move.size if move.kind == structs.PLAY else 0
        self.count += 1
        self._doubles[row // 8] = equity
        self._doubles[row // 8 + 1] = self._game.lead() + move.score
        self._int64s[row // 8 + 2] = move.score
        self._int64s[row // 8 + 3] = max(0, self._game.bag_size - played)
        squares = row + 8 * _NUMBERS
        tiles = squares + 2 * self._rack_size + _PLACE
        leave = tiles + self._rack_size
        kept = racks.without(self._game.racks[self._game.turn], move.used)
        for tile in range(racks.size(kept)):
            self._bytes[leave + racks.code_at(kept, tile)] += 1
        self._game.count_unseen(self._unseen)
        for code in range(self._kinds):
            self._bytes[leave + self._kinds + code] = min(self._unseen[code], _MOST_COUNTED)
        for tile in range(self._rack_size):
            self._int16s[squares // 2 + tile] = -1
        for tile in range(move.size):
            shift = sizes.TILE_BITS * (move.size - 1 - tile)
            self._bytes[tiles + tile] = move.tiles >> shift & sizes.TILE_MASK
        cells, width = leave + 2 * self._kinds, self._board.width
        for line in range(self._board.height):
            first = self._board.place(line, 0)
            bits.copy(self._bytes, cells + line * width, self._board.tiles, first, width)
        if played:
            self._lay(move, squares // 2, tiles, cells)

    def _lay(self, move: structs.Move, squares: int, tiles: int, cells: int) -> None:
        across, width = move.line < self._board.height, self._board.width
        row = move.line if across else move.start
        col = move.start if across else move.line - self._board.height
        self._int16s[squares + self._rack_size] = row
        self._int16s[squares + self._rack_size + 1] = col
        self._bytes[tiles - 1] = across
        cell = row * width + col
        for tile in range(move.size):
            while self._bytes[cells + cell]:
                cell += 1 if across else width
            self._bytes[cells + cell] = self._bytes[tiles + tile]
            self._int16s[squares + tile] = cell
