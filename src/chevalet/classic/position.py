"""A moment of a game without its history, and the start that a game takes from it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import TypeVar

from attrs import frozen

from chevalet.classic import faults
from chevalet.core.board import Board, tiles_off, tiles_on
from chevalet.core.checks import LONGEST_TIME, check_duration, check_items, check_number, check_type
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.picture import Pictured
from chevalet.core.rack import Rack, as_rack
from chevalet.core.rules import Rules
from chevalet.turns.actions import as_scores
from chevalet.turns.dealer import check_sizes
from chevalet.turns.faults import TOO_FEW_TILES
from chevalet.turns.order import check_seat
from chevalet.turns.tally import Tally

T = TypeVar("T")

_MOST_IDLE_TURNS = 1_000_000


@frozen(init=False)
class Position(Pictured):
    """A board, racks and scores to start a game from. The player to move comes first.

    Attributes:
        board: The tiles played.
        racks: What is known of each rack. A rack may be partial or empty.
        scores: Each player's score; 0 by default.
        idle_turns: The turns that already count towards blockage.
        clocks: Each player's time, or nothing for the time that the rules give.
        rack_sizes: How many tiles each holds, if the racks do not tell. By default racks are full
            while tiles last, and then those given are taken to be whole, the mover's first.

    Raises:
        ScrabbleError: A rack cannot be read, or there is not one score and clock for each.
    """

    board: Board
    racks: tuple[Rack, ...]
    scores: tuple[int, ...]
    idle_turns: int
    clocks: tuple[timedelta, ...]
    rack_sizes: tuple[int, ...]

    def __init__(
        self,
        board: Board,
        racks: Iterable[Rack | str] = ("", ""),
        *,
        scores: Iterable[int] | None = None,
        idle_turns: int = 0,
        clocks: Iterable[timedelta] = (),
        rack_sizes: Iterable[int] = (),
    ) -> None:
        alphabet = check_type("board", board, Board).tile_set.alphabet
        known = tuple(as_rack(rack, alphabet) for rack in check_items("racks", racks))
        seats = len(known)
        points = as_scores(scores) or (0,) * seats
        times = tuple(
            check_duration("clocks", clock, -LONGEST_TIME)
            for clock in check_items("clocks", clocks)
        )
        sizes = check_items("rack_sizes", rack_sizes)
        check_number("len(rack_sizes)", len(sizes) or seats, seats, seats)
        check_number("len(scores)", len(points), seats, seats)
        check_number("len(clocks)", len(times) or seats, seats, seats)
        check_number("idle_turns", idle_turns, 0, _MOST_IDLE_TURNS)
        self.__attrs_init__(board, known, points, idle_turns, times, sizes)


@frozen
class Start:
    """What everyone knew when the history began, in seat order."""

    board: Board
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    idle_turns: int
    clocks: tuple[timedelta, ...]

    def tally(self, rules: Rules) -> Tally:
        off_board = len(rules.tile_set) - len(self.board._cells.translate(None, b"\0"))
        bag_size = off_board - sum(self.rack_sizes)
        return Tally(
            rules, self.scores, self.turn, self.rack_sizes, bag_size, self.idle_turns, self.clocks
        )


def fresh_start(rules: Rules, seats: int, first: int) -> Start:
    if len(rules.tile_set) < seats * rules.rack_size:
        raise TOO_FEW_TILES(count=len(rules.tile_set), seats=seats)
    board = Board(layout=rules.layout, tile_set=rules.tile_set)
    sizes = (rules.rack_size,) * seats
    return Start(board, (0,) * seats, check_seat(first, seats), sizes, 0, _clocks(rules, seats, ()))


def start_from(position: Position, rules: Rules, seats: int, first: int) -> Start:
    """Check a position against the rules, and work out how many tiles each rack holds."""
    check_seat(first, seats)
    board, racks = position.board, position.racks
    check_number("len(position.racks)", len(racks), seats, seats)
    if (board.layout, board.tile_set) != (rules.layout, rules.tile_set):
        raise faults.OTHER_BOARD()
    check_sizes(by_seat(racks, first), rules.rack_size)
    if surplus := Rack.full_set(rules.tile_set).lacks(sum(racks, tiles_on(board))):
        raise TILES_NOT_IN_SET(tiles=surplus)
    sizes = _rack_sizes(racks, len(tiles_off(board)), rules.rack_size)
    if position.rack_sizes:
        for size, rack in zip(position.rack_sizes, racks, strict=True):
            check_number("rack_sizes", size, max(1, len(rack)), rules.rack_size)
        check_number("sum(rack_sizes)", sum(position.rack_sizes), sum(sizes), sum(sizes))
    return Start(
        board,
        by_seat(position.scores, first),
        first,
        by_seat(position.rack_sizes or sizes, first),
        position.idle_turns,
        by_seat(_clocks(rules, seats, position.clocks), first),
    )


def by_seat(from_mover: Sequence[T], mover: int) -> tuple[T, ...]:
    """Turn a list that starts with the player to move into one in seat order."""
    return (*from_mover[-mover:], *from_mover[:-mover]) if mover else tuple(from_mover)


def position_of(board: Board, tally: Tally, racks: Sequence[Rack]) -> Position:
    def from_mover(items: Sequence[T]) -> tuple[T, ...]:
        return (*items[tally.turn :], *items[: tally.turn])

    racks, sizes = from_mover(racks), from_mover(tally.rack_sizes)
    is_told = 0 in sizes or list(sizes) == _rack_sizes(racks, sum(sizes), tally.rules.rack_size)
    return Position(
        board,
        racks,
        scores=from_mover(tally.scores),
        idle_turns=tally.idle_turns,
        clocks=from_mover(tally.clocks),
        rack_sizes=() if is_told else sizes,
    )


def _clocks(rules: Rules, seats: int, given: tuple[timedelta, ...]) -> tuple[timedelta, ...]:
    total = rules.clock.total
    if total is None:
        return ()
    return tuple(max(clock, -rules.clock.overtime) for clock in given or (total,) * seats)


def _rack_sizes(racks: Sequence[Rack], off_board: int, rack_size: int) -> list[int]:
    """Racks are full while tiles last. A shortfall goes to the racks given, the mover's first."""
    sizes = [max(1, len(rack)) for rack in racks]
    spare = off_board - sum(sizes)
    if spare < 0:
        raise TOO_FEW_TILES(count=off_board, seats=len(racks))
    for index in sorted(range(len(racks)), key=lambda index: (bool(racks[index]), -index)):
        more = min(spare, rack_size - sizes[index])
        sizes[index] += more
        spare -= more
    return sizes
