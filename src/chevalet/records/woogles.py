"""Woogles' JSON: a game history, or a GCG file in a wrapper. Both are read as GCG."""

import json
import re
from collections.abc import Iterator
from typing import TypeVar

from chevalet.core import Notation, Square
from chevalet.core.squares import FURTHEST, write_reference
from chevalet.core.storage import json_fault
from chevalet.core.text import decode, split_lines
from chevalet.records import faults
from chevalet.records.gcg import MOST_ENTRIES, write_gcg
from chevalet.records.record import Entry, Kind, Pragma, Record

T = TypeVar("T", int, str, list[object], dict[str, object])

#: The types of event in the order of their numbers, each with its line and the key of its points.
_TYPES: dict[str, tuple[Kind | None, str]] = {
    "TILE_PLACEMENT_MOVE": ("play", "score"),
    "PHONY_TILES_RETURNED": ("withdrawal", "lost_score"),
    "PASS": ("pass", ""),
    "CHALLENGE_BONUS": ("challenge", "bonus"),
    "EXCHANGE": ("exchange", ""),
    "END_RACK_PTS": ("count", "end_rack_points"),
    "TIME_PENALTY": ("time", "lost_score"),
    "END_RACK_PENALTY": ("count", "lost_score"),
    "UNSUCCESSFUL_CHALLENGE_TURN_LOSS": ("pass", ""),
    "CHALLENGE": (None, ""),
}
_PRAGMAS = {
    "title": "title",
    "description": "description",
    "lexicon": "lexicon",
    "variant": "game-type",
    "board_layout": "board-layout",
    "letter_distribution": "tile-distribution",
}
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")
_MOST_PLAYERS = 4


class _Object:
    """A JSON object whose keys may be in snake_case or camelCase, with zero values left out."""

    def __init__(self, data: object, path: str) -> None:
        if not isinstance(data, dict):
            raise faults.BAD_HISTORY(path=path)
        self._values = {key.replace("_", "").lower(): value for key, value in data.items()}
        self.path = path

    def raw(self, key: str) -> object:
        return self._values.get(key.replace("_", ""))

    def get(self, key: str, kind: type[T]) -> T:
        value = self.raw(key)
        # Protobuf's JSON may write an integer as text, or with a decimal point.
        if (
            kind is int
            and isinstance(value, str | float)
            and (whole := _WHOLE_NUMBER.fullmatch(str(value)[:20]))
        ):
            value = int(whole[1])
        if value is not None and type(value) is not kind:
            raise faults.BAD_HISTORY(path=f"{self.path}.{key}")
        return value if isinstance(value, kind) else kind()

    def objects(self, key: str) -> list["_Object"]:
        items = enumerate(self.get(key, list))
        return [_Object(item, f"{self.path}.{key}[{at}]") for at, item in items]


def as_gcg(text: str) -> str:
    """Return the GCG of a game that Woogles served as JSON, and any other text as it is."""
    if not text.lstrip().startswith("{"):
        return text
    try:
        document = _Object(json.loads(text), "$")
    except (ValueError, RecursionError) as error:
        if '"events"' not in text.lower():
            return text
        raise faults.HISTORY_NOT_JSON(detail=json_fault(error)) from None
    if isinstance(gcg := document.raw("gcg"), str):
        return decode(gcg)
    history = _Object(document.raw("history"), "$.history") if document.raw("history") else document
    if history.raw("events") is None and not history.raw("players"):
        return text
    if len(history.get("events", list)) > MOST_ENTRIES:
        raise faults.TOO_MANY_EVENTS(most=MOST_ENTRIES)
    return write_gcg(Record(tuple(_items(history))))


def _items(history: _Object) -> Iterator[Entry | Pragma]:
    players = history.objects("players")[:_MOST_PLAYERS]
    nicknames = [_nickname(player) or f"player{n}" for n, player in enumerate(players, start=1)]
    for number, (nickname, player) in enumerate(zip(nicknames, players, strict=True), start=1):
        name = " ".join(player.get("real_name", str).split())
        yield Pragma(f"player{number}", f"{nickname} {name or nickname}")
    for key, name in _PRAGMAS.items():
        if value := " ".join(history.get(key, str).split()):
            yield Pragma(name, value)
    is_counted = False
    for event in history.objects("events"):
        if entry := _entry(event, nicknames or ["player1", "player2"]):
            is_counted |= entry.kind == "count"
            yield entry
        lines = map(str.strip, split_lines(event.get("note", str)))
        yield from (Pragma("note", line) for line in lines if line)
    for number, rack in enumerate(history.get("last_known_racks", list)[:_MOST_PLAYERS], start=1):
        if rack and isinstance(rack, str) and not is_counted:
            yield Pragma(f"rack{number}", "".join(rack.split()))


def _nickname(named: _Object) -> str:
    return "_".join(named.get("nickname", str).split())


def _entry(event: _Object, nicknames: list[str]) -> Entry | None:
    name = event.raw("type") or 0
    name = list(_TYPES)[name] if type(name) is int and name in range(len(_TYPES)) else name
    if not isinstance(name, str) or name.upper() not in _TYPES:
        raise faults.BAD_HISTORY(path=f"{event.path}.type")
    if (index := event.get("player_index", int)) not in range(len(nicknames)):
        raise faults.BAD_HISTORY(path=f"{event.path}.player_index")
    kind, key = _TYPES[name.upper()]
    if kind is None:
        return None
    rack, reference, tiles = event.get("rack", str), "", ""
    if kind == "play":
        reference, tiles = _reference(event), event.get("played_tiles", str)
    elif kind == "exchange":
        tiles = event.get("exchanged", str) or str(event.get("num_tiles_from_rack", int))
    elif kind == "count":
        rack, tiles = rack if key == "lost_score" else "", rack
    points = event.get(key, int) if key else 0
    score = -abs(points) if key == "lost_score" else points
    nickname, total = _nickname(event) or nicknames[index], event.get("cumulative", int)
    return Entry(nickname, kind, rack, reference, tiles, score, total)


def _reference(event: _Object) -> str:
    if position := event.get("position", str):
        return position
    row, col = event.get("row", int), event.get("column", int)
    if not (0 <= row < FURTHEST and 0 <= col < FURTHEST):
        raise faults.BAD_HISTORY(path=event.path)
    is_down = str(event.raw("direction")).upper() in ("1", "VERTICAL")
    return write_reference(Square(row, col), not is_down, Notation.GCG)
