"""The actions behind a history, so that a game can be undone, amended or checked by replay."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from chevalet._base.checks import NO_TIME
from chevalet.core import Action, Exchange, Pass
from chevalet.turns import events
from chevalet.turns.actions import Challenge, FinalRacks, LateQuit, Quit, SwapBlank


class EnteredAction(NamedTuple):
    """An action as it was entered, and the index of its event in the history."""

    at: int
    action: Action
    elapsed: timedelta
    announced: int | None

    @property
    def start(self) -> int:
        """The index of its first event, which is the time that it took, if any."""
        return self.at - bool(self.elapsed)


def entered_actions(history: Sequence[events.Event]) -> Iterator[EnteredAction]:
    """Yield the actions that give this history. The other events follow from them."""
    elapsed = NO_TIME
    for at, event in enumerate(history):
        if isinstance(event, events.TimeUsed):
            elapsed = event.elapsed
        elif (action := _action(event, history)) is not None:
            announced = event.announced if isinstance(event, events.Played) else None
            yield EnteredAction(at, action, elapsed, announced)
            elapsed = NO_TIME


def _action(event: events.Event, history: Sequence[events.Event]) -> Action | None:
    match event:
        case events.Played():
            return event.move
        case events.Exchanged():
            return Exchange(event.count)
        case events.Passed(reason=reason) if reason != "challenge":
            return Pass()
        case events.Ended(reason="overtime"):
            return Pass()
        case events.Challenged():
            return Challenge(words=event.words, by=event.seat, invalid=event.invalid)
        case events.BlankSwapped():
            return SwapBlank(event.square)
        case events.Left(keeps_rack=True):
            return LateQuit(by=event.seat)
        case events.Left() | events.Ended(reason="quit"):
            return Quit(by=event.seat)
        case events.Ruled():
            return event.ruling
        case events.Counted(seat=0):
            counts = [count for count in history if isinstance(count, events.Counted)]
            if any(count.rack and not count.deduced for count in counts):
                return FinalRacks(None if count.deduced else count.rack for count in counts)
    return None
