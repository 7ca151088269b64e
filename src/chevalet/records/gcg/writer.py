"""Writing GCG: a game as a record, and a record as lines of text."""

import re
from collections.abc import Iterator, Sequence

from chevalet._base.squares import write_reference
from chevalet._base.text import printable, split_lines
from chevalet.classic.game import GameState, Scoresheet, View
from chevalet.classic.saves import SavedStart
from chevalet.classic.surface import BoardState
from chevalet.core import STANDARD_RULES, Board, Notation, Play, Rack, Rules, codes_of, names
from chevalet.core.alphabet import write_tiles
from chevalet.core.spelling import spell
from chevalet.core.tiles import CATALAN
from chevalet.lexicon.lexicon import graph_of
from chevalet.records.gcg import TURNS, Entry, Kind, Pragma, Record, pragmas
from chevalet.records.gcg.reader import CONTROL, ENCODING_PRAGMA, read_entry
from chevalet.turns import events
from chevalet.turns.clock import has_lost_on_time
from chevalet.turns.dealer import rack_history, revealed
from chevalet.turns.endings import finisher_of
from chevalet.turns.game import hands_of, state_of, tally_of
from chevalet.turns.state import new_tally
from chevalet.turns.tally import Phase

_LOOKS_LIKE_GCG = re.compile(r"\s*#|\s*>?[^\s:]+:.*\s[+-]+[0-9]+\b")
_TEMPLATES: dict[Kind, str] = {
    "play": "{reference} {tiles}",
    "pass": "-",
    "exchange": "-{tiles}",
    "withdrawal": "--",
    "challenge": "(challenge)",
    "time": "(time)",
    "count": "({tiles})",
}

_LONGEST_NAME = 200
_MARKERS = re.compile(r"(#(?=[a-z])|>(?=\S+:))")


Classic = GameState | View | Scoresheet


def write_gcg(record: Record) -> str:
    """Return a record's text, which declares that it is to be saved as UTF-8."""
    items = pragmas.embed(record.items)
    lines = [_entry_text(x) if isinstance(x, Entry) else _pragma_text(x) for x in items]
    return "\n".join([f"#{ENCODING_PRAGMA} UTF-8", *lines, ""])


def _entry_text(entry: Entry) -> str:
    head = f">{entry.nickname}: " if entry.nickname or entry.kind != "unreadable" else ">"
    if entry.kind == "unreadable":
        if entry.nickname and read_entry(entry.nickname, entry.comment, 0):
            head = f">{entry.nickname} "  # All that it lacked was the colon.
        return _one_line(head + entry.comment)
    event = _TEMPLATES[entry.kind].format(reference=entry.reference, tiles=entry.tiles)
    # Other programs tell a deduction by its minus sign, even that of a lone blank.
    is_deduction = entry.kind in ("withdrawal", "time") or (entry.kind == "count" and entry.rack)
    sign = "-" if entry.score == 0 and is_deduction else "+"
    score = None if entry.score is None else f"{sign}{entry.score}".replace("+-", "-")
    parts = [entry.rack, event, score, entry.total, entry.comment or None]
    return _one_line(head + " ".join(str(part) for part in parts if part is not None))


def _pragma_text(pragma: Pragma) -> str:
    first, *others = split_lines(pragma.text)
    head = first if pragma.name is None else f"#{pragma.name} {first}".rstrip()
    # A later line of a note must not be taken for a pragma or an event.
    others = [f"#note {line}" if _LOOKS_LIKE_GCG.match(line) else line for line in others]
    return "\n".join(map(_one_line, [head, *others]))


def _one_line(text: str) -> str:
    return CONTROL.sub(lambda code: printable(code[0]), " ".join(split_lines(text)))


def transcribe(game: Classic) -> Record:
    """Return the record of a game, with no more of the racks than the game itself knows."""
    state = state_of(game)
    writer = _EntryWriter(game)
    body = list(writer.items())
    header = player_pragmas(game.players)
    if lexicon := plain_text(state.lexicon_name):
        header.append(Pragma("lexicon", lexicon))
    header += equipment_pragmas(game.rules)
    if not _starts_plainly(state, body):
        body.insert(0, pragmas.start_pragma(SavedStart.of(state), state.players))
    has_events = any(isinstance(item, Pragma) for item in body)
    if game.rules != STANDARD_RULES or has_events or writer.invalid_words:
        header.append(pragmas.rules_pragma(game.rules))
    return Record((*header, *body, *_unfinished(game)))


def player_pragmas(players: Sequence[str]) -> list[Pragma]:
    pairs = zip(nicknames_of(players), map(plain_text, players), strict=True)
    return [Pragma(f"player{n}", f"{x} {name or x}") for n, (x, name) in enumerate(pairs, start=1)]


def equipment_pragmas(rules: Rules) -> Iterator[Pragma]:
    if rules.layout != STANDARD_RULES.layout and (layout := names.layout_name(rules.layout)):
        yield Pragma("board-layout", layout)
    if tiles := names.name_of(rules.tile_set):
        yield Pragma("tile-distribution", tiles)


def plain_text(text: str, longest: int = _LONGEST_NAME) -> str:
    """Return a short line in which no program can find a pragma or an event."""
    return _MARKERS.sub(r"\1 ", printable(" ".join(text[:longest].split())))


def write_play(board: Board, play: Play) -> tuple[str, str]:
    """Return a play's reference, and its word with a dot for each tile played through."""
    spelling = spell(board, play.squares, codes_of(play))
    assert spelling is not None
    placed = dict(zip(play.squares, codes_of(play), strict=True))
    word = [placed.get(square, 0) for square in spelling.squares()]
    reference = write_reference(spelling.start, spelling.across, Notation.GCG)
    return reference, write_tiles(word, play.alphabet, as_word=True)


def nicknames_of(players: Sequence[str]) -> list[str]:
    nicknames = [re.sub(r"\W+", "_", name[:_LONGEST_NAME]).strip("_") for name in players]
    if all(nicknames) and len(set(nicknames)) == len(nicknames):
        return nicknames
    return [f"{nickname or 'player'}_{seat + 1}" for seat, nickname in enumerate(nicknames)]


def _starts_plainly(state: BoardState, body: Sequence[Entry | Pragma]) -> bool:
    """Whether the `#player` lines and the first move tell all there is to the start."""
    if not all(name and name == plain_text(name) for name in state.players):
        return False
    surface, tally = state.start
    has_no_move = not any(isinstance(x, Entry) and x.kind in TURNS for x in body)
    if (tally.turn and has_no_move) or tally.turn in state.tally.left:
        return False
    return surface.board.is_empty() and tally == new_tally(surface, state.players, tally.turn)


def _unfinished(game: Classic) -> Iterator[Pragma]:
    if game.phase in (Phase.PLAYING, Phase.LAST_PLAY):
        racks = dict(enumerate(game.revealed)) | {
            x: hand.rack for x, hand in hands_of(game).items()
        }
        yield from (Pragma(f"rack{seat + 1}", str(x)) for seat, x in racks.items() if x)
    if game.phase is Phase.LAST_PLAY or has_lost_on_time(tally_of(game)):
        yield Pragma("incomplete")


class _EntryWriter:
    """Turns a history into entries and pragmas.

    Attributes:
        nicknames: What each seat's lines are headed with.
        invalid_words: The plays left on the board that the game's lexicon would not allow.
    """

    def __init__(self, game: Classic) -> None:
        self._history, self._lexicon = game.history, state_of(game).lexicon
        self._state = state_of(game).restarted()
        self._alphabet = game.rules.tile_set.alphabet
        self._is_catalan = self._alphabet == CATALAN.alphabet
        self._totals = list(self._state.tally.scores)
        self._announced = 0
        hands = hands_of(game).items()
        self._racks = {seat: list(rack_history(hand, seat, game.history)) for seat, hand in hands}
        self._returned = {x.at: x.returned for _, hand in hands for x in hand.draws}
        self._played_from = ""
        self.nicknames = nicknames_of(game.players)
        self.invalid_words: set[Play] = set()

    def items(self) -> Iterator[Entry | Pragma]:
        for at, event in enumerate(self._history):
            if pragmas.is_entered(event) or self._is_unusual(at):
                yield pragmas.event_pragma(event, len(self._totals))
            if isinstance(event, events.Counted):
                if event.seat == 0:
                    yield from self._final_count(at)
            elif (entry := self._entry(at, event)) is not None:
                yield entry
            else:
                self._totals[event.seat] += event.points
            self._state = self._state.commit([event])
            self._watch_words(event)

    def _watch_words(self, event: events.Event) -> None:
        if isinstance(event, events.Withdrawn):
            self.invalid_words.discard(event.move)
        elif isinstance(event, events.Played) and self._lexicon is not None:
            graph = graph_of(self._lexicon)
            if not all(word in graph for word in self._state.open_word_codes()):
                self.invalid_words.add(event.move)

    def _is_unusual(self, at: int) -> bool:
        """Whether this is a challenge that a `--` or `(challenge)` line would not imply."""
        event, open_play = self._history[at], self._state.tally.open_play
        if not isinstance(event, events.Challenged) or open_play is None:
            return False
        formed = tuple(dict.fromkeys(self._state.open_words()))
        is_next = event.seat == (open_play.event.seat + 1) % len(self._totals)
        has_bonus = not event.invalid and any(map(pragmas.has_line, self._history[at + 1 : at + 2]))
        if self._state.tally.rules.challenge.loses_game or self._state.tally.left:
            return True
        return not (is_next and event.words == formed and (has_bonus or event.invalid == formed))

    def _rack(self, at: int, seat: int, used: Rack | None = None) -> str:
        rack = self._racks[seat][at] if seat in self._racks else None
        if rack is None:
            rack = revealed(self._history[:at], seat, self._alphabet)
            rack += rack.lacks(used) if used else Rack(b"", self._alphabet)
        return str(rack)

    def _entry(self, at: int, event: events.Event) -> Entry | None:
        seat = event.seat
        match event:
            case events.Played():
                self._announced = event.points if event.announced is None else event.announced
                self._played_from = rack = self._rack(at, seat, event.move.tiles)
                reference, word = write_play(self._state.surface.board, event.move)
                return self._line(seat, "play", rack, self._announced, word, reference)
            case events.Withdrawn():
                return self._line(seat, "withdrawal", self._played_from, -self._announced)
            case events.Exchanged():
                tiles = self._returned.get(at)
                text = str(event.count) if tiles is None else str(tiles)
                return self._line(seat, "exchange", self._rack(at, seat), 0, text)
            case events.Passed(reason=reason) if reason != "acceptance":
                return self._line(seat, "pass", self._rack(at, seat), 0)
            case events.Adjusted() if pragmas.has_line(event):
                kind: Kind = "time" if event.reason == "overtime" else "challenge"
                return self._line(seat, kind, self._rack(at, seat), event.points)
        return None

    def _final_count(self, at: int) -> Iterator[Entry]:
        """Yield the line of the player who went out, then one for each rack that is deducted."""
        counts = [event for event in self._history[at:] if isinstance(event, events.Counted)]
        holders = [count for count in counts if count.rack]
        left = sum((count.rack for count in counts), Rack(b"", self._alphabet))
        for count in counts:
            if count.seat == finisher_of(self._state.tally):
                yield self._line(count.seat, "count", "", count.points, str(left))
        is_double = self._state.tally.rules.going_out == "double"
        is_implied = is_double and len(counts) == 2 > len(holders)
        for count in [] if is_implied else holders:
            tiles = str(count.rack)
            yield self._line(count.seat, "count", tiles, count.points, tiles)

    def _line(
        self, seat: int, kind: Kind, rack: str, score: int, tiles: str = "", reference: str = ""
    ) -> Entry:
        self._totals[seat] += score
        if self._is_catalan:
            # macondo takes these tiles only bare. No other Catalan tile is a Q, a Y or a dot.
            rack, tiles = (re.sub(r"[][]", "", text) for text in (rack, tiles))
        return Entry(self.nicknames[seat], kind, rack, reference, tiles, score, self._totals[seat])
