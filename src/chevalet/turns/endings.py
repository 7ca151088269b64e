"""When a game ends, the final count, and the outcome."""

from collections.abc import Callable, Sequence

from attrs import frozen

from chevalet.core.rack import Rack
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.events import DEFEATS, Counted, Ended, EndReason, Passed
from chevalet.turns.tally import Phase, Tally

_SPREAD_CAP = 100


@frozen
class Outcome:
    """How a game ended.

    Attributes:
        reason: A player went `out`; a run of turns with no play (`blockage`); a `blocked-board`;
            all the `clocks` ran out; or a player lost by `overtime`, by a ruling of `loss`, by
            `forfeit` or by `resignation`.
        winners: The winning seat, or several in a tie. A seat that lost by a ruling or on time
            is never among them, whatever its score.
        scores: The final scores.
        adjustments: What each score gained or lost once play had stopped.
    """

    reason: EndReason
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
        if isinstance(event, Ended):
            break
        adjustments[event.seat] += event.points
    winners = leaders(tally, ending.seat if ending.reason in DEFEATS else None)
    return Outcome(ending.reason, winners, tally.scores, tuple(adjustments))


def leaders(tally: Tally, loser: int | None) -> tuple[int, ...]:
    """Return the seats with the top score, leaving out one that has lost regardless."""
    seats = [seat for seat in tally.seats if seat != loser]
    top = max(tally.scores[seat] for seat in seats)
    return tuple(seat for seat in seats if tally.scores[seat] == top)


def due_ending(tally: Tally) -> Ended | None:
    """Return the ending that the rules call for now, if any."""
    if tally.ending is not None:
        return None
    if 0 in tally.rack_sizes:
        return None if tally.open_play else Ended(tally.rack_sizes.index(0), "out")
    in_time = len(tally.seats_in_time())
    if not in_time:
        return Ended(tally.turn, "clocks")
    rule = tally.rules.blockage
    if tally.idle_turns < rule.limit(in_time):
        return None
    if rule.needs_short_bag and tally.bag_size >= tally.rules.exchange_minimum:
        return None
    return Ended(tally.turn, "blockage")


def end(tally: Tally, ending: Ended) -> Tally:
    """Stop play. Overtime is charged here and nowhere else, so it is charged once."""
    for event in (ending, *overtime_penalties(tally)):
        tally = tally.commit(event)
    return tally


def settle(tally: Tally) -> Tally:
    """Commit what follows by itself from an action: lost turns, and the end of play."""
    while (ending := due_ending(tally)) is None:
        if tally.turn not in tally.losing_turn or tally.phase is not Phase.PLAYING:
            return tally
        tally = tally.commit(Passed(tally.turn, "challenge"))
    return end(tally, ending)


def count_points(values: Sequence[int], finisher: int | None, going_out: str) -> list[int]:
    """Return each seat's share of the final count, given the value of each rack."""
    doubled = finisher is not None and going_out == "double"
    points = [0 if doubled else -value for value in values]
    if finisher is not None:
        points[finisher] = sum(values) * (2 if doubled else 1)
    return points


def count(
    tally: Tally,
    racks: Sequence[Rack],
    value: Callable[[Rack], int],
    deduced: Sequence[int] = (),
) -> Tally:
    """Make the final count."""
    finisher = tally.ending.seat if tally.ending and tally.ending.reason == "out" else None
    shares = count_points([value(rack) for rack in racks], finisher, tally.rules.going_out)
    for seat, (rack, points) in enumerate(zip(racks, shares, strict=True)):
        tally = tally.commit(Counted(seat, rack, points=points, deduced=seat in deduced))
    return tally
