"""The stretches of a line that a word could fill, the most promising first."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.lines import Lines
from chevalet.movegen.units import ENDLESS, POINT
from chevalet.movegen.worth import Worth


class Slots:
    """Slots, each with a bound on what a play there can be worth, taken one at a time.

    A slot is a start and a length, and so a number of tiles to place and some letters to play
    through. They are filed on 256 shelves, by their bound in points if the best are wanted first.

    Attributes:
        start: The place of the current slot's first letter.
        length: The length of its word.
        count: The number of tiles that it takes.
        checks: The mask of the word's letters that the board has a say in.
        through: The product of the primes of the letters that it plays through.
    """

    def __init__(self, most: int, best_first: bool) -> None:
        if not bits.compiled():
            self._shelves = bits.table(256)
        self._best_first = best_first
        self._shelf = 255
        self._filed = 0
        self.start = self.length = self.count = self.checks = self.through = 0
        # Slot 0 is not used: it ends each shelf's chain.
        self._allocate(most + 1)

    def file(
        self, start: int, length: int, count: int, checks: int, through: int, bound: int
    ) -> None:
        bound = max(bound, 0)
        # When all are wanted, slots of one size go together: they read the same table.
        shelf = min(bound // POINT, 255) if self._best_first else 16 * (length & 15) + count
        self._filed = slot = self._filed + 1
        self._next[slot] = self._shelves[shelf]
        self._shelves[shelf] = slot
        self._shapes[slot] = start << 16 | length << 8 | count
        self._bounds[slot] = bound
        self._checks[slot] = checks
        self._throughs[slot] = through

    def advance(self, floor: int) -> bool:
        """Move to the next slot whose bound reaches `floor`, if there is one."""
        while self._shelf >= 0 and self.ceiling() > floor:
            slot = self._shelves[self._shelf]
            if not slot:
                self._shelf -= 1
                continue
            self._shelves[self._shelf] = self._next[slot]
            bound = self._bounds[slot]
            if bound >= floor:
                shape = self._shapes[slot]
                self.start, self.length, self.count = shape >> 16, shape >> 8 & 255, shape & 255
                self.checks = self._checks[slot]
                self.through = self._throughs[slot]
                return True
        return False

    def ceiling(self) -> int:
        """More than the bound of this slot or of any later one."""
        return POINT * (self._shelf + 1) if self._best_first and self._shelf < 255 else ENDLESS

    def _allocate(self, size: int) -> None:
        self._buffer = bits.scratch(40 * size)
        self._next = bits.uint64s(self._buffer)
        self._shapes = bits.skip64(self._next, size)
        self._bounds = bits.skip64(self._next, 2 * size)
        self._checks = bits.skip64(self._next, 3 * size)
        self._throughs = bits.skip64(self._next, 4 * size)


class Surveyor:
    """Finds the slots of a position by growing a word from each square within reach of an anchor.

    A bound supposes the best tiles of the rack in the word, and again the best one allowed on each
    square that counts for more.
    """

    def __init__(self, lines: Lines, worth: Worth, graph: WordGraph, most_tiles: int) -> None:
        self._lines = lines
        self._worth = worth
        self._graph = graph
        self._most_tiles = most_tiles
        self._factors: Keys = KEYS

    def survey(self, best_first: bool) -> Slots:
        lines = self._lines
        slots = Slots(lines.size * self._most_tiles, best_first)
        to_anchor = out_of_reach = self._most_tiles + 1
        for place in range(lines.size - 1, 0, -1):
            if lines.tiles[place] or not lines.allowed[place]:
                to_anchor = out_of_reach
            else:
                to_anchor = 1 if lines.anchors[place] else to_anchor + 1
                if to_anchor < out_of_reach:
                    self._grow(place, to_anchor, slots)
        return slots

    def _grow(self, place: int, fewest: int, slots: Slots) -> None:
        """File the slots whose first new tile goes on `place`."""
        start = place
        while self._lines.tiles[start - 1]:
            start -= 1
        lengths = self._lengths(start, place)
        if not lengths:
            return
        # One tile that makes a word each way is the play across.
        if place >= self._lines.first_down and self._lines.crossed[place]:
            fewest = 2
        self._begin(start)
        for count in range(1, self._most_tiles + 1):
            if not self._lines.allowed[start + self._length]:
                break
            self._place_tile(start + self._length)
            self._play_through(start + self._length)
            if count >= fewest and self._length < 64 and lengths >> self._length & 1:
                bound = POINT * (self._points * self._word_factor + self._cross_points)
                bound += self._worth.most_from_tiles(count, self._word_factor)
                slots.file(start, self._length, count, self._checks, self._through, bound)

    def _lengths(self, start: int, place: int) -> int:
        """The mask of the lengths, from 2, of words that begin with the tiles before `place`."""
        if start == place:
            return self._graph.lengths(self._graph.root) >> 2 << 2
        node = self._lines.nodes[place] - 1
        if node < 0 or not self._graph.letters(node) & self._lines.allowed[place]:
            return 0
        return self._graph.lengths(node) << (place - start)

    def _begin(self, start: int) -> None:
        self._length = self._points = self._cross_points = 0
        self._checks = 0
        self._word_factor = self._through = 1
        self._play_through(start)

    def _place_tile(self, place: int) -> None:
        lines = self._lines
        best, by_letter = lines.best_values[place], lines.letter_factors[place]
        self._word_factor *= lines.word_factors[place]
        self._points += best * (by_letter - 1)
        cross_word = (lines.cross_points[place] + best * by_letter) * lines.word_factors[place]
        self._cross_points += lines.crossed[place] * cross_word
        self._checks |= lines.crossed[place] * bits.bit(self._length)
        self._length += 1

    def _play_through(self, place: int) -> None:
        while self._lines.tiles[place]:
            tile = self._lines.tiles[place]
            self._through = bits.times(self._through, self._factors.primes[tile & 63])
            self._points += self._worth.rack.values[tile]
            self._checks |= bits.bit(self._length)
            self._length += 1
            place += 1
