"""The outline of a record, before any tile is read: whose each line is, and which plays stand."""

from collections.abc import Iterator
from typing import NamedTuple

from chevalet.core.errors import ScrabbleError
from chevalet.core.squares import Square
from chevalet.records import extensions, faults
from chevalet.records.checking.laying import Task
from chevalet.records.checking.players import seat_players
from chevalet.records.extensions import Opening
from chevalet.records.record import TURNS, Entry, Pragma, Record
from chevalet.records.report import Category, Finding
from chevalet.turns.events import BlankSwapped, Event
from chevalet.turns.order import check_seat


class Line(NamedTuple):
    """An entry in its place.

    Attributes:
        entry: What was written.
        seat: Whose it is, which its figures may show to be another than it says.
        author: The seat that it names, or `seat` if it names a stranger.
        is_turn: Whether it uses up a turn.
        withdraws: Whether it takes the last play off the board.
        missed: The seats whose turn before it left points, but no line.
        is_swapped: Whether it belongs after the next turn.
    """

    entry: Entry
    seat: int
    author: int
    is_turn: bool = False
    withdraws: bool = False
    missed: tuple[int, ...] = ()
    is_swapped: bool = False


class Aside(NamedTuple):
    """An event given by a pragma."""

    line: int
    event: Event


class Script:
    """A record's lines, attributed.

    Attributes:
        pragmas: The last pragma of each name.
        names: Each seat's player.
        opening: The start that a pragma gives, if any, and `opening_line` its line.
        first: The seat that moves first.
        lines: The entries and the events of pragmas, in order.
        tasks: The plays among them.
        findings: What is wrong with the record so far.
    """

    def __init__(self, record: Record) -> None:
        pragmas, self.entries = record.pragmas, record.entries
        self.pragmas = {pragma.name: pragma for pragma in pragmas}
        self.names, self._seats, findings = seat_players(pragmas, self.entries)
        self.findings = [*record.findings, *findings]
        self.opening: Opening | None = None
        self.opening_line = 1
        self.first = self._turn = self._first_seat()
        self.lines: list[Line | Aside] = []
        self.tasks: list[Task] = []
        self._totals: list[int | None] = [0] * len(self.names)
        self._open: int | None = None
        self._is_open_legible = False
        self._gap: int | None = None
        self._swaps: tuple[Square, ...] = ()
        self._at = -1
        for item in record.items:
            if isinstance(item, Entry):
                self._at += 1
                self._add_entry(item)
            elif item.name == extensions.EVENT:
                self._add_event(item)

    def _first_seat(self) -> int:
        """Two opening lines with one nickname, each counting from 0, show the first mistyped."""
        turns = [entry for entry in self.entries[:6] if entry.kind in (*TURNS, "unreadable")]
        if not turns:
            return 0
        seat = self._seats.get(turns[0].nickname)
        second = self._seats.get(turns[1].nickname) if len(turns) > 1 else None
        if second is None:
            return seat or 0
        is_afresh = turns[1].kind in TURNS and turns[1].total == turns[1].score
        is_repeated = seat == second and is_afresh and turns[0] != turns[1]
        is_third = turns[2].nickname == turns[0].nickname if len(turns) > 2 else not seat
        if seat is None or (is_repeated and (turns[0].score or seat) and not is_third):
            return (second - 1) % len(self.names)
        return seat

    def _add_event(self, pragma: Pragma) -> None:
        try:
            event = extensions.read_event(pragma.text)
            check_seat(event.turn if isinstance(event, Opening) else event.seat, len(self.names))
            if isinstance(event, Opening) and (self.lines or self.opening):
                raise faults.LATE_START()
        except ScrabbleError as error:
            problem = faults.BAD_PRAGMA(name=pragma.name, detail=error)
            self.findings.append(Finding(pragma.line, "syntax", problem))
            return
        if isinstance(event, Opening):
            self.opening, self.opening_line = event, pragma.line
            self.first = self._turn = event.turn
        else:
            self.lines.append(Aside(pragma.line, event))
        if isinstance(event, BlankSwapped):
            self._swaps += (event.square,)
        else:
            # It may change a score, by how much only the rules can tell.
            self._totals = [None] * len(self.names)

    def _add_entry(self, entry: Entry) -> None:
        # Two passes in a row may be alike with a turn missing between them.
        is_distinct = entry.total is not None and entry.kind != "pass"
        if is_distinct and self._at and entry == self.entries[self._at - 1]:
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
            seat = self._by_figures(entry, author)
            line = Line(entry, seat, seat if author is None else author)
        self.lines.append(line)
        if entry.kind == "play":
            before = self._totals[line.seat]
            gain = None if before is None or entry.total is None else entry.total - before
            self.tasks.append(Task(entry, True, gain, self._gap, self._swaps))
            self._open, self._swaps, self._is_open_legible = line.seat, (), True
        elif line.withdraws:
            if self._is_open_legible:
                self.tasks[-1] = self.tasks[-1]._replace(stands=False)
            self._open = None
        elif line.is_turn and entry.kind == "unreadable":
            self._open, self._is_open_legible = line.seat, False
        elif line.is_turn and (entry.kind != "pass" or line.seat == self._open):
            self._open = None
        if line.is_turn:
            self._turn = (line.seat + 1) % len(self.names)
        self._totals[line.seat] = entry.total

    def _follows(self, entry: Entry, seat: int) -> bool:
        before = self._totals[seat]
        return before is not None and entry.total == before + (entry.score or 0)

    def _by_figures(self, entry: Entry, author: int | None) -> int:
        if author is not None and self._follows(entry, author):
            return author
        matches = [seat for seat in range(len(self.names)) if self._follows(entry, seat)]
        # One wrong figure can fall on the other player's total by chance.
        if author is not None and not (matches and self._is_disowned(entry, author)):
            return author
        return matches[0] if matches else self._turn - 1 if self._turn else len(self.names) - 1

    def _is_disowned(self, entry: Entry, author: int) -> bool:
        """Whether the author is not who the line is about, by its kind."""
        is_credit = entry.kind != "time" and (entry.score or 0) > 0
        return self._open is not None and is_credit != (author == self._open)

    def _later(self, seat: int | None = None) -> Iterator[Entry]:
        """Yield a seat's later entries, or with None everyone's later turns."""
        for entry in self.entries[self._at + 1 :]:
            if entry.kind in TURNS if seat is None else self._seats.get(entry.nickname) == seat:
                yield entry

    def _next_mover(self) -> int | None:
        entry = next(self._later(), None)
        return None if entry is None else self._seats.get(entry.nickname)

    def _as_turn(self, entry: Entry, author: int | None) -> Line:
        due, seats = self._turn, len(self.names)
        if author is None or author == due:
            return Line(entry, due, due, True)
        if self._follows(entry, due) != self._follows(entry, author):
            is_mistyped = self._follows(entry, due)
        else:
            is_mistyped = self._next_mover() == (due + 1) % seats
        if is_mistyped:
            return Line(entry, due, author, True)
        skipped = [(due + step) % seats for step in range((author - due) % seats)]
        missed = tuple(seat for seat in skipped if not self._resumes(seat))
        is_swapped = self._is_swapped(due)
        if missed or is_swapped:
            self._gap = self._gap or entry.line
        return Line(entry, author, author, True, missed=missed, is_swapped=is_swapped)

    def _resumes(self, seat: int) -> bool:
        """Whether a seat's next total shows that it scored nothing meanwhile."""
        entry = next(self._later(seat), None)
        return entry is not None and self._follows(entry, seat)

    def _is_swapped(self, seat: int) -> bool:
        """Whether a seat that was skipped takes the next two turns."""
        turns = self._later()
        return all((x := next(turns, None)) and self._seats.get(x.nickname) == seat for _ in "ab")

    def _as_withdrawal(self, entry: Entry, author: int | None) -> Line:
        player = self._open
        if player is not None and (author in (None, player) or not self._resumes(player)):
            seat = player if author in (None, player) or self._follows(entry, player) else author
            return Line(entry, seat, seat if author is None else author, withdraws=True)
        seat = self._turn if author is None else author
        return Line(entry, seat, seat)

    def _as_unreadable(self, entry: Entry, author: int | None) -> Line:
        seat = self._turn if author is None else author
        if seat == self._open and (entry.score or 0) < 0:
            return Line(entry, seat, seat, withdraws=True)
        is_turn = seat == self._turn and self._next_mover() != seat
        if entry.score != 0 and (is_turn or (entry.score is None and author is not None)):
            self._gap = self._gap or entry.line
        return Line(entry, seat, seat, is_turn)
