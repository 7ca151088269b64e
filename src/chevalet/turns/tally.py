"""The scores, the turn, the tile counts and the clocks, and what each event does to them.

Nothing is checked here, so a faulty record can be followed too.
"""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple, TypeVar

from chevalet._base.checks import NO_TIME
from chevalet.core import Rules
from chevalet.core.rules import BlockageRule
from chevalet.turns import events
from chevalet.turns.actions import AddTime, LostTiles, Overdraw, Stop
from chevalet.turns.events import Event, Exchanged, Passed, Played, Withdrawn

T = TypeVar("T")


def idle_turns_after(event: Event, idle_turns: int, before_play: int, rule: BlockageRule) -> int:
    """Return the length of the run after an event. `before_play` is the one that a play broke."""
    match event:
        case Played():
            return 0
        case Passed() if event.reason not in ("clock", "acceptance"):
            return idle_turns + 1
        case Exchanged():
            return idle_turns + 1 if rule.counts_exchanges else 0
        case Withdrawn() if rule.counts_withdrawals:
            return before_play + 1 + idle_turns
    return idle_turns


def idle_turns_without_one_seat(idle_turns: int, seats: int, wait: int = 0) -> int:
    """Return the length of the run less the turns of a player who is `wait` turns from moving."""
    return idle_turns - (idle_turns + wait) // seats


def is_blocked(
    idle_turns: int, seats: int, bag_size: int, rules: Rules, *, one_round_if_empty: bool
) -> bool:
    """Whether the run ends the game. In the card game, one round does once the bag is empty."""
    if one_round_if_empty and not bag_size and idle_turns >= seats:
        return True
    if rules.blockage.needs_short_bag and bag_size >= rules.exchange_minimum:
        return False
    return idle_turns >= rules.blockage.limit(seats)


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


class LastPlay(NamedTuple):
    """The last play, with what it takes to withdraw it.

    Attributes:
        at: Its index in the history.
        drawn: The number of tiles drawn after it.
        idle_before: The run of idle turns that it broke.
    """

    event: events.Played
    at: int
    drawn: int
    idle_before: int


class Tally(NamedTuple):
    """The public state of a game, apart from its board.

    Attributes:
        clocks: Each seat's time, or nothing if the rules have no game clock.
        is_play_open: Whether `last_play` can still be challenged.
        turn_time: The time used so far in this turn.
        losing_turn: The seats that owe a turn for a wrong challenge.
        counted: How many seats have had their final count.
        can_go_out: Whether emptying one's rack ends the game.
        left: The seats that have quit while others played on.
        kept_racks: Those of them that quit after the last play, whose racks still count.
        lost_tiles: How many tiles are missing from the box.
        players: The name of each seat.
    """

    rules: Rules
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    bag_size: int
    idle_turns: int
    clocks: tuple[timedelta, ...]
    history: tuple[events.Event, ...] = ()
    last_play: LastPlay | None = None
    is_play_open: bool = False
    turn_time: timedelta = NO_TIME
    losing_turn: tuple[int, ...] = ()
    ending: events.Ended | None = None
    counted: int = 0
    can_go_out: bool = True
    left: tuple[int, ...] = ()
    kept_racks: tuple[int, ...] = ()
    lost_tiles: int = 0
    players: tuple[str, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def seats_in_play(self) -> list[int] | range:
        """The seats that have not quit."""
        seats = range(len(self.scores))
        return [seat for seat in seats if seat not in self.left] if self.left else seats

    @property
    def open_play(self) -> LastPlay | None:
        """The play that can be challenged, if any."""
        return self.last_play if self.is_play_open else None

    @property
    def is_out(self) -> bool:
        """Whether a player has gone out."""
        empty = self.rack_sizes.count(0)
        return empty > 0 and self.can_go_out and empty > len(self.left) - len(self.kept_racks)

    @property
    def is_endgame(self) -> bool:
        """Whether two players are left with an empty bag, so that each knows the other's rack."""
        return not (self.bag_size or self.kept_racks) and len(self.seats_in_play) == 2

    @property
    def phase(self) -> Phase:
        if self.ending is None:
            return Phase.LAST_PLAY if self.is_out else Phase.PLAYING
        is_settled = self.ending.reason in events.DEFEATS or self.counted >= len(self.scores)
        return Phase.FINISHED if is_settled else Phase.COUNTING

    def named(self, seat: int) -> dict[str, object]:
        """Return a seat and its player's name, as the fields of an error."""
        return {"seat": seat, "player": self.players[seat]}

    def next_seat(self, seat: int) -> int:
        seat = (seat + 1) % len(self.scores)
        return self.next_seat(seat) if seat in self.left else seat

    def turn_order(self) -> list[int]:
        """Return the seats in play, starting with the player to move."""
        return sorted(self.seats_in_play, key=lambda seat: seat < self.turn)

    def seats_in_time(self) -> list[int] | range:
        """Return the seats that may still play. With overtime, running out ends the game."""
        if not self.clocks or self.rules.clock.overtime:
            return self.seats_in_play
        return [seat for seat in self.seats_in_play if self.clocks[seat] > NO_TIME]

    def has_open_play(self, seat: int) -> bool:
        """Whether the play that can be challenged is this seat's."""
        return self.open_play is not None and self.open_play.event.seat == seat

    def commit(self, event: events.Event) -> "Tally":
        """Return the tally after an event."""
        seat, last = event.seat, self.last_play
        scores = replace_at(self.scores, seat, self.scores[seat] + event.points)
        if isinstance(event, events.Played):
            return self._after_play(event, scores)
        before_play, rule = last.idle_before if last else 0, self.rules.blockage
        idle_turns = idle_turns_after(event, self.idle_turns, before_play, rule)
        tally = self._replace(scores=scores, idle_turns=idle_turns, history=(*self.history, event))
        match event:
            case events.Passed():
                return tally._after_pass(event)
            case events.Exchanged():
                return tally._next_turn(seat, stays_open=False)._with_increment(seat)
            case events.Challenged(invalid=()):
                lost = (seat,) if self.rules.challenge.loses_turn else ()
                return tally._replace(is_play_open=False, losing_turn=self.losing_turn + lost)
            case events.Withdrawn() if last:
                return tally._with_racks_back(self.kept_racks)._without(last)
            case events.TimeUsed():
                return tally._after_time(event)
            case events.Ruled(ruling=AddTime(time=time)) if self.clocks:
                return tally._with_clock(seat, time)
            case events.Ruled(ruling=Overdraw()) if self.has_open_play(seat):
                return tally._replace(is_play_open=False)
            case events.Ruled(ruling=Stop(count_racks=False)):
                return tally._replace(counted=len(self.scores))
            case events.Ruled(ruling=LostTiles(count=count)):
                bag_size = self.bag_size - count
                return tally._replace(bag_size=bag_size, lost_tiles=self.lost_tiles + count)
            case events.Left():
                tally = tally._after_quitting(seat)
                if event.keeps_rack:
                    return tally._replace(kept_racks=(*self.kept_racks, seat))
                return tally._with_racks_back((seat,))
            case events.BlankSwapped():
                return tally._replace(is_play_open=False)
            case events.Ended():
                return tally._replace(ending=event, is_play_open=False)
            case events.Counted():
                return tally._replace(counted=self.counted + 1)
        return tally

    def _after_play(self, event: events.Played, scores: tuple[int, ...]) -> "Tally":
        seat, rules = event.seat, self.rules
        kept = max(0, self.rack_sizes[seat] - event.move.count)
        drawn = min(rules.rack_size - kept, self.bag_size)
        rack_sizes = replace_at(self.rack_sizes, seat, kept + drawn)
        turn, bag_size, history = self.next_seat(seat), self.bag_size - drawn, self.history
        last_play = LastPlay(event, len(history), drawn, self.idle_turns)
        # By position, since nearly every turn takes this step and `_replace` is slow.
        counts = (rules, scores, turn, rack_sizes, bag_size, 0, self.clocks)
        play = ((*history, event), last_play, not rules.open_dictionary, NO_TIME)
        tally = tuple.__new__(Tally, counts + play + self[len(counts) + len(play) :])
        return tally._with_increment(seat) if self.clocks else tally

    def _after_pass(self, event: events.Passed) -> "Tally":
        # After a forced pass the others may still challenge, until the play's author is to move.
        is_forced = event.reason in ("challenge", "clock")
        stays_open = is_forced and not self.has_open_play(self.next_seat(event.seat))
        tally = self._next_turn(event.seat, stays_open=stays_open)
        if event.reason in ("choice", "turn-limit"):
            return tally._with_increment(event.seat)
        if event.reason != "challenge" or event.seat not in self.losing_turn:
            return tally
        at = self.losing_turn.index(event.seat)
        return tally._replace(losing_turn=self.losing_turn[:at] + self.losing_turn[at + 1 :])

    def _next_turn(self, seat: int, *, stays_open: bool) -> "Tally":
        is_open = stays_open and self.is_play_open
        return self._replace(turn=self.next_seat(seat), is_play_open=is_open, turn_time=NO_TIME)

    def _without(self, last: LastPlay) -> "Tally":
        seat, count = last.event.seat, last.event.move.count
        tally = self._replace(last_play=None, is_play_open=False)
        if seat in self.left:
            # The tiles follow the rack into the bag, and the turn is no part of a round.
            idle_turns = self.idle_turns - self.rules.blockage.counts_withdrawals
            return tally._replace(bag_size=self.bag_size + count, idle_turns=idle_turns)
        size = min(self.rack_sizes[seat] - last.drawn + count, self.rules.rack_size)
        rack_sizes = replace_at(self.rack_sizes, seat, size)
        return tally._replace(rack_sizes=rack_sizes, bag_size=self.bag_size + last.drawn)

    def _after_quitting(self, seat: int) -> "Tally":
        last = self.last_play
        if last is not None:
            idle_before = self._run_without(seat, last.idle_before, last.event.seat)
            last = last._replace(idle_before=idle_before)
        tally = self._replace(
            left=(*self.left, seat),
            idle_turns=self._run_without(seat, self.idle_turns, self.turn),
            losing_turn=tuple([other for other in self.losing_turn if other != seat]),
            last_play=last,
        )
        if seat != self.turn:
            return tally
        return tally._next_turn(seat, stays_open=not self.has_open_play(self.next_seat(seat)))

    def _with_racks_back(self, seats: tuple[int, ...]) -> "Tally":
        return self._replace(
            rack_sizes=tuple([0 if x in seats else self.rack_sizes[x] for x in self.seats]),
            bag_size=self.bag_size + sum([self.rack_sizes[seat] for seat in seats]),
            kept_racks=tuple([seat for seat in self.kept_racks if seat not in seats]),
        )

    def _run_without(self, seat: int, idle_turns: int, next_turn: int) -> int:
        """Return the length of a run of idle turns, less those of one seat."""
        order = sorted(self.seats_in_time(), key=lambda other: other < next_turn)
        if seat not in order:
            return idle_turns
        return idle_turns_without_one_seat(idle_turns, len(order), order.index(seat))

    def _after_time(self, event: events.TimeUsed) -> "Tally":
        tally = self._replace(turn_time=self.turn_time + event.elapsed)
        if not self.clocks:
            return tally
        tally = tally._with_clock(event.seat, -event.elapsed)
        in_time = len(self.seats_in_time())
        if len(tally.seats_in_time()) == in_time:
            return tally
        idle_turns = idle_turns_without_one_seat(self.idle_turns, in_time)
        return tally._replace(idle_turns=idle_turns)

    def _with_increment(self, seat: int) -> "Tally":
        increment = self.rules.clock.increment
        is_due = increment and seat in self.seats_in_time()
        return self._with_clock(seat, increment) if is_due else self

    def _with_clock(self, seat: int, change: timedelta) -> "Tally":
        return self._replace(clocks=replace_at(self.clocks, seat, self.clocks[seat] + change))


def replace_at(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
