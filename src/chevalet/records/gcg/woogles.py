"""Woogles' JSON: a history, a GameDocument, or a GCG file in a wrapper. Each is read as GCG."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import evolve

from chevalet._base.decoding import decode
from chevalet._base.squares import FURTHEST, write_reference
from chevalet._base.storage import json_fault
from chevalet._base.text import split_lines
from chevalet.classic.game import Scoresheet
from chevalet.classic.saves import SavedStart
from chevalet.core import BLANK, STANDARD_RULES, Notation, Rules, ScrabbleError, Square, names
from chevalet.core.alphabet import write_tiles
from chevalet.core.rules import BlockageRule, ClockRule
from chevalet.core.tiles import ENGLISH, SPANISH
from chevalet.records import faults
from chevalet.records.cgp import CHALLENGES, read_cgp, read_cgp_rules
from chevalet.records.gcg import Entry, Kind, Pragma, Record
from chevalet.records.gcg.pragmas import event_pragma, rules_pragma, start_pragma
from chevalet.records.gcg.reader import MOST_ENTRIES
from chevalet.records.gcg.writer import equipment_pragmas, write_gcg
from chevalet.turns.actions import Loss
from chevalet.turns.events import Ruled
from chevalet.turns.game import state_of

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
    "TIMED_OUT": (None, ""),
    "RESIGNED": (None, ""),
}
_CHALLENGE_RULES = {
    "VOID": "",
    "SINGLE": "single",
    "DOUBLE": "double",
    "FIVE_POINT": "5pt",
    "TEN_POINT": "10pt",
    "TRIPLE": "triple",
}
_CHALLENGE_EVENTS = {
    "PHONY_TILES_RETURNED",
    "CHALLENGE_BONUS",
    "UNSUCCESSFUL_CHALLENGE_TURN_LOSS",
    "CHALLENGE",
}
_PLAY_STATES = ("PLAYING", "WAITING_FOR_FINAL_PASS", "GAME_OVER", "UNSTARTED")
#: The reasons, by name and number, for which a game ends with no result.
_CALLED_OFF = ("ABORTED", 5, "CANCELLED", 7)
_DOCUMENT_KEYS = ("racks", "current_scores", "bag", "board", "timers")
_BLANK_ON_BOARD = 128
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
        if kind is int and type(value) in (str, float):
            value = int(x[1]) if (x := _WHOLE_NUMBER.fullmatch(str(value)[:20])) else value
        if value is not None and type(value) is not kind:
            raise faults.BAD_HISTORY(path=f"{self.path}.{key}")
        return value if isinstance(value, kind) else kind()

    def choice(self, key: str, names: Sequence[str]) -> str:
        """Return an enum, which may be its number, or its name after that of its type."""
        value = self.raw(key) or 0
        name = names[value] if type(value) is int and value in range(len(names)) else value
        if (name := re.sub("^[A-Z][a-z][A-Za-z]+_", "", str(name)).upper()) not in names:
            raise faults.BAD_HISTORY(path=f"{self.path}.{key}")
        return name

    def objects(self, key: str) -> list["_Object"]:
        items = enumerate(self.get(key, list))
        return [_Object(item, f"{self.path}.{key}[{at}]") for at, item in items]


def as_gcg(text: str) -> str:
    """Return the GCG of a game that Woogles served as JSON, and any other text as it is."""
    try:
        document = _Object(json.loads(text), "$")
    except (ValueError, RecursionError) as error:
        if '"events"' not in text.lower():
            return text
        raise faults.HISTORY_NOT_JSON(detail=json_fault(error)) from None
    if isinstance(gcg := document.raw("gcg"), str):
        return decode(gcg)
    key = next(filter(document.raw, ("history", "document")), "")
    history = _Object(document.raw(key), f"$.{key}") if key else document
    if history.raw("events") is None and not history.raw("players"):
        return text
    if len(history.get("events", list)) > MOST_ENTRIES:
        raise faults.TOO_MANY_EVENTS(most=MOST_ENTRIES)
    return write_gcg(Record(tuple(_Game(history, is_document=key == "document").items())))


class _Game:
    """A history or a GameDocument. They differ in their tiles, which a document holds as bytes."""

    def __init__(self, history: _Object, *, is_document: bool) -> None:
        self._history, self._events = history, history.objects("events")
        self._types = [event.choice("type", list(_TYPES)) for event in self._events]
        self._is_document = (
            is_document
            or any(history.raw(key) is not None for key in _DOCUMENT_KEYS)
            or any(event.get("rack", str).endswith("=") for event in self._events)
        )
        tiles, lexicon = history.get("letter_distribution", str), history.get("lexicon", str)
        self._tile_set = (
            names.tile_set_named(tiles) if tiles else names.tile_set_of_lexicon(lexicon)
        )
        players = history.objects("players")[:_MOST_PLAYERS]
        self._nicknames = [_nickname(x) or f"player{n}" for n, x in enumerate(players, start=1)]
        self._names = [" ".join(player.get("real_name", str).split()) for player in players]
        self._seats = self._nicknames or ["player1", "player2"]

    def items(self) -> Iterator[Entry | Pragma]:
        history = self._history
        for at, nickname in enumerate(self._nicknames):
            yield Pragma(f"player{at + 1}", f"{nickname} {self._names[at] or nickname}")
        for key, name in _PRAGMAS.items():
            if value := " ".join(history.get(key, str).split()):
                yield Pragma(name, value)
        yield from self._start()
        entries = list(map(self._entry, self._events, self._types))
        for event, entry in zip(self._events, entries, strict=True):
            yield from filter(None, [entry])
            lines = map(str.strip, split_lines(event.get("note", str)))
            yield from (Pragma("note", line) for line in lines if line)
        if any(entry and entry.kind == "count" for entry in entries):
            self._check_winner({x.nickname: x.total or 0 for x in entries if x})
        else:
            yield from self._early_ending()
            racks = history.get("racks" if self._is_document else "last_known_racks", list)
            for number, rack in enumerate(racks[:_MOST_PLAYERS], start=1):
                if rack and isinstance(rack, str):
                    yield Pragma(f"rack{number}", self._tiles("".join(rack.split()), history))

    def _rules(self) -> Rules | None:
        """Return Woogles' rules. An unstated challenge rule is the first, unless play belies it."""
        if self._history.raw("challenge_rule") is None and _CHALLENGE_EVENTS & {*self._types}:
            return None
        name = _CHALLENGE_RULES[self._history.choice("challenge_rule", list(_CHALLENGE_RULES))]
        has_transfer = {"END_RACK_PTS", "END_RACK_PENALTY"} <= {*self._types}
        return Rules(
            challenge=CHALLENGES.get(name, STANDARD_RULES.challenge),
            open_dictionary=not name,
            going_out="transfer" if has_transfer else "double",
            blockage=BlockageRule(turns=6, counts_exchanges=True),
            exchange_minimum=1 if self._tile_set == SPANISH else STANDARD_RULES.exchange_minimum,
        )

    def _start(self) -> Iterator[Pragma]:
        """Yield the rules, and the position from which the game began if it has one."""
        rules, line = self._rules(), self._history.get("starting_cgp", str)
        if not line:
            yield from [rules_pragma(rules)] if rules else []
            return
        try:
            own = evolve(read_cgp_rules(line, tile_set=self._tile_set), clock=ClockRule())
            if rules and self._history.raw("challenge_rule") is not None:
                own = evolve(own, challenge=rules.challenge, open_dictionary=rules.open_dictionary)
            own = evolve(own, going_out=rules.going_out if rules else "double")
            position = evolve(read_cgp(line, rules=own), clocks=())
            first = self._seat(self._events[0]) if self._events else 0
            players = [x or y for x, y in zip(self._names, self._nicknames, strict=True)] or 2
            sheet = Scoresheet.new(own, players=players, first=first, position=position)
        except ScrabbleError as problem:
            raise faults.BAD_STARTING_CGP(detail=problem) from None
        yield from equipment_pragmas(own)
        yield rules_pragma(own)
        yield start_pragma(SavedStart.of(state_of(sheet)), sheet.players)

    def _early_ending(self) -> Iterator[Pragma]:
        """Yield the loss of a game that is over with no count, as by resignation or on time."""
        history, winner = self._history, self._history.get("winner", int)
        is_over = history.choice("play_state", _PLAY_STATES) == "GAME_OVER"
        if is_over and len(self._seats) == 2 and history.raw("end_reason") not in _CALLED_OFF:
            yield from [event_pragma(Ruled(1 - winner, Loss(1 - winner)), 2)] * (winner in (0, 1))

    def _check_winner(self, totals: dict[str, int]) -> None:
        """Refuse a stated winner who trails after the final count, as no record can tell both."""
        stated = self._history.raw("winner")
        if type(stated) is int and stated in range(len(self._seats)):
            winner = self._seats[stated]
            if totals.get(winner, 0) < max(totals.values()):
                raise faults.WINNER_TRAILS(player=winner)

    def _seat(self, event: _Object) -> int:
        if _nickname(event) in self._seats:
            return self._seats.index(_nickname(event))
        if (index := event.get("player_index", int)) not in range(len(self._seats)):
            raise faults.BAD_HISTORY(path=f"{event.path}.player_index")
        return index

    def _entry(self, event: _Object, name: str) -> Entry | None:
        nickname, (kind, key) = self._seats[self._seat(event)], _TYPES[name]
        if kind is None:
            return None
        rack, reference, tiles = self._tiles(event.get("rack", str), event), "", ""
        if kind == "play":
            reference = _reference(event)
            tiles = self._tiles(event.get("played_tiles", str), event, is_play=True)
        elif kind == "exchange":
            tiles = self._tiles(event.get("exchanged", str), event)
            tiles = tiles or str(event.get("num_tiles_from_rack", int))
        elif kind == "count":
            rack, tiles = rack if key == "lost_score" else "", rack
        points = event.get(key, int) if key else 0
        score = -abs(points) if key == "lost_score" else points
        total = event.get("cumulative", int)
        return Entry(_nickname(event) or nickname, kind, rack, reference, tiles, score, total)

    def _tiles(self, text: str, owner: _Object, *, is_play: bool = False) -> str:
        if not (self._is_document and text):
            return text
        if self._tile_set is None and self._history.get("letter_distribution", str):
            raise faults.BAD_HISTORY(path=f"{self._history.path}.letter_distribution")
        alphabet = (self._tile_set or ENGLISH).alphabet
        try:
            # Protobuf takes either alphabet of base64, padded or not.
            data = b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), "-_", True)
        except ValueError:
            raise faults.BAD_HISTORY(path=owner.path) from None
        tiles = [divmod(byte, _BLANK_ON_BOARD) for byte in data or b"\xff"]
        if any(rank > len(alphabet.letters) for _, rank in tiles):
            raise faults.BAD_HISTORY(path=owner.path)
        if is_play:
            codes = (rank and rank + BLANK * blank for blank, rank in tiles)
            return write_tiles(codes, alphabet, as_word=True)
        return "".join("?" if x or not y else write_tiles([y], alphabet) for x, y in tiles)


def _nickname(named: _Object) -> str:
    return "_".join(named.get("nickname", str).split())


def _reference(event: _Object) -> str:
    if position := event.get("position", str):
        return position
    row, col = event.get("row", int), event.get("column", int)
    if not (0 <= row < FURTHEST and 0 <= col < FURTHEST):
        raise faults.BAD_HISTORY(path=event.path)
    is_down = str(event.raw("direction")).upper() in ("1", "VERTICAL")
    return write_reference(Square(row, col), not is_down, Notation.GCG)
