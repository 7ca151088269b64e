"""A game gone over by a bot, which sees at each turn only what the player could."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from statistics import fmean

from attrs import frozen

from chevalet import records
from chevalet._base.errors import raise_first
from chevalet._base.names import name_key
from chevalet.bots import faults
from chevalet.bots.players import Bot, EquityBot, RankingBot
from chevalet.classic.game import GameState, View
from chevalet.classic.surface import BoardState
from chevalet.core import Notation, Rack, Rules, ScrabbleError, TileSet
from chevalet.core.faults import INVALID_WORD
from chevalet.core.moves import Action, Choice, Exchange, Move, Pass, ScoredPlay
from chevalet.lexicon import Lexicon
from chevalet.records import Record, Sheet
from chevalet.records.check.report import Turn
from chevalet.records.reading import check_for_review
from chevalet.records.stepping import before_clock
from chevalet.turns import referee
from chevalet.turns.dealer import dealt
from chevalet.turns.events import Played
from chevalet.turns.game import racks_of, state_of, tally_of
from chevalet.turns.order import turn_problems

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
    """

    turn: int
    seat: int
    player: str
    rack: Rack
    move: Action | ScoredPlay | None
    best: Action | ScoredPlay | None
    loss: float
    chance_lost: float

    @property
    def is_judged(self) -> bool:
        """False if the rack, the board or the tiles exchanged are unknown, or the move illegal."""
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

    A play that was challenged off loses what a pass does.

    Args:
        game_or_record: A game, finished or not, or what `records.read` gave.
        lexicon: The words that the bot may play.
        bot: `EquityBot()` by default. A bundled bot measures losses by its own values, and one
            of yours by equity.
        rules: As for `records.validate`.
        tile_set: As for `records.validate`.

    Raises:
        BadFileError: The record could not be read, is a Duplicate sheet or is in another language.
        IllegalActionError: Your bot's answer is not legal.
    """
    if isinstance(game_or_record, GameState):
        game_or_record = records.read(records.write(game_or_record))
    if isinstance(bot, type) or not (bot is None or callable(bot)):
        raise faults.NOT_A_BOT(name="bot", found=type(bot).__name__)
    checked = check_for_review(game_or_record, rules, lexicon, tile_set)
    turns = enumerate(checked.turns, start=1)
    return tuple(_review_turn(number, turn, bot or EquityBot()) for number, turn in turns)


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


def _review_turn(number: int, turn: Turn, bot: Bot) -> TurnReview:
    state, seat = before_clock(turn.before), turn.line.seat
    rack = Rack(turn.rack, state.surface.tile_set.alphabet)
    move, view = _move_made(turn, rack), _view(state, seat, rack) if turn.has_board else None
    best, loss, chance_lost = None, 0.0, 0.0
    if view is not None and move is not None and _can_judge(view, move):
        best, loss, chance_lost = _judge(view, move if turn.line.stands else Pass(), bot)
    return TurnReview(number, seat, state.players[seat], rack, move, best, loss, chance_lost)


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


def _judge(
    view: View, move: Action | ScoredPlay, bot: Bot
) -> tuple[Action | ScoredPlay, float, float]:
    """Return the bot's move, and the points and the chance that this one loses."""
    tally = tally_of(view)
    if tally.turn in tally.losing_turn or turn_problems(tally, tally.turn):
        return Pass(), 0.0, 0.0
    # A subclass of a bundled bot may choose in its own way.
    if isinstance(bot, RankingBot) and type(bot).__call__.__module__.startswith("chevalet."):
        judge, best = bot, bot._rank_moves(view, 1)[0]
    else:
        judge = EquityBot()
        best = judge._value(view, _scored(view, bot(view)))
    if move == best.move:
        return move, 0.0, 0.0
    best, made = judge._compare(view, best, move)
    loss, chance_lost = best.equity - made.equity, best.win_chance - made.win_chance
    return best.move, round(max(0.0, loss), 1), round(max(0.0, chance_lost), 3)


def _scored(view: View, answer: Action | ScoredPlay | Choice | str) -> Action | ScoredPlay:
    """Return a bot's answer as `rank` would give it, or raise if the game would refuse it."""
    action = state_of(view).surface.read_action(answer, Notation.FRENCH)
    events, problems = referee.check(state_of(view), action, racks_of(view), view.seat)
    raise_first(problems)
    if isinstance(played := events[0], Played):
        return ScoredPlay(played.move, played.points, view.rack - played.move.tiles)
    return action
