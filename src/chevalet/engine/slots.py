"""Slots, the stretches of a line that a word could fill, and the plays that fill each."""

from chevalet._base import bits
from chevalet.engine import sizes, structs
from chevalet.engine.board import SearchBoard
from chevalet.engine.candidates import Candidates
from chevalet.engine.leaves import RackEquity
from chevalet.engine.move_list import MoveList
from chevalet.engine.racks import SubRacks
from chevalet.engine.sizes import ENDLESS, POINT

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

    _buckets: bits.Array
    _best_values: bits.Array

    def __init__(self, board: SearchBoard, rack: SubRacks, equity: RackEquity) -> None:
        bits.allocate(self)
        self._board = board
        self._rack = rack
        self._equity = equity
        self.capacity = capacity = 1 + sizes.MOST_TILES * self._board.place_count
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
        self._letters = bits.below(sizes.WORD_BITS) if self._rack.blanks else self._rack.letters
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
            if at >= sizes.WORD_BITS or not playable >> at & 1:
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
            if size >= fewest and length < sizes.WORD_BITS and check.lengths >> length & 1:
                bound = self._bound(size, word_factor, points * word_factor + cross_points)
                self._push(structs.Slot(bound, through, line, start, length, size))

    def _bound(self, size: int, word_factor: int, board_points: int) -> int:
        if not self._by_bound:
            return ENDLESS
        listed = min(word_factor, 3)
        points = board_points + (word_factor - listed) * self._equity.best_points[size]
        return max(POINT * points + self._equity.bounds[4 * size + listed], 0)

    def _push(self, slot: structs.Slot) -> None:
        bucket = (
            slot.bound >> _BUCKET_BITS
            if self._by_bound
            else sizes.RACK_SIZES * slot.length + slot.size
        )
        bucket = min(bucket, _LAST_BUCKET)
        self._bucket = max(self._bucket, bucket)
        self._count += 1
        self.items[self._count] = slot
        self._next[self._count] = self._buckets[bucket]
        self._buckets[bucket] = self._count


class SlotFiller:
    """Adds the plays of one slot at a time to a move list.

    A play scores the slot's fixed points, plus each new tile's value times its square's weight.
    """

    _offsets: bits.Array
    _weights: bits.Array
    _letters: bits.Array

    def __init__(
        self,
        board: SearchBoard,
        rack: SubRacks,
        equity: RackEquity,
        candidates: Candidates,
        moves: MoveList,
    ) -> None:
        bits.allocate(self)
        self._board = board
        self._rack = rack
        self._equity = equity
        self._candidates = candidates
        self._moves = moves

    def fill(self, slot: structs.Slot, first_word: int, count: int) -> None:
        """Add the plays of a slot's candidates: `count` words from `first_word` on."""
        letters = self._candidates.tables[slot.length].letters
        words = bits.skip32(self._candidates.words, first_word)
        kept = bits.skip32(self._candidates.words, self._candidates.used)
        first = 1 + slot.line * self._board.stride + slot.start
        filled = self._board.filled[slot.line] >> slot.start & bits.below(slot.length)
        crossed = self._board.crossed[slot.line] >> slot.start & bits.below(slot.length)
        checks = filled | crossed
        while checks and count:
            offset = bits.lowest(checks)
            checks &= checks - 1
            allowed = self._board.cross_sets[first + offset]
            count = _keep(words, count, bits.skip8(letters, offset), allowed, kept)
            words = kept
        if count:
            self._slot = slot
            self._weigh(first, bits.below(slot.length) & ~filled)
            for index in range(count):
                self._score(bits.skip8(letters, words[index]))

    def _weigh(self, first: int, empty: int) -> None:
        """Work out the fixed points, and the weight of each empty square."""
        word_factor, cross_points = 1, 0
        points = self._board.before[first + bits.lowest(empty)].points
        for tile in range(self._slot.size):
            self._offsets[tile] = offset = bits.lowest(empty)
            empty &= empty - 1
            points += self._board.after[first + offset].points
            word_factor *= self._board.word_factors[first + offset]
            cross_points += self._board.cross_points[first + offset]
        for tile in range(self._slot.size):
            place = first + self._offsets[tile]
            both_words = word_factor + self._board.cross_factors[place]
            self._weights[tile] = self._board.letter_factors[place] * both_words
        bonus = self._equity.bonuses[self._slot.size]
        self._fixed_points = points * word_factor + cross_points + bonus

    def _score(self, word: memoryview) -> None:
        """Score a word as if it needed no blank, noting the tiles for which it does."""
        score, blanks = self._fixed_points, self._rack.blanks
        tiles = used = missing = 0
        for tile in range(self._slot.size):
            self._letters[tile] = letter = word[self._offsets[tile]]
            score += self._board.values[letter] * self._weights[tile]
            tiles = tiles << sizes.TILE_BITS | letter
            unused = self._rack.copies[letter] & ~used
            used |= unused & -unused
            missing |= (unused == 0) << tile
        if not missing:
            self._add(score, tiles, used)
        if blanks and self._may_count(score) and bits.count(missing) <= blanks:
            self._place_blank(0, blanks, missing, score, tiles, used)

    def _place_blank(
        self, first: int, blanks: int, missing: int, score: int, tiles: int, used: int
    ) -> None:
        """Try one of the `blanks` that are left as each tile from `first` on, and then the next."""
        spare = blanks - bits.count(missing)
        used |= bits.bit(self._rack.size - blanks)
        for tile in range(first, bits.lowest(missing) + 1 if missing else self._slot.size):
            letter = self._letters[tile]
            # The real tile that the blank frees goes where that letter is missing, or to the rack.
            still_missing = missing ^ self._first_with(letter, missing)
            if still_missing != missing:
                now_used = used
            elif spare:
                now_used = used ^ bits.bit(bits.highest(used & self._rack.copies[letter]))
            else:
                continue
            lower = score - self._board.values[letter] * self._weights[tile]
            marked = tiles | bits.bit(sizes.TILE_BITS * (self._slot.size - tile) - 1)
            if not still_missing:
                self._add(lower, marked, now_used)
            if blanks > 1 and self._may_count(lower):
                self._place_blank(tile + 1, blanks - 1, still_missing, lower, marked, now_used)

    def _may_count(self, score: int) -> bool:
        if not self._moves.wanted:
            return True
        return POINT * score + self._equity.best_leaves[self._slot.size] >= self._moves.floor

    def _first_with(self, letter: int, tiles: int) -> int:
        """Return the bit of the first tile in a mask that is this letter, or 0."""
        while tiles and self._letters[bits.lowest(tiles)] != letter:
            tiles &= tiles - 1
        return tiles & -tiles

    def _add(self, score: int, tiles: int, used: int) -> None:
        equity, slot = POINT * score + self._equity.leave_values[used], self._slot
        if equity >= self._moves.floor:
            line, start, length, size = slot.line, slot.start, slot.length, slot.size
            move = structs.Move(equity, tiles, score, used, structs.PLAY, line, start, length, size)
            self._moves.add(move)


def _keep(words: memoryview, count: int, column: memoryview, allowed: int, kept: memoryview) -> int:
    """Keep the words whose letter in one column is allowed, with no branch to mispredict."""
    total = 0
    for index in range(count):
        kept[total] = word = words[index]
        total += allowed >> column[word] & 1
    return total
