"""The two pragmas that hold what GCG has no place for. Each is a version, then a JSON object.

`#chevalet-rules` lists the settings that differ from the FISF's. `#chevalet-event` holds an event
of the history as saves do, or the start of a game that does not begin in the usual way.
"""

import json
from functools import lru_cache

from attrs import frozen

from chevalet._base.checks import check_choice, check_number, check_type
from chevalet._base.faults import SAVE_NOT_JSON, SAVE_TOO_NEW
from chevalet._base.storage import json_fault
from chevalet.classic.saves import SavedStart
from chevalet.core import STANDARD_RULES, Rules, names
from chevalet.core.saves import codec_for
from chevalet.records.record import Pragma
from chevalet.turns.actions import Resignation
from chevalet.turns.events import (
    Adjusted,
    BlankSwapped,
    Ended,
    Event,
    Left,
    Ruled,
    TimeUsed,
    Withdrawn,
)
from chevalet.turns.json_types import FAMILIES

RULES, EVENT = "chevalet-rules", "chevalet-event"
VERSION = 1
#: From this version of an event, a resignation among three or four players leaves the scores.
_RESIGNATION_VERSION = 2

_START = "start"
_EVENT_TYPES = ("challenged", "blank-swapped", "time-used", "ruled", "left", "ended")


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
    settings, usual = codec_for().write(rules), codec_for().write(STANDARD_RULES)
    changes = {name: value for name, value in settings.items() if value != usual[name]}
    if names.name_of(rules.tile_set):
        changes.pop("tile_set", None)
    if names.layout_name(rules.layout):
        changes.pop("layout", None)
    return _pragma(RULES, changes)


def is_entered(event: Event) -> bool:
    """Whether an event is an action that GCG never has a line for."""
    is_quit = isinstance(event, Ended) and event.reason == "quit"
    return is_quit or isinstance(event, Ruled | TimeUsed | BlankSwapped | Left)


def event_pragma(event: Event, seats: int) -> Pragma:
    is_resignation = isinstance(event, Ruled) and isinstance(event.ruling, Resignation)
    version = _RESIGNATION_VERSION if is_resignation and seats > 2 else VERSION
    return _pragma(EVENT, codec_for(families=FAMILIES).write(event, Event), version)


def start_pragma(start: SavedStart, players: tuple[str, ...]) -> Pragma:
    return _pragma(EVENT, {"type": _START, "players": players, **codec_for().write(start)})


@lru_cache(maxsize=16)
def read_rules(text: str) -> tuple[Rules, frozenset[str]]:
    """Return the rules of a pragma, and the names of the settings that it gives."""
    _, settings = _parts(text, VERSION)
    return codec_for().read(settings, Rules), frozenset(settings)


def read_event(text: str) -> tuple[int, Event | NamedStart]:
    """Return a pragma's version, and what it holds."""
    version, fields = _parts(text, _RESIGNATION_VERSION)
    check_choice("type", fields.get("type"), (_START, *_EVENT_TYPES))
    if fields["type"] == "ended":
        check_choice("reason", fields.get("reason"), ("quit",))
    if fields["type"] != _START:
        return version, codec_for(families=FAMILIES).read(fields, Event)
    del fields["type"]
    return version, codec_for().read(fields, NamedStart)


def _pragma(name: str, body: object, version: int = VERSION) -> Pragma:
    return Pragma(name, f"{version} {json.dumps(body, separators=(',', ':'))}")


def _parts(text: str, newest: int) -> tuple[int, dict[str, object]]:
    try:
        version, body = map(json.loads, text.partition("\n")[0].split(maxsplit=1))
    except (ValueError, RecursionError) as error:
        raise SAVE_NOT_JSON(detail=json_fault(error)) from None
    if type(version) is int and version > newest:
        raise SAVE_TOO_NEW(found=version, known=newest)
    return check_number("version", version, 1, newest), check_type("JSON", body, dict)
