"""The endgame solver: a principal variation search to the end of the game, ever wider.

An iteration has a width. The move that is tried nth is searched with that width divided by n, and
not at all if this leaves nothing, so the likeliest lines come first. A result is proven once no
move that could change it was left out.
"""

from chevalet._base import bits
from chevalet.engine import gil, ordering, sizes, structs
from chevalet.engine.game import SearchGame
from chevalet.engine.ordering import MoveOrder
from chevalet.engine.sizes import ENDLESS
from chevalet.engine.task import Task

#: At 32 bytes an entry, the table takes 16 MiB at most.
_MOST_ENTRIES = 1 << 19

_WIDENING = 24
_WIDEST = 1 << 58
#: The best line from each ply has a row. These two come after.
_NO_LINE, _ANSWER = sizes.MOST_PLIES + 1, sizes.MOST_PLIES + 2


class TranspositionTable:
    """Entries in pairs. The first keeps the costlier search, and the second the latest."""

    def __init__(self, nodes: int) -> None:
        size = min(2 << nodes.bit_length(), _MOST_ENTRIES)
        self._mask = size - 2
        self._buffer = structs.entry_buffer(size)
        self._entries = structs.entries(self._buffer)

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


class Solver(Task):
    """Solves one position of two players, in which neither may exchange.

    Any tiles in the bag must have been dealt in order. Both players are taken to know that order.

    Attributes:
        value: The spread that the mover has still to gain.
        is_proven: Whether that is exact.
        is_whole: Whether the best line goes to the end of the game.
        is_spent: Whether the budget cut an iteration short.
        nodes: The number of positions whose moves were listed.
    """

    _lengths: bits.Array

    def __init__(self, game: SearchGame, budget: int) -> None:
        bits.allocate(self)
        self._game = game
        self._board = self._game.generator.board
        self._moves = self._game.generator.moves
        self._order = MoveOrder(self._game)
        self._table = TranspositionTable(budget)
        self._budget = budget
        self._line_buffer = structs.move_buffer(sizes.MOST_PLIES * (_ANSWER + 1))
        self._lines = structs.moves(self._line_buffer)
        self.nodes = self.value = self._best_id = 0
        self.is_proven = self.is_whole = self.is_spent = self._was_proven = False

    def solve(self, widest: int = _WIDEST) -> list[structs.Move]:
        """Search, up to that width, and return the best line found."""
        self._widest = widest
        gil.run(self)
        return [
            self._lines[_ANSWER * sizes.MOST_PLIES + at] for at in range(self._lengths[_ANSWER])
        ]

    def run(self) -> None:
        idle_turns, idle_limit = self._game.idle_turns, self._game.rules.idle_limit
        self._shorten_blockage()
        self._moves.clear(0)
        width = 0
        while not self.is_spent and not self.is_proven and width < self._widest:
            width = min(max(1, width * _WIDENING), self._widest)
            self._board.touch_anchors()
            self._search(0, -ENDLESS, ENDLESS, width, True)
            self.is_proven = self._was_proven and not self.is_spent
        self._game.idle_turns, self._game.rules.idle_limit = idle_turns, idle_limit

    def _shorten_blockage(self) -> None:
        """Once each player could have moved and has passed, further passes change nothing."""
        if not self._game.rules.allows_swaps:
            limit = self._game.rules.idle_limit
            needed = min(limit, 2 + 2 * (self._game.lost_turns[0] + self._game.lost_turns[1]))
            self._game.idle_turns = max(0, self._game.idle_turns - (limit - needed))
            self._game.rules.idle_limit = needed

    def _search(self, ply: int, alpha: int, beta: int, width: int, is_first: bool) -> int:
        """Return what the mover has still to gain, or a bound outside the window.

        `_was_proven` then tells whether that is sure. Once `is_spent`, neither means anything.
        """
        key = self._key()
        entry = self._table.find(key)
        is_known = entry.key == key
        # A wider window is searched again, for the sake of its best line.
        if is_known and entry.width >= bits.highest(width) and alpha + 1 == beta:
            self._was_proven = entry.width == structs.PROVEN
            if entry.low >= beta or entry.high <= alpha:
                return entry.low if entry.low >= beta else entry.high
        self.is_spent = self.nodes == self._budget
        if self.is_spent:
            return 0
        nodes, listed, heap = self.nodes, self._moves.count, self._order.count
        self.nodes += 1
        value = self._try_moves(ply, alpha, beta, width, is_first, entry.move if is_known else 0)
        self._moves.count, self._order.count = listed, heap
        low, high = value if value > alpha else -ENDLESS, value if value < beta else ENDLESS
        searched = structs.PROVEN if self._was_proven else bits.highest(width)
        effort = bits.highest(self.nodes - nodes)
        self._table.store(structs.Entry(key, low, high, self._best_id, searched, effort))
        return value

    def _try_moves(
        self, ply: int, alpha: int, beta: int, width: int, is_first: bool, hint: int
    ) -> int:
        self._order.list_own_plays(ply, is_first)
        best, best_id, is_proven, heap = self._go_out(ply), 0, True, self._order.count
        if best < beta:
            self._order.add_heap(ply, is_first, max(alpha, best), hint)
            best = max(best, self._order.best_pruned)
        rank, to_beat = 1, max(alpha, best)
        while best < beta and self._order.count > heap and rank <= width:
            move = self._moves.items[self._order.pop(heap)]
            value = self._try(ply, move, to_beat, beta, width // rank, rank == 1)
            if self.is_spent:
                return self._give_up(ply, move)
            # One proven refutation is enough, whatever the other moves are worth.
            is_proven = self._was_proven and (is_proven or value >= beta)
            if value > best or value > to_beat:
                best, best_id = value, ordering.move_id(move)
            if value > to_beat:
                # The answer is a pass only if no other move is as good.
                to_beat = value - (ply == 0 and move.kind == structs.PASS)
                self._order.killers[ply] = best_id
                self._keep_line(ply, move, ply + 1)
            if not ply:
                self._answer(best)
            rank += 1
        self._was_proven = is_proven and (best >= beta or self._order.count == heap)
        self._best_id = best_id
        return best

    def _give_up(self, ply: int, move: structs.Move) -> int:
        """If the budget is spent before any line is whole, answer with the move being tried."""
        if not ply and not self._lengths[_ANSWER]:
            self._keep_line(_ANSWER, move, _NO_LINE)
            self.value = move.score
        return 0

    def _go_out(self, ply: int) -> int:
        """Return the value of the best out-play, if there is one, and make it the best line."""
        if self._order.best_out < 0:
            return -ENDLESS
        move = self._moves.items[self._order.best_out]
        value = move.score + 2 * self._game.rack_points(1 - self._game.turn)
        self._keep_line(ply, move, _NO_LINE)
        if not ply and not self._lengths[_ANSWER]:
            self._answer(value)
        return value

    def _try(
        self, ply: int, move: structs.Move, alpha: int, beta: int, width: int, is_likely: bool
    ) -> int:
        """Like `_search`, for one move. An unlikely one is first asked only to beat alpha."""
        if not is_likely and alpha + 1 < beta:
            value = self._follow(ply, move, alpha, alpha + 1, width)
            if self.is_spent or value <= alpha or value >= beta:
                return value
        return self._follow(ply, move, alpha, beta, width)

    def _follow(self, ply: int, move: structs.Move, alpha: int, beta: int, width: int) -> int:
        seat, score = self._game.turn, move.score
        self._board.clear_touched()
        undo = self._game.make(move)
        self._lengths[ply + 1] = 0
        if self._game.is_over() or ply + 1 == sizes.MOST_PLIES:
            value = score + self._game.final_count(seat) - self._game.final_count(1 - seat)
            self._was_proven = self._game.is_over()
        elif move.kind == structs.SWAP:
            self._board.touch_anchors()
            value = self._search(ply + 1, alpha, beta, width, True)
        else:
            has_drawn = self._game.bag_size != undo.bag_size
            if has_drawn:
                self._board.touch_anchors()
            value = score - self._search(ply + 1, score - beta, score - alpha, width, has_drawn)
        self._game.unmake(move, undo)
        return value

    def _keep_line(self, row: int, move: structs.Move, sequel: int) -> None:
        """Fill a row of `_lines` with a move, then the moves of the row `sequel`."""
        self._lines[row * sizes.MOST_PLIES] = move
        for at in range(self._lengths[sequel]):
            self._lines[row * sizes.MOST_PLIES + 1 + at] = self._lines[
                sequel * sizes.MOST_PLIES + at
            ]
        self._lengths[row] = self._lengths[sequel] + 1

    def _answer(self, value: int) -> None:
        """Take the root's best line so far, which stands if the budget runs out."""
        for at in range(self._lengths[0]):
            self._lines[_ANSWER * sizes.MOST_PLIES + at] = self._lines[at]
        self._lengths[_ANSWER], self.value = self._lengths[0], value
        self.is_whole = self._lengths[0] < sizes.MOST_PLIES

    def _key(self) -> int:
        """Hash what the rest of the game depends on. The board and one rack tell the other."""
        turns = self._game.idle_turns << 1 | self._game.turn
        turns = (turns << 16 | self._game.lost_turns[0]) << 16 | self._game.lost_turns[1]
        return self._board.key ^ bits.mix(self._game.racks[0] ^ bits.mix(turns))
