"""The last draws: each move is tried through the solver, for every way that the bag can lie.

After the first move, both players are taken to see every tile. That is so once the bag is empty.
A move starts on a few of the draws. While it does well it gets more, then all, then wider searches.
"""

from bisect import insort
from collections.abc import Generator, Iterator
from itertools import combinations, islice, permutations
from math import hypot
from random import Random

from chevalet.core import codes_of
from chevalet.core.codes import without
from chevalet.engine import structs
from chevalet.engine.contest import Candidate, Contest
from chevalet.engine.endgame import WIDEST, Pace, chance_at, margin_at
from chevalet.engine.game import SearchGame, SearchPosition
from chevalet.engine.move_list import sort_key
from chevalet.engine.packing import tiles_played
from chevalet.engine.sizes import ENDLESS
from chevalet.engine.solver import Solver
from chevalet.engine.wins import Estimate, exact_chance, unproven_chance

MOST_IN_BAG = 4
_FIRST_DRAWS = 8
#: The width of a move's first searches. Each later one is wider by a factor.
_FIRST_WIDTH, _WIDENING = 2, 4
#: What a first search usually takes, until one has been made.
_USUAL_NODES = 100
#: The draws whose results may be looked up, with no search, in one step.
_DRAWS_A_STEP = 1000


def can_solve(position: SearchPosition) -> bool:
    bag_size, rules = position.bag_size, position.rules
    return len(position.seats) == 2 and bag_size <= min(MOST_IN_BAG, rules.exchange_minimum - 1)


class _Move(Candidate):
    """A candidate whose samples are the draws.

    Attributes:
        drawn: How many tiles it draws.
        gains: The spread that it gains, for each bag that has been searched.
        unproven: The bags for which that is an estimate.
        cost: The nodes that its next rung should take, or 0 once it is proven.
    """

    def __init__(self, move: structs.Move, equity: float, drawn: int, population: int) -> None:
        super().__init__(move, equity, population)
        self.drawn, self.width, self.key = drawn, _FIRST_WIDTH, sort_key(move)
        self.gains, self.unproven = dict[bytes, int](), set[bytes]()
        self.cost = _USUAL_NODES * min(_FIRST_DRAWS, population)
        self.estimate = Estimate(0.0, 0.0, 0.0)

    def order(self) -> tuple[float, float, tuple[int, ...]]:
        return -self.estimate.chance, -self.estimate.gain, self.key


class LastDraws:
    """The search of one position. `moves` gives each move with its equity, the likeliest first."""

    def __init__(
        self,
        position: SearchPosition,
        game: SearchGame,
        moves: Iterator[tuple[structs.Move, float]],
        seed: int,
    ) -> None:
        self._position, self._game, self._solver = position, game, Solver(game)
        self._pace, self._contest = Pace(self._solver), Contest(position, 1)
        self._unseen = codes_of(position.unseen)
        self._bags = list(map(bytes, combinations(self._unseen, position.bag_size)))
        Random(seed).shuffle(self._bags)
        self._orders = list(permutations(range(position.bag_size)))
        self._waiting = (self._new_move(*pair) for pair in moves)
        self._ranked, self._newcomers = list[_Move](), list(islice(self._waiting, 1))
        self._base = self._newcomers[0]

    def steps(self, count: int, budget: float) -> Iterator[None]:
        """Work until every move is proven or the budget is spent, which leaves out a first draw.

        The move in nth place gets about an nth of the leader's nodes.
        """
        self._newcomers += islice(self._waiting, max(0, count - len(self._ranked)))
        if not self._base.count:
            yield from self._climb(self._base, 1)
        self._pace.budget = budget
        while not self._pace.is_spent and (move := self._next_to_search()):
            yield from self._climb(move, max(_FIRST_DRAWS, 2 * move.count))

    def ranking(self, count: int) -> list[tuple[structs.Move, Estimate]]:
        is_proven = self._next_to_search() is None
        for move in self._newcomers:
            move.estimate = self._estimate(move)
        moves = sorted([*self._ranked, *self._newcomers], key=_Move.order)[:count]
        if is_proven:
            return [(x.move, x.estimate._replace(is_proven=True)) for x in moves]
        return [(x.move, x.estimate._replace(margin=max(1.0, x.estimate.margin))) for x in moves]

    def _new_move(self, move: structs.Move, equity: float) -> _Move:
        # A move that takes the whole bag takes it in any order.
        drawn = min(tiles_played(move), self._position.bag_size)
        orders = len(self._orders) if drawn < self._position.bag_size else 1
        return _Move(move, equity, drawn, len(self._bags) * orders)

    def _next_to_search(self) -> _Move | None:
        moves = enumerate([*self._ranked, *self._newcomers[:1]], start=1)
        costs = {move: place * move.cost for place, move in moves if move.cost}
        return min(costs, key=costs.__getitem__, default=None)

    def _climb(self, move: _Move, draws: int) -> Iterator[None]:
        """Bring a move up to so many draws or, if it has them all, search them more widely."""
        start, is_whole = self._solver.nodes, move.count == move.population
        width = min(move.width * _WIDENING, WIDEST) if is_whole else move.width
        for bag in sorted(move.unproven) if is_whole else ():
            if not (yield from self._solve(move, bag, width)):
                return
        samples = []
        for draw in range(0 if is_whole else move.count, int(min(draws, move.population))):
            bag = self._bag(draw, move.drawn)
            if bag not in move.gains and not (yield from self._solve(move, bag, width)):
                return
            lead = self._position.lead() + move.gains[bag]
            samples.append((lead, chance_at(lead, margin_at(width) if bag in move.unproven else 0)))
            if len(samples) % _DRAWS_A_STEP == 0:
                yield
        if is_whole:
            move.clear()
        move.add(samples)
        # A rung costs about as much as all those below it.
        move.width, move.cost = width, 2 * max(self._solver.nodes - start, move.cost // 2, 1)
        if move.count == move.population and (not move.unproven or width == WIDEST):
            move.cost = 0
        self._rank(move)

    def _rank(self, move: _Move) -> None:
        if move in self._newcomers:
            self._newcomers.remove(move)
            self._newcomers += () if self._newcomers else islice(self._waiting, 1)
        else:
            self._ranked.remove(move)
        move.estimate = self._estimate(move)
        insort(self._ranked, move, key=_Move.order)
        if move is self._base or (move.count, move.width) > (self._base.count, self._base.width):
            self._base = move
            for each in self._ranked:
                each.estimate = self._estimate(each)
            self._ranked.sort(key=_Move.order)

    def _estimate(self, move: _Move) -> Estimate:
        error = margin_at(move.width) / 2
        if move.count < move.population:
            chance, gain, margin, _ = self._contest.estimate(move, self._base)
            return Estimate(chance, gain, hypot(margin, error))
        lead, chance = move.means(move.count)
        if move.unproven:
            return Estimate(unproven_chance(chance, 0), lead - self._position.lead(), error)
        return Estimate(exact_chance(chance), lead - self._position.lead(), 0.0)

    def _bag(self, draw: int, drawn: int) -> bytes:
        """Return a bag with its next tiles last. Every set comes before any comes again."""
        turn, at = divmod(draw, len(self._bags))
        tiles = [self._bags[at][x] for x in self._orders[(turn + at) % len(self._orders)]]
        return bytes(tiles[drawn:] + sorted(tiles[:drawn]))

    def _solve(self, move: _Move, bag: bytes, width: int) -> Generator[None, None, bool]:
        self._game.deal_in_order(bag + without(self._unseen, bag))
        if not (yield from self._pace.search(move.move, -ENDLESS, ENDLESS, width)):
            return False
        move.gains[bag] = self._solver.value
        if self._solver.is_proven:
            move.unproven.discard(bag)
        else:
            move.unproven.add(bag)
        return True
