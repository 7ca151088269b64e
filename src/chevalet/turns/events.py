"""The public history of a game. No event holds a hidden tile."""

from datetime import timedelta
from typing import Literal

from attrs import field, frozen

from chevalet._base.checks import STORED_IF_SET
from chevalet.core import Play, Rack, Square
from chevalet.turns.actions import Ruling

EndReason = Literal[
    "out",
    "covered",
    "blockage",
    "blocked-board",
    "clocks",
    "overtime",
    "loss",
    "forfeit",
    "resignation",
    "quit",
    "stop",
]

#: The endings that one seat loses whatever the scores, and in which no racks are counted.
DEFEATS = ("overtime", "loss", "forfeit", "resignation", "quit")


@frozen
class Event:
    """Something that happened. A player's score is the sum of their events' points.

    Attributes:
        seat: The player concerned.
        points: What it added to their score.
    """

    seat: int
    points: int = field(default=0, kw_only=True)


@frozen
class Played(Event):
    """Tiles were put down.

    Attributes:
        move: The tiles.
        announced: The score that the player gave, if it was noted. `points` is the one that counts.
    """

    move: Play
    announced: int | None = field(default=None, kw_only=True)


@frozen
class Exchanged(Event):
    """`count` tiles were exchanged."""

    count: int


@frozen
class Passed(Event):
    """A turn went by.

    Attributes:
        reason: The player's `choice`; the `acceptance` of the last play; a wrong `challenge`;
            the `turn-limit`; or an empty `clock`.
    """

    reason: Literal["choice", "acceptance", "challenge", "turn-limit", "clock"] = "choice"


@frozen
class Challenged(Event):
    """`seat` challenged the last play.

    Attributes:
        words: The words judged.
        invalid: The verdict: those of them found invalid.
    """

    words: tuple[str, ...]
    invalid: tuple[str, ...]


@frozen
class Withdrawn(Event):
    """The play `move` was challenged off, with its score and its draw."""

    move: Play


@frozen
class Adjusted(Event):
    """A rule gave or took points.

    Attributes:
        reason: A wrong `challenge`, minutes of `overtime`, a `forfeit` or a `resignation`.
    """

    reason: Literal["challenge", "overtime", "forfeit", "resignation"]


@frozen
class BlankSwapped(Event):
    """The blank on `square` was taken in exchange for the real tile `letter`."""

    square: Square
    letter: str


@frozen
class Left(Event):
    """`seat` quit, and put their rack back into the bag. The others play on.

    Attributes:
        keeps_rack: Whether it was after the last play. The rack then stays for the final count,
            and goes back only if that play is withdrawn.
    """

    keeps_rack: bool = field(default=False, kw_only=True, metadata=STORED_IF_SET)


@frozen
class TimeUsed(Event):
    """The clock ran for `elapsed` before the next action."""

    elapsed: timedelta


@frozen
class Ruled(Event):
    """The arbiter gave `ruling`."""

    ruling: Ruling


@frozen
class Ended(Event):
    """Play stopped, for a `reason` of `Outcome`. The final adjustments follow.

    `seat` went out, quit, or lost by a ruling or on time; otherwise it was the next to move.
    """

    reason: EndReason


@frozen
class Counted(Event):
    """A player's share of the final count.

    Attributes:
        rack: The tiles that they were left with.
        deduced: Whether those were worked out from the rest, rather than given.
    """

    rack: Rack
    deduced: bool = field(default=False, kw_only=True)
