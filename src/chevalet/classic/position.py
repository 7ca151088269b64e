"""A moment of a game without its history, and the start that a game takes from it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import TypeVar

from attrs import frozen

from chevalet._base.checks import (
    LONGEST_TIME,
    check_duration,
    check_int,
    check_items,
    check_number,
    check_type,
)
from chevalet.classic import faults
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import Board, Rack, Rules, Scene
from chevalet.core.board import tiles_on, unplayed_tiles
from chevalet.core.draw import notebook_picture, scene_of
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import as_rack
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import as_scores
from chevalet.turns.dealer import check_sizes
from chevalet.turns.faults import TOO_FEW_TILES
from chevalet.turns.order import check_seat, seat_players
from chevalet.turns.state import new_state
from chevalet.turns.tally import Tally

T = TypeVar("T")

_MOST_IDLE_TURNS = 1_000_000


@frozen(init=False)
class Position:
    """A board, racks and scores to start a game from. The player to move comes first.

    Attributes:
        board: The tiles played.
        racks: What is known of each rack. A rack may be partial or empty.
        scores: Each player's score; 0 by default.
        idle_turns: The turns that already count towards blockage.
        clocks: Each player's time, or nothing for the time that the rules give.
        rack_sizes: How many tiles each holds, if the racks do not tell. By default racks are full
            while tiles last, and then those given are taken to be whole, the mover's first.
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
        sizes = tuple(check_int("rack_sizes", x) for x in check_items("rack_sizes", rack_sizes))
        check_number("len(rack_sizes)", len(sizes) or seats, seats, seats)
        check_number("len(scores)", len(points), seats, seats)
        check_number("len(clocks)", len(times) or seats, seats, seats)
        idle_turns = check_number("idle_turns", idle_turns, 0, _MOST_IDLE_TURNS)
        self.__attrs_init__(board, known, points, idle_turns, times, sizes)

    def _check_rules(self, rules: Rules) -> None:
        """Refuse rules other than its own, if it was read from a line that states some."""

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        return scene_of(self.board)._replace(rack=next(iter(self.racks), None))


def state_at(
    position: Position, rules: Rules, players: tuple[str, ...], lexicon: Lexicon | None, first: int
) -> BoardState:
    """Check a position against the rules, and return the state of a game that starts from it."""
    seats, board, racks = len(players), position.board, position.racks
    first = check_seat(first, seats)
    check_number("len(position.racks)", len(racks), seats, seats)
    if (board.layout, board.tile_set) != (check_type("rules", rules, Rules).layout, rules.tile_set):
        raise faults.OTHER_BOARD()
    position._check_rules(rules)
    check_sizes(by_seat(racks, first), players, rules.rack_size)
    if surplus := Rack.full_set(rules.tile_set).lacks(sum(racks, tiles_on(board))):
        raise TILES_NOT_IN_SET(tiles=surplus)
    unplayed = len(unplayed_tiles(board))
    sizes = _rack_sizes(racks, unplayed, rules.rack_size)
    if position.rack_sizes:
        for size, rack in zip(position.rack_sizes, racks, strict=True):
            check_number("rack_sizes", size, max(1, len(rack)), rules.rack_size)
        check_number("sum(rack_sizes)", sum(position.rack_sizes), sum(sizes), sum(sizes))
    tally = Tally(
        rules,
        scores=by_seat(position.scores, first),
        turn=first,
        rack_sizes=by_seat(position.rack_sizes or sizes, first),
        bag_size=unplayed - sum(sizes),
        idle_turns=position.idle_turns,
        clocks=by_seat(_clocks(rules, seats, position.clocks), first),
        players=players,
    )
    return new_state(BoardSurface(rules, board), tally, lexicon)


def players_of(position: Position, players: int | Iterable[str] | None) -> tuple[str, ...]:
    """Return the names of a position's players, by default one for each of its racks."""
    seats = len(check_type("position", position, Position).racks)
    return seat_players(seats if players is None else players, BoardSurface.most_players)


def by_seat(from_mover: Sequence[T], mover: int) -> tuple[T, ...]:
    """Put in seat order a list that starts with the player to move. `-mover` undoes it."""
    return (*from_mover[-mover:], *from_mover[:-mover])


def position_of(state: BoardState, racks: Sequence[Rack]) -> Position:
    """Return the position of the players who have not quit, given what is known of each rack."""
    board, tally = state.surface.board, state.tally
    order, full = tally.turn_order(), tally.rules.rack_size
    racks, sizes = [racks[seat] for seat in order], [tally.rack_sizes[seat] for seat in order]
    # A position cannot hold short racks beside a bag that a player has refilled by quitting.
    are_unfit = 0 in sizes or (min(sizes) < full and tally.bag_size + tally.lost_tiles)
    are_implied = are_unfit or sizes == _rack_sizes(racks, sum(sizes), full)
    return Position(
        board,
        racks,
        scores=[tally.scores[seat] for seat in order],
        idle_turns=tally.idle_turns,
        clocks=[tally.clocks[seat] for seat in order if tally.clocks],
        rack_sizes=() if are_implied else sizes,
    )


def _clocks(rules: Rules, seats: int, given: tuple[timedelta, ...]) -> tuple[timedelta, ...]:
    total = rules.clock.total
    if total is None:
        return ()
    return tuple(max(clock, -rules.clock.overtime) for clock in given or (total,) * seats)


def _rack_sizes(racks: Sequence[Rack], unplayed: int, rack_size: int) -> list[int]:
    """Return how many tiles each rack holds. If some must be short, those given are taken whole."""
    sizes = [max(1, len(rack)) for rack in racks]
    spare = unplayed - sum(sizes)
    if spare < 0:
        raise TOO_FEW_TILES(count=unplayed, seats=len(racks))
    for index in sorted(range(len(racks)), key=lambda index: (bool(racks[index]), -index)):
        more = min(spare, rack_size - sizes[index])
        sizes[index] += more
        spare -= more
    return sizes
