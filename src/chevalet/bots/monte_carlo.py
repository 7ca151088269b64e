"""A player that tries its best moves against many guesses of the hidden tiles."""

from math import sqrt

from attrs import define, field, frozen
from attrs.validators import optional

from chevalet.bots.endgame import MOST_NODES, solve_endgame
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import EquityBot, key_for
from chevalet.bots.tactics import by_equity, forced_action, search_position
from chevalet.classic.game import View
from chevalet.core import Action, ScoredPlay
from chevalet.core.bag import Seed, as_seed
from chevalet.core.checks import number, of_type
from chevalet.movegen import LeaveTable
from chevalet.movegen.unpacking import FoundMoves
from chevalet.search.simulation import GUESSES_A_JOB, MOST_THREADS, simulation

#: How far, in points, equity tends to be from a move's true worth: mid-game, and near the end.
_DOUBT, _DOUBT_NEAR_THE_END = 4.0, 12.0
#: The noise of one rollout, in points, once the luck that all candidates share is taken out.
_NOISE = 22.0
#: A move is dropped once it trails the best by this many standard errors.
_HOPELESS = 2.5
#: Rollouts run to the end of the game once the bag holds no more than this many racks.
_RACKS_NEAR_THE_END = 1.5
_LONGEST_ROLLOUT = 30


@frozen(kw_only=True)
class MonteCarloBot:
    """Plays out its best moves by equity, and makes the one that does best on average.

    A rollout makes one candidate move, then lets each player reply by equity: once, or to the end
    of the game when the bag is low. Every candidate meets the same racks and the same bag. With
    two players and an empty bag, `solve_endgame` takes over. It challenges invalid words.

    Attributes:
        rollouts: The most rollouts for one turn, all candidates together. Hopeless candidates are
            dropped early, so an obvious move takes few.
        candidates: How many moves to consider.
        nodes: The endgame solver's budget for one turn.
        leaves: As for `EquityBot`.
        seed: With the view, it decides the guesses.
        threads: How many threads share the rollouts. The move does not depend on it.
    """

    rollouts: int = field(default=600, validator=number(1, 10**9))
    candidates: int = field(default=10, validator=number(1, 10_000))
    nodes: int = field(default=2_000, validator=number(1, MOST_NODES))
    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))
    seed: Seed = field(default=0, converter=as_seed, repr=False)
    threads: int = field(default=1, validator=number(1, MOST_THREADS))

    def __call__(self, view: View) -> Action | ScoredPlay:
        """Choose an action.

        Raises:
            ScrabbleError: The viewer has nothing to do now, or the leaves are for other letters.
        """
        if action := forced_action(view):
            return action
        if not view.bag_size and len(view.players) == 2:
            return solve_endgame(view, nodes=self.nodes).move
        table = table_for(self.leaves, view.board.tile_set)
        found = by_equity(view, table, self.candidates)
        if not found.count or view._state.surface.blank_swaps(view.rack):
            return EquityBot(leaves=self.leaves)(view)
        return found.move(self._best_of(found, view, table))

    def _best_of(self, found: FoundMoves, view: View, table: LeaveTable) -> int:
        to_the_end = view.bag_size <= _RACKS_NEAR_THE_END * view.rules.rack_size
        doubt = _DOUBT_NEAR_THE_END if to_the_end else _DOUBT
        indexes = range(min(found.count, self.candidates))
        contenders = [_Contender(index, found.equity(index), doubt) for index in indexes]
        plies = _LONGEST_ROLLOUT if to_the_end else len(view.players)
        seed, budget, guesses = (
            int.from_bytes(key_for(view, self.seed)[:8]),
            self.rollouts,
            range(0),
        )
        with simulation(search_position(view), table, plies, seed, self.threads) as simulate:
            while 1 < len(contenders := _hopeful(contenders)) <= budget:
                count = GUESSES_A_JOB * min(1 + guesses.stop // 64, 16)
                guesses = range(guesses.stop, guesses.stop + min(count, budget // len(contenders)))
                budget -= len(guesses) * len(contenders)
                moves = [found.packed.at(each.index) for each in contenders]
                for results in zip(*simulate(moves, guesses), strict=True):
                    _observe(contenders, results)
        return max(contenders, key=lambda each: each.worth).index


@define
class _Contender:
    """A move whose worth starts at its equity, and follows the rollouts as they add up."""

    index: int
    worth: float
    error: float

    def observe(self, result: float) -> None:
        weight = self.error**2 / (self.error**2 + _NOISE**2)
        self.worth += weight * (result - self.worth)
        self.error *= sqrt(1 - weight)


def _hopeful(contenders: list[_Contender]) -> list[_Contender]:
    best = max(contenders, key=lambda each: each.worth)
    margin = _HOPELESS * sqrt(2) * best.error
    return [each for each in contenders if each.worth >= best.worth - margin]


def _observe(contenders: list[_Contender], results: tuple[float, ...]) -> None:
    # What all the candidates gain alike is the luck of this guess.
    luck = (sum(results) - sum(each.worth for each in contenders)) / len(contenders)
    for each, result in zip(contenders, results, strict=True):
        each.observe(result - luck)
