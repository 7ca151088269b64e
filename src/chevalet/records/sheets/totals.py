"""Checking a sheet's totals, so that one miscount is one fault whether or not it was carried on."""

from typing import NamedTuple

from attrs import evolve

from chevalet._base.translation import Phrase
from chevalet.core import ScrabbleError
from chevalet.records.faults import WRONG_TOTAL

# Each miscount doubles the totals that could follow.
_MOST_ACCEPTED = 64
_WRONG_TOTAL_OF_ONE = evolve(
    WRONG_TOTAL, text=Phrase("The total should be {computed}, not {recorded}.")
)


class Totals(NamedTuple):
    """The totals that a sheet may show at this point.

    Attributes:
        terms: The last total written, then the true scores since.
        accepted: Their sum, and any other that an earlier fault explains.
        computed: The sum of all the true scores.
    """

    terms: tuple[int, ...] = ()
    accepted: frozenset[int] = frozenset([0])
    computed: int = 0

    def add(self, computed: int, recorded: int | None) -> "Totals":
        scores = {computed, computed if recorded is None else recorded}
        sums = sorted({total + score for total in self.accepted for score in scores})
        terms, overall = (*self.terms, computed), self.computed + computed
        return Totals(terms, frozenset([*sums[:_MOST_ACCEPTED], sum(terms), overall]), overall)

    def check(self, total: int | None) -> tuple["Totals", ScrabbleError | None]:
        """Return the totals once a total is written, and that total's fault if it has one."""
        if total is None:
            return self, None
        if total in self.accepted:
            return Totals((total,), frozenset([total, self.computed]), self.computed), None
        due = sum(self.terms)
        arithmetic = "+".join(map(str, self.terms))
        wrong = WRONG_TOTAL if len(self.terms) > 1 else _WRONG_TOTAL_OF_ONE
        fault = wrong(recorded=total, computed=due, arithmetic=f"{arithmetic} = {due}")
        return Totals((total,), self.accepted | {total}, self.computed), fault
