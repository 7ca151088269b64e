"""The start of a game as saves and records store it."""

from datetime import timedelta

from attrs import frozen

from chevalet.classic.position import Position, Start, by_seat
from chevalet.classic.scoresheet import new_sheet
from chevalet.classic.sheet import Sheet
from chevalet.core.board import Board
from chevalet.core.checks import check_number
from chevalet.core.faults import SAVE_MISMATCH
from chevalet.core.rules import Rules
from chevalet.lexicon import Lexicon
from chevalet.turns.order import check_seat


@frozen
class SavedStart:
    """A `Start`, with its board as text."""

    board: str
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    idle_turns: int
    clocks: tuple[timedelta, ...]

    @staticmethod
    def of(start: Start) -> "SavedStart":
        board = start.board.text()
        return SavedStart(
            board, start.scores, start.turn, start.rack_sizes, start.idle_turns, start.clocks
        )

    def sheet(self, rules: Rules, players: tuple[str, ...], lexicon: Lexicon | None) -> Sheet:
        """Put the start through the checks that a new game's position gets."""
        seats = len(players)
        check_number("len(scores)", len(self.scores), seats, seats)
        check_number("len(rack_sizes)", len(self.rack_sizes), seats, seats)
        board = Board.parse(self.board, layout=rules.layout, tile_set=rules.tile_set)
        back = -check_seat(self.turn, seats) % seats
        position = Position(
            board,
            [""] * seats,
            scores=by_seat(self.scores, back),
            idle_turns=self.idle_turns,
            clocks=by_seat(self.clocks, back),
            rack_sizes=by_seat(self.rack_sizes, back),
        )
        sheet = new_sheet(rules, players, lexicon, self.turn, position)
        if sheet.start.clocks != self.clocks:
            raise SAVE_MISMATCH(field="start")
        return sheet
