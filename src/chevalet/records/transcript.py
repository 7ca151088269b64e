"""A game or a scoresheet as a GCG record."""

import re
from collections.abc import Iterator, Sequence

from chevalet.classic.game import GameState, hands_of
from chevalet.classic.position import fresh_start
from chevalet.classic.scoresheet import Scoresheet
from chevalet.classic.sheet import Sheet
from chevalet.classic.state import sheet_of
from chevalet.core.moves import Play
from chevalet.core.rack import Rack
from chevalet.core.rules import STANDARD_RULES
from chevalet.core.spelling import spell
from chevalet.core.squares import Notation, write_reference
from chevalet.core.text import printable
from chevalet.records import extensions, names
from chevalet.records.checking.table import has_line
from chevalet.records.record import Entry, Kind, Pragma, Record
from chevalet.turns.events import (
    Adjusted,
    BlankSwapped,
    Challenged,
    Counted,
    Event,
    Exchanged,
    Passed,
    Played,
    Ruled,
    TimeUsed,
    Withdrawn,
)
from chevalet.turns.hand import racks_through, revealed
from chevalet.turns.tally import Phase

_LONGEST_NAME = 200


def transcribe(game: GameState | Scoresheet) -> Record:
    """Return the record of a game, with no more of the racks than the game itself knows."""
    sheet = sheet_of(game)
    scribe = _Scribe(game)
    body = list(scribe.items())
    header = [
        Pragma(f"player{seat + 1}", f"{scribe.nicknames[seat]} {_plain(name)}".strip())
        for seat, name in enumerate(game.players)
    ]
    if game.lexicon is not None:
        header.append(Pragma("lexicon", _plain(game.lexicon.name)))
    if tiles := names.name_of(game.rules.tile_set):
        header.append(Pragma("tile-distribution", tiles))
    if not _starts_plainly(sheet, body):
        body.insert(0, extensions.start_pragma(sheet.start, sheet.players))
    has_events = any(isinstance(item, Pragma) for item in body)
    if game.rules != STANDARD_RULES or has_events or scribe.invalid_words:
        header.append(extensions.rules_pragma(game.rules))
    return Record((*header, *body, *_unfinished(game)))


def _plain(text: str) -> str:
    return " ".join(printable(text[:_LONGEST_NAME]).split())


def _nicknames(players: Sequence[str]) -> list[str]:
    nicknames = [re.sub(r"\W+", "_", name[:_LONGEST_NAME]).strip("_") for name in players]
    if all(nicknames) and len(set(nicknames)) == len(nicknames):
        return nicknames
    return [f"{nickname or 'player'}_{seat + 1}" for seat, nickname in enumerate(nicknames)]


def _starts_plainly(sheet: Sheet, body: Sequence[Entry | Pragma]) -> bool:
    """Whether the `#player` lines and the first move tell all there is to the start."""
    if not all(name and name == _plain(name) for name in sheet.players):
        return False
    if sheet.start.turn and not any(isinstance(item, Entry) for item in body):
        return False
    return sheet.start == fresh_start(sheet.tally.rules, len(sheet.players), sheet.start.turn)


def _unfinished(game: GameState | Scoresheet) -> Iterator[Pragma]:
    if game.phase in (Phase.PLAYING, Phase.LAST_PLAY):
        racks = game.racks if isinstance(game, GameState) else game.revealed
        yield from (Pragma(f"rack{seat + 1}", str(x)) for seat, x in enumerate(racks) if x)
    if game.phase is Phase.LAST_PLAY:
        yield Pragma("incomplete")


class _Scribe:
    """Goes through a history once.

    Attributes:
        nicknames: What each seat's lines are headed with.
        invalid_words: The plays left on the board that the game's lexicon would not allow.
    """

    def __init__(self, game: GameState | Scoresheet) -> None:
        self._history, self._lexicon = game.history, game.lexicon
        self._sheet = sheet_of(game).restarted()
        self._alphabet = game.rules.tile_set.alphabet
        self._totals = list(self._sheet.tally.scores)
        self._announced = 0
        hands = list(enumerate(hands_of(game))) if isinstance(game, GameState) else []
        self._racks = [list(racks_through(hand, seat, game.history)) for seat, hand in hands]
        self._returned = {x.at: x.returned for _, hand in hands for x in hand.draws}
        self._played_from = ""
        self.nicknames = _nicknames(game.players)
        self.invalid_words: set[Play] = set()

    def items(self) -> Iterator[Entry | Pragma]:
        for at, event in enumerate(self._history):
            if isinstance(event, Ruled | TimeUsed | BlankSwapped) or self._is_unusual(at):
                yield extensions.event_pragma(event)
            if isinstance(event, Counted):
                if event.seat == 0:
                    yield from self._final_count(at)
            elif (entry := self._entry(at, event)) is not None:
                yield entry
            else:
                self._totals[event.seat] += event.points
            self._sheet = self._sheet.commit(event)
            self._watch_words(event)

    def _watch_words(self, event: Event) -> None:
        if isinstance(event, Withdrawn):
            self.invalid_words.discard(event.move)
        elif isinstance(event, Played) and self._lexicon is not None:
            graph = self._lexicon._graph
            if not all(word in graph for word in self._sheet.open_words()):
                self.invalid_words.add(event.move)

    def _is_unusual(self, at: int) -> bool:
        """Whether this is a challenge that a `--` or `(challenge)` line would not imply."""
        event, open_play = self._history[at], self._sheet.tally.open_play
        if not isinstance(event, Challenged) or open_play is None:
            return False
        formed = tuple(dict.fromkeys(map(self._alphabet._decode, self._sheet.open_words())))
        is_next = event.seat == (open_play.event.seat + 1) % len(self._totals)
        has_bonus = not event.invalid and any(map(has_line, self._history[at + 1 : at + 2]))
        return not (is_next and event.words == formed and (has_bonus or event.invalid == formed))

    def _rack(self, at: int, seat: int, used: Rack | None = None) -> str:
        rack = self._racks[seat][at] if self._racks else None
        if rack is None:
            rack = revealed(self._history[:at], seat, self._alphabet)
            rack += rack.lacks(used) if used else Rack(b"", self._alphabet)
        return str(rack)

    def _entry(self, at: int, event: Event) -> Entry | None:
        seat = event.seat
        match event:
            case Played():
                self._announced = event.points if event.announced is None else event.announced
                self._played_from = rack = self._rack(at, seat, event.move.tiles)
                reference, word = self._spell(event.move)
                return self._line(seat, "play", rack, self._announced, word, reference)
            case Withdrawn():
                return self._line(seat, "withdrawal", self._played_from, -self._announced)
            case Exchanged():
                tiles = self._returned.get(at)
                text = str(event.count) if tiles is None else str(tiles)
                return self._line(seat, "exchange", self._rack(at, seat), 0, text)
            case Passed(reason=reason) if reason != "acceptance":
                return self._line(seat, "pass", self._rack(at, seat), 0)
            case Adjusted() if has_line(event):
                kind: Kind = "time" if event.reason == "overtime" else "challenge"
                return self._line(seat, kind, self._rack(at, seat), event.points)
        return None

    def _spell(self, play: Play) -> tuple[str, str]:
        """Return the reference, and the word with a dot for each tile played through."""
        spelling = spell(self._sheet.board, play.squares, play._codes)
        assert spelling is not None
        placed = dict(zip(play.squares, play._codes, strict=True))
        word = [placed.get(square, 0) for square in spelling.squares()]
        reference = write_reference(spelling.start, spelling.across, Notation.GCG)
        return reference, self._alphabet._write_tiles(word, as_word=True)

    def _final_count(self, at: int) -> Iterator[Entry]:
        """The finisher comes first. A lone opponent who loses nothing by the rules has no line."""
        counts = [event for event in self._history[at:] if isinstance(event, Counted)]
        holders = [count for count in counts if count.rack]
        left = sum((count.rack for count in counts), Rack(b"", self._alphabet))
        for count in counts:
            if not count.rack:
                yield self._line(count.seat, "count", "", count.points, str(left))
        is_implied = (
            len(counts) == 2 > len(holders) and self._sheet.tally.rules.going_out == "double"
        )
        for count in [] if is_implied else holders:
            tiles = str(count.rack)
            yield self._line(count.seat, "count", tiles, count.points, tiles)

    def _line(
        self, seat: int, kind: Kind, rack: str, score: int, tiles: str = "", reference: str = ""
    ) -> Entry:
        self._totals[seat] += score
        return Entry(self.nicknames[seat], kind, rack, reference, tiles, score, self._totals[seat])
