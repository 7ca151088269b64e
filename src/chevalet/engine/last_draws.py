"""The last draws: each move is tried through the solver, once for each way the bag can lie.

After the first move, both players are taken to see every tile. That is so once the bag is empty.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from chevalet.core import Rack, codes_of
from chevalet.engine import structs, wins
from chevalet.engine.game import SearchGame, SearchPosition
from chevalet.engine.solver import Solver
from chevalet.engine.wins import Estimate, unproven_chance

MOST_IN_BAG = 2
#: The width of a move's first search. Each later one is wider by a factor, and takes about that
#: many times the nodes.
_FIRST_WIDTH, _WIDENING = 3, 4
#: Setting the solver up and listing both players' plays take as long as this many nodes.
_START_COST = 45
#: A node takes this many times longer while there is a tile to draw, as no list can be reused.
_DRAW_COST = 4
#: This bounds a search well above what it takes, which keeps its transposition table small.
_MOST_NODES_A_WIDTH = 100
#: The error of a first search's value, in points. It is divided by the number of searches.
_SCALE = 5.0


def can_solve(position: SearchPosition) -> bool:
    bag_size, rules = position.bag_size, position.rules
    return len(position.seats) == 2 and bag_size <= min(MOST_IN_BAG, rules.exchange_minimum - 1)


def most_moves(nodes: int) -> int:
    """Return a number of moves that a budget cannot go beyond."""
    return nodes // _START_COST + 1


def chance_of(spread: int, is_proven: bool) -> float:
    """Return the chance of winning that goes with the solver's final spread."""
    chance = 1 / (1 + wins.odds(spread, 0 if is_proven else _SCALE / 2))
    return round(chance, 3) if is_proven else unproven_chance(chance, 0)


def solve_draws(
    position: SearchPosition, moves: Sequence[structs.Move], nodes: int
) -> dict[int, Estimate]:
    """Return an estimate for each move that the budget reached, by its index, the best first.

    Give the likeliest moves first. The move in nth place gets about an nth of the leader's nodes.
    """
    with position.game() as game:
        waiting = (_Candidate(at, move, game, position) for at, move in enumerate(moves))
        newcomer = next(waiting, None)
        searched: list[_Candidate] = []
        while candidate := _next_to_search([*searched, newcomer] if newcomer else searched):
            if searched and candidate.cost > nodes:
                break
            nodes -= candidate.search(nodes)
            if candidate is newcomer:
                searched.append(candidate)
                newcomer = next(waiting, None)
            searched.sort(key=lambda each: each.estimate, reverse=True)
    return {each.index: each.estimate for each in searched}


class _Candidate:
    """A move, and the spread that it gains for each way the bag can lie.

    Attributes:
        cost: The nodes that its next search should take, or 0 once it is proven.
    """

    def __init__(
        self, index: int, move: structs.Move, game: SearchGame, position: SearchPosition
    ) -> None:
        self.index, self.estimate = index, Estimate(0.0, 0.0)
        self._move, self._game, self._unseen = move, game, position.unseen
        self._searches = 0
        self._gains: dict[bytes, int] = {}
        bags = map(bytes, permutations(codes_of(self._unseen), position.bag_size))
        empties_bag = self._empties_bag()
        # A move that takes the whole bag takes it in any order.
        self._counts = Counter(map(_sorted, bags) if empties_bag else bags)
        self._node_cost = 1 if empties_bag else _DRAW_COST
        self._unproven = list(self._counts)
        self.cost = len(self._counts) * _START_COST * self._node_cost

    def search(self, budget: int) -> int:
        """Search the unproven draws more widely than before, and return the nodes used."""
        used, self.cost = 0, 0
        for bag in list(self._unproven):
            nodes = self._solve(bag, max(_START_COST, (budget - used) // self._node_cost))
            used += nodes * self._node_cost + _START_COST
            if bag in self._unproven:
                self.cost += nodes * self._node_cost * _WIDENING + _START_COST
        self._searches += 1
        self.estimate = self._estimate()
        return used

    def _solve(self, bag: bytes, budget: int) -> int:
        """Find the spread gained with this bag, and return the nodes searched."""
        game, seat = self._game, self._game.turn
        game.deal_in_order(bag + codes_of(self._unseen - Rack(bag, self._unseen.alphabet)))
        before, undo = self._lead(seat), game.make(self._move)
        gain, nodes = self._lead(seat) - before, 0
        if game.is_over():
            self._gains[bag] = gain + game.final_count(seat) - game.final_count(1 - seat)
            self._unproven.remove(bag)
        else:
            width = _FIRST_WIDTH * _WIDENING ** min(self._searches, 24)
            solver = Solver(game, min(budget, _MOST_NODES_A_WIDTH * width))
            solver.solve(width)
            # An iteration that is cut short has tried our replies more widely than their moves.
            if not solver.is_spent or bag not in self._gains:
                self._gains[bag] = gain - solver.value
            if solver.is_proven:
                self._unproven.remove(bag)
            nodes = solver.nodes
        game.unmake(self._move, undo)
        return nodes

    def _estimate(self) -> Estimate:
        lead, chance, gain = self._lead(self._game.turn), 0.0, 0.0
        for bag, count in self._counts.items():
            scale = _SCALE / self._searches if bag in self._unproven else 0
            chance += count / (1 + wins.odds(lead + self._gains[bag], scale))
            gain += count * self._gains[bag]
        chance, gain = chance / self._counts.total(), gain / self._counts.total()
        if self._unproven:
            return Estimate(unproven_chance(chance, 0), gain)
        return Estimate(round(chance, 3), gain, is_proven=True)

    def _empties_bag(self) -> bool:
        self._game.deal(0)
        undo = self._game.make(self._move)
        is_empty = not self._game.bag_size
        self._game.unmake(self._move, undo)
        return is_empty

    def _lead(self, seat: int) -> int:
        return self._game.scores[seat] - self._game.scores[1 - seat]


def _next_to_search(ranked: list[_Candidate]) -> _Candidate | None:
    costs = [(place * x.cost, place) for place, x in enumerate(ranked, 1) if x.cost]
    return ranked[min(costs)[1] - 1] if costs else None


def _sorted(codes: bytes) -> bytes:
    return bytes(sorted(codes))
