"""A player that tries its best moves against many guesses of the hidden tiles."""

from collections.abc import Sequence

from attrs import field, frozen
from attrs.validators import optional

from chevalet._base.checks import number, of_type
from chevalet.bots.chances import by_result, lead_of
from chevalet.bots.endgame import MOST_NODES, search_position, solve_endgame
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import EquityBot, RankingBot, first_swap, is_bag_short, key_for
from chevalet.classic.game import View
from chevalet.core import Action, Pass, ScoredPlay, Seed
from chevalet.core.bag import as_seed
from chevalet.core.moves import Choice
from chevalet.engine import last_draws
from chevalet.engine.packing import as_packed
from chevalet.engine.plays import MOST_CHOICES
from chevalet.engine.simulation import MOST_THREADS, Budget, simulate_moves
from chevalet.engine.wins import Estimate
from chevalet.turns.game import tally_of

_ROLLOUTS, _NODES = 600, 2_000
#: With less than a rack in the bag, equity is a poor guide, so more moves are simulated.
_MORE_CANDIDATES = 3


@frozen(kw_only=True)
class MonteCarloBot(RankingBot):
    """Makes the move with the best chance of winning, and of those the best spread.

    A rollout makes one candidate move, then lets each player reply by equity: once, or to the end
    of the game when the bag is low. Every candidate meets the same racks and the same bag. With
    two players, up to two tiles in the bag and no exchange allowed, each possible draw goes through
    the solver instead. It challenges invalid words.

    Attributes:
        rollouts: The rollouts for one turn, all candidates together. An obvious move takes fewer.
        candidates: How many moves to simulate, the best by equity: three times as many once the bag
            holds less than a rack. The solver considers every move.
        nodes: The solver's budget for one turn.
        leaves: As for `EquityBot`.
        seed: With the view, it decides the guesses.
        threads: How many threads share the rollouts. The move does not depend on it.
        effort: A turn whose choice is still close or unproven may take this many times `rollouts`
            or `nodes`. What you set beyond their defaults is not multiplied. With 1, both are
            limits.
    """

    rollouts: int = field(default=_ROLLOUTS, validator=number(1, 10**9))
    candidates: int = field(default=10, validator=number(1, 10_000))
    nodes: int = field(default=_NODES, validator=number(1, MOST_NODES))
    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))
    seed: Seed = field(default=0, converter=as_seed, repr=False)
    threads: int = field(default=1, validator=number(1, MOST_THREADS))
    effort: int = field(default=80, validator=number(1, 10**6))

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        static = EquityBot(leaves=self.leaves)
        if not last_draws.can_solve(search_position(view)):
            most = self.candidates * (_MORE_CANDIDATES if is_bag_short(view) else 1)
            continuations = [
                static._value(view, x) for x in static._continuations(view, most)[:most]
            ]
            if continuations:
                return by_result(self._judge(view, continuations), static._endings(view, count))
            return static._rank_moves(view, count)
        if view.bag_size:
            return self._solve_last_draws(view, static)
        return self._solve_endgame(view, static, count)

    def _solve_last_draws(self, view: View, static: EquityBot) -> list[Choice]:
        most = min(last_draws.most_moves(self._nodes()), MOST_CHOICES)
        moves = [Choice(move, 0.0, 0.0) for move in static._best_moves(view, most, 0, 0)]
        # A pass has no equity to earn it a place, so it is given an early one.
        moves.insert(min(2, len(moves)), Choice(Pass(), 0.0, 0.0))
        return self._judge(view, moves)

    def _solve_endgame(self, view: View, static: EquityBot, count: int) -> list[Choice]:
        solution = solve_endgame(view, nodes=self._nodes())
        chance = last_draws.chance_of(solution.spread, solution.is_proven)
        gain = solution.spread - lead_of(tally_of(view), view.turn)
        best = Choice(solution.move, gain, chance, solution.is_proven)
        if not solution.is_proven:
            best = by_result([best], static._endings(view, 1))[0]
        others = [x for x in static._rank_moves(view, count) if x.move != best.move]
        # They get a smaller search than the best move had, so they are not believed above it.
        return [best] + [
            Choice(x.move, min(x.equity, best.equity), min(x.win_chance, best.win_chance))
            for x in (self._judge(view, others) if others and count > 1 else [])
        ]

    def _compare(
        self, view: View, best: Choice, move: Action | ScoredPlay
    ) -> tuple[Choice, Choice]:
        if last_draws.can_solve(search_position(view)):
            return best, self._judge(view, [Choice(move, 0.0, 0.0)])[0]
        # Both get fresh rollouts, since those that picked the best move flatter it.
        static = EquityBot(leaves=self.leaves)
        pair = [static._value(view, each) for each in (best.move, move)]
        budget = self._budget(view)
        budget = budget._replace(rollouts=self.rollouts, seed=budget.seed ^ 1, spends_all=True)
        first, second = self._judge(view, pair, budget)
        return (first, second) if first.move == best.move else (second, first)

    def _judge(
        self, view: View, choices: Sequence[Choice], budget: Budget | None = None
    ) -> list[Choice]:
        """Search some moves, given with their equities, and rank those that the budget reaches."""
        position = search_position(view)
        moves = [as_packed(x.move, x.equity, view.board, view.rack) for x in choices]
        estimates: dict[int, Estimate]
        if last_draws.can_solve(position):
            estimates = last_draws.solve_draws(position, moves, self._nodes())
        else:
            table = table_for(self.leaves, view.board.tile_set)
            budget = budget or self._budget(view)
            equities = [choice.equity for choice in choices]
            estimates = dict(enumerate(simulate_moves(position, table, moves, equities, budget)))
        is_proven = len(estimates) == len(moves) and all(x.is_proven for x in estimates.values())
        ranked = sorted(estimates.items(), key=lambda item: item[1], reverse=True)
        return [Choice(choices[at].move, x.gain, x.chance, is_proven) for at, x in ranked]

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        # The solver weighs the swaps of an endgame itself.
        return [] if tally_of(view).is_endgame else first_swap(view, best)

    def _budget(self, view: View) -> Budget:
        seed = int.from_bytes(key_for(view, self.seed)[:8])
        return Budget(self._stretched(self.rollouts, _ROLLOUTS), seed, self.threads)

    def _nodes(self) -> int:
        return min(self._stretched(self.nodes, _NODES), MOST_NODES)

    def _stretched(self, budget: int, default: int) -> int:
        return budget + (self.effort - 1) * min(budget, default)
