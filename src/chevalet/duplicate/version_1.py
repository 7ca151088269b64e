"""The marks of a version 1 save, which holds only the slips and the totals.

Its slips are marked as they were then. Where that is no longer the rule, the old mark is kept as a
verdict of the arbiter's, who can revoke it.
"""

import re

from attrs import frozen

from chevalet.core import BLANK, Alphabet, Spelling
from chevalet.duplicate import fitting
from chevalet.duplicate.marking import Arbiter, Solution, at_reference, misplaced, reversed_slip
from chevalet.duplicate.rulings import Overrule
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.state import DuplicateAction, DuplicateState

_REASON = "chevalet 0.2"


@frozen
class _OldArbiter(Arbiter):
    def _letters(self, text: str) -> bytes:
        """Take a lower-case ß or œ among capitals for two blanks."""
        word = super()._letters(text)
        if not fitting.marks_by_case(text):
            return word
        blanks = _spelled_out_in_lower_case(text, self.rack.alphabet)
        return bytes(code | BLANK * (at in blanks) for at, code in enumerate(word))

    def _elsewhere(
        self, slip: Slip, written: Spelling | None, solutions: list[Solution]
    ) -> Mark | None:
        """Take any reversed reference that fits, and then the claimed score in either direction."""
        if written and (turned := at_reference(solutions, written.start, not written.across)):
            return reversed_slip(slip, turned)
        return misplaced(slip, solutions)


def with_old_marks(state: DuplicateState, top: DuplicateAction) -> DuplicateState:
    """Place a top, with the marks that version 1 gave."""
    after = state.apply(top)
    position = state.position
    formula, accepted = position.stock.formula, after.position.accepted
    arbiter = _OldArbiter(formula, position.lexicon, position.board, position.rack, accepted)
    rulings = [
        Overrule(seat, old.verdict, old.score, reason=_REASON)
        for seat, mark in enumerate(after.history[-1].marks)
        if not any(isinstance(ruling, Overrule) for ruling in mark.rulings)
        and ((old := arbiter.judge(mark.slip)).verdict, old.score) != (mark.verdict, mark.score)
    ]
    return state.with_entries(rulings).apply(top) if rulings else after


def _spelled_out_in_lower_case(text: str, alphabet: Alphabet) -> set[int]:
    """Return where in a word are the tiles that such a character stands for."""
    plain, places = re.sub("[()]", "", text), set[int]()
    for at, char in enumerate(plain):
        if char.islower() and alphabet._is_several_tiles(alphabet._fold(char)):
            first, end = (len(alphabet._encode(plain[:x])) for x in (at, at + 1))
            places.update(range(first, end))
    return places
