"""A player's running total, kept so that one slip is reported once.

After a slip, a scorekeeper may carry on from the wrong total or from the right one. Either is
accepted, until the next total shows which.
"""

from collections.abc import Callable

from chevalet.core.errors import ScrabbleError
from chevalet.records import faults
from chevalet.records.record import Entry
from chevalet.records.report import Finding

#: Builds the fault of a wrong score from the right one.
Complaint = Callable[[int], ScrabbleError]


class Account:
    """One player's figures.

    Attributes:
        recorded: The total as the record has it.
        computed: The total as it should be.
        is_whole: Whether every score of theirs is in the record.
    """

    def __init__(self, score: int = 0) -> None:
        self.recorded = self.computed = score
        self.is_whole = True
        self._bases: set[int] | None = {score}

    def lose_track(self) -> None:
        """Accept the next total whatever it is, since a line is missing or unreadable."""
        self._bases, self.is_whole = None, False

    def adds_up(self, points: int, total: int | None) -> bool:
        """Whether a total is known to follow from these points."""
        return total is not None and self._bases is not None and total - points in self._bases

    def allows(self, points: int, total: int | None) -> bool:
        """Whether a total may follow from these points, for all that is known."""
        return total is None or self._bases is None or total - points in self._bases

    def credit(self, points: int) -> None:
        """Add points that have no line, and so no total, of their own."""
        self.recorded += points
        self.computed += points
        self._bases = self._bases and {base + points for base in self._bases}

    def retract(self, score: int, points: int) -> None:
        """Take back a play whose withdrawal shows no total that can be used."""
        self.credit(score)
        self.computed += points - score
        self._bases = self._bases and self._bases | {self.computed}

    def take_on_trust(self, entry: Entry, points: int) -> None:
        """Post a line already reported, which the next total may or may not take into account."""
        bases, score = self._bases, entry.score or 0
        self.recorded = self.recorded + score if entry.total is None else entry.total
        self.computed += points
        self._bases = bases and {self.recorded, self.computed, *bases, *(x + score for x in bases)}

    def post(
        self,
        entry: Entry,
        accepted: tuple[int, ...],
        complaint: Complaint | None = None,
        points: int | None = None,
    ) -> list[Finding]:
        """Check a line's score against those accepted, then its total.

        Args:
            entry: The line.
            accepted: The scores that it may have, the usual one first.
            complaint: What to say of any other, if there is arithmetic to show.
            points: What it is worth, if that is not the accepted score that it comes closest to.
        """
        score = accepted[0] if entry.score is None else entry.score
        total, findings = entry.total, []
        if score in accepted and self.adds_up(score, total):
            right = score
        else:
            implied = [x for x in accepted if self.adds_up(x, total)]
            right = implied[0] if implied else score if score in accepted else accepted[0]
            if right != score and entry.score is not None:
                problem = (
                    complaint(right)
                    if complaint
                    else faults.WRONG_POINTS(recorded=score, computed=right)
                )
                findings.append(
                    Finding(entry.line, "score", problem, recorded=score, computed=right)
                )
            if not implied and total is not None and not self.allows(score, total):
                findings.append(self._wrong_total(entry.line, right, total))
        self._advance(score, right, total, right if points is None else points)
        return findings

    def _wrong_total(self, line: int, points: int, total: int) -> Finding:
        base = self.recorded
        arithmetic = f"{base} {'-' if points < 0 else '+'} {abs(points)}"
        problem = faults.WRONG_TOTAL(recorded=total, computed=base + points, arithmetic=arithmetic)
        return Finding(line, "score", problem, recorded=total, computed=base + points)

    def _advance(self, score: int, right: int, total: int | None, points: int) -> None:
        self.computed += points
        self.recorded = self.recorded + score if total is None else total
        bases = self._bases or set()
        if total is not None and total - right in bases:
            self._bases = {total, self.computed}
        elif total is not None or bases:
            carried = {
                base + right for base in bases if total is None or total - score not in bases
            }
            self._bases = {self.recorded, self.computed, self.recorded - score + right, *carried}
