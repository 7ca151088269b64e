"""The actions behind a history, so that a sheet can be undone, amended or checked by replay."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from chevalet.classic import faults, referee
from chevalet.classic.sheet import Sheet
from chevalet.core.checks import NO_TIME
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Action, Exchange, Pass, ScoredPlay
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
    action: Action | ScoredPlay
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


def enter(sheet: Sheet, entry: Entry) -> Sheet:
    return referee.apply(sheet, entry.action, elapsed=entry.elapsed, announced=entry.announced)


def replay(sheet: Sheet, steps: Iterable[Entry]) -> Sheet:
    """Return the sheet that these entries give from its start."""
    sheet = sheet.restarted()
    for entry in steps:
        sheet = enter(sheet, entry)
    return sheet


def carry_on(sheet: Sheet, later: Iterable[Entry]) -> Sheet:
    """Enter again what came after an amended entry."""
    for entry in later:
        if isinstance(entry.action, Challenge):
            entry = entry._replace(action=_retargeted(entry.action, sheet))
        try:
            sheet = enter(sheet, entry)
        except ScrabbleError as error:
            raise faults.AMENDMENT_CLASH(index=entry.at, detail=error) from None
    return sheet


def _retargeted(challenge: Challenge, sheet: Sheet) -> Challenge:
    """Aim a challenge at the main word of an amended play that no longer forms its words."""
    formed = [sheet.board.tile_set.alphabet.decode(word) for word in sheet.open_words()]
    if set(challenge.words) <= set(formed):
        return challenge
    verdict = formed[:1] if challenge.invalid else []
    return Challenge(
        words=formed[:1], by=challenge.by, invalid=verdict if sheet.lexicon is None else None
    )
