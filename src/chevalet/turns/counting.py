"""The final count: what the tiles left on the racks cost, and who gains them."""

from collections.abc import Sequence

from chevalet._base.checks import check_number
from chevalet.core import Rack, TileSet
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import as_rack
from chevalet.turns import faults
from chevalet.turns.dealer import check_count
from chevalet.turns.events import Counted, Event
from chevalet.turns.tally import Phase, Tally


def count_points(values: Sequence[int], finisher: int | None, going_out: str) -> list[int]:
    """Return each seat's share of the final count, given the value of each rack."""
    doubled = finisher is not None and going_out == "double"
    points = [0 if doubled else -value for value in values]
    if finisher is not None:
        points[finisher] = sum(values) * (2 if doubled else 1)
    return points


def finisher_of(tally: Tally) -> int | None:
    """Return the seat that ended the game by going out, if one did."""
    return tally.ending.seat if tally.ending and tally.ending.reason == "out" else None


def can_deduce(tally: Tally, given: Sequence[Rack | str | None]) -> bool:
    """Whether the racks not given can be worked out: only one can be, once the bag is empty."""
    return len(_unknown_seats(tally, given)) <= (0 if tally.bag_size or tally.lost_tiles else 1)


def count_events(
    tally: Tally, given: Sequence[Rack | str | None], unplayed: Rack, tile_set: TileSet
) -> list[Event]:
    """Check the final racks against the tiles not played, and return each seat's count."""
    if tally.phase is not Phase.COUNTING:
        raise faults.GAME_OVER() if tally.ending else faults.NOT_COUNTING()
    check_number("len(racks)", len(given), len(tally.scores), len(tally.scores))
    unknown = _unknown_seats(tally, given)
    if not can_deduce(tally, given):
        players = tuple(tally.players[seat] for seat in unknown)
        raise faults.RACK_NEEDED(seats=tuple(unknown), players=players)
    racks = [as_rack("" if rack is None else rack, tile_set.alphabet) for rack in given]
    held = sum(racks[1:], racks[0])
    if surplus := unplayed.lacks(held):
        raise TILES_NOT_IN_SET(tiles=surplus)
    for seat, rack in enumerate(racks):
        size = tally.rack_sizes[seat]
        racks[seat] = unplayed - held if seat in unknown else check_count(rack, size)
    values = [rack.points(tile_set) for rack in racks]
    points = count_points(values, finisher_of(tally), tally.rules.going_out)
    return [Counted(x, racks[x], points=points[x], deduced=x in unknown) for x in tally.seats]


def _unknown_seats(tally: Tally, given: Sequence[Rack | str | None]) -> list[int]:
    return [seat for seat, rack in enumerate(given) if rack is None and tally.rack_sizes[seat]]
