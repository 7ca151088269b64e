"""A game gone over by a bot, which sees at each turn only what the player could."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import hypot
from statistics import fmean
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from chevalet import records
from chevalet._base.names import name_key
from chevalet.bots import faults
from chevalet.bots.chances import chance_margin, static_margin
from chevalet.bots.endgame import search_position
from chevalet.bots.equity import EquityBot, RerankingBot
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.players import AnyMove, Bot, RankingBot, as_ranked
from chevalet.classic.game import GameState, View
from chevalet.classic.surface import BoardState
from chevalet.core import Board, Rack, Rules, ScrabbleError, TileSet
from chevalet.core.bag import derive_key
from chevalet.core.faults import INVALID_WORD
from chevalet.core.moves import Action, Choice, Exchange, Move, Pass, ScoredPlay
from chevalet.engine.last_draws import can_solve
from chevalet.lexicon import Lexicon
from chevalet.records import Record, Sheet
from chevalet.records.check.report import Turn
from chevalet.records.reading import check_for_review
from chevalet.records.stepping import before_clock
from chevalet.turns import referee
from chevalet.turns.dealer import dealt
from chevalet.turns.game import racks_of, state_of, tally_of
from chevalet.turns.order import turn_problems
from chevalet.turns.plays import check_play

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
#: Takes rankings from an analysis for as long as it likes, and returns the last.
Think = Callable[[Iterator[Sequence[Choice]]], Sequence[Choice]]

#: The points, or the chance of winning, that a move must lose to earn each grade.
_GRADES: tuple[tuple[Grade, float, float], ...] = (
    ("blunder", 40, 0.2),
    ("mistake", 18, 0.08),
    ("inaccuracy", 3, 0.02),
)
#: The budgets for one search of an endgame and of the last draws, where the bot has none.
_NODES, _LAST_DRAW_NODES = 50_000, 12_000
_WORST = 3


@frozen
class TurnReview:
    """One turn beside the bot's choice. Get one from `review`.

    Attributes:
        turn: Its number, from 1.
        seat: Who took it.
        player: Their name.
        rack: Their tiles, as far as the record tells.
        move: The play, exchange or pass made, or None if the record's line cannot be read. A
            play that was challenged off has a score of 0.
        best: The bot's choice, or None if the turn is not judged.
        loss: The points that `move` gave up against `best`, never below 0, and 0 if not judged.
        chance_lost: The same for the chance of winning. A move can lose one and not the other.
        grade: `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`, or None if the turn
            is not judged. A loss that is within the margin of the figures is never below `"good"`.
        win_chance: The player's chance of winning after `move`, or None if it is not judged.
        board: The board before the turn.
        is_phony: Whether `move` makes a word that the lexicon lacks. Its score counts if it stood.
    """

    turn: int
    seat: int
    player: str
    rack: Rack
    move: Action | ScoredPlay | None
    best: Action | ScoredPlay | None
    loss: float
    chance_lost: float
    grade: Grade | None = None
    win_chance: float | None = None
    board: Board | None = field(default=None, repr=False)
    is_phony: bool = False

    @property
    def is_judged(self) -> bool:
        """Whether the record tells enough, the move is legal and, in an endgame, it was solved."""
        return self.best is not None


def review(
    game_or_record: GameState | Record | Sheet,
    lexicon: Lexicon,
    bot: Bot | None = None,
    *,
    rules: Rules | None = None,
    tile_set: TileSet | None = None,
) -> tuple[TurnReview, ...]:
    """Return, for each turn, a bot's choice and what the move made lost against it.

    A play that was challenged off loses what a pass does. In an endgame the losses are the
    solver's, and exact.

    Args:
        game_or_record: A game, finished or not, or what `records.read` gave.
        lexicon: The words that the bot may play.
        bot: `EquityBot()` by default. A bundled bot measures losses by its own values, and one
            of yours by equity. For the last draws and the endgame, `EquityBot` gives way to the
            solver.
        rules: As for `records.validate`.
        tile_set: As for `records.validate`.

    Raises:
        BadFileError: The record could not be read, is a Duplicate sheet or is in another language.
        IllegalActionError: Your bot's answer is not legal.
    """
    return tuple(judge() for judge in turns_to_judge(game_or_record, lexicon, bot, rules, tile_set))


def turns_to_judge(
    game_or_record: GameState | Record | Sheet,
    lexicon: Lexicon,
    bot: Bot | None,
    rules: Rules | None,
    tile_set: TileSet | None,
    think: Think | None = None,
) -> list[Callable[[], TurnReview]]:
    """Return a call for each turn. `think` takes the place of the budgets, twice a turn at most."""
    if isinstance(game_or_record, GameState):
        game_or_record = records.read(records.write(game_or_record))
    if isinstance(bot, type) or not (bot is None or callable(bot)):
        raise faults.NOT_A_BOT(name="bot", found=type(bot).__name__)
    turns = check_for_review(game_or_record, rules, lexicon, tile_set).turns
    judge = _Judge(bot or EquityBot(), think)
    return [partial(_review_turn, number, x, judge) for number, x in enumerate(turns, start=1)]


def by_player(
    turns: Iterable[tuple[str, TurnReview]],
) -> Iterator[tuple[str, float, int, list[tuple[str, TurnReview]]]]:
    """Yield each name over some named games, its mean loss, its turns judged and the worst."""
    by_name, spellings = defaultdict(list), dict[str, str]()
    for game, turn in turns:
        if turn.is_judged:
            by_name[spellings.setdefault(name_key(turn.player), turn.player)].append((game, turn))
    for name, own in sorted(by_name.items()):
        worst = sorted((x for x in own if x[1].loss), key=lambda x: x[1].loss, reverse=True)
        yield name, round(fmean(turn.loss for _, turn in own), 2), len(own), worst[:_WORST]


class _Comparison(NamedTuple):
    """The figures of a bot's choice and of the move made. `is_noisy` if they come from samples."""

    best: Choice
    made: Choice
    margin: float
    is_noisy: bool = False


class _Judge:
    def __init__(self, bot: Bot, think: Think | None) -> None:
        # A subclass of a bundled bot may choose in its own way.
        is_bundled = type(bot).__call__ is RankingBot.__call__
        self._bot, self._think = bot, think
        self._ranker = bot if isinstance(bot, RankingBot) and is_bundled else None

    def compare(self, view: View, move: AnyMove) -> _Comparison | None:
        """Return the figures of a turn, or None if the solver cannot prove them."""
        tally, ranker = tally_of(view), self._ranker
        if tally.turn in tally.losing_turn or turn_problems(tally, tally.turn):
            forced = EquityBot()._values(view, [Pass()])[0]
            return _Comparison(forced, forced, 0.0)
        is_solved = can_solve(search_position(view))
        if isinstance(ranker, MonteCarloBot) or (is_solved and isinstance(ranker, RerankingBot)):
            best = self._search(self._searcher(view), view, None)[0]
            return self._by_search(view, best, move)
        static = ranker or EquityBot()
        if ranker:
            best = ranker._rank_moves(view, 1)[0]
        else:
            best = static._values(view, [as_ranked(view, self._bot(view))])[0]
        if is_solved and not view.bag_size:
            return self._by_search(view, best, move)
        made = best if move == best.move else static._values(view, [move])[0]
        return _Comparison(best, made, best.margin)

    def _searcher(self, view: View) -> MonteCarloBot:
        if isinstance(self._ranker, MonteCarloBot):
            return self._ranker
        leaves = self._ranker.leaves if isinstance(self._ranker, EquityBot) else None
        return MonteCarloBot(nodes=_LAST_DRAW_NODES if view.bag_size else _NODES, leaves=leaves)

    def _by_search(self, view: View, best: Choice, move: AnyMove) -> _Comparison | None:
        if move == best.move:
            return _Comparison(best, best, best.margin)
        is_endgame, searcher = tally_of(view).is_endgame, self._searcher(view)
        # Both get fresh samples, since those that picked the best move flatter it.
        seed, rollouts = derive_key(searcher.seed, "review"), (searcher.rollouts + 1) // 2
        searcher = evolve(searcher, seed=seed, rollouts=rollouts)
        if best.is_proven or not isinstance(best.move, Move | ScoredPlay):
            (made,) = self._search(searcher, view, [move])
        else:
            pair = self._search(searcher, view, [best.move, move])
            best, made = pair if pair[0].move == best.move else pair[::-1]
        if is_endgame and not (best.is_proven and made.is_proven):
            return None
        # However few the samples, the difference is no less sure than two equities make it.
        margin = min(hypot(best.margin, made.margin), 2 * static_margin(view))
        return _Comparison(best, made, margin, is_noisy=True)

    def _search(
        self, bot: MonteCarloBot, view: View, moves: list[AnyMove] | None
    ) -> Sequence[Choice]:
        count = len(moves) if moves else 1
        if self._think:
            return self._think(x for x in bot._rankings(view, count, moves) if len(x) == count)
        return bot._within_budget(view, count, moves)


def _review_turn(number: int, turn: Turn, judge: _Judge) -> TurnReview:
    state, seat = before_clock(turn.before), turn.line.seat
    rack, board = Rack(turn.rack, state.surface.tile_set.alphabet), state.surface.board
    move, view = _move_made(turn, rack), _view(state, seat, rack) if turn.has_board else None
    review = TurnReview(number, seat, state.players[seat], rack, move, None, 0.0, 0.0, board=board)
    if turn.play is not None and turn.has_board:
        problems = check_play(board, turn.play, state.tally.rules, lexicon=state.lexicon).problems
        review = evolve(review, is_phony=any(x.code == INVALID_WORD.code for x in problems))
    if view is None or move is None or not _can_judge(view, move):
        return review
    comparison = judge.compare(view, move if turn.line.stands else Pass())
    return _graded(review, comparison, view) if comparison else review


def _graded(review: TurnReview, comparison: _Comparison, view: View) -> TurnReview:
    best, made, margin, is_noisy = comparison
    loss, chance_lost = best.equity - made.equity, best.win_chance - made.win_chance
    sure_loss = loss if loss > margin else 0.0
    sure_chance = chance_lost if chance_lost > chance_margin(view, margin) else 0.0
    if is_noisy:
        # Points that are given up for a better chance of winning are well spent.
        sure_loss = 0.0 if chance_lost < 0 else sure_loss
        loss, chance_lost = sure_loss, sure_chance
    grades = (x for x, points, chance in _GRADES if sure_loss >= points or sure_chance >= chance)
    is_best = made.equity >= best.equity and made.win_chance >= best.win_chance
    return evolve(
        review,
        best=best.move,
        loss=round(max(0.0, loss), 1),
        chance_lost=round(max(0.0, chance_lost), 3),
        grade="best" if is_best else next(grades, "good"),
        win_chance=made.win_chance,
    )


def _move_made(turn: Turn, rack: Rack) -> Action | ScoredPlay | None:
    entry = turn.line.entry
    if turn.play is not None:
        return ScoredPlay(turn.play, turn.points * turn.line.stands, turn.play.tiles.lacks(rack))
    with suppress(ScrabbleError):
        if entry.kind == "exchange":
            return Move.parse(f"-{entry.tiles}", turn.before.surface.board)
    return Pass() if entry.kind == "pass" else None


def _view(state: BoardState, seat: int, rack: Rack) -> View | None:
    """Return the player's view, or None if the rack is partial or the record does not add up."""
    # The bot is asked for a move, so the time to challenge is over.
    state = state._replace(tally=(tally := state.tally._replace(is_play_open=False)))
    hands = tuple(dealt(rack, len(tally.history) - 1) if x == seat else None for x in tally.seats)
    with suppress(ScrabbleError):
        view = View(state, hands, seat)
        if len(view.unseen) + len(rack) == sum(tally.rack_sizes) + tally.bag_size:
            view.sample(0)
            return view
    return None


def _can_judge(view: View, move: Action | ScoredPlay) -> bool:
    if isinstance(move, Exchange) and not isinstance(move.tiles, Rack):
        return False
    problems = referee.check(state_of(view), move, racks_of(view), view.seat).problems
    return not any(problem.code != INVALID_WORD.code for problem in problems)
