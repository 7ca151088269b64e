"""A player's running total, kept so that one slip is reported once.

After a slip, a scorekeeper may carry on from the wrong total or from the right one. Either is
accepted, until the next total shows which.
"""

from chevalet.core import ScrabbleError
from chevalet.records import faults
from chevalet.records.gcg import Entry


class RunningTotal:
    """One player's total.

    Attributes:
        recorded: The total as the record has it.
        computed: The total as it should be.
        has_every_score: Whether every score of theirs is in the record.
    """

    def __init__(self, score: int) -> None:
        self.recorded = self.computed = score
        self.has_every_score = True
        # The totals that the next line may carry on from, or None for any.
        self._bases: set[int] | None = {score}
        self._postponed = 0

    def lose_track(self) -> None:
        """Accept the next total whatever it is, since a line is missing or unreadable."""
        self._bases, self.has_every_score = None, False

    def allows(self, points: int, total: int | None) -> bool:
        """Whether a total may follow from these points, for all that is known."""
        return total is None or self._bases is None or total - points in self._bases

    def add_unwritten(self, points: int) -> None:
        """Add points that have no line, and so no total, of their own."""
        self.recorded += points
        self.computed += points
        self._bases = self._bases and {base + points for base in self._bases}

    def add_after_next_line(self, points: int) -> None:
        """Add unwritten points that come after a line still to be read, as a resignation's do."""
        self._postponed += points

    def add_postponed(self) -> None:
        self.add_unwritten(self._postponed)
        self._postponed = 0

    def take_back(self, score: int, points: int) -> None:
        """Take back a play written as `score`, if its withdrawal has no total that can be used."""
        self.add_unwritten(-score)
        self.computed += score - points
        self._bases = self._bases and self._bases | {self.computed}

    def add_on_trust(self, entry: Entry, points: int | None = None) -> None:
        """Add a line already reported, which the next total may or may not take into account."""
        bases, score = self._bases, entry.score or 0
        self.recorded = self.recorded + score if entry.total is None else entry.total
        self.computed += score if points is None else points
        self._bases = bases and {self.recorded, self.computed, *bases, *(x + score for x in bases)}

    def add(self, entry: Entry, score: int, due: int, points: int) -> ScrabbleError | None:
        """Add a line, and return a fault if its total follows from neither `score` nor `due`.

        `score` is its points as written, and `due` those that it should show. `points` is what it
        is worth: `due`, unless it withdraws a miscounted play.
        """
        total, base, bases = entry.total, self.recorded, self._bases or set()
        problem = None
        if not (self.allows(due, total) or self.allows(score, total)):
            arithmetic = f"{base} {'-' if due < 0 else '+'} {abs(due)}"
            problem = faults.WRONG_TOTAL(recorded=total, computed=base + due, arithmetic=arithmetic)
        self.computed += points
        self.recorded = base + score if total is None else total
        if total is not None and total - due in bases:
            self._bases = {total, self.computed}
        elif total is not None or bases:
            carried = {x + due for x in bases if total is None or total - score not in bases}
            self._bases = {self.recorded, self.computed, self.recorded - score + due, *carried}
        if self._postponed:
            self.add_postponed()
        return problem
