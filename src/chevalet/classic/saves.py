"""The classic game as JSON: what its saves hold of their own, and the actions that clients send."""

from datetime import timedelta
from typing import ClassVar, Self

from attrs import evolve, frozen

from chevalet._base import storage
from chevalet._base.checks import check_length, check_number, check_type
from chevalet._base.storage import expect
from chevalet._base.translation import Phrase
from chevalet.classic.corrections import entered_again
from chevalet.classic.position import Position, by_seat, state_at
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import Action, Board, Play, Rules, ScoredPlay
from chevalet.core.moves import Choice, respelled
from chevalet.core.saves import Family, codec_for
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import Challenge, FinalRacks, PlayerAction, Resignation, Ruling
from chevalet.turns.events import Adjusted, Event, Ruled
from chevalet.turns.faults import ARBITER_ONLY
from chevalet.turns.history import entered_actions
from chevalet.turns.order import check_seat
from chevalet.turns.saves import FAMILIES

_LONGEST_ACTION = 20_000


@frozen
class SavedStart:
    """What everyone knew when the history began, in seat order."""

    board: str
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    idle_turns: int
    clocks: tuple[timedelta, ...]

    @staticmethod
    def of(state: BoardState) -> "SavedStart":
        surface, tally = state.start
        counts = tally.scores, tally.turn, tally.rack_sizes, tally.idle_turns
        return SavedStart(surface.board.text(), *counts, tally.clocks)

    def state(self, rules: Rules, players: tuple[str, ...], lexicon: Lexicon | None) -> BoardState:
        """Return the state of this start, checked as a new game's position is."""
        seats = len(players)
        check_number("len(scores)", len(self.scores), seats, seats)
        check_number("len(rack_sizes)", len(self.rack_sizes), seats, seats)
        board = Board.parse(self.board, layout=rules.layout, tile_set=rules.tile_set)
        back = -check_seat(self.turn, seats)
        position = Position(
            board,
            [""] * seats,
            scores=by_seat(self.scores, back),
            idle_turns=self.idle_turns,
            clocks=by_seat(self.clocks, back),
            rack_sizes=by_seat(self.rack_sizes, back),
        )
        state = state_at(position, rules, players, lexicon, self.turn)
        expect("start", self.clocks, state.tally.clocks)
        return state


@frozen
class SavedHistory:
    """The start and the events. `board` follows from them, and is there for clients."""

    families: ClassVar[tuple[Family, ...]] = FAMILIES

    start: SavedStart
    history: tuple[Event, ...]
    board: str

    @classmethod
    def of(cls, state: BoardState) -> Self:
        return cls(SavedStart.of(state), state.tally.history, state.surface.board.text())

    def replay(
        self, surface: BoardSurface, players: tuple[str, ...], lexicon: Lexicon | None
    ) -> BoardState:
        start = self.start.state(surface.rules, players, lexicon)
        history = _with_resigned_scores(self.history, start)
        state = entered_again(start, entered_actions(history))
        expect("history", history, state.tally.history)
        expect("board", self.board, state.surface.board.text())
        return state


def _with_resigned_scores(history: tuple[Event, ...], start: BoardState) -> tuple[Event, ...]:
    """Name as agreed the scores that a save gives for a resignation among three or four."""
    if not any(isinstance(x, Adjusted) and x.reason == "resignation" for x in history):
        return history
    scores = list(start.tally.scores)
    for event in history:
        scores[check_seat(event.seat, len(scores))] += event.points
    return tuple(
        evolve(event, ruling=evolve(event.ruling, scores=event.ruling.scores or scores))
        if len(scores) > 2 and isinstance(event, Ruled) and isinstance(event.ruling, Resignation)
        else event
        for event in history
    )


def action_to_json(action: Action | ScoredPlay | Choice) -> str:
    """Return a move, a challenge or a ruling as versioned JSON.

    Raises:
        BadSettingError: It is not an action of the classic game. A card play travels as text.
    """
    action = action.move if isinstance(action, Choice) else action
    action = action.move if isinstance(action, ScoredPlay) else check_type("action", action, Action)
    return storage.dump("action", codec_for(families=FAMILIES).write(action, Action))


def action_from_json(text: str | bytes, board: Board, arbiter: bool = False) -> Action:
    """Read what `action_to_json` wrote, in the letters of this board. It may still be illegal.

    Args:
        text: The JSON.
        board: The game's board.
        arbiter: Whether the arbiter sent it. Only then may it be a ruling, `Stop`, a verdict or the
            final racks. A player's text that names a seat is refused by `apply`, unless that is
            the `by` given there, or with none the player to move.

    Raises:
        IllegalActionError: It is for the arbiter alone.
        BadFileError: The JSON is damaged, of the wrong shape or of a newer version.
        BadNotationError: It has over 20,000 characters.
    """
    alphabet = check_type("board", board, Board).tile_set.alphabet
    if isinstance(text, str | bytes | bytearray):
        check_length(text, _LONGEST_ACTION)
    action = codec_for(alphabet, FAMILIES).read(storage.load("action", text), Action)
    if not check_type("arbiter", arbiter, bool):
        has_verdict = isinstance(action, Challenge) and action.invalid is not None
        if has_verdict or isinstance(action, Ruling | FinalRacks):
            raise ARBITER_ONLY(player=Phrase("a client whose JSON is read without arbiter=True"))
        if isinstance(action, PlayerAction):
            object.__setattr__(action, "_is_from_client", True)
    return respelled(action, board) if isinstance(action, Play) else action
