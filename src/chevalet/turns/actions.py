"""The actions other than moves: challenges, blank swaps, quitting, final racks and rulings."""

from collections.abc import Iterable
from datetime import timedelta

from attrs import field, frozen

from chevalet._base.checks import (
    check_duration,
    check_items,
    check_number,
    check_type,
    number,
    of_type,
)
from chevalet.core import MOST_POINTS, Action, Rack, Square
from chevalet.core.layout import as_square
from chevalet.core.rack import LARGEST_RACK

MOST_SEATS = 6
#: In Duplicate, where a `Penalty` is given too.
MOST_PLAYERS = 10_000

_SEAT = number(0, MOST_SEATS - 1)


def _as_words(words: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str):
        return tuple(words.split())
    return tuple(check_type("words", word, str) for word in check_items("words", words))


def _as_verdict(words: str | Iterable[str] | None) -> tuple[str, ...] | None:
    return None if words is None else _as_words(words)


def _as_seats(seats: Iterable[int]) -> tuple[int, ...]:
    given = check_items("agreed_by", seats)
    return tuple(check_number("agreed_by", seat, 0, MOST_SEATS - 1) for seat in given)


def as_scores(scores: Iterable[int] | None) -> tuple[int, ...] | None:
    if scores is None:
        return None
    given = check_items("scores", scores)
    return tuple(check_number("scores", score, -MOST_POINTS, MOST_POINTS) for score in given)


def _as_racks(racks: Iterable[Rack | str | None]) -> tuple[Rack | str | None, ...]:
    return check_items("racks", racks)


def _as_time(time: timedelta) -> timedelta:
    return check_duration("time", time)


@frozen
class PlayerAction(Action):
    """An action that a player may take out of turn, and so may name its author in."""

    # Set on what a client sent, whose word for who it is must not be taken.
    _is_from_client: bool = field(default=False, init=False, eq=False, repr=False)


@frozen(kw_only=True)
class Challenge(PlayerAction):
    """A challenge of the last play. One invalid word among those named withdraws it.

    Attributes:
        words: The words to judge; by default, all that the play formed.
        by: The challenger's seat; by default, the player to move.
        invalid: A person's verdict, in place of the lexicon's: the words found invalid, if any.
    """

    words: tuple[str, ...] = field(default=(), converter=_as_words)
    by: int | None = field(default=None, validator=number(0, MOST_SEATS - 1, optional=True))
    invalid: tuple[str, ...] | None = field(default=None, converter=_as_verdict)


@frozen
class SwapBlank(Action):
    """Takes a blank off the board for its real tile, where the rules allow. The turn goes on.

    Attributes:
        square: Where the blank is: a French name such as `H8`, or a row and a column.
    """

    square: Square = field(converter=as_square)


@frozen(kw_only=True)
class Quit(PlayerAction):
    """A player leaves the game, on their turn or not, and cannot win it.

    Of two players, the other wins and the scores stand. With more, the rack goes back into the bag
    and the others play on. After the last play, it counts as it stood if that play stands.

    Attributes:
        by: The player's seat; by default the `by` of `apply`, or else the player to move.
    """

    by: int | None = field(default=None, validator=number(0, MOST_SEATS - 1, optional=True))


@frozen(kw_only=True)
class LateQuit(Quit):
    """What a `Quit` after the last play is entered as. The rack stays out of the bag."""


@frozen
class FinalRacks(Action):
    """Tells a scoresheet what each player was left with, so that it can make the final count.

    Attributes:
        racks: One for each seat. With an empty bag, one may be None, to be deduced.
    """

    racks: tuple[Rack | str | None, ...] = field(converter=_as_racks)


@frozen
class Ruling(Action):
    """A decision that only the arbiter may take."""


@frozen
class BlockedBoard(Ruling):
    """Ends a game in which nobody can play or exchange. Each player deducts their own rack."""


@frozen(kw_only=True)
class Stop(Ruling):
    """Ends the game early because all the players agree to. The top score wins.

    It is a ruling, so apply it with no `by`.

    Attributes:
        count_racks: Whether each player deducts their own rack, as after a blockage. Before the
            first move of a game, nobody does.
    """

    count_racks: bool = field(default=True, validator=of_type(bool))


@frozen
class LostTiles(Ruling):
    """Tells a scoresheet that the box is short of some tiles, so the bag runs out sooner.

    It may be given at any time, even after the last play. The final racks are then never deduced.
    """

    count: int = field(default=1, validator=number(1, LARGEST_RACK))


@frozen
class SeatRuling(Ruling):
    """A ruling about one player."""

    seat: int = field(validator=number(0, MOST_PLAYERS - 1))


@frozen
class Penalty(SeatRuling):
    """Takes points off a player, for any reason.

    Attributes:
        seat: The player.
        points: The points lost. A negative number gives points.
        reason: The arbiter's words.
    """

    points: int = field(validator=number(-MOST_POINTS, MOST_POINTS))
    reason: str = field(default="", validator=of_type(str), kw_only=True)


@frozen
class UndeclaredBlank(SeatRuling):
    """Takes 10 points off a player who did not say which letter a blank stood for."""


@frozen
class Overdraw(SeatRuling):
    """Puts right a draw of too many tiles. That player's last play can no longer be challenged.

    Attributes:
        seat: The player who overdrew.
        count: How many tiles too many.
        seen: Whether any was seen, which costs 5 points a tile.
        returned: The tiles that the opponent chose to put back; by default, the extra ones.
            They are kept out of the public history.
    """

    count: int = field(validator=number(1, LARGEST_RACK))
    seen: bool = field(default=False, validator=of_type(bool), kw_only=True)
    returned: Rack | str | None = field(default=None, kw_only=True)


@frozen
class AddTime(SeatRuling):
    """Gives a player more time on the game clock."""

    time: timedelta = field(converter=_as_time)


@frozen
class Loss(SeatRuling):
    """Ends the game as a loss for a player, as when they put a tile back in the bag themselves.

    The scores stand and no racks are counted.
    """

    reason: str = field(default="", validator=of_type(str), kw_only=True)


@frozen
class Forfeit(SeatRuling):
    """Ends the game 100-0 against a player who was absent for half of their time."""


@frozen
class Resignation(SeatRuling):
    """Ends the game by agreement. No racks are counted.

    Of two players, the winner gets at least 450. The one who resigns gets 350 if the gap was at
    most 100, and otherwise keeps their score. With more players the scores stand.

    Attributes:
        seat: The player who resigns.
        agreed_by: The seats that agree: all the others who are still playing must.
        scores: The final scores, if the players agree on others.
    """

    agreed_by: tuple[int, ...] = field(default=(), converter=_as_seats, kw_only=True)
    scores: tuple[int, ...] | None = field(default=None, converter=as_scores, kw_only=True)
