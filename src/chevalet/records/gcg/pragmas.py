"""The two pragmas that hold what GCG has no place for. Each is a version, then a JSON object.

`#chevalet-rules` lists the settings that differ from the FISF's. `#chevalet-event` holds an event
of the history as saves do, or the start of a game that does not begin in the usual way.

Other programs refuse a new pragma, so each travels in a `#description` before the first event, and
in a `#note` after it: `#note [chevalet 2] event 1 {...}`. They are numbered in order, so a copy of
one is only a note.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from chevalet._base.checks import check_choice, check_number, check_type
from chevalet._base.faults import SAVE_NOT_JSON, SAVE_TOO_NEW
from chevalet._base.storage import json_fault
from chevalet.classic.saves import SavedStart
from chevalet.core import STANDARD_RULES, Rules, names
from chevalet.core.saves import codec_for
from chevalet.records.gcg import Entry, Pragma
from chevalet.turns import events
from chevalet.turns.actions import Resignation
from chevalet.turns.saves import FAMILIES

RULES_PRAGMA, EVENT_PRAGMA = "chevalet-rules", "chevalet-event"
VERSION = 1
#: From this version of an event, a resignation among three or four players leaves the scores.
_RESIGNATION_VERSION = 2

_START = "start"
_EVENT_TYPES = ("challenged", "blank-swapped", "time-used", "ruled", "left", "ended")

TAG = "[chevalet "

Item = Entry | Pragma

_USED = Pragma(None)
_PREFIX = "chevalet-"
_FREE_TEXT = ("note", "description")
_DATA = re.compile(r"\[chevalet ([0-9]{1,6})\] (rules|event|total) (.*)", re.DOTALL)
_LOOKALIKE = re.compile(r"\\*\[chevalet ")
_TOTAL = re.compile(r"1 (-[0-9]{1,9})")
# Other programs find a pragma or an event anywhere in a line, even inside a JSON string.
_ESCAPES = {">": r"\u003e", "#": r"\u0023"}
_ESCAPE = re.compile(r"\\u00(3e|23)|\\.")


@frozen
class NamedStart(SavedStart):
    """A stored start, with the players' exact names."""

    players: tuple[str, ...]


def has_line(event: events.Event) -> bool:
    """Whether GCG has a line for an event that the referee derives from another."""
    if isinstance(event, events.Adjusted):
        return event.reason == "overtime" or (event.reason == "challenge" and event.points > 0)
    return isinstance(event, events.Withdrawn)


def rules_pragma(rules: Rules) -> Pragma:
    """Return the settings that differ from the FISF's, less the equipment that GCG can name."""
    settings, usual = codec_for().write(rules), codec_for().write(STANDARD_RULES)
    changes = {name: value for name, value in settings.items() if value != usual[name]}
    if names.name_of(rules.tile_set):
        changes.pop("tile_set", None)
    if names.layout_name(rules.layout):
        changes.pop("layout", None)
    return _pragma(RULES_PRAGMA, changes)


def is_entered(event: events.Event) -> bool:
    """Whether an event is an action that GCG never has a line for."""
    is_quit = isinstance(event, events.Ended) and event.reason == "quit"
    return is_quit or isinstance(
        event, events.Ruled | events.TimeUsed | events.BlankSwapped | events.Left
    )


def event_pragma(event: events.Event, seats: int) -> Pragma:
    is_resignation = isinstance(event, events.Ruled) and isinstance(event.ruling, Resignation)
    version = _RESIGNATION_VERSION if is_resignation and seats > 2 else VERSION
    return _pragma(EVENT_PRAGMA, codec_for(families=FAMILIES).write(event, events.Event), version)


def start_pragma(start: SavedStart, players: tuple[str, ...]) -> Pragma:
    return _pragma(EVENT_PRAGMA, {"type": _START, "players": players, **codec_for().write(start)})


@lru_cache(maxsize=16)
def read_rules(text: str) -> tuple[Rules, frozenset[str]]:
    """Return the rules of a pragma, and the names of the settings that it gives."""
    _, settings = _parts(text, VERSION)
    return codec_for().read(settings, Rules), frozenset(settings)


def read_event(text: str) -> tuple[int, events.Event | NamedStart]:
    """Return a pragma's version, and what it holds."""
    version, fields = _parts(text, _RESIGNATION_VERSION)
    check_choice("type", fields.get("type"), (_START, *_EVENT_TYPES))
    if fields["type"] == "ended":
        check_choice("reason", fields.get("reason"), ("quit",))
    if fields["type"] != _START:
        return version, codec_for(families=FAMILIES).read(fields, events.Event)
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


def embed(items: Sequence[Item]) -> Iterator[Item]:
    """Yield the items in the form that other programs accept."""
    number, carrier = 0, "description"
    # The rules are read only from a `#description`, so they go before the first event.
    first_event = next((at for at, x in enumerate(items) if isinstance(x, Entry)), len(items))
    late = [x for x in items[first_event:] if getattr(x, "name", None) == "chevalet-rules"]
    for item in (*items[:first_event], *late, *(x for x in items[first_event:] if x not in late)):
        data = None
        if isinstance(item, Entry):
            carrier = "note"
            if _has_unwritable_total(item):
                item, data = evolve(item, total=0), f"total 1 {item.total}"
            yield item
        elif item.name in ("chevalet-rules", "chevalet-event"):
            first, newline, others = item.text.partition("\n")
            text = first.translate(str.maketrans(_ESCAPES)) + newline + others
            data = f"{item.name.removeprefix(_PREFIX)} {text}"
        elif item.name in _FREE_TEXT and _LOOKALIKE.match(item.text):
            yield evolve(item, text="\\" + item.text)
        else:
            yield item
        if data is not None:
            number += 1
            yield Pragma(carrier, f"{TAG}{number}] {data}")


def extract(items: Sequence[Item]) -> tuple[Item, ...]:
    """Undo `embed`."""
    found = list(items)
    for at, (name, text) in _data(items).items():
        before, total = items[at - 1], _TOTAL.fullmatch(text.partition("\n")[0])
        if name != "total":
            text = _ESCAPE.sub(lambda x: chr(int(x[1], 16)) if x[1] else x[0], text)
            found[at] = Pragma(_PREFIX + name, text, items[at].line)
        elif at and total and isinstance(before, Entry) and before.total == 0:
            found[at - 1], found[at] = evolve(before, total=int(total[1])), _USED
    return tuple(_unescaped(item) for item in found if item is not _USED)


def _has_unwritable_total(entry: Entry) -> bool:
    """macondo reads a negative total only in the final count."""
    return (entry.total or 0) < 0 and entry.kind not in ("count", "time", "unreadable")


def _data(items: Sequence[Item]) -> dict[int, tuple[str, str]]:
    """Return the name and the text of each piece of data, by the index of its item."""
    places: dict[int, list[tuple[int, str, str]]] = {}
    for at, item in enumerate(items):
        if isinstance(item, Pragma) and item.name in _FREE_TEXT:
            match = _DATA.match(item.text)
            if match and (match[2], item.name) != ("rules", "note"):
                places.setdefault(int(match[1]), []).append((at, match[2], match[3]))
    data: dict[int, tuple[str, str]] = {}
    last = -1
    for number in sorted(places) if 1 in places else ():
        for at, name, text in [place for place in places[number] if place[0] > last][:1]:
            data[at], last = (name, text), at
    return data


def _unescaped(item: Item) -> Item:
    if isinstance(item, Pragma) and item.name in _FREE_TEXT and _LOOKALIKE.match(item.text):
        return evolve(item, text=item.text.removeprefix("\\"))
    return item
