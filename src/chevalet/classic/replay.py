"""Entering actions again on a sheet, to undo, amend or load it."""

from collections.abc import Iterable
from contextlib import suppress

from chevalet.classic import faults, referee
from chevalet.classic.sheet import Sheet
from chevalet.core.errors import ScrabbleError
from chevalet.lexicon import Lexicon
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


def carry_on(sheet: Sheet, original: Sheet, later: Iterable[Entry]) -> Sheet:
    """Enter again what came after an amended entry. `original` is the sheet unamended."""
    for entry in later:
        action = entry.action
        if isinstance(action, Challenge):
            action = _retargeted(action, _formed(original), _formed(sheet), sheet.lexicon)
        try:
            sheet = enter(sheet, entry._replace(action=action))
        except ScrabbleError as error:
            raise faults.AMENDMENT_CLASH(index=entry.at, detail=error) from None
        original = enter(original, entry)
    return sheet


def _formed(sheet: Sheet) -> list[str]:
    return [sheet.board.tile_set.alphabet._decode(word) for word in sheet.open_words()]


def _retargeted(
    challenge: Challenge, old: list[str], new: list[str], lexicon: Lexicon | None
) -> Challenge:
    """Aim a challenge at the words of an amended play. A lexicon judges them afresh.

    A person judged what was really on the board, so their verdict follows each word's correction.
    """
    if old == new:
        return challenge
    corrected = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    words = [corrected.get(word, word) for word in challenge.words]
    invalid = [corrected.get(word, word) for word in challenge.invalid or ()]
    return Challenge(
        words=new if set(challenge.words) == set(old) else words,
        by=challenge.by,
        invalid=invalid if lexicon is None else None,
    )
