"""What only the arbiter may do in Duplicate."""

from typing import Literal

from attrs import field, frozen

from chevalet._base.checks import choice, number, of_type
from chevalet.core import MOST_POINTS, Move, ScoredPlay
from chevalet.duplicate.draws import Draw
from chevalet.turns.actions import Penalty, Ruling, SeatRuling

Verdict = Literal["correct", "warning", "penalty", "zero"]


@frozen
class Overrule(SeatRuling):
    """Gives a slip another verdict. It lapses if a different slip replaces that one.

    Attributes:
        seat: The player.
        verdict: `correct`, `warning`, `penalty` or `zero`.
        score: What the solution makes, before any penalty. By default it is counted on the board,
            with every word taken as valid. It must be given for a slip that does not fit, and may
            not be more than both that count and the top.
        reason: The arbiter's words.
    """

    verdict: Verdict = field(validator=choice)
    score: int | None = field(default=None, validator=number(0, MOST_POINTS, optional=True))
    reason: str = field(default="", validator=of_type(str), kw_only=True)


@frozen
class Warn(SeatRuling):
    """Gives a warning for conduct. It counts with those that slips earn.

    Attributes:
        seat: The player.
        reason: The arbiter's words.
    """

    reason: str = field(default="", validator=of_type(str), kw_only=True)


@frozen
class Revoke(SeatRuling):
    """Takes back every `Overrule`, `Warn` and `Penalty` given to a player on a move."""


@frozen
class RemoveSlip(SeatRuling):
    """Takes away a slip that was entered for the wrong player."""


@frozen
class Impose(Ruling):
    """Enters a draw that the rules would send back, or places a play that is not a top.

    The tiles must be there and the play must fit. Its words then count as valid on every slip.

    Attributes:
        action: The draw, or the play or its text.
    """

    action: Draw | Move | ScoredPlay | str


@frozen
class WordRuling(Ruling):
    """A verdict on a word, which comes before the lexicon's."""

    word: str = field(validator=of_type(str))


@frozen
class AcceptWord(WordRuling):
    """Makes a word valid for the whole game, on slips and in tops. Past moves are marked again."""


@frozen
class RefuseWord(WordRuling):
    """Makes a word invalid likewise. It stays valid from any move whose placed top formed it."""


#: The rulings that stay on a mark.
MarkRuling = Overrule | Warn | Penalty
