"""Giving each line of a record to a player, and finding which plays stay on the board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, cast

from chevalet.core import ScrabbleError
from chevalet.records import faults
from chevalet.records.gcg import TURNS, Entry, Pragma, Record
from chevalet.records.gcg.pragmas import EVENT_PRAGMA, NamedStart, read_event
from chevalet.records.report import Category, Finding, Severity
from chevalet.turns.events import BlankSwapped, Event, Left
from chevalet.turns.order import check_seat

_PRAGMAS = {f"player{seat + 1}": seat for seat in range(4)}


class Line(NamedTuple):
    """An entry, with its place in the game.

    Attributes:
        seat: Whose it is. Its figures may show that this is not the player that it names.
        author: The seat that it names, or `seat` if its nickname is unknown.
        gain: The points that its total shows, if it and the player's previous one are known.
        gap: The line at which a play first went missing or could not be read, if any has.
        is_turn: Whether it uses up a turn.
        withdraws: Whether it takes the last play off the board.
        missed: The seats that scored just before it, in a turn that has no line.
        is_swapped: Whether it belongs after the next turn.
        stands: For a play, whether it stays on the board instead of being challenged off.
    """

    entry: Entry
    seat: int
    author: int
    gain: int | None
    gap: int | None
    is_turn: bool = False
    withdraws: bool = False
    missed: tuple[int, ...] = ()
    is_swapped: bool = False
    stands: bool = True

    def points_among(self, allowed: Sequence[int]) -> int:
        """Return the allowed points that the total shows, else the written ones, else the first."""
        return next((x for x in (self.gain, self.entry.score) if x in allowed), allowed[0]) or 0


class EventLine(NamedTuple):
    """An event that GCG has no line for, given by a pragma at line `number`."""

    number: int
    event: Event
    version: int


class Outline:
    """The lines of a record, each given to a seat.

    Attributes:
        names: Each seat's player.
        first: The seat that moves first.
        start: The start that a pragma gives, if any, and `start_line` its line.
        last_line: The line of the last entry.
        lines: The entries and the events of pragmas, in order.
    """

    def __init__(self, record: Record) -> None:
        self._entries = record.entries
        seating = find_players(record.pragmas, self._entries)
        self.names, self._seats = seating.names, seating.seats
        self.first = self._turn = first_seat(self._entries, seating)
        self.start: NamedStart | None = None
        self.start_line = 1
        self.last_line = self._entries[-1].line if self._entries else 1
        self.lines: list[Line | EventLine] = []
        self.findings = [*record.findings, *seating.findings]
        self._totals: list[int | None] = [0] * len(self.names)
        self._slips = [0] * len(self.names)
        # The play that could be challenged: its seat, and its index in `lines`.
        self._open: int | None = None
        self._open_at = 0
        self._gap: int | None = None
        self._left: set[int] = set()
        self._at = -1
        for item in record.items:
            if isinstance(item, Entry):
                self._at += 1
                self._add_entry(item)
            elif item.name == EVENT_PRAGMA:
                self._add_event(item)

    def _add_event(self, pragma: Pragma) -> None:
        try:
            version, event = read_event(pragma.text)
            check_seat(event.turn if isinstance(event, NamedStart) else event.seat, len(self.names))
            if isinstance(event, NamedStart) and (self.lines or self.start):
                raise faults.LATE_START()
        except ScrabbleError as error:
            problem = faults.BAD_PRAGMA(name=pragma.name, detail=error)
            self.findings.append(Finding(pragma.line, "syntax", problem))
            return
        if isinstance(event, NamedStart):
            self.start, self.start_line = event, pragma.line
            self.first = self._turn = event.turn
        else:
            self.lines.append(EventLine(pragma.line, event, version))
        if isinstance(event, Left) and len(self._left) + 2 < len(self.names):
            self._left.add(event.seat)
            self._turn = self._next(self._turn - 1)
        elif not isinstance(event, BlankSwapped):
            # It may change a score, and only the rules can tell by how much.
            self._totals = [None] * len(self.names)

    def _add_entry(self, entry: Entry) -> None:
        # Two passes in a row may be alike with a turn missing between them.
        is_distinct = entry.total is not None and entry.kind != "pass"
        if is_distinct and self._at and entry == self._entries[self._at - 1]:
            category: Category = "ending" if entry.kind in ("count", "time") else "turn"
            self.findings.append(Finding(entry.line, category, faults.REPEATED_LINE()))
            return
        author = self._seats.get(entry.nickname)
        if entry.kind in TURNS:
            line = self._as_turn(entry, author)
        elif entry.kind == "withdrawal":
            line = self._as_withdrawal(entry, author)
        elif entry.kind == "unreadable":
            line = self._as_unreadable(entry, author)
        else:
            line = self._line(entry, self._by_figures(entry, author), author)
        if line.withdraws:
            play, self._open = cast(Line, self.lines[self._open_at]), None
            self.lines[self._open_at] = play._replace(stands=False)
        elif line.is_turn and entry.kind in ("play", "unreadable"):
            self._open, self._open_at = line.seat, len(self.lines)
        elif line.is_turn and (entry.kind != "pass" or line.seat == self._open):
            self._open = None
        if line.is_turn:
            self._turn = self._next(line.seat)
        # After a total that does not add up, the next may follow from either figure.
        self._slips[line.seat] = 0 if line.gain is None else line.gain - (entry.score or 0)
        self._totals[line.seat] = entry.total
        self.lines.append(line)

    def _next(self, seat: int) -> int:
        seat = (seat + 1) % len(self.names)
        return self._next(seat) if seat in self._left else seat

    def _line(self, entry: Entry, seat: int, author: int | None, is_turn: bool = False) -> Line:
        before = self._totals[seat]
        gain = None if before is None or entry.total is None else entry.total - before
        if gain is not None and gain + self._slips[seat] == entry.score:
            gain = entry.score
        return Line(entry, seat, seat if author is None else author, gain, self._gap, is_turn)

    def _follows(self, entry: Entry, seat: int) -> bool:
        """Whether an entry's total is that seat's last one plus the entry's score."""
        before = self._totals[seat]
        return before is not None and entry.total == before + (entry.score or 0)

    def _by_figures(self, entry: Entry, author: int | None) -> int:
        """Return whose a bonus, a penalty or a count is."""
        if author is not None and self._follows(entry, author):
            return author
        matches = [seat for seat in range(len(self.names)) if self._follows(entry, seat)]
        # One wrong figure can give the other player's total by chance, so the sign must agree too:
        # only the last to play gains points.
        is_gain = entry.kind != "time" and (entry.score or 0) > 0
        has_wrong_sign = self._open is not None and is_gain != (author == self._open)
        if author is not None and not (matches and has_wrong_sign):
            return author
        return matches[0] if matches else (self._turn - 1) % len(self.names)

    def _later(self, seat: int | None = None) -> Iterator[Entry]:
        """Yield a seat's later entries, or with None everyone's later turns."""
        for entry in self._entries[self._at + 1 :]:
            if entry.kind in TURNS if seat is None else self._seats.get(entry.nickname) == seat:
                yield entry

    def _next_movers(self, count: int) -> list[int | None]:
        return [self._seats.get(entry.nickname) for entry in islice(self._later(), count)]

    def _scored_nothing(self, seat: int) -> bool:
        """Whether a seat's next total follows from its last, so that no points went missing."""
        entry = next(self._later(seat), None)
        return entry is not None and self._follows(entry, seat)

    def _as_turn(self, entry: Entry, author: int | None) -> Line:
        due, seats = self._turn, len(self.names)
        if author is None or author == due:
            return self._line(entry, due, due, True)
        if self._follows(entry, due) != self._follows(entry, author):
            is_mistyped = self._follows(entry, due)
        else:
            is_mistyped = self._next_movers(1) == [self._next(due)]
        if is_mistyped:
            return self._line(entry, due, author, True)
        skipped = [(due + step) % seats for step in range((author - due) % seats)]
        missed = tuple(
            seat for seat in skipped if not (seat in self._left or self._scored_nothing(seat))
        )
        is_swapped = self._next_movers(2) == [due, due]
        if missed or is_swapped:
            self._gap = self._gap or entry.line
        line = self._line(entry, author, author, True)
        return line._replace(missed=missed, is_swapped=is_swapped)

    def _as_withdrawal(self, entry: Entry, author: int | None) -> Line:
        player = self._open
        if player is not None and (author in (None, player) or not self._scored_nothing(player)):
            seat = player if author is None or self._follows(entry, player) else author
            return self._line(entry, seat, author)._replace(withdraws=True)
        return self._line(entry, self._turn if author is None else author, None)

    def _as_unreadable(self, entry: Entry, author: int | None) -> Line:
        seat = self._turn if author is None else author
        if seat == self._open and (entry.score or 0) < 0:
            return self._line(entry, seat, None)._replace(withdraws=True)
        is_turn = seat == self._turn and self._next_movers(1) != [seat]
        if entry.score != 0 and (is_turn or (entry.score is None and author is not None)):
            self._gap = self._gap or entry.line
        return self._line(entry, seat, None, is_turn)


class Seating(NamedTuple):
    """The players of a record.

    Attributes:
        names: Each seat's full name, or else its nickname.
        seats: The seat of each nickname. One that fits no player has none.
        findings: What is wrong with how they are declared or named.
    """

    names: tuple[str, ...]
    seats: dict[str, int]
    findings: list[Finding]


def find_players(pragmas: Sequence[Pragma], entries: Sequence[Entry]) -> Seating:
    """Seat the players as declared, and any who are not in the order that they first play."""
    names, seats, findings = _declared(pragmas)
    lines = Counter([entry.nickname for entry in entries])
    size = max(2, max(names) + 1 if names else _first_round(entries))
    declared = dict(seats)
    for entry in entries:
        nickname = entry.nickname
        if nickname in seats or entry.kind == "unreadable":
            continue
        taken = {seat for known, seat in seats.items() if known in lines}
        free = [seat for seat in range(size) if seat not in taken]
        alike = [declared[x] for x in declared if declared[x] in free and _is_alike(x, nickname)]
        unnamed = [seat for seat in free if seat not in declared.values()]
        if free:
            seats[nickname] = seat = (alike or unnamed or free)[0]
            names.setdefault(seat, nickname)
        if alike or not unnamed:
            # A nickname used throughout in place of the declared one misleads nobody.
            is_alias = alike or (free and lines[nickname] > 1)
            problem = faults.UNKNOWN_PLAYER(nickname=nickname, choices=tuple(declared or seats))
            severity: Severity = "warning" if is_alias else "error"
            findings.append(Finding(entry.line, "syntax", problem, severity))
    return Seating(tuple(names.get(x, f"Player {x + 1}") for x in range(size)), seats, findings)


def first_seat(entries: Sequence[Entry], seating: Seating) -> int:
    """Return the seat that moves first.

    If the first two turns have one nickname and both totals start from 0, the first is mistyped.
    """
    turns = [entry for entry in entries[:6] if entry.kind in (*TURNS, "unreadable")]
    if not turns:
        return 0
    seat = seating.seats.get(turns[0].nickname)
    second = seating.seats.get(turns[1].nickname) if len(turns) > 1 else None
    if second is None:
        return seat or 0
    starts_from_zero = turns[1].kind in TURNS and turns[1].total == turns[1].score
    is_repeated = seat == second and starts_from_zero and turns[0] != turns[1]
    moves_third = turns[2].nickname == turns[0].nickname if len(turns) > 2 else not seat
    if seat is None or (is_repeated and (turns[0].score or seat) and not moves_third):
        return (second - 1) % len(seating.names)
    return seat


def _is_alike(declared: str, nickname: str) -> bool:
    shorter, longer = sorted((declared.casefold(), nickname.casefold()), key=len)
    return longer.startswith(shorter)


def _declared(pragmas: Sequence[Pragma]) -> tuple[dict[int, str], dict[str, int], list[Finding]]:
    names: dict[int, str] = {}
    seats: dict[str, int] = {}
    findings = []
    for pragma in pragmas:
        seat = _PRAGMAS.get(pragma.name or "")
        words = [] if seat is None else pragma.text.partition("\n")[0].split(maxsplit=1)
        if seat is None or not words:
            continue
        nickname = words[0]
        if seat in names or nickname in seats:
            problem = faults.PLAYER_DECLARED_TWICE(number=seat + 1, nickname=nickname)
            severity: Severity = "warning" if seats.get(nickname) == seat else "error"
            findings.append(Finding(pragma.line, "syntax", problem, severity))
        else:
            seats[nickname] = seat
        names.setdefault(seat, words[-1])
    return names, seats, findings


def _first_round(entries: Sequence[Entry]) -> int:
    """Count the players who take a turn before anyone takes a second."""
    nicknames = [entry.nickname for entry in entries if entry.kind in TURNS][: len(_PRAGMAS)]
    return max(n for n in range(len(nicknames) + 1) if len(set(nicknames[:n])) == n)
