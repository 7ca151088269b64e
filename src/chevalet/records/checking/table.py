"""The game that a record is replayed on. It takes whatever was recorded, through the engine."""

from chevalet.classic.sheet import Sheet
from chevalet.core.errors import ScrabbleError
from chevalet.records.checking.conventions import Setting
from chevalet.records.checking.ledger import Account
from chevalet.records.checking.racks import Racks
from chevalet.records.checking.script import Line, Script
from chevalet.records.report import Category, Finding, Severity
from chevalet.turns import endings
from chevalet.turns.events import Adjusted, Event, Withdrawn
from chevalet.turns.tally import Tally


def has_line(event: Event) -> bool:
    """Whether GCG has a line for an event that the engine derives from another."""
    if isinstance(event, Adjusted):
        return event.reason == "overtime" or (event.reason == "challenge" and event.points > 0)
    return isinstance(event, Withdrawn)


class Table:
    """What the parts of the checker share.

    Attributes:
        board: The board so far.
        tally: The rest of the public state.
        accounts: Each seat's figures, as written and as computed.
        awaited: Events that the engine has derived, and whose lines should come next.
        is_counted: Whether the number of tiles on each rack and in the bag is still known.
    """

    def __init__(self, script: Script, setting: Setting) -> None:
        self._start = sheet = setting.sheet
        self.is_inferred = setting.is_inferred
        self.names, self.lexicon = sheet.players, sheet.lexicon
        self.board, self.tally, self.rules = sheet.board, sheet.tally, sheet.tally.rules
        self.findings = script.findings
        self.accounts = [Account(score) for score in sheet.tally.scores]
        self.racks = Racks(self.rules, len(self.names), self.findings)
        self.awaited: list[Event] = []
        self.is_counted = True

    @property
    def sheet(self) -> Sheet:
        return self._start._replace(board=self.board, tally=self.tally)

    def report(
        self, line: int, category: Category, problem: ScrabbleError, severity: Severity = "error"
    ) -> None:
        self.findings.append(Finding(line, category, problem, severity))

    def reject(self, line: Line, category: Category, problem: ScrabbleError) -> None:
        """Report a line that has no place in the game, and keep only its points, if they add up."""
        entry, account = line.entry, self.accounts[line.seat]
        self.report(entry.line, category, problem)
        score = entry.score or 0
        account.take_on_trust(entry, score if account.allows(score, entry.total) else 0)

    def check_rack(self, line: int, seat: int, text: str, used: bytes = b"") -> bytes:
        """Check a rack as written, and return all that is known to be on it."""
        if not self.is_counted:
            return self.racks.check(line, seat, text, used, None)
        rack = self.racks.check(line, seat, text, used, self.tally.rack_sizes[seat])
        self.racks.check_supply(line, rack, self.board)
        return rack

    def commit(self, event: Event) -> None:
        self.tally = self.tally.commit(event)

    def follow(self, tally: Tally) -> None:
        """Take a tally that the engine has moved on, and account for the events that it added."""
        for event in tally.history[len(self.tally.history) :]:
            if has_line(event):
                self.awaited.append(event)
            elif event.points:
                self.accounts[event.seat].credit(event.points)
        self.tally = tally

    def end_if_due(self) -> None:
        if ending := endings.due_ending(self.tally):
            self.follow(endings.end(self.tally, ending))

    def claim(self, seat: int, reason: str) -> Event | None:
        """Return the awaited event that a line stands for, if there is one."""
        for event in self.awaited:
            if (event.seat, getattr(event, "reason", "withdrawal")) == (seat, reason):
                self.awaited.remove(event)
                return event
        return None
