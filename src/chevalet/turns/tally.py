"""The public state of a game apart from its board, and the effect of each event on it.

This is the *commit* half of the engine: it checks nothing, so it also follows a faulty record.
"""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple, TypeVar

from chevalet.core.checks import NO_TIME
from chevalet.core.rules import Rules
from chevalet.turns.actions import AddTime, Overdraw
from chevalet.turns.events import (
    DEFEATS,
    BlankSwapped,
    Challenged,
    Counted,
    Ended,
    Event,
    Exchanged,
    Passed,
    Played,
    Ruled,
    TimeUsed,
    Withdrawn,
)

T = TypeVar("T")


class Phase(StrEnum):
    """Where a game stands."""

    PLAYING = "playing"
    """A player is to move."""
    LAST_PLAY = "last-play"
    """A player has gone out. Any opponent may challenge; the next seat's pass accepts."""
    COUNTING = "counting"
    """The game is over, and a scoresheet waits for racks that it cannot deduce."""
    FINISHED = "finished"
    """The outcome is known."""


class OpenPlay(NamedTuple):
    """A play that can still be challenged, with what it takes to withdraw it."""

    event: Played
    at: int
    drawn: int
    idle_before: int


class Tally(NamedTuple):
    """Scores, turn, tile counts, clocks and history. `clocks` is empty with no game clock."""

    rules: Rules
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    bag_size: int
    idle_turns: int
    clocks: tuple[timedelta, ...]
    history: tuple[Event, ...] = ()
    open_play: OpenPlay | None = None
    turn_time: timedelta = NO_TIME
    losing_turn: tuple[int, ...] = ()
    ending: Ended | None = None
    counted: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def phase(self) -> Phase:
        if self.ending is None:
            return Phase.LAST_PLAY if 0 in self.rack_sizes else Phase.PLAYING
        is_settled = self.ending.reason in DEFEATS or self.counted >= len(self.scores)
        return Phase.FINISHED if is_settled else Phase.COUNTING

    def seats_in_time(self) -> list[int] | range:
        """Return the seats that may still play. Overtime ends the game instead."""
        if not self.clocks or self.rules.clock.overtime:
            return self.seats
        return [seat for seat in self.seats if self.clocks[seat] > NO_TIME]

    def commit(self, event: Event) -> "Tally":
        """Return the tally after an event."""
        if isinstance(event, Played):
            return self._after_play(event)
        tally = self._replace(
            scores=replace_at(self.scores, event.seat, self.scores[event.seat] + event.points),
            history=(*self.history, event),
        )
        match event:
            case Passed():
                return tally._after_pass(event)
            case Exchanged():
                counts = self.rules.blockage.counts_exchanges
                return tally._next_turn(event.seat, self.idle_turns + 1 if counts else 0, None)
            case Challenged(invalid=()):
                lost = (event.seat,) if self.rules.challenge.loses_turn else ()
                return tally._replace(open_play=None, losing_turn=self.losing_turn + lost)
            case Withdrawn():
                return tally._after_withdrawal()
            case TimeUsed():
                return tally._after_time(event)
            case Ruled(ruling=AddTime(time=time)) if self.clocks:
                return tally._with_clock(event.seat, time)
            case Ruled(ruling=Overdraw()) if self.has_open_play(event.seat):
                return tally._replace(open_play=None)
            case BlankSwapped():
                return tally._replace(open_play=None)
            case Ended():
                return tally._replace(ending=event, open_play=None)
            case Counted():
                return tally._replace(counted=self.counted + 1)
        return tally

    def _after_play(self, event: Played) -> "Tally":
        seat, rules = event.seat, self.rules
        kept = max(0, self.rack_sizes[seat] - event.move.count)
        drawn = min(rules.rack_size - kept, self.bag_size)
        open_play = OpenPlay(event, len(self.history), drawn, self.idle_turns)
        # Built in one go: this is the step that every turn of every simulation takes.
        return Tally(
            rules=rules,
            scores=replace_at(self.scores, seat, self.scores[seat] + event.points),
            turn=(seat + 1) % len(self.scores),
            rack_sizes=replace_at(self.rack_sizes, seat, kept + drawn),
            bag_size=self.bag_size - drawn,
            idle_turns=0,
            clocks=self.clocks,
            history=(*self.history, event),
            open_play=None if rules.open_dictionary else open_play,
            losing_turn=self.losing_turn,
            ending=self.ending,
            counted=self.counted,
        )

    def _after_pass(self, event: Passed) -> "Tally":
        idle_turns = self.idle_turns + (event.reason not in ("clock", "acceptance"))
        # A forced pass accepts nothing for the others, until the play's author needs their draw.
        is_forced = event.reason in ("challenge", "clock")
        stays_open = is_forced and not self.has_open_play((event.seat + 1) % len(self.scores))
        tally = self._next_turn(event.seat, idle_turns, self.open_play if stays_open else None)
        if event.reason != "challenge" or event.seat not in self.losing_turn:
            return tally
        at = self.losing_turn.index(event.seat)
        return tally._replace(losing_turn=self.losing_turn[:at] + self.losing_turn[at + 1 :])

    def has_open_play(self, seat: int) -> bool:
        """Whether the play that can be challenged is this seat's."""
        return self.open_play is not None and self.open_play.event.seat == seat

    def _next_turn(self, seat: int, idle_turns: int, open_play: OpenPlay | None) -> "Tally":
        turn = (seat + 1) % len(self.scores)
        return self._replace(
            turn=turn, idle_turns=idle_turns, open_play=open_play, turn_time=NO_TIME
        )

    def _after_withdrawal(self) -> "Tally":
        if self.open_play is None:
            return self
        play, _, drawn, idle_before = self.open_play
        size = min(self.rack_sizes[play.seat] - drawn + play.move.count, self.rules.rack_size)
        counts = self.rules.blockage.counts_withdrawals
        return self._replace(
            rack_sizes=replace_at(self.rack_sizes, play.seat, size),
            bag_size=self.bag_size + drawn,
            idle_turns=self.idle_turns + (idle_before + 1 if counts else 0),
            open_play=None,
        )

    def _after_time(self, event: TimeUsed) -> "Tally":
        tally = self._replace(turn_time=self.turn_time + event.elapsed)
        if not self.clocks:
            return tally
        tally = tally._with_clock(event.seat, -event.elapsed)
        in_time = len(self.seats_in_time())
        if len(tally.seats_in_time()) == in_time:
            return tally
        # From now on a round is of the players still in time, so this one's passes drop out.
        return tally._replace(idle_turns=self.idle_turns - self.idle_turns // in_time)

    def _with_clock(self, seat: int, change: timedelta) -> "Tally":
        return self._replace(clocks=replace_at(self.clocks, seat, self.clocks[seat] + change))


def replace_at(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
