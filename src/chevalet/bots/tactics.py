"""What the bundled players have in common: challenges, exchanges and ranking by equity."""

from functools import lru_cache

from chevalet.bots import faults
from chevalet.classic.game import GameState
from chevalet.classic.sheet import Sheet
from chevalet.classic.state import sheet_of
from chevalet.classic.view import View
from chevalet.core.alphabet import BLANK
from chevalet.core.board import tiles_off
from chevalet.core.checks import check_type
from chevalet.core.moves import Pass
from chevalet.core.rack import Rack
from chevalet.core.tiles import TileSet
from chevalet.movegen import Choice, LeaveTable, best_moves
from chevalet.turns.actions import Challenge, SwapBlank
from chevalet.turns.events import Exchanged, Played
from chevalet.turns.order import exchange_problems, refuse, turn_problems
from chevalet.turns.tally import Tally

#: Exchanges in a row after which a player gives up on them, so that blockage can end the game.
_PATIENCE = 8
#: What going out is worth beyond the final count: the opponent has no further turn.
_TEMPO = 10


def seat_of(view: View) -> int:
    if (seat := check_type("view", view, View).seat) is None:
        raise faults.SEAT_NEEDED()
    return seat


def forced_action(view: View) -> Challenge | Pass | None:
    """Return the challenge of an invalid word, or else a pass if no move is open.

    Raises:
        ScrabbleError: The viewer has nothing to do now.
    """
    seat, sheet, lexicon = seat_of(view), sheet_of(view), view.lexicon
    invalid = [word for word in sheet.open_words() if word not in lexicon._graph]
    if invalid and "challenge" in view.open_actions:
        return Challenge(words=[lexicon.alphabet._decode(word) for word in invalid], by=seat)
    if not turn_problems(sheet.tally, seat):
        return None
    refuse(turn_problems(sheet.tally, seat, passing=True))
    return Pass()


def blank_swaps(sheet: Sheet, rack: Rack) -> list[SwapBlank]:
    """Return every way for this rack to recover a blank."""
    if not sheet.tally.rules.recoverable_blank:
        return []
    square = sheet.board.layout.square
    cells = enumerate(sheet.board._cells)
    return [SwapBlank(square(at)) for at, x in cells if x > BLANK and x - BLANK in rack._codes]


def most_to_exchange(tally: Tally) -> int:
    """Return how many tiles the player to move may exchange, or 0 once that has led nowhere."""
    most = min(tally.rack_sizes[tally.turn], tally.bag_size)
    if exchange_problems(tally, tally.turn, most):
        return 0
    exchanges = 0
    for event in reversed(tally.history):
        if isinstance(event, Played):
            break
        exchanges += isinstance(event, Exchanged) and event.seat == tally.turn
    return most if exchanges < _PATIENCE else 0


def by_equity(
    state: View | GameState, rack: Rack, table: LeaveTable, count: int = 1
) -> list[Choice]:
    """Return the best moves of the player to move, who holds `rack`."""
    board, tally = state.board, sheet_of(state).tally
    if not tally.bag_size:
        others = tiles_off(board).points(board.tile_set) - rack.points(board.tile_set)
        table = empty_bag_table(board.tile_set, others)
    most = most_to_exchange(tally)
    return best_moves(
        board, rack, state.lexicon, table, rules=tally.rules, count=count, most_exchanged=most
    )


@lru_cache(maxsize=256)
def empty_bag_table(tile_set: TileSet, others_points: int) -> LeaveTable:
    """With nothing to draw, a tile kept is a debt, and either way of counting doubles it."""
    return LeaveTable.for_empty_bag(tile_set, factor=2, going_out=2 * others_points + _TEMPO)
