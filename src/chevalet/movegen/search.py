"""The search: for each slot, the candidate words that fit, scored with each use of the blanks."""

from chevalet.core.board import Board
from chevalet.core.rules import Rules
from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph
from chevalet.movegen.anagrams import AnagramTable
from chevalet.movegen.candidates import Candidates
from chevalet.movegen.found import Found
from chevalet.movegen.handfuls import Handfuls
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.lines import Lines
from chevalet.movegen.slots import Slots, Surveyor
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import EXCHANGE, POINT
from chevalet.movegen.worth import Worth


def search(
    board: Board,
    codes: bytes,
    graph: WordGraph,
    rules: Rules,
    wanted: int,
    leaves: LeaveTable | None,
    most_exchanged: int,
) -> Found:
    """Find the best `wanted` moves and their ties, or every move for 0.

    The caller has checked that the rack holds at most 9 tiles, all of the board's alphabet.
    """
    rack = SubRacks(codes, board.tile_set.values)
    worth = Worth(rack, rules._bonuses, leaves)
    found = Found(wanted)
    _add_exchanges(worth, most_exchanged, found)
    lines = Lines(board, rack, graph)
    surveyor = Surveyor(lines, worth, graph, min(rack.size, rules.most_playable))
    slots = surveyor.survey(wanted > 0)
    candidates = Candidates(Handfuls(worth, graph.letters_used), rack.blanks)
    filler = _Filler(lines, worth, candidates, found)
    while slots.advance(found.floor):
        filler.fill(slots, _table(graph, slots.length))
    found.finish()
    return found


def _table(graph: WordGraph, length: int) -> AnagramTable:
    """The graph's table for a length, derived on first use.

    Threads that race here each build the same table, and nobody sees one half built.
    """
    table: AnagramTable | None = graph.tables[length]
    if table is None:
        table = graph.tables[length] = AnagramTable(graph, length)
    return table


def _add_exchanges(worth: Worth, most: int, found: Found) -> None:
    rack = worth.rack
    for index in range(1, rack.count if most else 0):
        mask = rack.masks[index]
        if rack.sizes[mask] <= most and worth.kept_values[mask] >= found.floor:
            tiles = 0
            for tile in range(rack.size - 1, -1, -1):
                if mask >> tile & 1:
                    tiles = tiles << 7 | rack.codes[tile]
            found.add(worth.kept_values[mask], EXCHANGE, rack.sizes[mask], tiles, 0)


class _Filler:
    """Fills one slot at a time.

    A play scores the slot's fixed points, plus each new tile's value times its square's weight.
    """

    def __init__(self, lines: Lines, worth: Worth, candidates: Candidates, found: Found) -> None:
        if not bits.compiled():
            self.offsets = bits.table(9)
            self.weights = bits.table(9)
            self.letters = bits.table(9)
        self.lines = lines
        self.worth = worth
        self.rack = self.worth.rack
        self.candidates = candidates
        self.found = found
        self.start = self.count = self.fixed_points = 0

    def fill(self, slot: Slots, table: AnagramTable) -> None:
        slack = slot.ceiling() - self.found.floor
        count = self.candidates.find(table, slot.through, slot.count, slack)
        words = bits.skip32(self.candidates.words, self.candidates.first)
        kept = bits.skip32(self.candidates.words, self.candidates.used)
        checks = slot.checks
        while checks and count:
            offset = bits.lowest(checks)
            checks &= checks - 1
            allowed = self.lines.allowed[slot.start + offset]
            count = _keep(words, count, bits.skip8(table.letters, offset), allowed, kept)
            words = kept
        if count:
            self._weigh(slot.start, slot.length, slot.count)
            for index in range(count):
                self._score(bits.skip8(table.letters, words[index]))

    def _weigh(self, start: int, length: int, count: int) -> None:
        lines = self.lines
        word_factor = 1
        points = cross_points = tile = 0
        for place in range(start, start + length):
            if lines.tiles[place]:
                points += self.rack.values[lines.tiles[place]]
            else:
                word_factor *= lines.word_factors[place]
                cross_points += lines.cross_points[place] * lines.word_factors[place]
                self.offsets[tile] = place - start
                tile += 1
        for tile in range(count):
            place = start + self.offsets[tile]
            both_words = word_factor + lines.crossed[place] * lines.word_factors[place]
            self.weights[tile] = lines.letter_factors[place] * both_words
        self.start = start
        self.count = count
        self.fixed_points = points * word_factor + cross_points + self.worth.bonuses[count]

    def _score(self, word: memoryview) -> None:
        """Score a word as if it needed no blank, noting the tiles for which it does."""
        score = self.fixed_points
        tiles = used = missing = 0
        for tile in range(self.count):
            self.letters[tile] = letter = word[self.offsets[tile]]
            score += self.rack.values[letter] * self.weights[tile]
            tiles = tiles << 7 | letter
            unused = self.rack.copies[letter] & ~used
            used |= unused & -unused
            missing |= (unused == 0) << tile
        if not missing:
            self._add(score, tiles, used)
        if self.rack.blanks and self._may_count(score) and bits.count(missing) <= self.rack.blanks:
            self._place_blank(0, self.rack.blanks, missing, score, tiles, used)

    def _place_blank(
        self, first: int, blanks: int, missing: int, score: int, tiles: int, used: int
    ) -> None:
        """Try one of the `blanks` that are left as each tile from `first` on, and then the next."""
        spare = blanks - bits.count(missing)
        used |= bits.bit(self.rack.size - blanks)
        for tile in range(first, bits.lowest(missing) + 1 if missing else self.count):
            letter = self.letters[tile]
            # The real tile that the blank frees goes where that letter is missing, or to the rack.
            still_missing = missing ^ self._first_with(letter, missing)
            if still_missing != missing:
                now_used = used
            elif spare:
                now_used = used ^ bits.bit(bits.highest(used & self.rack.copies[letter]))
            else:
                continue
            lower = score - self.rack.values[letter] * self.weights[tile]
            marked = tiles | bits.bit(7 * (self.count - tile) - 1)
            if not still_missing:
                self._add(lower, marked, now_used)
            if blanks > 1 and self._may_count(lower):
                self._place_blank(tile + 1, blanks - 1, still_missing, lower, marked, now_used)

    def _may_count(self, score: int) -> bool:
        return POINT * score + self.worth.best_kept[self.count] >= self.found.floor

    def _first_with(self, letter: int, tiles: int) -> int:
        """The bit of the first tile in a mask that is this letter, or 0."""
        while tiles and self.letters[bits.lowest(tiles)] != letter:
            tiles &= tiles - 1
        return tiles & -tiles

    def _add(self, score: int, tiles: int, used: int) -> None:
        equity = POINT * score + self.worth.kept_values[used]
        if equity >= self.found.floor:
            self.found.add(equity, self.start, self.count, tiles, score)


def _keep(words: memoryview, count: int, column: memoryview, allowed: int, kept: memoryview) -> int:
    """Keep the words whose letter in one column is allowed, with no branch to mispredict."""
    total = 0
    for index in range(count):
        kept[total] = word = words[index]
        total += allowed >> column[word] & 1
    return total
