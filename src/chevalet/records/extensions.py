"""The two pragmas that hold what GCG has no place for. Each is a version, then a JSON object.

`#chevalet-rules` lists the settings that differ from the FISF's. `#chevalet-event` holds an event
of the history as saves do, or the start of a game that does not begin in the usual way.
"""

import json
from functools import lru_cache

from attrs import frozen

from chevalet.classic.saves import SavedStart
from chevalet.core import STANDARD_RULES, Rules, names
from chevalet.core.checks import check_choice, check_number, check_type
from chevalet.core.faults import SAVE_NOT_JSON, SAVE_TOO_NEW
from chevalet.core.storage import codec
from chevalet.records.record import Pragma
from chevalet.turns.events import Adjusted, Event, Withdrawn
from chevalet.turns.json_types import FAMILIES

RULES, EVENT = "chevalet-rules", "chevalet-event"
VERSION = 1

_START = "start"
_EVENT_TYPES = ("challenged", "blank-swapped", "time-used", "ruled")


@frozen
class NamedStart(SavedStart):
    """A stored start, with the players' exact names."""

    players: tuple[str, ...]


def has_line(event: Event) -> bool:
    """Whether GCG has a line for an event that the referee derives from another."""
    if isinstance(event, Adjusted):
        return event.reason == "overtime" or (event.reason == "challenge" and event.points > 0)
    return isinstance(event, Withdrawn)


def rules_pragma(rules: Rules) -> Pragma:
    """Return the settings that differ from the FISF's, less the equipment that GCG can name."""
    settings, usual = codec().write(rules), codec().write(STANDARD_RULES)
    changes = {name: value for name, value in settings.items() if value != usual[name]}
    if names.name_of(rules.tile_set):
        changes.pop("tile_set", None)
    if names.layout_name(rules.layout):
        changes.pop("layout", None)
    return _pragma(RULES, changes)


def event_pragma(event: Event) -> Pragma:
    return _pragma(EVENT, codec(families=FAMILIES).write(event, Event))


def start_pragma(start: SavedStart, players: tuple[str, ...]) -> Pragma:
    return _pragma(EVENT, {"type": _START, "players": players, **codec().write(start)})


@lru_cache(maxsize=16)
def read_rules(text: str) -> tuple[Rules, frozenset[str]]:
    """Return the rules of a pragma, and the names of the settings that it gives."""
    settings = _body(text)
    return codec().read(settings, Rules), frozenset(settings)


def read_event(text: str) -> Event | NamedStart:
    fields = _body(text)
    check_choice("type", fields.get("type"), (_START, *_EVENT_TYPES))
    if fields["type"] != _START:
        return codec(families=FAMILIES).read(fields, Event)
    del fields["type"]
    return codec().read(fields, NamedStart)


def _pragma(name: str, body: object) -> Pragma:
    return Pragma(name, f"{VERSION} {json.dumps(body, separators=(',', ':'))}")


def _body(text: str) -> dict[str, object]:
    try:
        version, body = map(json.loads, text.partition("\n")[0].split(maxsplit=1))
    except (ValueError, RecursionError) as error:
        raise SAVE_NOT_JSON(detail=str(error)) from None
    if type(version) is int and version > VERSION:
        raise SAVE_TOO_NEW(found=version, known=VERSION)
    check_number("version", version, 1, VERSION)
    return check_type("JSON", body, dict)
