"""Ranking the moves of an endgame: the solver goes over them again and again, ever wider."""

from bisect import insort
from collections.abc import Generator, Iterator, Sequence
from itertools import chain

from attrs import define

from chevalet.engine import structs, wins
from chevalet.engine.game import SearchGame, SearchPosition
from chevalet.engine.move_list import sort_key
from chevalet.engine.sizes import ENDLESS
from chevalet.engine.solver import Solver
from chevalet.engine.wins import Estimate, unproven_chance

#: A step takes about 10 ms, and starting a search takes as long as a few nodes.
_NODES_A_STEP, _NODES_A_CALL = 2500, 4
WIDEST = 1 << 58
_WIDENING = 24
#: How much narrower than the leaders' is the search that keeps a simple move's value fresh.
_SIMPLE_NARROWING = 8
#: The margin in points of a value from a search of width 1. It falls as a power of the width.
_FIRST_MARGIN, _MARGIN_POWER = 30.0, -0.45


def margin_at(width: int) -> float:
    """Return how far an unproven value of this width may well be from the true one."""
    return max(1.0, _FIRST_MARGIN * float(width**_MARGIN_POWER))


def chance_at(spread: float, margin: float) -> float:
    """Return the chance of winning that goes with a final spread."""
    if not margin:
        return 0.5 if spread == 0 else float(spread > 0)
    return 1 / (1 + wins.odds(spread, margin / 4))


@define(eq=False)
class RootMove:
    """A move, and what the searches have found of the spread that it gains.

    Attributes:
        key: Its place among moves of equal value.
        is_simple: Whether it is the top score or the best out-play, which always keep a value.
        bound: The last result, which may be only an upper bound.
        high: The most that it is proven to gain.
        value: What `line` gains, or None if there is no line that still stands.
        width: That of the search that gave `value`.
    """

    move: structs.Move
    key: tuple[int, ...]
    is_simple: bool = False
    bound: int = ENDLESS
    high: int = ENDLESS
    value: int | None = None
    line: Sequence[structs.Move] = ()
    width: int = 0
    is_exact: bool = False

    @property
    def worth(self) -> int:
        return -ENDLESS if self.value is None else min(self.value, self.high)

    def order(self) -> tuple[int, tuple[int, ...]]:
        return -self.worth, self.key


class Pace:
    """Runs a solver in steps of bounded work, up to a budget.

    Attributes:
        nodes: Those counted so far.
        budget: The most that `nodes` may reach, or None while the work is not counted.
    """

    def __init__(self, solver: Solver) -> None:
        self._solver, self._step_left = solver, _NODES_A_STEP
        self.nodes = 0
        self.budget: float | None = None

    @property
    def is_spent(self) -> bool:
        return self.budget is not None and self.nodes >= self.budget

    def search(
        self, move: structs.Move, alpha: int, beta: int, width: int
    ) -> Generator[None, None, bool]:
        """Yield after each step of a search, and return whether the budget let it finish."""
        self._solver.start(move, alpha, beta, width)
        self._step_left -= _NODES_A_CALL
        while not self.is_spent:
            if self._step_left <= 0:
                yield
                self._step_left = _NODES_A_STEP
            before, most = self._solver.nodes, self._step_left
            if self.budget is not None:
                most = int(min(most, self.budget - self.nodes))
            is_done = self._solver.advance(most)
            self._step_left -= self._solver.nodes - before
            self.nodes += 0 if self.budget is None else self._solver.nodes - before
            if is_done:
                return True
        self._solver.stop()
        return False


class EndgameSearch:
    """The search of one endgame, among all its moves or only some.

    Attributes:
        is_proven: Whether the last call of `steps` proved its moves, their values and their order.
    """

    def __init__(
        self, position: SearchPosition, game: SearchGame, moves: Sequence[structs.Move] | None
    ) -> None:
        game.deal(0)
        self._lead, self._solver = position.lead(), Solver(game)
        self._unlisted = self._solver.list_moves()
        if moves is None:
            self._moves = [RootMove(x, sort_key(x), True) for x in self._solver.simple_moves()]
        else:
            self._moves, self._unlisted = [RootMove(x, sort_key(x)) for x in moves], 0
        self._first_keys = {x.key for x in self._moves}
        self._valued: set[RootMove] = set()
        self.pace, self.is_proven = Pace(self._solver), False

    def steps(self, count: int, budget: float) -> Iterator[None]:
        """Work on the best `count` moves until they are proven or the budget is spent.

        Each of them first gets one line to the end of the game, which the budget leaves out.
        """
        self.is_proven, self.pace.budget = False, None
        yield from self._iteration(count, 1)
        self.pace.budget, width = budget, 1
        while not self.is_proven and not self.pace.is_spent and width < WIDEST:
            width = min(width * _WIDENING, WIDEST)
            yield from self._iteration(count, width)

    def best(self, count: int) -> list[RootMove]:
        return sorted(self._valued, key=RootMove.order)[:count]

    def ranking(self, count: int) -> list[tuple[structs.Move, Estimate]]:
        return [(x.move, self._estimate(x)) for x in self.best(count)]

    def _estimate(self, root: RootMove) -> Estimate:
        gain = float(root.worth)
        margin = 0.0 if root.is_exact else margin_at(root.width)
        chance = chance_at(self._lead + gain, margin)
        if self.is_proven:
            return Estimate(chance, gain, 0.0, is_proven=True)
        return Estimate(unproven_chance(chance, 0) if margin else chance, gain, max(margin, 1.0))

    def _iteration(self, count: int, width: int) -> Iterator[None]:
        """Value the best moves so far at this width, then ask each other move if it is better."""
        leaders: list[RootMove] = []
        is_proven = True
        for place, root in enumerate(self._in_order(count), start=2 - count):
            bar = -ENDLESS
            if len(leaders) == count:
                # Of two equal moves, the one that `legal_moves` lists first comes first.
                bar = leaders[-1].worth - (root.key < leaders[-1].key)
            if root.high <= bar:
                continue
            if place > width and not root.is_simple:
                return
            if not (yield from self._challenge(root, bar, width, max(place, 1))):
                return
            if root.worth > bar:
                insort(leaders, root, key=RootMove.order)
                del leaders[count:]
            is_proven &= root.is_exact or root.high <= bar
        self.is_proven = is_proven

    def _in_order(self, count: int) -> Iterator[RootMove]:
        """Yield the leaders, the simple moves, the others so far, and then those not yet seen."""
        leaders = self.best(count)
        others = sorted(self._moves, key=lambda x: (not x.is_simple, -x.bound))
        yield from dict.fromkeys(chain(leaders, others))
        while self._unlisted:
            self._unlisted -= 1
            move = self._solver.next_move()
            if (key := sort_key(move)) not in self._first_keys:
                self._moves.append(RootMove(move, key))
                yield self._moves[-1]

    def _challenge(
        self, root: RootMove, bar: int, width: int, place: int
    ) -> Generator[None, None, bool]:
        """Find a move's value if it is above the bar. Return False if the budget ran out."""
        if root.is_exact:
            return True
        searches = [(bar, ENDLESS, width)]
        if bar > -ENDLESS:
            widths = dict.fromkeys([max(1, width // place), width])
            searches[:0] = [(bar, bar + 1, each) for each in widths]
            if root.is_simple:
                searches.insert(0, (-ENDLESS, ENDLESS, max(1, width // _SIMPLE_NARROWING)))
        for alpha, beta, each in searches:
            if each > root.width or beta < ENDLESS or root.value is None:
                if not (yield from self._search(root, alpha, beta, each)):
                    return False
                if root.is_exact or root.bound <= alpha:
                    break
        return True

    def _search(
        self, root: RootMove, alpha: int, beta: int, width: int
    ) -> Generator[None, None, bool]:
        solver = self._solver
        if not (yield from self.pace.search(root.move, alpha, beta, width)):
            return False
        root.bound = value = solver.value
        if solver.is_proven and value < beta:
            root.high = min(root.high, value)
        if alpha < value < beta:
            root.value, root.line, root.width = value, solver.line(), width
            root.is_exact = solver.is_proven
            self._valued.add(root)
        elif value <= alpha and root.worth > value:
            root.value = None
            self._valued.remove(root)
        return True
