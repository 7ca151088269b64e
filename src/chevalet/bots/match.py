"""Matches between two bots, here or wherever an executor runs."""

import pickle
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import closing, suppress
from copy import copy
from functools import lru_cache, partial
from itertools import islice
from math import isqrt
from os.path import basename
from traceback import walk_tb
from typing import TypeVar

from attrs import evolve, frozen

from chevalet import records
from chevalet._base.checks import check_number, check_type
from chevalet._base.faults import BAD_TYPE
from chevalet.bots import faults
from chevalet.bots.fast_games import Setup
from chevalet.bots.faults import describe
from chevalet.bots.players import Bot
from chevalet.bots.results import MOST_GAMES, GameResult, MatchResult
from chevalet.classic.game import GameState
from chevalet.core import Rules, ScrabbleError, Seed, cells_of
from chevalet.core.bag import as_seed, bag_key, derive_key
from chevalet.core.codes import random_numbers
from chevalet.engine.self_play import BLOCKAGE, OUT, Table
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import default_lexicon, rules_for
from chevalet.records.reading import in_order
from chevalet.turns.actions import Loss
from chevalet.turns.endings import leaders
from chevalet.turns.events import EndReason

T = TypeVar("T")

#: Exchanges, passes or withdrawn plays may go on for ever under some rules.
_MOST_IDLE_ACTIONS = 200
_SEED_SIZE = 16
#: The tiles that a game in the engine may exchange.
_SPARE_DRAWS = 30
_BATCHES_AHEAD = 1024


def play_match(
    first: Bot,
    second: Bot,
    *,
    games: int,
    seed: Seed,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    executor: Executor | None = None,
    batch_size: int | None = None,
    keep_records: bool = False,
    on_game: Callable[[GameResult], object] | None = None,
) -> MatchResult:
    """Play two bots against each other, in pairs of games with one seed and the seats swapped.

    A bot that raises or gives an illegal action loses that game, and the match goes on. No time is
    counted. If each bot's choice depends on its view alone, the result is the same on any executor.

    Args:
        first: The bot whose side the result takes.
        second: Its opponent.
        games: The number of games. An odd one leaves the last game without its pair.
        seed: Decides every draw. Each pair of games gets 128 bits derived from it.
        rules: By default the FISF's, with the tiles of the lexicon.
        lexicon: By default the bundled list of French or English tiles. It is sent once with each
            batch.
        executor: Where to play, such as a process pool or Dask's `client.get_executor()`. By
            default the games are played here.
        batch_size: How many games make one task for the executor; by default, about the square
            root of their number.
        keep_records: Whether to keep each game as GCG.
        on_game: Called here with each result, in order, as the match goes on.

    Raises:
        BadSettingError: The lexicon does not fit the rules, or a process pool cannot be sent the
            bots.
        ScrabbleError: One of its workers died.
    """
    for name, bot in {"first": first, "second": second}.items():
        if not callable(bot) or isinstance(bot, type):
            raise BAD_TYPE(name=name, expected="Bot", found=type(bot).__name__)
    check_number("games", games, 1, MOST_GAMES)
    if batch_size is None:
        batch_size = isqrt(games) + 1
    check_number("batch_size", batch_size, 1, MOST_GAMES)
    rules = rules_for(lexicon) if rules is None else rules
    if lexicon is None:
        lexicon = default_lexicon(check_type("rules", rules, Rules).tile_set)
    match = _Match((first, second), as_seed(seed), rules, lexicon, keep_records)
    if executor is None:
        results = match.play_all(range(games))
    else:
        results = _farm_out(match, games, check_type("executor", executor, Executor), batch_size)
    played = []
    with closing(results):
        for result in results:
            played.append(result)
            if on_game is not None:
                on_game(result)
    return MatchResult(tuple(played))


@frozen
class _Match:
    bots: tuple[Bot, Bot]
    seed: Seed
    rules: Rules
    lexicon: Lexicon
    keep_records: bool

    def seed_of(self, number: int) -> bytes:
        return derive_key(self.seed, f"pair {number // 2}")[:_SEED_SIZE]

    def play_all(self, numbers: range) -> Generator[GameResult, None, None]:
        """Play in the engine where it can stand in for both bots, with the same results."""
        self.deal(0)
        setup, judgements = Setup(self.rules, self.lexicon), None
        # A bot that cannot play under these rules loses by its fault, as any other.
        with suppress(ScrabbleError):
            judgements = None if self.keep_records else setup.judgements(self.bots)
        if judgements is None:
            yield from map(self.play, numbers)
            return
        with setup.table(judgements) as even, setup.table(judgements[::-1]) as odd:
            for number in numbers:
                yield self.play_at(odd if number % 2 else even, number) or self.play(number)

    def play_at(self, table: Table, number: int) -> GameResult | None:
        """Return a game's result, or None if it needs the referee."""
        seed = self.seed_of(number)
        table.start(0, _draws(seed, len(self.rules.tile_set) + _SPARE_DRAWS))
        try:
            reason = table.play_on()
        except ScrabbleError:
            return None
        if reason not in (OUT, BLOCKAGE):
            return None
        scores = _seated(table.scores(), number)
        winner = None if scores[0] == scores[1] else int(scores[1] > scores[0])
        end: EndReason = "out" if reason == OUT else "blockage"
        return GameResult(seed=seed, starter=number % 2, scores=scores, winner=winner, reason=end)

    def deal(self, number: int) -> tuple[bytes, GameState]:
        seed, names = self.seed_of(number), _seated(("first", "second"), number)
        return seed, GameState.new(self.rules, self.lexicon, players=names, seed=seed, first=0)

    def play(self, number: int) -> GameResult:
        seed, game = self.deal(number)
        game, fault = _play_out(game, _seated(self.bots, number))
        scores, outcome = _seated(game.scores, number), game.outcome
        winners = outcome.winners if outcome else leaders(game.scores)
        return GameResult(
            seed=seed,
            starter=number % 2,
            scores=scores,
            winner=(winners[0] + number) % 2 if len(winners) == 1 else None,
            reason=outcome.reason if outcome else "stalled",
            fault=fault,
            record=records.write(game) if self.keep_records else None,
        )

    def play_batch(self, numbers: range) -> list[GameResult]:
        match = evolve(self, lexicon=_first_copy(self.lexicon, self.lexicon.name))
        return list(match.play_all(numbers))


@lru_cache(maxsize=1)
def _draws(seed: bytes, count: int) -> bytes:
    """Return the random numbers of a game's bag, which the second game of a pair needs again."""
    return b"".join([x.to_bytes(32) for x in islice(random_numbers(bag_key(seed)), count)])


def _seated(pair: Sequence[T], number: int) -> tuple[T, T]:
    """Swap the two in the second game of each pair."""
    return pair[number % 2], pair[1 - number % 2]


@lru_cache(maxsize=1)
def _first_copy(lexicon: Lexicon, name: str) -> Lexicon:
    """Spare a worker building the generator's tables again for each copy that it is sent."""
    return lexicon


def _farm_out(
    match: _Match, games: int, executor: Executor, batch_size: int
) -> Generator[GameResult, None, None]:
    # Settings that make no game are refused here, and not by each worker.
    match.deal(0)
    if isinstance(executor, ProcessPoolExecutor):
        try:
            pickle.dumps(match.bots)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise faults.BOT_CANNOT_TRAVEL(cause=describe(error)) from error
    batches = (range(games)[at : at + batch_size] for at in range(0, games, batch_size))
    tasks = (partial(match.play_batch, batch) for batch in batches)
    try:
        yield from in_order(tasks, executor, _BATCHES_AHEAD)
    except BrokenExecutor as error:
        raise faults.WORKER_DIED() from error


def _play_out(game: GameState, bots: Sequence[Bot]) -> tuple[GameState, ScrabbleError | None]:
    """Return the game once it is over or stalled, and the fault that ended it, if one did."""
    most_laid, idle = 0, 0
    # The scores may not stand while they hold a play that can still be challenged.
    while game.outcome is None and (idle < _MOST_IDLE_ACTIONS or game.open_words):
        try:
            game = _take_turn(game, bots[game.turn])
        except ScrabbleError as fault:
            # A bare copy, since the traceback would keep the whole game alive.
            return game.apply(Loss(game.turn, reason=str(fault))), copy(fault)
        # Against the most so far, since a play that is then withdrawn is no progress.
        laid = len(cells_of(game.board)) - cells_of(game.board).count(0)
        most_laid, idle = max(laid, most_laid), 0 if laid > most_laid else idle + 1
    return game, None


def _take_turn(game: GameState, bot: Bot) -> GameState:
    try:
        action = bot(game.view(game.turn))
    except (Exception, SystemExit) as error:
        raise faults.BOT_RAISED(cause=describe(error) + _place_of(error)) from None
    try:
        return game.apply(action, by=game.turn)
    except Exception as error:
        cause = copy(error) if isinstance(error, ScrabbleError) else describe(error)
        raise faults.BOT_REFUSED(action=_quote(action), cause=cause) from None


def _place_of(error: BaseException) -> str:
    """Return the file and the line of the bot's own code that an exception came from."""
    places = [
        f" ({basename(frame.f_code.co_filename)}:{line})"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] != "chevalet"
    ]
    return places[-1] if places else ""


def _quote(action: object) -> str:
    """Write an answer without running a bot's own code, or showing an address in memory."""
    if action is None or type(action) in (str, bool, float):
        return repr(action)
    return f"<{type(action).__name__}>"
