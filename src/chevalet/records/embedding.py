"""Carrying the `#chevalet-` pragmas in GCG's free text, since other programs refuse a new pragma.

Each goes into a `#description` before the first event, and into a `#note` after it:
`#note [chevalet 2] event 1 {...}`. They are numbered in order, so a copy of one is only a note.
"""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from chevalet.records.record import Entry, Pragma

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
