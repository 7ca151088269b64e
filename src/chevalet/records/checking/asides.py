"""The events that pragmas give. Each goes to the engine as the action behind it, to be checked."""

from chevalet.classic import referee
from chevalet.core.errors import ScrabbleError
from chevalet.records import faults
from chevalet.records.checking.script import Aside
from chevalet.records.checking.table import Table
from chevalet.turns import clock, endings, rulings
from chevalet.turns.actions import Challenge, Ruling
from chevalet.turns.challenges import judge
from chevalet.turns.entries import entries
from chevalet.turns.events import Ended, Event, TimeUsed
from chevalet.turns.tally import Tally


def take_aside(table: Table, aside: Aside) -> None:
    event, since = aside.event, len(table.tally.history)
    try:
        tally = _spend(table.tally, event) if isinstance(event, TimeUsed) else _act(table, event)
    except ScrabbleError as problem:
        table.report(aside.line, "turn", faults.EVENT_REFUSED(detail=problem))
        table.accounts[event.seat].lose_track()
        return
    if event not in tally.history[since:]:
        table.report(aside.line, "turn", faults.EVENT_ALTERED())
    table.follow(tally)


def _spend(tally: Tally, event: TimeUsed) -> Tally:
    tally = clock.spend(tally, abs(event.elapsed))
    if tally.ending is None and clock.has_lost_on_time(tally):
        return endings.end(tally, Ended(tally.turn, "overtime"))
    return tally


def _act(table: Table, event: Event) -> Tally:
    action, tally = next(entries([event])).action, table.tally
    if isinstance(action, Challenge):
        for effect in judge(tally, action, None, table.sheet.open_words(), None):
            tally = tally.commit(effect)
        return tally
    table.racks.kept[event.seat] = b""
    if isinstance(action, Ruling):
        table.end_if_due()
        return rulings.rule(table.tally, action)
    sheet = referee.apply(table.sheet, action)
    table.board = sheet.board
    return sheet.tally
