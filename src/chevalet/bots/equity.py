"""The players that go by equity: alone, with a user's evaluator, or with the learned model."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import islice
from math import inf

from attrs import field, frozen
from attrs.validators import optional

from chevalet._base.checks import of_type
from chevalet.bots import faults
from chevalet.bots.batches import Evaluate, checked
from chevalet.bots.chances import (
    estimated,
    goes_out,
    is_last_idle_turn,
    may_end_game,
    scores_after_overtime,
)
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import (
    AnyMove,
    StaticBot,
    best_by,
    first_found,
    first_swap,
    is_bag_short,
    most_to_exchange,
    scores_of,
)
from chevalet.classic.game import View
from chevalet.core import FRENCH, Exchange, Pass, Rack, Rules, ScoredPlay, codes_of
from chevalet.core.moves import Choice
from chevalet.engine import sizes
from chevalet.engine.evaluation import Evaluator, Judgement, equity
from chevalet.engine.game import SearchGame, SearchPosition, Seat
from chevalet.engine.leaves import TEMPO, LeaveTable, empty_bag_table, thousandths
from chevalet.engine.network import Network
from chevalet.engine.packing import as_packed, unpack
from chevalet.engine.self_play import Table
from chevalet.turns.game import tally_of

#: With a short bag, moves are found by one equity and ranked by another, so `rank` looks at more.
_RANKED = 200


class RerankingBot(StaticBot):
    """Has the generator find the best moves by score and leave, and the evaluator rerank them."""

    __slots__ = ()

    @abstractmethod
    def _judgement(self, rules: Rules) -> Judgement: ...

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        if count == 1 or self._breadth(view) == 1:
            return super()._rank_moves(view, count)
        best = max(self._equities(view, self._continuations(view, 1)), default=inf)
        choices = super()._rank_moves(view, max(count, _RANKED * is_bag_short(view)))
        return [
            x if x.equity <= best or may_end_game(view, x.move) else estimated(view, x.move, best)
            for x in choices
        ]

    def _first_move(self, view: View) -> AnyMove:
        tally = tally_of(view)
        judgement = self._judgement(tally.rules)
        is_usual = tally.bag_size or (tally.is_endgame and not tally.rules.clock.increment)
        if not (_is_rich(judgement) and is_usual) or is_last_idle_turn(view):
            return super()._first_move(view)
        with evaluator_for(view, judgement) as (game, evaluator):
            move = Table(game, evaluator, evaluator).first_move(most_to_exchange(tally))
        return unpack(move, view.board, view.rack, tally.rules)

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> list[ScoredPlay | Exchange]:
        found = best_by(view, self._table(view), count, going_out, most_exchanged)
        return first_found(found, count)

    def _continuations(self, view: View, count: int) -> list[AnyMove]:
        if (breadth := self._breadth(view)) == 1:
            return super()._continuations(view, count)
        moves = super()._continuations(view, max(count, breadth))
        values = dict(zip(moves, self._equities(view, moves), strict=True))
        # Only the shortlist may come first, or the bot's move would depend on `count`.
        best = max(islice(values.values(), breadth), default=0.0)
        return sorted(values, key=lambda move: min(values[move], best), reverse=True)

    def _equities(self, view: View, moves: Sequence[AnyMove]) -> list[float]:
        judgement, leaves = self._judgement(view.rules), [leave_of(x, view.rack) for x in moves]
        values = self._table(view).values(map(codes_of, leaves))
        equities = [_equity(view, *each) for each in zip(moves, leaves, values, strict=True)]
        if not _is_rich(judgement):
            return equities
        # A pass or an out-play is judged by its result, with its plain equity to break a tie.
        packed = {
            at: as_packed(move, score + values[at], view.board, view.rack)
            for at, (move, score) in enumerate(zip(moves, scores_of(moves), strict=True))
            if not (isinstance(move, Pass) or goes_out(view, move))
        }
        with evaluator_for(view, judgement) as (_, evaluator):
            richer = dict(zip(packed, evaluator.values_of(list(packed.values())), strict=True))
        return [richer.get(at, value) for at, value in enumerate(equities)]

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        return first_swap(view, best)

    def _breadth(self, view: View) -> int:
        return self._judgement(view.rules).breadth(view.bag_size, view.rules.rack_size)

    def _table(self, view: View) -> LeaveTable:
        table = self._judgement(view.rules).leaves
        return table if table and view.bag_size else empty_bag_table(view.board.tile_set)


def check_evaluator(_: object, __: object, evaluate: "Evaluate | None") -> None:
    if evaluate is not None and not callable(evaluate):
        raise faults.NOT_AN_EVALUATOR(found=type(evaluate).__name__)


@frozen(kw_only=True)
class EquityBot(RerankingBot):
    """Makes the play or exchange with the best equity: its score plus the worth of the tiles kept.

    With less than a rack in the bag, it picks among its best few moves the one that sheds points
    and leaves a tile to draw. It judges a move that ends the game by its result, challenges
    invalid words, and recovers a blank where the rules allow.

    Attributes:
        leaves: The worth of the tiles kept. By default it is the bundled one with French or English
            tiles, and with any others a rough guess from their counts and face values.
        evaluate: Your own evaluator, which chooses among the ten best moves by equity. Given a
            `Batch`, it returns each move's value in points, its score included.

    Examples:
        >>> game = GameState.new(Rules(), Lexicon.french(), seed=1, first=0, racks=["AEJORSU", ""])
        >>> EquityBot()(game.view(0)).score
        94
    """

    leaves: Leaves | None = field(default=None, validator=optional(of_type(Leaves)))
    evaluate: Evaluate | None = field(default=None, validator=check_evaluator, repr=False)

    def _judgement(self, rules: Rules) -> Judgement:
        function = None if self.evaluate is None else checked(self.evaluate, rules)
        return Judgement(table_for(self.leaves, rules.tile_set), None, function)


@frozen
class LearnedBot(RerankingBot):
    """Like `EquityBot`, but a model trained on self-play chooses among its ten best moves.

    The model weighs what the board offers the opponent, the unseen tiles, the bag and the lead. It
    is for the French tiles and racks of seven, and the bot refuses any others.
    """

    def _judgement(self, rules: Rules) -> Judgement:
        if not is_learned(rules):
            raise faults.NOT_LEARNED()
        return Judgement(table_for(None, FRENCH), french_network())


def is_learned(rules: Rules) -> bool:
    return rules.rack_size == sizes.RACK and rules.tile_set == FRENCH


@cache
def french_network() -> Network:
    """Read the bundled model: a line for its version, one of frequencies and one of weights."""
    lines = files(__package__).joinpath("data/network-1.txt").read_text("utf-8").splitlines()
    frequencies, weights = (tuple(map(float, line.split())) for line in lines[1:])
    return Network(frequencies, weights)


@contextmanager
def evaluator_for(view: View, judgement: Judgement) -> Iterator[tuple[SearchGame, Evaluator]]:
    """Set up a view's position. No value depends on how the unseen tiles are dealt."""
    tally, rack = tally_of(view), view.rack
    scores, hidden, turn = scores_after_overtime(tally), Rack(b"", rack.alphabet), view.seat
    order = sorted(tally.seats_in_play, key=lambda seat: seat != turn)
    seats = [Seat(scores[x], tally.rack_sizes[x], rack if x == turn else hidden) for x in order]
    rules, counts = tally.rules, (0, tally.idle_turns, tally.bag_size)
    with SearchPosition(
        view.board, rules, view.lexicon, seats, *counts, view.unseen
    ).game() as game:
        game.deal(0)
        yield game, Evaluator(game, rules, judgement)


def _is_rich(judgement: Judgement) -> bool:
    return judgement.network is not None or judgement.function is not None


def _equity(view: View, move: AnyMove, leave: Rack, value: float) -> float:
    tile_set, is_play = view.board.tile_set, isinstance(move, ScoredPlay)
    score, played = (move.score, move.move.count) if isinstance(move, ScoredPlay) else (0, 0)
    if not view.bag_size and not leave:
        return float(score + 2 * view.unseen.points(tile_set) + TEMPO)
    kept = (leave if is_play else view.rack).points(tile_set)
    return equity(score, thousandths(value), kept, played, view.bag_size, view.rules.rack_size)


def leave_of(move: AnyMove, rack: Rack) -> Rack:
    if isinstance(move, Exchange) and isinstance(move.tiles, Rack):
        return rack - move.tiles
    return move.leave if isinstance(move, ScoredPlay) else rack
