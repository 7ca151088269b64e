"""A player that tries its best moves against many guesses of the hidden tiles."""

from math import sqrt

from attrs import define, field, frozen
from attrs.validators import optional

from chevalet.bots.endgame import MOST_NODES, solve_endgame
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import EquityBot, key_for
from chevalet.bots.tactics import by_equity, forced_action
from chevalet.classic.game import GameState, View
from chevalet.core import Action, Exchange, Pass, ScoredPlay
from chevalet.core.bag import Seed, as_seed
from chevalet.core.checks import number, of_type
from chevalet.movegen import Choice, LeaveTable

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
    """

    rollouts: int = field(default=600, validator=number(1, 10**9))
    candidates: int = field(default=10, validator=number(1, 10_000))
    nodes: int = field(default=2_000, validator=number(1, MOST_NODES))
    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))
    seed: Seed = field(default=0, converter=as_seed, repr=False)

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
        choices = by_equity(view, view.rack, table, self.candidates)
        if not choices or view._state.surface.blank_swaps(view.rack):
            return EquityBot(leaves=self.leaves)(view)
        return self._best_of(choices, view, table)

    def _best_of(
        self, choices: list[Choice], view: View, table: LeaveTable
    ) -> ScoredPlay | Exchange:
        to_the_end = view.bag_size <= _RACKS_NEAR_THE_END * view.rules.rack_size
        doubt = _DOUBT_NEAR_THE_END if to_the_end else _DOUBT
        contenders = [_Contender(move, equity, doubt) for move, equity in choices]
        key, budget = key_for(view, self.seed), self.rollouts
        while 1 < len(contenders := _hopeful(contenders)) <= budget:
            game = view.sample(key + budget.to_bytes(8))
            budget -= len(contenders)
            results = [_rollout(game, each.move, table, to_the_end) for each in contenders]
            # What all the candidates gain alike is the luck of this guess.
            luck = (sum(results) - sum(each.worth for each in contenders)) / len(contenders)
            for each, result in zip(contenders, results, strict=True):
                each.observe(result - luck)
        return max(contenders, key=lambda each: each.worth).move


@define
class _Contender:
    """A move whose worth starts at its equity, and follows the rollouts as they add up."""

    move: ScoredPlay | Exchange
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


def _rollout(
    game: GameState, move: ScoredPlay | Exchange, table: LeaveTable, to_the_end: bool
) -> float:
    """Return the mover's lead over the others' mean, the worth of the tiles kept included."""
    seat, seats = game.turn, len(game.scores)
    game = game.apply(move)
    worths: list[float] = list(game.scores)
    for turns_left in reversed(range(_LONGEST_ROLLOUT if to_the_end else seats)):
        tally = game._state.tally
        if tally.ending is not None:
            worths = list(game.scores)
            break
        rack = game._playable()
        choices = by_equity(game, rack, table) if rack else []
        if choices:
            worths[tally.turn] = tally.scores[tally.turn] + choices[0].equity
        if turns_left:
            game = game.apply(choices[0].move if choices else Pass())
    return worths[seat] - (sum(worths) - worths[seat]) / (seats - 1)
