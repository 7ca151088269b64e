"""The actions behind a history, so that a game can be undone, amended or checked by replay."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from chevalet.core.checks import NO_TIME
from chevalet.core.moves import Action, Exchange, Pass
from chevalet.turns.actions import Challenge, FinalRacks, SwapBlank
from chevalet.turns.events import (
    BlankSwapped,
    Challenged,
    Counted,
    Ended,
    Event,
    Exchanged,
    Passed,
    Played,
    Ruled,
    TimeUsed,
)


class Entry(NamedTuple):
    """An action as it was entered, and the index of its event in the history."""

    at: int
    action: Action
    elapsed: timedelta
    announced: int | None


def entries(history: Sequence[Event]) -> Iterator[Entry]:
    """Yield the actions that give this history. The other events follow from them."""
    elapsed = NO_TIME
    for at, event in enumerate(history):
        if isinstance(event, TimeUsed):
            elapsed = event.elapsed
        elif (action := _action(event, history)) is not None:
            yield Entry(at, action, elapsed, event.announced if isinstance(event, Played) else None)
            elapsed = NO_TIME


def _action(event: Event, history: Sequence[Event]) -> Action | None:
    match event:
        case Played():
            return event.move
        case Exchanged():
            return Exchange(event.count)
        case Passed(reason=reason) if reason != "challenge":
            return Pass()
        case Ended(reason="overtime"):
            return Pass()
        case Challenged():
            return Challenge(words=event.words, by=event.seat, invalid=event.invalid)
        case BlankSwapped():
            return SwapBlank(event.square)
        case Ruled():
            return event.ruling
        case Counted(seat=0):
            counts = [count for count in history if isinstance(count, Counted)]
            if any(count.rack and not count.deduced for count in counts):
                return FinalRacks(None if count.deduced else count.rack for count in counts)
    return None
