"""The stretches of a line that a word could fill, the most promising first."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.lines import Lines
from chevalet.movegen.units import ENDLESS, POINT
from chevalet.movegen.worth import Worth


class Slots:
    """Every slot of a position, each with a bound on what a play there can be worth.

    A slot is a start, a length, and so a number of tiles to place and some letters to play through.
    The slots are filed on 256 shelves by their bound in points, and `advance` takes them down.

    Attributes:
        start: The place of the current slot's first letter.
        length: The length of its word.
        count: The number of tiles that it takes.
        checks: The mask of the word's letters that the board has a say in.
        through: The product of the primes of the letters that it plays through.
    """

    def __init__(
        self, lines: Lines, worth: Worth, graph: WordGraph, most: int, best_first: bool
    ) -> None:
        if not bits.compiled():
            self._shelves = bits.table(256)
        self._lines = lines
        self._worth = worth
        self._graph = graph
        self._factors: Keys = KEYS
        self._most = most
        self._best_first = best_first
        # Four numbers a slot. Slot 0 is not used: it ends each shelf's chain.
        self._buffer = bits.scratch(32 * (self._lines.size * self._most + 1))
        self._slots = bits.uint64s(self._buffer)
        self._filed = 0
        self._shelf = 255
        self.start = self.length = self.count = self.checks = self.through = 0
        self._file_all()

    def advance(self, floor: int) -> bool:
        """Move to the next slot whose bound reaches `floor`, if there is one."""
        while self._shelf >= 0:
            slot = self._shelves[self._shelf]
            if not slot:
                if floor >= POINT * self._shelf > 0:
                    return False
                self._shelf -= 1
                continue
            shape = self._slots[4 * slot]
            self._shelves[self._shelf] = shape >> 32
            bound = self._slots[4 * slot + 1]
            if bound >= floor:
                self.start = shape >> 16 & 0xFFFF
                self.length = shape >> 8 & 0xFF
                self.count = shape & 0xFF
                self.through = self._slots[4 * slot + 2]
                self.checks = self._slots[4 * slot + 3]
                return True
        return False

    def ceiling(self) -> int:
        """What no bound of this slot or a later one exceeds."""
        return POINT * (self._shelf + 1) if self._best_first and self._shelf < 255 else ENDLESS

    def _file_all(self) -> None:
        lines = self._lines
        out_of_reach = self._most + 1
        to_anchor = out_of_reach
        for place in range(lines.size - 1, 0, -1):
            if lines.tiles[place] or not lines.allowed[place]:
                to_anchor = out_of_reach
            else:
                to_anchor = 1 if lines.anchors[place] else to_anchor + 1
                if to_anchor < out_of_reach:
                    self._file_from(place, to_anchor)

    def _file_from(self, place: int, fewest: int) -> None:
        """File the slots whose first new tile goes on `place`."""
        lines, values = self._lines, self._worth.rack.values
        start = place
        through = 1
        points = cross_points = 0
        word_factor = 1
        while lines.tiles[start - 1]:
            start -= 1
            through = bits.times(through, self._factors.primes[lines.tiles[start] & 63])
            points += values[lines.tiles[start]]
        lengths = self._lengths_from(start, place)
        if not lengths:
            return
        checks = bits.below(place - start)
        # One tile that makes a word each way is the play across.
        if place >= lines.first_down and lines.crossed[place]:
            fewest = 2
        for count in range(1, self._most + 1):
            if not lines.allowed[place]:
                break
            best = lines.best_values[place]
            word_factor *= lines.word_factors[place]
            points += best * (lines.letter_factors[place] - 1)
            cross_word = lines.cross_points[place] + best * lines.letter_factors[place]
            cross_points += lines.crossed[place] * lines.word_factors[place] * cross_word
            checks |= lines.crossed[place] * bits.bit(place - start)
            place += 1
            while lines.tiles[place]:
                checks |= bits.bit(place - start)
                through = bits.times(through, self._factors.primes[lines.tiles[place] & 63])
                points += values[lines.tiles[place]]
                place += 1
            length = place - start
            if count >= fewest and length < 64 and lengths >> length & 1:
                bound = POINT * (points * word_factor + cross_points)
                bound += self._worth.most_from_tiles(count, word_factor)
                self._file(start << 16 | length << 8 | count, bound, through, checks)

    def _lengths_from(self, start: int, place: int) -> int:
        """The mask of the lengths, from 2, of words that begin with the tiles before `place`."""
        if start == place:
            return self._graph.lengths(self._graph.root) >> 2 << 2
        node = self._lines.nodes[place] - 1
        if node < 0 or not self._graph.letters(node) & self._lines.allowed[place]:
            return 0
        return self._graph.lengths(node) << (place - start)

    def _file(self, shape: int, bound: int, through: int, checks: int) -> None:
        bound = max(bound, 0)
        # When all are wanted, slots of a size go together: they read the same table.
        shelf = min(bound // POINT, 255) if self._best_first else (shape >> 4 & 0xF0 | shape & 15)
        self._filed = slot = self._filed + 1
        self._slots[4 * slot] = self._shelves[shelf] << 32 | shape
        self._slots[4 * slot + 1] = bound
        self._slots[4 * slot + 2] = through
        self._slots[4 * slot + 3] = checks
        self._shelves[shelf] = slot
