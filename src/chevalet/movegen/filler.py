"""Filling a slot: the candidate words that fit it, scored with each use of the blanks."""

from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.board import SearchBoard
from chevalet.movegen.candidates import Candidates
from chevalet.movegen.move_list import MoveList
from chevalet.movegen.rack_equity import RackEquity
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import POINT


class SlotFiller:
    """Adds the plays of one slot at a time to a move list.

    A play scores the slot's fixed points, plus each new tile's value times its square's weight.
    """

    def __init__(
        self,
        board: SearchBoard,
        rack: SubRacks,
        equity: RackEquity,
        candidates: Candidates,
        moves: MoveList,
    ) -> None:
        if not bits.compiled():
            self._offsets = bits.table(9)
            self._weights = bits.table(9)
            self._letters = bits.table(9)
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
            tiles = tiles << 7 | letter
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
            marked = tiles | bits.bit(7 * (self._slot.size - tile) - 1)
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
