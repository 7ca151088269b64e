"""The board as one long line, with what each empty square allows."""

from chevalet.core.board import Board
from chevalet.core.layout import Layout
from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen.subracks import SubRacks


class Lines:
    """The rows, then the columns, end to end with a wall before and after each.

    Each square thus has two places, one for each direction, and everything after this reads left to
    right. A wall is an empty square that allows no letter.

    Attributes:
        first_down: The first place of the columns.
        size: The number of places.
        tiles: The board code at each place, or 0.
        allowed: The mask of the letters that the rack could put at a place, or of the one there.
        anchors: 1 where a tile would connect a play.
        crossed: 1 where a tile would also make a word in the other direction.
        cross_points: There, the face value of that word's other tiles.
        best_values: At an empty place, the highest value of a tile allowed there.
        nodes: At an empty place after tiles, the node that they lead to, plus 1; 0 for none.
    """

    def __init__(self, board: Board, rack: SubRacks, graph: WordGraph) -> None:
        layout = board.layout
        self._rack = rack
        self._graph = graph
        self._height = layout.height
        self._width = layout.width
        self.first_down = 1 + self._height * (self._width + 1)
        self.size = self.first_down + self._width * (self._height + 1)
        self._allocate()
        self._copy(board._cells, layout._letter_factors, layout._word_factors)
        if not self._find_anchors():
            self._anchor_start(layout)

    def _allocate(self) -> None:
        size = self.size
        self._buffers = (bytearray(6 * size), bytearray(8 * size), bytearray(8 * size))
        flags = bits.uint8s(self._buffers[0])
        self.tiles = flags
        self.letter_factors = bits.skip8(flags, size)
        self.word_factors = bits.skip8(flags, 2 * size)
        self.anchors = bits.skip8(flags, 3 * size)
        self.crossed = bits.skip8(flags, 4 * size)
        self.best_values = bits.skip8(flags, 5 * size)
        self.allowed = bits.uint64s(self._buffers[1])
        self.nodes = bits.uint32s(self._buffers[2])
        self.cross_points = bits.skip32(self.nodes, size)

    def _across(self, row: int, col: int) -> int:
        return 1 + row * (self._width + 1) + col

    def _down(self, row: int, col: int) -> int:
        return self.first_down + col * (self._height + 1) + row

    def _copy(self, cells: bytes, letter_factors: bytes, word_factors: bytes) -> None:
        playable = self._graph.letters_used if self._rack.blanks else self._rack.held
        best_value = self._rack.best_value(playable)
        cell = 0
        for row in range(self._height):
            for col in range(self._width):
                across, down = self._across(row, col), self._down(row, col)
                tile, by_letter, by_word = cells[cell], letter_factors[cell], word_factors[cell]
                self.tiles[across] = self.tiles[down] = tile
                self.letter_factors[across] = self.letter_factors[down] = by_letter
                self.word_factors[across] = self.word_factors[down] = by_word
                self.allowed[across] = self.allowed[down] = playable
                self.best_values[across] = self.best_values[down] = best_value
                cell += 1

    def _find_anchors(self) -> bool:
        """Cross-check each empty square that touches a tile. Return whether there is any tile."""
        tiles = self.tiles
        has_tiles = False
        for row in range(self._height):
            for col in range(self._width):
                across, down = self._across(row, col), self._down(row, col)
                if tiles[across]:
                    has_tiles = True
                    self.allowed[across] = self.allowed[down] = bits.bit(tiles[across] & 63)
                    continue
                if tiles[down - 1] | tiles[down + 1]:
                    self._cross_check(across, down)
                if tiles[across - 1] | tiles[across + 1]:
                    self._cross_check(down, across)
        return has_tiles

    def _anchor_start(self, layout: Layout) -> None:
        row, col = layout.start
        self.anchors[self._across(row, col)] = self.anchors[self._down(row, col)] = 1

    def _cross_check(self, place: int, twin: int) -> None:
        """Allow at `place` only the letters that make a word of the tiles around its twin."""
        first = stop = twin
        while self.tiles[first - 1]:
            first -= 1
        while self.tiles[stop + 1]:
            stop += 1
        stop += 1
        points = 0
        for at in range(first, stop):
            points += self._rack.values[self.tiles[at]]
        node = self._follow(self._graph.root, first, twin)
        self.nodes[twin] = node + 1
        self.anchors[place] = self.anchors[twin] = self.crossed[place] = 1
        self.cross_points[place] = points
        self.allowed[place] = self._hooks(node, self.allowed[place], twin + 1, stop)
        self.best_values[place] = self._rack.best_value(self.allowed[place])

    def _hooks(self, node: int, letters: int, first: int, stop: int) -> int:
        """Those of the letters that lead from a node, then by some tiles, to the end of a word."""
        if node < 0 or not self._graph.lengths(node) >> (stop - first) & 2:
            return 0
        letters &= self._graph.letters(node)
        hooks = 0
        while letters:
            letter = bits.lowest(letters)
            letters &= letters - 1
            end = self._follow(self._graph.child(node, letter), first, stop)
            if end >= 0 and self._graph.ends_word(end):
                hooks |= bits.bit(letter)
        return hooks

    def _follow(self, node: int, first: int, stop: int) -> int:
        for at in range(first, stop):
            node = self._graph.child(node, self.tiles[at] & 63)
            if node < 0:
                break
        return node
