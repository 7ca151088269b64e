"""What a player hands in, and the mark that the arbiter gives it."""

import re
from typing import Self

from attrs import field, frozen
from attrs.validators import optional

from chevalet._base.checks import check_type, number, of_type
from chevalet._base.squares import read_reference, write_reference
from chevalet.core import MOST_POINTS, Action, Notation, Play, ScrabbleError
from chevalet.duplicate.faults import BAD_SLIP
from chevalet.duplicate.rulings import MarkRuling, Verdict, Warn
from chevalet.turns.actions import MOST_PLAYERS

_LONGEST_SLIP = 200

_REFERENCE = r"[A-Za-z] ?[0-9]{1,2}|[0-9]{1,2} ?[A-Za-z]"
_WORD = r"(?P<word>[^\s\d]{2,})"
_SCORE = r"(?: \+?(?P<score>[0-9]{1,5}))?"
_FORMS = (
    re.compile(rf"(?P<reference>{_REFERENCE}) {_WORD}{_SCORE}"),
    re.compile(rf"{_WORD}(?: (?P<reference>{_REFERENCE}))?{_SCORE}"),
)


@frozen
class Slip(Action):
    """A player's solution to a move, right or wrong. A later slip replaces an earlier one.

    Attributes:
        word: The whole word. A blank is in lower case or in parentheses.
        reference: Where it goes, in French notation, if the player said so.
        score: What the player says that it makes, if they did.
        seat: The player.
    """

    word: str = field(validator=of_type(str))
    reference: str | None = field(default=None, validator=optional(of_type(str)))
    score: int | None = field(default=None, validator=number(0, MOST_POINTS, optional=True))
    seat: int = field(default=0, validator=number(0, MOST_PLAYERS - 1), kw_only=True)

    @classmethod
    def parse(cls, text: str, *, seat: int = 0, notation: Notation = Notation.FRENCH) -> Self:
        """Read `H4 JOUER 40` or `JOUER H4 40`. The reference and the score may be left out."""
        tidy = " ".join(check_type("slip", text, str).split())
        matches = (form.fullmatch(tidy) for form in _FORMS if len(tidy) <= _LONGEST_SLIP)
        match = next(filter(None, matches), None)
        if not match:
            raise BAD_SLIP(text=text)
        place = read_reference(match["reference"] or "", notation)
        reference = write_reference(*place, Notation.FRENCH) if place else None
        score = int(match["score"]) if match["score"] else None
        return cls(match["word"], reference, score, seat=seat)

    def __str__(self) -> str:
        parts = (self.reference, self.word, self.score)
        return " ".join(str(part) for part in parts if part is not None)


@frozen
class Mark:
    """What one player gets for one move.

    Attributes:
        slip: What was handed in, if anything.
        verdict: `correct`, `warning`, `penalty` or `zero`.
        reason: Why it is not correct, with a message in either language.
        play: The play that the slip was taken to mean, unless it got a zero.
        score: What that play makes, before any penalty or bonus.
        penalty: The points taken off, which never exceed `score`.
        is_solo: Whether `score` is higher than every other player's.
        bonus: The points added for the solo.
        rulings: What the arbiter decided about this player on this move.
        sanction: The points that those rulings take off the total, whatever the move makes.
    """

    slip: Slip | None
    verdict: Verdict
    reason: ScrabbleError | None = None
    play: Play | None = None
    score: int = 0
    penalty: int = 0
    is_solo: bool = False
    bonus: int = 0
    rulings: tuple[MarkRuling, ...] = ()
    sanction: int = 0

    @property
    def points(self) -> int:
        """What the move adds to the player's total."""
        return self.score - self.penalty + self.bonus - self.sanction

    @property
    def warnings(self) -> int:
        """The warnings that the move earned, for the slip and from the arbiter."""
        return (self.verdict == "warning") + sum([isinstance(x, Warn) for x in self.rulings])
