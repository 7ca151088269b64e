"""The playing surface: all that the referee and the game shell need to know of one game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Self

from attrs import frozen

from chevalet.core import Notation, Rack, Rules, Scene, Score, ScrabbleError, TileSet, codes_of
from chevalet.core.board import Board, unplayed_tiles
from chevalet.core.draw import scene_of
from chevalet.core.moves import ActionLike, Choice, Exchange, Move, Pass, Play, ScoredPlay
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import SwapBlank
from chevalet.turns.endings import due_ending
from chevalet.turns.events import Ended, Event
from chevalet.turns.faults import LEXICON_NEEDED
from chevalet.turns.order import exchange_problems
from chevalet.turns.plays import Supply
from chevalet.turns.tally import Tally

OpenAction = Literal["play", "exchange", "pass", "challenge", "swap-blank"]


class Verdict(NamedTuple):
    """What an action would do, and every reason why it is not allowed.

    An illegal move still has its events where it can, so that a record's checker may go on.
    """

    events: list[Event]
    problems: list[ScrabbleError]


def given_lexicon(lexicon: Lexicon | None) -> Lexicon:
    """Return the game's lexicon, which a view may have been loaded without."""
    if lexicon is None:
        raise LEXICON_NEEDED()
    return lexicon


@frozen
class Surface(ABC):
    """A board, a card table or a printed grid, with the rules of what is played on it.

    Attributes:
        rules: The game's settings, as its saves hold them.
        board: The tiles in play.
    """

    #: The kinds of action that the game takes.
    actions: ClassVar[tuple[type, ...]] = (Move, ScoredPlay)
    most_players: ClassVar[int] = 4
    has_lexicon: ClassVar[bool] = True
    has_open_hands: ClassVar[bool] = False
    #: Whether emptying one's rack ends the game.
    can_go_out: ClassVar[bool] = True

    rules: Any
    board: Board

    @classmethod
    @abstractmethod
    def new(cls, rules: Any) -> Self:
        """Return the surface as a game starts."""

    @property
    @abstractmethod
    def turn_rules(self) -> Rules:
        """The settings that the games share: racks, exchanges, challenges and blockage."""

    @property
    def tile_set(self) -> TileSet:
        """Every tile that can be on a rack."""
        return self.board.tile_set

    def unplayed(self) -> Rack:
        """Return the tiles that are on the racks or in the bag."""
        return unplayed_tiles(self.board)

    def read_action(self, action: ActionLike | Choice | str, notation: Notation) -> ActionLike:
        """Return an action as it is, or the move that a text or a bot's choice names."""
        if isinstance(action, str):
            return Move.parse(action, self.board, notation=notation)
        return action.move if isinstance(action, Choice) else action

    @abstractmethod
    def check_play(
        self, play: Play | ScoredPlay, seat: int, supply: Supply, lexicon: Lexicon | None
    ) -> Verdict:
        """Judge a play. Its words are looked up if a lexicon is given."""

    @abstractmethod
    def score(self, play: Play) -> Score:
        """Return what a play would score, word by word, whether it is legal or not."""

    @abstractmethod
    def after(self, event: Event) -> Self:
        """Return the surface after an event, which is not checked."""

    @abstractmethod
    def legal_plays(self, rack: Rack, lexicon: Lexicon | None) -> Sequence[ScoredPlay]:
        """Return every play of a rack, best first."""

    def best_play(self, rack: Rack, lexicon: Lexicon | None) -> ScoredPlay | None:
        return next(iter(self.legal_plays(rack, lexicon)), None)

    def open_moves(self, rack: Rack) -> tuple[OpenAction, ...]:
        """Return which of `play` and `swap-blank` are open to a rack on its turn."""
        return ("play",)

    def check_swap(self, swap: SwapBlank, seat: int, supply: Supply) -> Verdict:
        """Judge a blank swap. Only a game that lists them in `actions` is asked."""
        raise NotImplementedError

    def idle_problems(
        self, move: Exchange | Pass, tally: Tally, rack: Rack | None
    ) -> list[ScrabbleError]:
        """Return why a player may not exchange or pass."""
        return exchange_problems(tally, move.count) if isinstance(move, Exchange) else []

    def words_formed(self, last_play: Play) -> list[bytes]:
        """Return the words of the last play, for a challenge."""
        return []

    def ending(self, tally: Tally) -> Ended | None:
        """Return the ending that the rules call for now, if any."""
        return due_ending(tally)

    def scene(self) -> Scene:
        return scene_of(self.board)


class PlayList(tuple[ScoredPlay, ...]):
    """Legal plays, best first: a tuple that also offers what `Plays` does."""

    __slots__ = ()

    @property
    def scores(self) -> tuple[int, ...]:
        """The score of each play, in order."""
        return tuple(play.score for play in self)

    def __contains__(self, play: object) -> bool:
        if type(play) is Play:
            # A card play with no premium card is the same tiles on the same squares.
            tiles = (play.squares, codes_of(play), play.count)
            return any((x.move.squares, codes_of(x.move), x.move.count) == tiles for x in self)
        return any(play in (listed, listed.move) for listed in self)
