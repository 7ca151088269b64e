"""The endgame solver: a principal variation search to the end of the game, which can be paused.

A search has a width. The move that is tried nth is searched with that width divided by n, and not
at all if this leaves nothing. If it then looks best, it must say so again at the full width. A
value is proven once no move that could change it was left out.
"""

from chevalet._base import bits
from chevalet.engine import gil, ordering, sizes, structs
from chevalet.engine.game import SearchGame
from chevalet.engine.ordering import MoveOrder
from chevalet.engine.sizes import ENDLESS
from chevalet.engine.task import Task

#: At 32 bytes an entry, the table takes 16 MiB at most.
_MOST_ENTRIES = 1 << 19
#: A position counts as one more node for each time that it takes this much of the generator's work.
_WORK_A_NODE = 700
#: The best line from each ply has a row, and this empty one comes after.
_NO_LINE = sizes.MOST_PLIES + 1


class TranspositionTable:
    """Entries in pairs. The first keeps the costlier search, and the second the latest."""

    def __init__(self) -> None:
        self._allocate(1 << 10)

    def make_room(self, nodes: int) -> None:
        """Grow to suit so many nodes, so that a short search need not clear a large table."""
        if nodes > self._mask and self._mask + 2 < _MOST_ENTRIES:
            old, size = self._buffer, self._mask + 2
            self._allocate(min(8 * size, _MOST_ENTRIES))
            for at in range(size):
                if structs.entries(old)[at].key:
                    self.store(structs.entries(old)[at])

    def find(self, key: int) -> structs.Entry:
        """Return a position's entry, or else one with another key."""
        at = key & self._mask
        return self._entries[at if self._entries[at].key == key else at + 1]

    def store(self, entry: structs.Entry) -> None:
        at = entry.key & self._mask
        if self._entries[at].key == entry.key:
            self._entries[at] = entry
        elif entry.effort >= self._entries[at].effort:
            self._entries[at + 1] = self._entries[at]
            self._entries[at] = entry
        else:
            self._entries[at + 1] = entry

    def _allocate(self, size: int) -> None:
        self._mask = size - 2
        self._buffer = structs.entry_buffer(size)
        self._entries = structs.entries(self._buffer)


class Solver(Task):
    """Values moves in one position of two players, in which neither may exchange.

    Call `start`, then `advance` until it returns true. Any tiles in the bag must have been dealt in
    order, which both players are taken to know.

    Attributes:
        value: The spread that the move gains to the end of the game, or a bound outside the window.
        is_proven: Whether that is sure.
        nodes: The positions searched so far. One with very many moves counts as several.
    """

    _lengths: bits.Array

    def __init__(self, game: SearchGame) -> None:
        bits.allocate(self)
        self._game = game
        self._board = self._game.generator.board
        self._moves = self._game.generator.moves
        self._order = MoveOrder(self._game)
        self._table = TranspositionTable()
        self._line_buffer = structs.move_buffer(sizes.MOST_PLIES * (_NO_LINE + 1))
        self._lines = structs.moves(self._line_buffer)
        self._path_buffer = structs.node_buffer(sizes.MOST_PLIES)
        self._path = structs.nodes(self._path_buffer)
        self._idle_limit = self._game.rules.idle_limit
        self._ply, self._has_root_lists = -1, False
        self.nodes = self._path[0].listed = self._path[0].heap = 0
        self._moves.clear(0)

    def list_moves(self) -> int:
        """List every move for `next_move`, and return their number. The bag must be empty."""
        self._board.touch_anchors()
        self._order.list_own_plays(0, True)
        self._order.add_heap(0, True, -ENDLESS, ENDLESS, 0)
        self._has_root_lists = True
        self._path[0].listed, self._path[0].heap = self._moves.count, self._order.count
        self._root_count = self._order.count
        return self._root_count

    def simple_moves(self) -> list[structs.Move]:
        """Return the top score and the best out-play, of those listed."""
        indexes = {self._order.top_score(), self._order.best_out} - {-1}
        return [self._moves.items[index] for index in sorted(indexes)]

    def next_move(self) -> structs.Move:
        """Return the most promising of the moves listed that have not been given yet."""
        self.stop()
        self._order.count = self._root_count
        self._root_count -= 1
        return self._moves.items[self._order.pop(0)]

    def start(self, move: structs.Move, alpha: int, beta: int, width: int) -> None:
        """Begin on a move, whose value is wanted if it is between `alpha` and `beta`."""
        self.stop()
        self._ply = 0
        self._path[0].move, self._path[0].to_beat = move, alpha
        self._path[0].beta, self._path[0].width = beta, width

    def advance(self, nodes: int) -> bool:
        """Search up to so many nodes more, and return whether the move has its value."""
        self._most_nodes = self.nodes + nodes
        self._table.make_room(self._most_nodes)
        gil.run(self)
        self.nodes = min(self.nodes, self._most_nodes)
        return self._ply < 0

    def stop(self) -> None:
        """Drop a search that is under way, and put the game back as it was."""
        for ply in range(self._ply - 1, -1, -1):
            self._unmake(ply)
        self._ply = -1
        self._moves.count, self._order.count = self._path[0].listed, self._path[0].heap

    def line(self) -> list[structs.Move]:
        """Return the moves that give `value`, if it is inside the window. Passes may follow."""
        return [self._lines[at] for at in range(self._lengths[0])]

    def run(self) -> None:
        if not self._ply:
            self._descend(0, self._path[0].beta, self._path[0].width)
        while self._ply >= 0:
            ply = self._ply
            if self._has_value:
                self._back_up(ply)
            elif not self._has_move_to_try(ply):
                self._close(ply)
            elif self.nodes < self._most_nodes:
                self._try_next_move(ply)
            else:
                break

    def _open(self, ply: int, alpha: int, beta: int, width: int, is_first: bool) -> None:
        """Take a position's value from the table, or else list its moves."""
        key = self._board.key ^ self._game.key()
        entry = self._table.find(key)
        is_known = entry.key == key
        # A wider window is searched again, for the sake of its best line.
        is_enough = is_known and entry.width >= bits.highest(width) and alpha + 1 == beta
        if is_enough and (entry.low >= beta or entry.high <= alpha):
            self.value = entry.low if entry.low >= beta else entry.high
            self.is_proven = entry.width == structs.PROVEN
        else:
            self._path[ply].key, self._path[ply].nodes = key, self.nodes
            self._path[ply].alpha, self._path[ply].beta, self._path[ply].width = alpha, beta, width
            self._expand(ply, is_first, entry.move if is_known else 0)

    def _expand(self, ply: int, is_first: bool, hint: int) -> None:
        """List a node's moves: afresh if `is_first`, or else from those of its parent."""
        self._ply, self._has_value, work = ply, False, self._game.generator.work
        self._path[ply].listed, self._path[ply].heap = self._moves.count, self._order.count
        self._path[ply].rank, self._path[ply].best_id, self._path[ply].is_proven = 0, 0, True
        self._order.list_own_plays(ply, is_first)
        best, alpha = self._go_out(ply), self._path[ply].alpha
        if best < self._path[ply].beta:
            self._order.add_heap(ply, is_first, max(alpha, best), self._path[ply].beta, hint)
            best = max(best, self._order.best_pruned)
        self._path[ply].best, self._path[ply].to_beat = best, max(alpha, best)
        self.nodes += 1 + (self._game.generator.work - work) // _WORK_A_NODE

    def _go_out(self, ply: int) -> int:
        """Return the value of the best out-play, if there is one, and make it the best line."""
        if self._order.best_out < 0:
            return -ENDLESS
        move = self._moves.items[self._order.best_out]
        self._keep_line(ply, move, _NO_LINE)
        return self._order.out_value(move)

    def _has_move_to_try(self, ply: int) -> bool:
        is_cut_off = self._path[ply].best >= self._path[ply].beta
        is_in_width = self._path[ply].rank < self._path[ply].width
        return is_in_width and not is_cut_off and self._order.count > self._path[ply].heap

    def _try_next_move(self, ply: int) -> None:
        """Search the first move in full. Ask each of the others only whether it is better."""
        self._path[ply].rank = rank = self._path[ply].rank + 1
        self._path[ply].move = self._moves.items[self._order.pop(self._path[ply].heap)]
        beta = self._path[ply].beta if rank == 1 else self._path[ply].to_beat + 1
        self._descend(ply, beta, self._path[ply].width // rank)

    def _descend(self, ply: int, beta: int, width: int) -> None:
        """Make a node's move, and turn to the position after it."""
        move, alpha, seat = self._path[ply].move, self._path[ply].to_beat, self._game.turn
        self._path[ply].move_beta, self._path[ply].move_width = beta, width
        self._board.clear_touched()
        self._path[ply].undo = undo = self._game.make(move)
        self._path[ply].gain = gain = self._game.scores[seat] - undo.score
        self._lengths[ply + 1], self._has_value = 0, True
        has_new_tiles = move.kind == structs.SWAP or self._game.bag_size != undo.bag_size
        is_first = has_new_tiles or not (ply or self._has_root_lists)
        if is_first:
            self._board.touch_anchors()
        is_over = self._game.is_over()
        if not ply and not is_over:
            self._shorten_blockage()
        if is_over or ply + 1 == sizes.MOST_PLIES:
            count = self._game.final_count(self._game.turn)
            self.value = count - self._game.final_count(1 - self._game.turn)
            self.is_proven = is_over
        elif move.kind == structs.SWAP:
            self._open(ply + 1, alpha, beta, width, is_first)
        else:
            self._open(ply + 1, gain - beta, gain - alpha, width, is_first)

    def _back_up(self, ply: int) -> None:
        """Take the value of the position after a node's move."""
        self._unmake(ply)
        move, beta, width = self._path[ply].move, self._path[ply].beta, self._path[ply].width
        value = self.value if move.kind == structs.SWAP else self._path[ply].gain - self.value
        is_better = value > self._path[ply].to_beat
        if not ply:
            self._keep_line(0, move, 1)
            self._ply, self.value = -1, value
        elif is_better and self._path[ply].move_width < width and not self.is_proven:
            self._descend(ply, self._path[ply].move_beta, width)
        elif is_better and value < beta and self._path[ply].move_beta < beta:
            self._descend(ply, beta, width)
        else:
            self._record(ply, move, value)

    def _record(self, ply: int, move: structs.Move, value: int) -> None:
        self._has_value = False
        # One proven refutation is enough, whatever the other moves are worth.
        is_sure = self._path[ply].is_proven or value >= self._path[ply].beta
        self._path[ply].is_proven = self.is_proven and is_sure
        if value > self._path[ply].best:
            self._path[ply].best, self._path[ply].best_id = value, ordering.move_id(move)
        if value > self._path[ply].to_beat:
            self._path[ply].to_beat, self._order.killers[ply] = value, self._path[ply].best_id
            self._keep_line(ply, move, ply + 1)

    def _close(self, ply: int) -> None:
        """Store a node's value, and return to its parent."""
        node = self._path[ply]
        is_whole = node.best >= node.beta or self._order.count == node.heap
        self.value, self.is_proven = node.best, node.is_proven and is_whole
        low = node.best if node.best > node.alpha else -ENDLESS
        high = node.best if node.best < node.beta else ENDLESS
        width = structs.PROVEN if self.is_proven else bits.highest(node.width)
        effort = bits.highest(self.nodes - node.nodes | 1)
        self._table.store(structs.Entry(node.key, low, high, node.best_id, width, effort))
        self._moves.count, self._order.count = node.listed, node.heap
        self._ply, self._has_value = ply - 1, True

    def _unmake(self, ply: int) -> None:
        self._game.unmake(self._path[ply].move, self._path[ply].undo)
        if not ply:
            self._game.rules.idle_limit = self._idle_limit

    def _shorten_blockage(self) -> None:
        """Once each player could have moved and has passed, further passes change nothing."""
        if not self._game.rules.allows_swaps and not self._game.has_refunds():
            limit = self._idle_limit
            needed = min(limit, 2 + 2 * (self._game.lost_turns[0] + self._game.lost_turns[1]))
            self._game.idle_turns = max(0, self._game.idle_turns - (limit - needed))
            self._game.rules.idle_limit = needed

    def _keep_line(self, row: int, move: structs.Move, sequel: int) -> None:
        """Fill a row of `_lines` with a move, then the moves of the row `sequel`."""
        first, source = row * sizes.MOST_PLIES, sequel * sizes.MOST_PLIES
        self._lines[first] = move
        for at in range(self._lengths[sequel]):
            self._lines[first + 1 + at] = self._lines[source + at]
        self._lengths[row] = self._lengths[sequel] + 1
