"""Whole games in the engine. A `GameState` is built only for a game that is asked for."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, cast

from attrs import field, frozen

from chevalet._base.checks import check_number, check_optional, check_type
from chevalet.bots import faults
from chevalet.bots.batches import Batch, numpy, rows_of
from chevalet.bots.equity import EquityBot, leave_of
from chevalet.bots.players import Bot, StaticBot, judgement_of
from chevalet.bots.results import MOST_GAMES
from chevalet.classic.game import GameState
from chevalet.core import Board, Pass, Rack, Rules, ScoredPlay, Seed, codes_of
from chevalet.core.bag import as_seed, derive_key
from chevalet.engine import structs
from chevalet.engine.evaluation import Evaluator, Judgement
from chevalet.engine.game import SearchGame, SearchPosition, Seat
from chevalet.engine.packing import as_packed, rack_codes, unpack
from chevalet.engine.self_play import NEEDS_REFEREE, Table, moves_of
from chevalet.engine.simulation import MOST_THREADS
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import rules_for
from chevalet.turns.tally import Phase

if TYPE_CHECKING:
    from numpy import int64
    from numpy.typing import NDArray

#: A thread takes this many games at a time: about 20 ms of work.
_GAMES_A_JOB = 25


class Setup(NamedTuple):
    """The rules and the words of some games."""

    rules: Rules
    lexicon: Lexicon

    def judgements(self, bots: Sequence[object]) -> list[Judgement] | None:
        """Return how the engine can stand in for these bots, or None if it cannot."""
        judgements = [judgement_of(bot, self.rules) for bot in bots]
        if self.rules.recoverable_blank or None in judgements:
            return None
        return cast(list[Judgement], judgements)

    @contextmanager
    def table(self, judgements: Sequence[Judgement]) -> Iterator[Table]:
        with self.game() as game:
            yield Table(game, *(Evaluator(game, self.rules, each) for each in judgements))

    @contextmanager
    def game(self) -> Iterator[SearchGame]:
        rules, tiles = self.rules, Rack.full_set(self.rules.tile_set)
        board = Board(layout=rules.layout, tile_set=rules.tile_set)
        seats = [Seat(0, rules.rack_size, Rack(b"", tiles.alphabet))] * 2
        bag_size = len(tiles) - 2 * rules.rack_size
        with SearchPosition(
            board, rules, self.lexicon, seats, 0, 0, bag_size, tiles
        ).game() as game:
            yield game


class _Log(NamedTuple):
    """The packed moves of a game. With its seed, they tell every draw."""

    seed: int
    moves: list[structs.Move]
    turns: int


class GameArrays(Batch):
    """A `Batch` of every move of some games, in order. Get one from `SelfPlay.arrays`.

    Attributes:
        games: The number of each move's game.
        seats: The seat that made it.
        final_spreads: That seat's final score less the other's.
    """

    __slots__ = ("final_spreads", "games", "seats")

    games: "NDArray[int64]"
    seats: "NDArray[int64]"
    final_spreads: "NDArray[int64]"


@frozen(repr=False)
class SelfPlay:
    """Games that the engine played. Get one from `self_play`; `len` gives their number.

    Attributes:
        scores: The final scores of each game. Seat 0 moved first.
    """

    scores: tuple[tuple[int, int], ...]
    _setup: Setup
    _logs: tuple[_Log, ...] = field(hash=False, eq=False)
    _bot: StaticBot = field(eq=False)

    def __len__(self) -> int:
        return len(self.scores)

    def game(self, index: int) -> GameState:
        """Return one game as the referee has it, by playing its moves again."""
        log = self._logs[check_number("index", index, -len(self), len(self) - 1)]
        return _refereed(self._setup, log)

    def arrays(self) -> GameArrays:
        """Return every move with the position after it, at about 350 bytes each."""
        np, rules, turns = numpy(), self._setup.rules, [log.turns for log in self._logs]
        plain = Judgement(cast(Judgement, judgement_of(self._bot, rules)).leaves)
        with self._setup.table([plain, plain]) as table:
            buffer = table.rows([(log.seed, log.moves, log.turns) for log in self._logs])
        arrays = GameArrays(rows_of(buffer, sum(turns), rules))
        arrays.games = np.repeat(np.arange(len(self)), turns)
        arrays.seats = (np.arange(len(arrays)) - np.repeat(np.cumsum(turns) - turns, turns)) % 2
        spreads = np.array([first - second for first, second in self.scores])
        arrays.final_spreads = spreads[arrays.games] * (1 - 2 * arrays.seats)
        return arrays

    def __repr__(self) -> str:
        return f"<SelfPlay of {len(self)} games>"


def self_play(
    lexicon: Lexicon,
    *,
    games: int,
    seed: Seed,
    threads: int = 1,
    bot: Bot | None = None,
    rules: Rules | None = None,
) -> SelfPlay:
    """Have a bot play itself in the engine. A game with no play for 100 turns is left unfinished.

    Args:
        lexicon: The valid words.
        games: The number of games.
        seed: With its number, it decides the draws of each game.
        threads: How many threads share the games, which do not depend on it.
        bot: `EquityBot()` by default, or one with your leaves or your evaluator, or `LearnedBot()`
            or `TopScoreBot()`.
        rules: By default the FISF's, with the tiles of the lexicon.

    Raises:
        BadSettingError: The lexicon does not fit the rules, the bot is of another kind, or blanks
            can be recovered.

    Examples:
        >>> played = self_play(Lexicon.french(), games=10, seed=1)
        >>> played.game(3).scores == played.scores[3]
        True
    """
    setup = Setup(check_optional("rules", rules, Rules) or rules_for(lexicon), lexicon)
    games = check_number("games", games, 1, MOST_GAMES)
    threads = check_number("threads", threads, 1, MOST_THREADS)
    # The referee refuses settings that make no game.
    GameState.new(setup.rules, check_type("lexicon", lexicon, Lexicon), seed=0, first=0)
    player = cast(StaticBot, EquityBot() if bot is None else bot)
    if (judgements := setup.judgements([player, player])) is None:
        raise faults.NO_SELF_PLAY()
    first = int.from_bytes(derive_key(as_seed(seed), "self-play")[:8]) >> 1

    def play(start: int) -> list[tuple[tuple[int, int], _Log]]:
        with setup.table(judgements) as table:
            seeds = range(first + start, first + min(start + _GAMES_A_JOB, games))
            return [_play(table, setup, player, each) for each in seeds]

    pool = ThreadPoolExecutor(threads)
    try:
        jobs = (map if threads == 1 else pool.map)(play, range(0, games, _GAMES_A_JOB))
        scores, logs = zip(*(game for job in jobs for game in job), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return SelfPlay(scores, setup, logs, player)


def _play(table: Table, setup: Setup, bot: StaticBot, seed: int) -> tuple[tuple[int, int], _Log]:
    table.start(seed)
    while table.play_on() == NEEDS_REFEREE:
        game = _refereed(setup, _Log(seed, table.log(), table.turns))
        view = game.view(game.turn)
        move = bot(view)
        leaves = cast(Judgement, judgement_of(bot, setup.rules)).leaves
        value = leaves.value(codes_of(leave_of(move, view.rack))) if leaves else 0
        score = move.score if isinstance(move, ScoredPlay) else 0
        table.make(as_packed(move, score + value, view.board, view.rack))
    return table.scores(), _Log(seed, table.log(), table.turns)


def _refereed(setup: Setup, log: _Log) -> GameState:
    rules, alphabet = setup.rules, setup.rules.tile_set.alphabet
    with setup.game() as dealer:
        dealer.deal(log.seed)
        racks = [Rack(rack_codes(dealer.racks[seat]), alphabet) for seat in range(2)]
        game = GameState.new(rules, setup.lexicon, seed=log.seed, first=0, racks=racks)
        for packed in moves_of(log.moves, log.turns):
            seat, rack = game.turn, game.racks[game.turn]
            move = unpack(packed, game.board, rack, rules)
            dealer.make(packed)
            drawn = Rack(rack_codes(dealer.racks[seat]), alphabet) - leave_of(move, rack)
            # As a bare play, so that the referee checks and scores it afresh.
            bare = move.move if isinstance(move, ScoredPlay) else move
            game = game.apply(bare, draw=drawn or None)
    return game.apply(Pass()) if game.phase is Phase.LAST_PLAY else game
