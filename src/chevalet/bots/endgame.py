"""The endgame solver: two players, an empty bag, and so nothing hidden.

Each pass is an alpha-beta search to the very end of the game. The first follows the best move by
equity alone; each next one tries more moves, most of them near the root, until no move that could
matter was left out or the budget is spent.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from attrs import frozen

from chevalet.bots import faults
from chevalet.bots.tactics import empty_bag_table, seat_of
from chevalet.classic.game import GameState, View
from chevalet.classic.surface import BoardState
from chevalet.core import Pass, Play, Rack, ScoredPlay
from chevalet.core.checks import check_number
from chevalet.core.errors import raise_first
from chevalet.lexicon import Lexicon
from chevalet.movegen import best_moves, legal_plays
from chevalet.turns import referee
from chevalet.turns.actions import FinalRacks, SwapBlank
from chevalet.turns.events import Played
from chevalet.turns.hand import rack_after
from chevalet.turns.order import pass_event, turn_problems
from chevalet.turns.tally import Phase, replace_at

MOST_NODES = 10**12

#: The plays tried at each depth still to go. From any greater depth, all are.
_WIDTHS = (1, 5, 25, 125)
#: Most searches are cut short by one of the first few plays, so these are generated first.
_FIRST_FEW = 5
#: Rules may allow thousands of passes in a row, which would overflow Python's stack.
_LONGEST_LINE = 200
_UNBOUNDED = 2**62

Turn = ScoredPlay | Pass | SwapBlank


@frozen
class Solution:
    """The solver's answer.

    Attributes:
        move: The best move found. It is a blank swap only where the rules allow those.
        spread: The mover's final score less the opponent's, with the best play found for both.
        is_proven: Whether no move does better and `spread` is exact. If not, both are estimates.
        nodes: The number of positions searched.
    """

    move: ScoredPlay | Pass | SwapBlank
    spread: int
    is_proven: bool
    nodes: int


def solve_endgame(state: View | GameState, *, nodes: int = 20_000) -> Solution:
    """Find the move that ends the game with the best spread. Only valid words are considered.

    Args:
        state: A two-player game with an empty bag, or the view of the player to move in one.
        nodes: The most positions to search.

    Raises:
        ScrabbleError: It is not such a game or view, or the game is over.
    """
    nodes = check_number("nodes", nodes, 1, MOST_NODES)
    seat = state.turn if isinstance(state, GameState) else seat_of(state)
    raise_first(turn_problems(state._state.tally, seat, passing=True))
    if state.bag_size or len(state.players) != 2:
        raise faults.NOT_AN_ENDGAME(seats=len(state.players), count=state.bag_size)
    if isinstance(state, GameState):
        racks = state.racks
    else:
        racks = replace_at((state.unseen, state.unseen), seat, state.rack)
    return _Search(state.lexicon, nodes).solve(_Node(state._state, racks))


class _Node(NamedTuple):
    state: BoardState
    racks: tuple[Rack, ...]

    def spread(self, seat: int) -> int:
        scores = self.state.tally.scores
        return scores[seat] - scores[1 - seat]

    def key(self) -> tuple[object, ...]:
        """What the rest of the game depends on. The board and one rack tell the other rack."""
        board, tally = self.state.surface.board, self.state.tally
        return board._cells, self.racks[0]._codes, tally.turn, tally.idle_turns, tally.losing_turn

    def after(self, move: Turn) -> "_Node":
        """Commit a move, unchallenged, with all that the rules make follow from it."""
        state, racks = self
        seat = state.tally.turn
        if isinstance(move, ScoredPlay):
            state = state.commit([Played(seat, move.move, points=move.score)])
            racks = replace_at(racks, seat, move.leave)
        elif isinstance(move, SwapBlank):
            state = referee.apply(state, move)
            racks = replace_at(racks, seat, rack_after(racks[seat], state.tally.history[-1]))
        else:
            state = state.commit([pass_event(state.tally, seat)])
        tally = state.tally._replace(is_play_open=False, history=())
        state = referee.settle(state._replace(tally=tally))
        if state.tally.phase is Phase.COUNTING:
            state = referee.apply(state, FinalRacks(racks))
        return _Node(state, racks)


class _Entry(NamedTuple):
    """What a search found of the spread that the mover has still to gain."""

    depth: int
    low: int
    high: int
    is_proven: bool
    move: Turn


class _OutOfNodesError(Exception):
    pass


class _Search:
    def __init__(self, lexicon: Lexicon, budget: int) -> None:
        self._lexicon = lexicon
        self._budget = budget
        self._nodes = 0
        self._table: dict[tuple[object, ...], _Entry] = {}
        self._best: tuple[Turn, int] | None = None

    def solve(self, root: _Node) -> Solution:
        seat, is_proven = root.state.tally.turn, False
        try:
            for depth in count():
                _, is_proven = self._search(root, depth, -_UNBOUNDED, _UNBOUNDED, 0)
                if is_proven:
                    break
        except _OutOfNodesError:
            pass
        if self._best is None:
            move = next(filter(None, self._moves(root, 0, None)))
            self._best = move, root.after(move).spread(seat)
        return Solution(*self._best, is_proven, self._nodes)

    def _search(self, node: _Node, depth: int, alpha: int, beta: int, ply: int) -> tuple[int, bool]:
        """Return the mover's final spread, or a bound outside the window, and if that is proven."""
        seat, key = node.state.tally.turn, node.key()
        now, entry = node.spread(seat), self._table.get(key)
        if entry and (entry.is_proven or entry.depth >= depth):
            if now + entry.low >= beta or entry.low == entry.high:
                return now + entry.low, entry.is_proven
            if now + entry.high <= alpha:
                return now + entry.high, entry.is_proven
        if self._nodes == self._budget:
            raise _OutOfNodesError
        self._nodes += 1
        best, is_proven = -_UNBOUNDED, True
        best_move: Turn = Pass()
        for move in self._moves(node, depth, entry.move if entry else None):
            if move is None:
                is_proven = False
                continue
            value, is_sure = self._try(node, move, depth, max(alpha, best), beta, ply)
            is_proven &= is_sure
            if value > best:
                best, best_move = value, move
                if not ply:
                    self._best = move, value
                if best >= beta:
                    # One proven refutation is enough, whatever the other moves are worth.
                    is_proven = is_sure
                    break
        low = best - now if best > alpha else -_UNBOUNDED
        high = best - now if best < beta else _UNBOUNDED
        self._table[key] = _Entry(depth, low, high, is_proven, best_move)
        return best, is_proven

    def _try(
        self, node: _Node, move: Turn, depth: int, alpha: int, beta: int, ply: int
    ) -> tuple[int, bool]:
        """Like `_search`, for one move."""
        seat, child = node.state.tally.turn, node.after(move)
        is_over = child.state.tally.ending is not None
        if is_over or ply == _LONGEST_LINE:
            return child.spread(seat), is_over
        depth = max(0, depth - 1)
        if child.state.tally.turn == seat:
            return self._search(child, depth, alpha, beta, ply + 1)
        value, is_proven = self._search(child, depth, -beta, -alpha, ply + 1)
        return -value, is_proven

    def _moves(self, node: _Node, depth: int, hint: Turn | None) -> Iterator[Turn | None]:
        """Yield the moves to try, `hint` first, and a None if any is left out."""
        if hint is not None:
            yield hint
        tally, has_play = node.state.tally, False
        others: list[Turn] = [Pass()]
        if not turn_problems(tally, tally.turn):
            others[:0] = node.state.surface.blank_swaps(node.racks[tally.turn])
            for play in self._plays(node, depth):
                has_play = True
                if play is None or play != hint:
                    yield play
        if has_play and not depth:
            yield None
        else:
            yield from (move for move in others if move != hint)

    def _plays(self, node: _Node, depth: int) -> Iterator[ScoredPlay | None]:
        """Yield the plays to try, the likeliest first, and a None if any may be left out."""
        board, rules, seat = node.state.surface.board, node.state.tally.rules, node.state.tally.turn
        rack, lexicon = node.racks[seat], self._lexicon
        table = empty_bag_table(board.tile_set, node.racks[1 - seat].points(board.tile_set))
        width = _WIDTHS[min(depth, len(_WIDTHS) - 1)]
        tried: list[Play] = []
        for wanted in sorted({min(_FIRST_FEW, width), width}):
            choices = best_moves(board, rack, lexicon, table, rules=rules, count=wanted)
            for play, _ in choices[len(tried) :]:
                assert isinstance(play, ScoredPlay)
                tried.append(play.move)
                yield play
            if len(choices) < wanted:
                return
        if depth < len(_WIDTHS):
            yield None
        else:
            done = set(tried)
            plays = legal_plays(board, rack, lexicon, rules=rules)
            yield from (play for play in plays if play.move not in done)
