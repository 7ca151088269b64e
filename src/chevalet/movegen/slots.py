"""The stretches of a line that a word could fill, the most promising first."""

from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.board import SearchBoard
from chevalet.movegen.rack_equity import RackEquity
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import ENDLESS, POINT

_LAST_BUCKET = 255
#: A bucket spans 2**10 thousandths: about a point, with no division.
_BUCKET_BITS = 10


class Slots:
    """A bucket queue of the slots of one board and rack.

    When the best moves are wanted, slots come out by falling bound. A bound supposes the best tiles
    of the rack in the word, and again the best one allowed on each square that counts for more.
    When all are wanted, slots of one shape come out together, as they read the same table.

    Attributes:
        items: The slots. Index 0 is not used: it ends each bucket's chain.
    """

    def __init__(self, board: SearchBoard, rack: SubRacks, equity: RackEquity) -> None:
        if not bits.compiled():
            self._buckets = bits.table(_LAST_BUCKET + 1)
            self._best_values = bits.table(64)
        self._board = board
        self._rack = rack
        self._equity = equity
        self.capacity = capacity = 1 + 9 * self._board.place_count
        self._buffer = structs.slot_buffer(capacity)
        self.items = structs.slots(self._buffer)
        self._next_buffer = bits.scratch(4 * capacity)
        self._next = bits.uint32s(self._next_buffer)
        self._bucket = -1

    def clear(self, most_tiles: int, by_bound: bool) -> None:
        """Start on the rack just loaded, of which a play may use `most_tiles`."""
        for bucket in range(self._bucket + 1):
            self._buckets[bucket] = 0
        self._bucket, self._count = -1, 0
        self._most_tiles, self._by_bound = most_tiles, by_bound
        self._letters = bits.below(64) if self._rack.blanks else self._rack.letters
        self._top_value = self._best_value(self._letters)

    def add_line(self, line: int, anchors: int) -> None:
        """Add the slots of a line that take at least one of these empty squares."""
        playable = self._playable_squares(line)
        anchors &= playable
        # From the last anchor leftwards, count the tiles that it takes to reach an anchor.
        empty = ~self._board.filled[line] & bits.below(bits.highest(anchors) + 1) if anchors else 0
        fewest = out_of_reach = self._most_tiles + 1
        while empty:
            at = bits.highest(empty)
            empty ^= bits.bit(at)
            fewest = fewest + 1 if playable >> at & 1 else out_of_reach
            fewest = 1 if anchors >> at & 1 else fewest
            if fewest < out_of_reach:
                self._add_slots_from(line, at, fewest, playable)

    def pop(self, floor: int) -> int:
        """Return the index of the next slot whose bound reaches `floor`, or 0 if there is none."""
        while self._bucket >= 0 and self.ceiling() > floor:
            index = self._buckets[self._bucket]
            if not index:
                self._bucket -= 1
                continue
            self._buckets[self._bucket] = self._next[index]
            if self.items[index].bound >= floor:
                return index
        return 0

    def ceiling(self) -> int:
        """Return more than the bound of the last slot popped, or of any later one."""
        has_limit = self._by_bound and self._bucket < _LAST_BUCKET
        return (self._bucket + 1) << _BUCKET_BITS if has_limit else ENDLESS

    def _best_value(self, letters: int) -> int:
        """Return the highest face value among the tiles that can be one of these letters."""
        best = 0
        for tile in range(self._rack.size if self._by_bound else 0):
            code = self._rack.codes[tile]
            is_allowed = letters >> code & 1
            best = max(best, self._board.values[code] * is_allowed)
        return best

    def _playable_squares(self, line: int) -> int:
        """Return the empty squares that take some tile of the rack, and note the best for each."""
        playable = self._board.squares[line] & ~self._board.filled[line]
        crossed, first = self._board.crossed[line] & playable, self._board.place(line, 0)
        while crossed:
            at = bits.lowest(crossed)
            crossed &= crossed - 1
            letters = self._board.cross_sets[first + at] & self._letters
            self._best_values[at] = self._best_value(letters)
            playable ^= bits.bit(at) * (letters == 0)
        return playable

    def _add_slots_from(self, line: int, at: int, fewest: int, playable: int) -> None:
        """Add the slots whose first empty square is `at`, and which take `fewest` tiles or more."""
        first = 1 + line * self._board.stride
        before, check = self._board.before[first + at], self._board.checks[first + at]
        if not check.next_letters & self._board.cross_sets[first + at] & self._letters:
            return
        # One tile that makes a word each way is the play across.
        if line >= self._board.height and self._board.cross_factors[first + at]:
            fewest = max(fewest, 2)
        start, through, points = at - before.length, before.key, before.points
        word_factor, cross_points = 1, 0
        for size in range(1, self._most_tiles + 1):
            if at > 63 or not playable >> at & 1:
                break
            place = first + at
            after, cross_factor = self._board.after[place], self._board.cross_factors[place]
            letter_factor = self._board.letter_factors[place]
            value = self._best_values[at] if cross_factor else self._top_value
            word_factor *= self._board.word_factors[place]
            points += value * (letter_factor - 1) + after.points
            cross_points += self._board.cross_points[place] + value * letter_factor * cross_factor
            through = bits.times(through, after.key)
            at += 1 + after.length
            length = at - start
            if size >= fewest and length < 64 and check.lengths >> length & 1:
                bound = self._bound(size, word_factor, points * word_factor + cross_points)
                self._push(structs.Slot(bound, through, line, start, length, size))

    def _bound(self, size: int, word_factor: int, board_points: int) -> int:
        if not self._by_bound:
            return ENDLESS
        listed = min(word_factor, 3)
        points = board_points + (word_factor - listed) * self._equity.best_points[size]
        return max(POINT * points + self._equity.bounds[4 * size + listed], 0)

    def _push(self, slot: structs.Slot) -> None:
        bucket = slot.bound >> _BUCKET_BITS if self._by_bound else 10 * slot.length + slot.size
        bucket = min(bucket, _LAST_BUCKET)
        self._bucket = max(self._bucket, bucket)
        self._count += 1
        self.items[self._count] = slot
        self._next[self._count] = self._buckets[bucket]
        self._buckets[bucket] = self._count
