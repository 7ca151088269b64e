"""What a save of the classic game holds of its own: where it started, and every event."""

from datetime import timedelta
from typing import ClassVar, Self

from attrs import evolve, frozen

from chevalet._base.checks import check_number
from chevalet._base.storage import expect
from chevalet.classic.position import Position, by_seat, state_at
from chevalet.classic.replay import replay
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import Board, Rules
from chevalet.core.saves import Family
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import Resignation
from chevalet.turns.events import Adjusted, Event, Ruled
from chevalet.turns.history import entered_actions
from chevalet.turns.json_types import FAMILIES
from chevalet.turns.order import check_seat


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
        state = replay(start, entered_actions(history))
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
