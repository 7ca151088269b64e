"""The board of a search, which is changed in place and keeps its cross-sets up to date."""

from chevalet._base import bits
from chevalet.core import Layout, TileSet
from chevalet.core.layout import factors_of
from chevalet.engine import sizes, structs
from chevalet.engine.anagrams import KEYS, Keys
from chevalet.lexicon.graph import WordGraph

_CACHE_BITS = 13
#: The most squares whose letters, at 6 bits each, make an exact key.
_LONGEST_CACHED = 10


class CrossChecker:
    """Looks up the tiles around a square in the word graph.

    Attributes:
        unconstrained: The answer for a square with no tile beside it.
    """

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self._key_buffer = bytearray(8 << _CACHE_BITS)
        self._keys = bits.uint64s(self._key_buffer)
        self._answer_buffer = structs.cross_check_buffer(1 << _CACHE_BITS)
        self._answers = structs.cross_checks(self._answer_buffer)
        letters, lengths = graph.letters_used, graph.lengths(graph.root)
        self.unconstrained = structs.CrossCheck(letters, letters, lengths >> 2 << 2)

    def check(self, tiles: memoryview, gap: int, length: int) -> structs.CrossCheck:
        """Answer for `length` squares that are all filled but the one at index `gap`."""
        if length > _LONGEST_CACHED:
            return self._look_up(tiles, gap, length)
        key = 1
        for at in range(length):
            key = key << sizes.LETTER_BITS | tiles[at] & sizes.LETTER_MASK
        entry = bits.mix(key) >> sizes.WORD_BITS - _CACHE_BITS
        if self._keys[entry] != key:
            self._keys[entry] = key
            self._answers[entry] = self._look_up(tiles, gap, length)
        return self._answers[entry]

    def _look_up(self, tiles: memoryview, gap: int, length: int) -> structs.CrossCheck:
        node = self._graph.follow_tiles(self._graph.root, tiles, gap)
        if node < 0:
            return structs.CrossCheck(0, 0, 0)
        hooks = self._graph.hooks(node, bits.skip8(tiles, gap + 1), length - gap - 1)
        return structs.CrossCheck(
            hooks, self._graph.letters(node), self._graph.lengths(node) << gap
        )


class SearchBoard:
    """The rows and then the columns, so that everything reads left to right along a line.

    Each square has two places, one in its row and one in its column, which are twins. The lines
    lie end to end with an empty place between them. A line's mask has a bit for each square.

    Attributes:
        key: The Zobrist key of the tiles.
        values: The face value of each board code, so 0 for those of blanks.
        squares: By line, the mask of all its squares.
        filled: That of its tiles.
        crossed: That of the squares with a tile beside them in the other direction.
        touched: That of the squares that have changed in any way since `clear_touched`.
        tiles: By place, the board code or 0.
        cross_sets: The mask of the letters allowed at a place, or of the one that is there.
        cross_factors: At a crossed place, the word factor; 0 elsewhere.
        cross_points: There, what the other tiles of the word across it would score.
        before: At an empty place, the tiles just before it in its line.
        after: Those just after it.
        checks: What the words say about those tiles.
    """

    squares: bits.Array
    filled: bits.Array
    crossed: bits.Array
    touched: bits.Array
    _changed: bits.Array
    _changed_lines: bits.Array

    def __init__(self, graph: WordGraph, layout: Layout, tile_set: TileSet) -> None:
        bits.allocate(self)
        self.layout, self.tile_set = layout, tile_set
        self.height, self.width = layout.height, layout.width
        self.line_count = self.height + self.width
        self.stride = max(self.height, self.width) + 1
        self.place_count = self.place(self.line_count, 0)
        self._start_row, self._start_col = layout.start
        self.key = self.tile_count = self._changed_count = 0
        self._checker = CrossChecker(graph)
        self._factors: Keys = KEYS
        self._value_buffer = bytearray(tile_set.values).ljust(sizes.BOARD_CODES, b"\0")
        self.values = bits.uint8s(self._value_buffer)
        self._allocate()
        letter_factors, word_factors = factors_of(layout)
        self._lay_out(letter_factors, word_factors)

    def place(self, line: int, at: int) -> int:
        return 1 + line * self.stride + at

    def line_across(self, line: int, at: int) -> int:
        """Return the other line that goes through a square."""
        return self.height + at if line < self.height else at

    def index_of(self, line: int) -> int:
        """Return a line's row or column number, which is where it cuts the lines across it."""
        return line if line < self.height else line - self.height

    def anchors(self, line: int) -> int:
        """Return the mask of the empty squares where a tile would connect a play."""
        if not self.tile_count:
            if line == self._start_row:
                return bits.bit(self._start_col)
            return bits.bit(self._start_row) if line == self.height + self._start_col else 0
        filled = self.filled[line]
        return (self.crossed[line] | filled << 1 | filled >> 1) & self.squares[line] & ~filled

    def load(self, cells: bytes) -> None:
        """Take the tiles of a `Board`. Only the squares that differ cost anything."""
        for row in range(self.height):
            first = self.place(row, 0)
            for col in range(self.width):
                if self.tiles[first + col] != cells[row * self.width + col]:
                    self._set(row, col, cells[row * self.width + col])
        self._update()

    def make(self, move: structs.Move) -> int:
        """Make a play or a swap, and return the mask of the squares of its line that it took."""
        word = bits.below(move.length) << move.start
        taken = word if move.kind == structs.SWAP else word & ~self.filled[move.line]
        squares, tiles = taken, move.tiles
        while squares:
            at = bits.highest(squares)
            self._set(move.line, at, tiles & sizes.TILE_MASK)
            squares ^= bits.bit(at)
            tiles >>= sizes.TILE_BITS
        self._update()
        return taken

    def unmake(self, move: structs.Move, taken: int) -> None:
        """Take back the last move made, given what `make` returned."""
        code = move.tiles | sizes.BLANK if move.kind == structs.SWAP else 0
        while taken:
            self._set(move.line, bits.lowest(taken), code)
            taken &= taken - 1
        self._update()

    def clear_touched(self) -> None:
        for line in range(self.line_count):
            self.touched[line] = 0

    def touch_anchors(self) -> None:
        """Mark the anchors as touched, and nothing else, so that every play counts as new."""
        for line in range(self.line_count):
            self.touched[line] = self.anchors(line)

    def _allocate(self) -> None:
        size = self.place_count
        self._buffers = (bytearray(4 * size), bytearray(8 * size), bytearray(4 * size))
        self.tiles = bits.uint8s(self._buffers[0])
        self.letter_factors = bits.skip8(self.tiles, size)
        self.word_factors = bits.skip8(self.tiles, 2 * size)
        self.cross_factors = bits.skip8(self.tiles, 3 * size)
        self.cross_sets = bits.uint64s(self._buffers[1])
        self.cross_points = bits.uint32s(self._buffers[2])
        self._before_buffer = structs.run_buffer(size)
        self._after_buffer = structs.run_buffer(size)
        self._check_buffer = structs.cross_check_buffer(size)
        self.before = structs.runs(self._before_buffer)
        self.after = structs.runs(self._after_buffer)
        self.checks = structs.cross_checks(self._check_buffer)

    def _lay_out(self, letter_factors: bytes, word_factors: bytes) -> None:
        no_tiles = structs.Run(1, 0, 0)
        for line in range(self.line_count):
            is_row = line < self.height
            length = self.width if is_row else self.height
            self.squares[line] = bits.below(length)
            for at in range(length):
                cell = line * self.width + at if is_row else at * self.width + self.index_of(line)
                place = self.place(line, at)
                self.letter_factors[place] = letter_factors[cell]
                self.word_factors[place] = word_factors[cell]
                self.before[place] = self.after[place] = no_tiles
                self.checks[place] = self._checker.unconstrained
                self.cross_sets[place] = self._checker.unconstrained.hooks

    def _set(self, line: int, at: int, code: int) -> None:
        """Put a tile on a square, or with 0 empty it. `_update` must follow."""
        other, index = self.line_across(line, at), self.index_of(line)
        place = min(self.place(line, at), self.place(other, index))
        old = self.tiles[place]
        self.key ^= bits.mix(place << sizes.TILE_BITS | old) ^ bits.mix(
            place << sizes.TILE_BITS | code
        )
        self.tile_count += (code != 0) - (old != 0)
        self._set_place(line, at, code)
        self._set_place(other, index, code)

    def _set_place(self, line: int, at: int, code: int) -> None:
        place, square = self.place(line, at), bits.bit(at)
        self.tiles[place] = code
        self.cross_sets[place] = bits.bit(code & sizes.LETTER_MASK)
        self.filled[line] = self.filled[line] | square if code else self.filled[line] & ~square
        if not self._changed[line]:
            self._changed_lines[self._changed_count] = line
            self._changed_count += 1
        self._changed[line] |= square

    def _update(self) -> None:
        """Check again the squares that were emptied, and those at the ends of each changed word."""
        for index in range(self._changed_count):
            line = self._changed_lines[index]
            filled, words = self.filled[line], self._changed[line]
            while (words << 1 | words >> 1) & filled & ~words:
                words |= (words << 1 | words >> 1) & filled
            ends = (words | words << 1 | words >> 1) & self.squares[line] & ~filled
            self.touched[line] |= ends | self._changed[line]
            self._changed[line] = 0
            while ends:
                self._cross_check(line, bits.lowest(ends))
                ends &= ends - 1
        self._changed_count = 0

    def _cross_check(self, line: int, at: int) -> None:
        """Read the tiles around an empty square in one line, which constrain it in the other."""
        place = self.place(line, at)
        other, index = self.line_across(line, at), self.index_of(line)
        twin = self.place(other, index)
        self.before[place] = before = self._run(place, -1)
        self.after[place] = after = self._run(place, 1)
        if before.length or after.length:
            first, length = place - before.length, before.length + 1 + after.length
            check = self._checker.check(bits.skip8(self.tiles, first), before.length, length)
            self.crossed[other] |= bits.bit(index)
            self.cross_factors[twin] = self.word_factors[twin]
        else:
            check = self._checker.unconstrained
            self.crossed[other] &= ~bits.bit(index)
            self.cross_factors[twin] = 0
        self.checks[place] = check
        self.cross_sets[twin] = check.hooks
        self.cross_points[twin] = (before.points + after.points) * self.word_factors[twin]
        self.touched[other] |= bits.bit(index)

    def _run(self, place: int, step: int) -> structs.Run:
        key, points, length = 1, 0, 0
        place += step
        while self.tiles[place]:
            key = bits.times(key, self._factors.primes[self.tiles[place] & sizes.LETTER_MASK])
            points += self.values[self.tiles[place]]
            length += 1
            place += step
        return structs.Run(key, points, length)
