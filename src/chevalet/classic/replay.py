"""Entering actions again on a sheet, to undo, amend or load it."""

from collections.abc import Iterable
from contextlib import suppress

from chevalet.classic import faults, referee
from chevalet.classic.sheet import Sheet
from chevalet.core.errors import ScrabbleError
from chevalet.turns.actions import Challenge
from chevalet.turns.entries import Entry, entries


def enter(sheet: Sheet, entry: Entry) -> Sheet:
    return referee.apply(sheet, entry.action, elapsed=entry.elapsed, announced=entry.announced)


def replay(sheet: Sheet, steps: Iterable[Entry]) -> Sheet:
    """Return the sheet that these entries give from its start."""
    sheet = sheet.restarted()
    for entry in steps:
        sheet = enter(sheet, entry)
    return sheet


def checked_entries(sheet: Sheet) -> list[Entry]:
    """Return the entries that give a sheet. A faulty record's has none, and must not seem to."""
    steps = list(entries(sheet.tally.history))
    with suppress(ScrabbleError):
        if replay(sheet, steps).tally.history == sheet.tally.history:
            return steps
    raise faults.IRREGULAR_HISTORY()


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
