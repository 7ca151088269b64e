"""The evening's save: its games, and what it takes to undo the last entries, even another day."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from chevalet._base.faults import SAVE_MISMATCH, SAVE_WRONG_SHAPE
from chevalet.duplicate import Tournament
from chevalet.duplicate.saves import EVENING_KEY
from chevalet.turns.faults import NOTHING_TO_UNDO

_MOST_UNDONE = 100

Path = list[str | int]


class Entry(NamedTuple):
    """A line that changed the games, the index of the game it was typed in, and how to undo it."""

    line: str
    game: int
    edits: list[list[Any]]


class History(NamedTuple):
    """The games as JSON data, and the entries that led to them.

    Attributes:
        players: The `--players` that the evening began with.
    """

    games: dict[str, Any]
    entries: tuple[Entry, ...] = ()
    players: Sequence[str] = ()

    @staticmethod
    def of(tournament: Tournament, players: Sequence[str] = ()) -> "History":
        return History(json.loads(tournament.to_json()), players=players)

    @staticmethod
    def read(data: bytes, tournament: Tournament) -> "History":
        """Return the history in a save, which is known to hold this tournament."""
        games = json.loads(data)
        if (own := games.pop(EVENING_KEY, None)) is None:
            return History.of(tournament)
        try:
            entries = tuple(Entry(str(x["line"]), int(x["game"]), x["edits"]) for x in own["undo"])
            return History(games, entries, list(map(str, own["players"])))
        except (KeyError, TypeError, ValueError, OverflowError):
            raise SAVE_WRONG_SHAPE(path="$", detail=SAVE_MISMATCH(field=EVENING_KEY)) from None

    def to_json(self) -> str:
        own = {"players": self.players, "undo": [entry._asdict() for entry in self.entries]}
        return json.dumps(self.games | {EVENING_KEY: own}, separators=(",", ":"))

    def after(self, line: str, game: int, tournament: Tournament) -> "History":
        games = json.loads(tournament.to_json())
        entry = Entry(line, game, list(_edits(games, self.games, [])))
        return History(games, (*self.entries, entry)[-_MOST_UNDONE:], self.players)

    def undone(self) -> tuple["History", Entry]:
        if not self.entries:
            raise NOTHING_TO_UNDO()
        games, entry = json.loads(json.dumps(self.games)), self.entries[-1]
        try:
            for path, *change in entry.edits:
                _edit(games, path, change)
        except (LookupError, TypeError, ValueError):
            raise SAVE_MISMATCH(field=EVENING_KEY) from None
        return History(games, self.entries[:-1], self.players), entry


def _edits(data: Any, wanted: Any, path: Path) -> Iterator[list[Any]]:
    """Yield what makes one JSON value another: a path alone, with a value, or with a splice."""
    if data == wanted:
        return
    if isinstance(data, dict) and isinstance(wanted, dict):
        yield from ([[*path, key]] for key in data if key not in wanted)
        for key in wanted:
            yield from _edits(data.get(key, ...), wanted[key], [*path, key])
    elif isinstance(data, list) and isinstance(wanted, list):
        shorter = min(len(data), len(wanted))
        tail = next((n for n in range(shorter) if data[~n] != wanted[~n]), shorter)
        for at in range(first := shorter - tail):
            yield from _edits(data[at], wanted[at], [*path, at])
        if len(data) != len(wanted):
            yield [path, first, len(data) - tail, wanted[first : len(wanted) - tail]]
    else:
        yield [path, wanted]


def _edit(data: Any, path: Path, change: list[Any]) -> None:
    for key in path[:-1]:
        data = data[key]
    match change:
        case []:
            del data[path[-1]]
        case [value]:
            data[path[-1]] = value
        case [first, end, items]:
            data[path[-1]][first:end] = items
