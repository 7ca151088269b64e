"""When a game ends, its final count, and its outcome."""

from collections.abc import Container, Sequence

from attrs import frozen

from chevalet._base.checks import check_number
from chevalet._base.errors import raise_first
from chevalet.core import ActionLike, Rack, TileSet
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import as_rack
from chevalet.turns import events, faults
from chevalet.turns.actions import LateQuit, Quit, Stop
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.dealer import check_count
from chevalet.turns.order import absence_problems
from chevalet.turns.tally import Phase, Tally, is_blocked

_SPREAD_CAP = 100


@frozen
class Outcome:
    """How a game ended.

    Attributes:
        reason: A player went `out`; Junior's grid is `covered`; a run of turns with no play
            (`blockage`); a `blocked-board`; all the `clocks` ran out; the players agreed to
            `stop`; or a player lost by `overtime`, by a ruling of `loss`, by `forfeit`, by
            `resignation` or as the last to `quit`.
        winners: The winning seat, or several in a tie. A seat that quit, or lost by a ruling or on
            time, is never among them, whatever its score.
        scores: The final scores.
        adjustments: What each score gained or lost once play had stopped.
    """

    reason: events.EndReason
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    adjustments: tuple[int, ...]

    @property
    def match_spread(self) -> int:
        """The winner's lead as a match sheet records it: from 0 to a cap of 100."""
        winner = self.winners[0]
        best_other = max(score for seat, score in enumerate(self.scores) if seat != winner)
        return max(0, min(self.scores[winner] - best_other, _SPREAD_CAP))


def outcome(tally: Tally) -> Outcome | None:
    ending = tally.ending
    if ending is None or tally.phase is not Phase.FINISHED:
        return None
    adjustments = [0] * len(tally.scores)
    for event in reversed(tally.history):
        if isinstance(event, events.Ended):
            break
        adjustments[event.seat] += event.points
    losers = (*tally.left, ending.seat) if ending.reason in events.DEFEATS else tally.left
    return Outcome(ending.reason, leaders(tally.scores, losers), tally.scores, tuple(adjustments))


def leaders(scores: Sequence[int], losers: Container[int] = ()) -> tuple[int, ...]:
    """Return the seats with the top score, leaving out those that lose whatever their score."""
    seats = [seat for seat in range(len(scores)) if seat not in losers]
    top = max(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == top)


def due_ending(tally: Tally, *, one_round_if_empty: bool = False) -> events.Ended | None:
    """Return the ending that the rules call for now, if any."""
    if tally.is_out:
        finisher = min((*tally.seats_in_play, *tally.kept_racks), key=tally.rack_sizes.__getitem__)
        return None if tally.is_play_open else events.Ended(finisher, "out")
    seats = len(tally.seats_in_time())
    if not seats:
        return events.Ended(tally.turn, "clocks")
    if tally.idle_turns and is_blocked(
        tally.idle_turns, seats, tally.bag_size, tally.rules, one_round_if_empty=one_round_if_empty
    ):
        return events.Ended(tally.turn, "blockage")
    return None


def ending_events(tally: Tally, ending: events.Ended) -> list[events.Event]:
    """Return the events that stop play. Overtime is charged only here, so it is charged once."""
    return [ending, *overtime_penalties(tally)]


def as_entered(tally: Tally, action: ActionLike, *, has_tiles_down: bool) -> ActionLike:
    """Return a quit or a stop in the form that says what becomes of the racks.

    That form is the one stored, so a save replays the same even where the rule has since changed.
    """
    if isinstance(action, Quit) and tally.is_out:
        return LateQuit(by=action.by)
    if isinstance(action, Stop) and not has_tiles_down:
        has_begun = any(
            isinstance(x, events.Played | events.Exchanged | events.Passed) for x in tally.history
        )
        return action if has_begun else Stop(count_racks=False)
    return action


def quit_events(tally: Tally, seat: int, *, is_late: bool) -> list[events.Event]:
    """Return the events of a player's leaving, which ends the game if only one other is left."""
    raise_first(absence_problems(tally, seat))
    if len(tally.seats_in_play) > 2:
        return [events.Left(seat, keeps_rack=is_late and tally.is_out)]
    return ending_events(tally, events.Ended(seat, "quit"))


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
) -> list[events.Event]:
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
    return [
        events.Counted(x, racks[x], points=points[x], deduced=x in unknown) for x in tally.seats
    ]


def _unknown_seats(tally: Tally, given: Sequence[Rack | str | None]) -> list[int]:
    return [seat for seat, rack in enumerate(given) if rack is None and tally.rack_sizes[seat]]
