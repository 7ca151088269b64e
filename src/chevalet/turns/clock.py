"""Time limits. The library reads no clock: elapsed time is always an argument."""

from datetime import timedelta

from chevalet._base.checks import NO_TIME
from chevalet.turns.events import Adjusted, TimeUsed
from chevalet.turns.tally import Phase, Tally

_MINUTE = timedelta(minutes=1)


def time_left(tally: Tally) -> timedelta | None:
    """Return how long the player to move has, or None if no clock is running."""
    rule = tally.rules.clock
    if rule.per_turn is None and not tally.clocks:
        return None
    limits = [] if rule.per_turn is None else [rule.per_turn - tally.turn_time]
    if tally.clocks:
        limits.append(tally.clocks[tally.turn] + rule.overtime)
    return max(NO_TIME, min(limits)) if tally.phase is Phase.PLAYING else None


def is_late(tally: Tally) -> bool:
    """Whether the player to move has no time left."""
    return time_left(tally) == NO_TIME


def time_used(tally: Tally, elapsed: timedelta) -> list[TimeUsed]:
    """Return the event that charges the player to move, for no more time than they had."""
    charged = min(elapsed, time_left(tally) or NO_TIME)
    return [TimeUsed(tally.turn, charged)] if charged else []


def has_lost_on_time(tally: Tally) -> bool:
    if not tally.clocks or not (overtime := tally.rules.clock.overtime):
        return False
    return tally.phase is Phase.PLAYING and tally.clocks[tally.turn] <= -overtime


def overtime_penalties(tally: Tally) -> list[Adjusted]:
    """Return a penalty for each minute of overtime started."""
    rule = tally.rules.clock
    return [
        Adjusted(seat, "overtime", points=clock // _MINUTE * rule.overtime_penalty)
        for seat, clock in enumerate(tally.clocks)
        if clock < NO_TIME and rule.overtime_penalty
    ]
