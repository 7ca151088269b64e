"""Which moves of an endgame position are worth trying, and in what order."""

from chevalet._base import bits
from chevalet.engine import move_list, racks, sizes, structs
from chevalet.engine.board import SearchBoard
from chevalet.engine.game import SearchGame
from chevalet.engine.generator import Generator
from chevalet.engine.racks import SubRacks
from chevalet.engine.sizes import ENDLESS

_MOST_THREATS = 16

#: What the move that did best in the last position of this ply gains on its estimate.
_KILLER_BONUS = 4
#: Where any move above alpha will do, the one that ends the game soonest is the quickest to prove.
_TILE_BONUS, _OUT_NEXT_BONUS = 8, 40
_FIRST = 1 << 30
_INDEXES = 1 << 32


class PlayLists:
    """Lists that lie end to end in the generator's move list, two for each ply.

    A move changes few squares. The plays that take none of those are still legal for the same
    score, so they are copied, and only those that take one are generated.

    Attributes:
        firsts: Where each list starts, at `2 * ply + seat`.
        stops: Where it stops.
    """

    firsts: bits.Array
    stops: bits.Array
    _racks: bits.Array

    def __init__(self, generator: Generator) -> None:
        bits.allocate(self)
        self._generator = generator
        self._board = self._generator.board
        self._moves = self._generator.moves

    def add(self, ply: int, seat: int, rack: int, is_first: bool) -> None:
        """List a seat's plays, given the squares touched since the last ply, or all anchors."""
        at = 2 * ply + seat
        self.firsts[at], self._racks[at] = self._moves.count, rack
        if not is_first:
            self._copy_untouched(at - 2, racks.subrack(self._racks[at - 2], rack))
            self._generator.work += self.stops[at - 2] - self.firsts[at - 2]
        self._generator.add_new_plays(rack)
        self.stops[at] = self._moves.count

    def _copy_untouched(self, earlier: int, kept: int) -> None:
        """Copy the plays of an earlier list that use only tiles of the sub-rack `kept`."""
        for index in range(self.firsts[earlier], self.stops[earlier]):
            move = self._moves.items[index]
            touched = self._board.touched[move.line] >> move.start & bits.below(move.length)
            if not touched | move.used & ~kept:
                self._moves.add(_with_used(move, _renumber(move.used, kept)))


def _renumber(used: int, kept: int) -> int:
    """Return a sub-rack as it is written once the rack holds only the tiles of `kept`."""
    gone = bits.below(bits.highest(kept)) & ~kept
    while gone:
        lower = bits.below(bits.highest(gone))
        used = used >> 1 & ~lower | used & lower
        gone &= lower
    return used


def _with_used(move: structs.Move, used: int) -> structs.Move:
    line, start, length, size = move.line, move.start, move.length, move.size
    return structs.Move(0, move.tiles, move.score, used, move.kind, line, start, length, size)


class Threats:
    """The best few out-plays, each in a different slot, and the squares that would disturb them."""

    def __init__(self, board: SearchBoard) -> None:
        self._board = board
        self._threat_buffer = structs.move_buffer(_MOST_THREATS + 1)
        self._threats = structs.moves(self._threat_buffer)
        # A cell for each square, with a margin all round.
        self._row_size = self._board.width + 2
        self._cell_count = self._row_size * (self._board.height + 2)
        self._cell_buffer = bytearray(4 * self._cell_count)
        self._disturbed = bits.uint32s(self._cell_buffer)
        self._count = 0

    def load(self, moves: list[structs.Move], first: int, stop: int, rack_size: int) -> None:
        """Take the out-plays of a list."""
        for cell in range(self._cell_count if self._count else 0):
            self._disturbed[cell] = 0
        self._count = 0
        for index in range(first, stop):
            if moves[index].size == rack_size:
                self._add(moves[index])
        for rank in range(self._count):
            self._mark(self._threats[rank], bits.bit(rank))

    def best_score_after(self, move: structs.Move) -> int:
        """Return the score of the best out-play that a move is sure to leave as it is, or -1."""
        if not self._count:
            return -1
        still_open = bits.below(self._count)
        cell, step = self._cell(move.line, move.start), self._step(move.line)
        squares = bits.below(move.length) & ~(self._board.filled[move.line] >> move.start)
        while squares:
            still_open &= ~self._disturbed[cell + bits.lowest(squares) * step]
            squares &= squares - 1
        if not still_open:
            return -1
        return self._threats[bits.lowest(still_open)].score

    def _add(self, move: structs.Move) -> None:
        """Insert a play by its score, in place of a worse one in the same slot."""
        rank = 0
        while rank < self._count and not _share_slot(self._threats[rank], move):
            rank += 1
        if rank < self._count and self._threats[rank].score >= move.score:
            return
        self._count = min(max(self._count, rank + 1), _MOST_THREATS)
        while rank and self._threats[rank - 1].score < move.score:
            self._threats[rank] = self._threats[rank - 1]
            rank -= 1
        self._threats[rank] = move

    def _mark(self, threat: structs.Move, mark: int) -> None:
        """Mark a play's squares, and those at both ends of each word that it makes."""
        line, cell = threat.line, self._cell(threat.line, threat.start)
        step, side = self._step(line), self._step(self._board.line_across(line, 0))
        for offset in range(-1, threat.length + 1):
            self._disturbed[cell + offset * step] |= mark
        for offset in range(threat.length):
            at = threat.start + offset
            if not self._board.filled[line] >> at & 1:
                twin = self._board.place(
                    self._board.line_across(line, at), self._board.index_of(line)
                )
                before, after = self._board.before[twin].length, self._board.after[twin].length
                self._disturbed[cell + offset * step - (before + 1) * side] |= mark
                self._disturbed[cell + offset * step + (after + 1) * side] |= mark

    def _cell(self, line: int, at: int) -> int:
        if line < self._board.height:
            return (line + 1) * self._row_size + at + 1
        return (at + 1) * self._row_size + line - self._board.height + 1

    def _step(self, line: int) -> int:
        return 1 if line < self._board.height else self._row_size


def _share_slot(move: structs.Move, other: structs.Move) -> bool:
    return move.line == other.line and move.start == other.start


class Outlooks:
    """The outlook of each sub-rack of one player. It supposes that no play hinders another.

    Attributes:
        after_playing: The outlook of the tiles kept, by sub-rack played.
    """

    _scores: bits.Array
    _usual: bits.Array
    _best_in_1: bits.Array

    def __init__(self, rack: SubRacks) -> None:
        bits.allocate(self)
        self._rack = rack
        self._buffer = structs.outlook_buffer(sizes.SUBRACKS)
        self.after_playing = structs.outlooks(self._buffer)

    def load(self, moves: list[structs.Move], first: int, stop: int, count: int) -> None:
        """Take the plays of the rack last loaded, and work out its `count` largest sub-racks."""
        self._list_masks()
        for index in range(first, stop):
            used = moves[index].used
            self._scores[used] = max(self._scores[used], moves[index].score)
        for mask in range(bits.bit(self._rack.size)):
            self._scores[mask] = self._scores[self._usual[mask]]
            self._find_best_in_1(mask)
        for index in range(min(count, self._rack.count)):
            played = self._rack.masks[index]
            self.after_playing[played] = self._outlook(self._rack.rests[played])

    def _list_masks(self) -> None:
        """Give every mask the sub-rack that holds the same tiles, and no play so far."""
        self._scores[0], self._usual[0] = -ENDLESS, 0
        for tile in range(self._rack.size):
            copies = self._rack.copies[self._rack.codes[tile]]
            for mask in range(bits.bit(tile)):
                unused = copies & ~self._usual[mask]
                self._usual[mask | bits.bit(tile)] = self._usual[mask] | unused & -unused
                self._scores[mask | bits.bit(tile)] = -ENDLESS

    def _find_best_in_1(self, mask: int) -> None:
        """Either all the tiles are played, or one is kept and the others do their best."""
        best, tiles = self._scores[mask] if mask else 0, mask
        while tiles:
            tile = tiles & -tiles
            tiles ^= tile
            best = max(
                best, self._best_in_1[mask ^ tile] - 2 * self._rack.points[self._usual[tile]]
            )
        self._best_in_1[mask] = best

    def _outlook(self, mask: int) -> structs.Outlook:
        out_in_2, best_in_2 = self._scores[mask], self._best_in_1[mask]
        part = mask
        while part:
            out_in_2 = max(out_in_2, self._scores[part] + self._scores[mask ^ part])
            best_in_2 = max(best_in_2, self._scores[part] + self._best_in_1[mask ^ part])
            part = (part - 1) & mask
        stuck = -2 * self._rack.points[mask]
        return structs.Outlook(
            stuck, self._scores[mask], self._best_in_1[mask], out_in_2, best_in_2
        )


def race(mine: structs.Outlook, theirs: structs.Outlook, their_out: int) -> int:
    """Return my spread from here if they move first, and each goes out when that pays best.

    `their_out` is the score of an out-play that is known to be open to them, or -1.
    """
    value = mine.best_in_2 - theirs.best_in_2
    value = max(value, mine.out_in_2 - theirs.best_in_2)
    value = min(value, mine.best_in_1 - theirs.out_in_2)
    value = max(value, mine.out_in_1 - theirs.best_in_1)
    return value if their_out < 0 else min(value, mine.best_in_0 - their_out)


class MoveOrder:
    """A heap of moves for each ply, end to end. An item is an estimate, then a move's index.

    Attributes:
        count: The number of items in all the heaps.
        best_out: The index of the mover's best out-play, or -1.
        best_pruned: The most that any move left out of the last heap can be worth.
    """

    killers: bits.Array

    def __init__(self, game: SearchGame) -> None:
        bits.allocate(self)
        self._game = game
        self._moves = self._game.generator.moves
        self._lists = PlayLists(self._game.generator)
        self._threats = Threats(self._game.generator.board)
        self._mine = Outlooks(self._game.generator.rack)
        self._theirs = Outlooks(self._game.generator.rack)
        self.count, self._capacity = 0, 1024
        self._buffer = bits.scratch(8 * self._capacity)
        self._items = bits.int64s(self._buffer)

    def list_own_plays(self, ply: int, is_first: bool) -> None:
        """List the plays of the player to move, and find `best_out`."""
        seat = self._game.turn
        self._lists.add(ply, seat, self._game.racks[seat], is_first)
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        size, best = self._game.generator.rack.size, -1
        for index in range(first, stop if self._may_go_out(seat) else first):
            move = self._moves.items[index]
            if move.size == size and (best < 0 or move.score > self._moves.items[best].score):
                best = index
        self.best_out = best

    def top_score(self) -> int:
        """Return the index of the mover's top score at the root, or -1."""
        seat = self._game.turn
        first, stop = self._lists.firsts[seat], self._lists.stops[seat]
        if first == stop or not self._game.may_move(seat):
            return -1
        return move_list.best_index(self._moves.items, first, stop)

    def out_value(self, move: structs.Move) -> int:
        seat = self._game.turn
        return move.score + self._game.refund(seat) + 2 * self._game.rack_points(1 - seat)

    def add_heap(self, ply: int, is_first: bool, alpha: int, beta: int, hint: int) -> None:
        """Add a heap of the moves, less those that an out-play in reply holds to `alpha`.

        Only the root's has the mover's own out-plays.
        """
        seat, other, heap = self._game.turn, 1 - self._game.turn, self.count
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        self._mine.load(self._moves.items, first, stop, sizes.SUBRACKS)
        self._study_opponent(ply, other, is_first)
        self.best_pruned, self._hint, self._killer = -ENDLESS, hint, self.killers[ply]
        self._needs_any_win = alpha + 1 == beta
        size, self._refund = racks.size(self._game.racks[seat]), self._game.refund(seat)
        for index in range(first, stop if self._game.may_move(seat) else first):
            if self._moves.items[index].size < size or self._game.bag_size:
                self._consider(index, alpha)
            elif not ply:
                self._push(index, self.out_value(self._moves.items[index]))
        self._add_pass(alpha)
        if self._game.rules.allows_swaps and self._game.may_move(seat):
            self._add_swaps(self._game.racks[seat])
        for at in range((self.count - heap) // 2 - 1, -1, -1):
            self._sift_down(heap, at)
        self._game.generator.work += self.count - heap

    def pop(self, heap: int) -> int:
        """Take the most promising move off the last heap, which starts at `heap`."""
        index = self._items[heap] & bits.below(32)
        self.count -= 1
        self._items[heap] = self._items[self.count]
        self._sift_down(heap, 0)
        return index

    def _study_opponent(self, ply: int, seat: int, is_first: bool) -> None:
        self._lists.add(ply, seat, self._game.racks[seat], is_first)
        first, stop = self._lists.firsts[2 * ply + seat], self._lists.stops[2 * ply + seat]
        self._theirs.load(self._moves.items, first, stop, 1)
        size = self._game.generator.rack.size
        self._threats.load(
            self._moves.items, first, stop if self._may_go_out(seat) else first, size
        )

    def _may_go_out(self, seat: int) -> bool:
        return self._game.may_move(seat) and not self._game.bag_size

    def _consider(self, index: int, alpha: int) -> None:
        move = self._moves.items[index]
        mine, their_out = self._mine.after_playing[move.used], self._threats.best_score_after(move)
        at_most = move.score + self._refund + mine.best_in_0 - their_out
        if their_out >= 0 and at_most <= alpha:
            self.best_pruned = max(self.best_pruned, at_most)
        else:
            estimate = move.score + race(mine, self._theirs.after_playing[0], their_out)
            if self._needs_any_win and estimate > alpha:
                estimate += _TILE_BONUS * move.size + _OUT_NEXT_BONUS * (mine.out_in_1 >= 0)
            self._push(index, estimate)

    def _add_pass(self, alpha: int) -> None:
        self._moves.add(self._game.pass_move())
        seat = self._game.turn
        if self._game.idle_turns + 1 < self._game.rules.idle_limit:
            self._consider(self._moves.count - 1, alpha)
        else:
            blocked = self._game.rack_points(1 - seat) - self._game.rack_points(seat)
            self._push(self._moves.count - 1, blocked)

    def _add_swaps(self, rack: int) -> None:
        for row in range(self._game.generator.board.height):
            first = self._game.generator.board.place(row, 0)
            for col in range(self._game.generator.board.width):
                letter = self._game.generator.board.tiles[first + col] - sizes.BLANK
                used = racks.first_copy(rack, letter) if letter > 0 else 0
                if used:
                    self._moves.add(structs.Move(0, letter, 0, used, structs.SWAP, row, col, 1, 1))
                    self._push(self._moves.count - 1, 0)

    def _push(self, index: int, estimate: int) -> None:
        if self.count == self._capacity:
            self._grow()
        identity = move_id(self._moves.items[index])
        estimate += _KILLER_BONUS * (identity == self._killer)
        estimate = _FIRST if identity == self._hint else min(max(estimate, -_FIRST), _FIRST - 1)
        self._items[self.count] = estimate * _INDEXES + index
        self.count += 1

    def _sift_down(self, heap: int, at: int) -> None:
        item, size = self._items[heap + at], self.count - heap
        while 2 * at + 1 < size:
            child = 2 * at + 1
            child += child + 1 < size and self._items[heap + child + 1] > self._items[heap + child]
            if self._items[heap + child] <= item:
                break
            self._items[heap + at] = self._items[heap + child]
            at = child
        self._items[heap + at] = item

    def _grow(self) -> None:
        self._buffer = self._buffer * 2
        self._items = bits.int64s(self._buffer)
        self._capacity *= 2


def move_id(move: structs.Move) -> int:
    """Return 32 bits that stand for a move whatever the rack, and are never 0."""
    where = move.kind << 16 | move.line << 8 | move.start
    return bits.mix(move.tiles ^ bits.mix(where)) >> 32 | 1
