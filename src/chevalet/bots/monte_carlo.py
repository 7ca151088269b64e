"""A player that tries its best moves against many guesses of the hidden tiles."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from math import inf
from typing import Protocol

from attrs import field, frozen
from attrs.validators import optional

from chevalet._base.checks import number, of_type
from chevalet.bots.batches import Evaluate, checked
from chevalet.bots.chances import by_result, may_end_game, result_of
from chevalet.bots.endgame import MOST_NODES, NODES, as_action, search_position
from chevalet.bots.equity import EquityBot, LearnedBot, RerankingBot, check_evaluator, is_learned
from chevalet.bots.inference import last_move
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import (
    AnyMove,
    Moves,
    RankingBot,
    best_by,
    first_swap,
    is_bag_short,
    key_for,
    may_move,
)
from chevalet.classic.game import View
from chevalet.core import Pass, Seed
from chevalet.core.bag import as_seed
from chevalet.core.moves import Choice
from chevalet.engine import structs
from chevalet.engine.contest import Candidate
from chevalet.engine.endgame import EndgameSearch
from chevalet.engine.evaluation import Judgement
from chevalet.engine.game import SearchPosition
from chevalet.engine.inference import inference
from chevalet.engine.last_draws import MOST_IN_BAG, LastDraws, can_solve
from chevalet.engine.packing import as_packed
from chevalet.engine.simulation import MOST_THREADS, Settings, Simulation, plies_of, rollout_threads
from chevalet.engine.wins import Estimate
from chevalet.turns.game import tally_of

#: With less than a rack in the bag, equity is a poor guide, so more moves are simulated.
_MORE_CANDIDATES = 3
#: The share of the solver's budget that is kept for the moves after the first.
_RUNNERS_UP_SHARE = 0.25
#: A pass has no equity to earn it a place in the last draws. It gets this one, and this handicap.
_PASS_PLACE, _PASS_COST = 4, 25.0


class _Search(Protocol):
    def steps(self, count: int, budget: float) -> Iterator[None]: ...

    def ranking(self, count: int) -> list[tuple[structs.Move, Estimate]]: ...


@frozen(kw_only=True)
class MonteCarloBot(RankingBot):
    """Makes the move with the best chance of winning, and of those the best spread.

    A rollout makes one candidate move, then lets each player reply by equity: once, or to the end
    of the game when the bag is low. Every candidate meets the same racks and the same bag, which
    follow what the last move tells of its leave. With two players, up to four tiles in the bag and
    no exchange allowed, the draws go through the solver instead. It challenges invalid words.

    Attributes:
        rollouts: The most rollouts for one turn. An obvious move takes a few hundred.
        candidates: How many moves to simulate, the best by equity: three times as many once the bag
            holds less than a rack. The solver considers every move.
        nodes: The most nodes that the solver searches in one turn.
        leaves: As for `EquityBot`.
        evaluate: As for `EquityBot`. It also chooses each reply of a rollout among the three best
            by equity, and its values stand for those of the leaves. The solver does without it.
        seed: With the view, it decides the guesses.
        threads: How many threads share the rollouts. The move does not depend on it.
    """

    rollouts: int = field(default=48_000, validator=number(1, 10**9))
    candidates: int = field(default=10, validator=number(1, 10_000))
    nodes: int = field(default=NODES, validator=number(1, MOST_NODES))
    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))
    evaluate: Evaluate | None = field(default=None, validator=check_evaluator, repr=False)
    seed: Seed = field(default=0, converter=as_seed, repr=False)
    threads: int = field(default=1, validator=number(1, MOST_THREADS))

    def analysis(
        self, view: View, *, count: int = 5, moves: Iterable[Moves] | None = None
    ) -> Iterator[tuple[Choice, ...]]:
        """Yield ever better rankings, each after about 10 ms of work, until one is proven.

        The budgets do not apply, and a simulation never ends: stop when you like, or go on later.
        The arguments and the errors are those of `rank`.

        Examples:
            >>> game = GameState.new(Rules(), Lexicon.french(), seed=1, first=0)
            >>> for ranking in MonteCarloBot().analysis(game.view(0), count=2):
            ...     if ranking[0].margin < 8:
            ...         break
        """
        count, given = self._request(view, count, moves)
        return self._analysis(view, count, given)

    def _analysis(
        self, view: View, count: int, given: Sequence[AnyMove] | None
    ) -> Iterator[tuple[Choice, ...]]:
        if not may_move(view):
            yield self._ranking(view, count, given)
        for choices in self._rankings(view, count, given) if may_move(view) else ():
            yield self._with_other_actions(view, choices, count, given)

    def _rankings(
        self, view: View, count: int, given: Sequence[AnyMove] | None
    ) -> Iterator[list[Choice]]:
        with self._search(view, count, given) as (search, endings):
            for _ in chain(search.steps(count, inf) if search else (), [None]):
                if choices := _merged(_choices(search, view, count), endings):
                    yield choices[:count]

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        return self._within_budget(view, count, None)

    def _rank_given(self, view: View, count: int, moves: Sequence[AnyMove]) -> list[Choice]:
        return self._within_budget(view, count, moves)

    def _within_budget(
        self, view: View, count: int, given: Sequence[AnyMove] | None
    ) -> list[Choice]:
        """Settle the first move alone, so that it does not depend on `count`, then the others."""
        with self._search(view, count, given) as (search, endings):
            if search is None:
                return _merged([], endings)
            budget = self.rollouts if isinstance(search, Simulation) else self.nodes
            kept = 0 if isinstance(search, Simulation) else int(_RUNNERS_UP_SHARE * budget)
            if given:
                return _merged(_spend(search, view, count, budget), endings)
            choices = _spend(search, view, 1, budget - kept)
            if count > 1:
                choices = _led_by(choices[0], _spend(search, view, count, budget))
        return _merged(choices, endings)

    @contextmanager
    def _search(
        self, view: View, count: int, given: Sequence[AnyMove] | None
    ) -> Iterator[tuple[_Search | None, list[Choice]]]:
        """Set up the search that suits a position, and judge the moves that it leaves out."""
        position, static = search_position(view), self._static(view)
        if can_solve(position):
            with position.game() as game:
                if view.bag_size:
                    moves = self._last_moves(view, static, given)
                    yield LastDraws(position, game, moves, self._seed(view)), []
                else:
                    packed = [move for move, _ in _packed(view, static, given)] if given else None
                    yield EndgameSearch(position, game, packed), []
            return
        if given is None:
            most = self.candidates * (_MORE_CANDIDATES if is_bag_short(view) else 1)
            own, endings = static._continuations(view, most)[:most], static._endings(view, count)
            more = static._continuations(view, count) if count > most else []
        else:
            results = {x: result_of(view, x) if may_end_game(view, x) else None for x in given}
            own, more = [x for x in given if not results[x]], []
            endings = [*filter(None, results.values())]
        candidates = list(dict.fromkeys([*own, *more])) or ([] if endings else [Pass()])
        if not candidates:
            yield None, endings
            return
        packed_moves = [Candidate(*pair) for pair in _packed(view, static, candidates)]
        contenders = 0 if given else max(1, len(own))
        with self._simulation(view, position, packed_moves, contenders) as simulation:
            yield simulation, endings

    @contextmanager
    def _simulation(
        self, view: View, position: SearchPosition, candidates: list[Candidate], contenders: int
    ) -> Iterator[Simulation]:
        table, seed = table_for(self.leaves, view.board.tile_set), self._seed(view)
        move, is_telling = last_move(view)
        with ExitStack() as stack:
            model = None
            if is_telling and move.size and move.seat != position.turn:
                model = stack.enter_context(inference(move, view.lexicon, view.rules, table))
            function = None if self.evaluate is None else checked(self.evaluate, view.rules)
            judgement = Judgement(table, None, function)
            threads = rollout_threads(position, judgement, plies_of(position), seed, self.threads)
            has_network = isinstance(self._static(view), LearnedBot)
            settings = Settings(self.rollouts, contenders, seed, self.threads, has_network)
            yield Simulation(position, stack.enter_context(threads), candidates, settings, model)

    def _last_moves(
        self, view: View, static: RerankingBot, given: Sequence[AnyMove] | None
    ) -> Iterator[tuple[structs.Move, float]]:
        """Yield the moves of the last draws with their equities, the likeliest first."""
        if given is not None:
            yield from _packed(view, static, given)
            return
        found = best_by(view, table_for(self.leaves, view.board.tile_set), 0, 0, 0)
        plays = ((found.packed.at(at), found.equity(at)) for at in range(found.count))
        yield from islice(plays, _PASS_PLACE)
        equity = found.equity(0) - _PASS_COST if found.count else 0.0
        yield as_packed(Pass(), 0, view.board, view.rack), equity
        yield from plays

    def _static(self, view: View) -> RerankingBot:
        """Return the bot whose values a simulation starts from."""
        is_simulated = view.bag_size > MOST_IN_BAG and is_learned(view.rules)
        if is_simulated and self.leaves is None and self.evaluate is None:
            return LearnedBot()
        return EquityBot(leaves=self.leaves, evaluate=self.evaluate)

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        # The solver weighs the swaps of an endgame itself.
        return [] if tally_of(view).is_endgame else first_swap(view, best)

    def _seed(self, view: View) -> int:
        return int.from_bytes(key_for(view, self.seed)[:8])


def _packed(
    view: View, static: RerankingBot, moves: Sequence[AnyMove]
) -> list[tuple[structs.Move, float]]:
    pairs = zip(moves, static._equities(view, moves), strict=True)
    return [(as_packed(move, equity, view.board, view.rack), equity) for move, equity in pairs]


def _spend(search: _Search, view: View, count: int, budget: int) -> list[Choice]:
    deque(search.steps(count, budget), maxlen=0)
    return _choices(search, view, count)


def _choices(search: _Search | None, view: View, count: int) -> list[Choice]:
    return [
        Choice(as_action(move, view), x.gain, x.chance, x.is_proven, x.margin)
        for move, x in (search.ranking(count) if search else ())
    ]


def _merged(choices: list[Choice], endings: list[Choice]) -> list[Choice]:
    return by_result(choices, endings) if endings else choices


def _led_by(first: Choice, choices: list[Choice]) -> list[Choice]:
    """Keep a move first. The others had a smaller search, so they are not believed above it."""
    if choices[0].move == first.move and (choices[0].is_proven or not first.is_proven):
        return choices
    others = (x for x in choices if x.move != first.move)
    return [first, *(_no_better_than(first, other) for other in others)]


def _no_better_than(first: Choice, other: Choice) -> Choice:
    if (other.win_chance, other.equity) <= (first.win_chance, first.equity):
        return other
    equity = min(other.equity, first.equity)
    margin = max(other.margin + other.equity - equity, first.margin)
    return Choice(other.move, equity, first.win_chance, margin=margin)
