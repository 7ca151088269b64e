"""Step 3: what the referee says of each line. The line is then committed, legal or not."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from chevalet.classic.surface import BoardState
from chevalet.core import Pass, Rack, ScoredPlay, ScrabbleError
from chevalet.records import faults
from chevalet.records.checking import final_count
from chevalet.records.checking.infer import Setup
from chevalet.records.checking.lines import EventLine, Line
from chevalet.records.checking.repair import Recorded
from chevalet.records.extensions import has_line
from chevalet.turns import clock, referee
from chevalet.turns.actions import Challenge, Quit, Resignation, Ruling
from chevalet.turns.counting import finisher_of
from chevalet.turns.endings import ending_events
from chevalet.turns.events import (
    Adjusted,
    BlankSwapped,
    Challenged,
    Counted,
    Event,
    Passed,
    Played,
    Ruled,
    TimeUsed,
    Withdrawn,
)
from chevalet.turns.faults import GAME_OVER
from chevalet.turns.history import entered_actions
from chevalet.turns.order import turn_problems
from chevalet.turns.rulings import as_in_version_1
from chevalet.turns.tally import Phase

_USUAL_BONUS, _USUAL_TIME_PENALTY = 5, 10


class Replayed(NamedTuple):
    """A line, and what the rules make of it.

    Attributes:
        points: What it is worth, or None if the written points must be taken on trust.
        is_rejected: Whether it has no place in the game, and so was not committed.
    """

    source: Recorded | EventLine
    before: BoardState
    after: BoardState
    problems: list[ScrabbleError]
    points: int | None
    is_rejected: bool


_Judgement = tuple[list[ScrabbleError], int | None]


class Replay(NamedTuple):
    """Every line replayed, and the game that they leave.

    If the record lacks a final count that can be deduced, `deduced` is the game with it.
    """

    lines: list[Replayed]
    state: BoardState
    deduced: BoardState | None


def replay(setup: Setup, recorded: Sequence[Recorded | EventLine]) -> Replay:
    game = _Game(setup)
    lines = [game.take(source) for source in recorded]
    return Replay(lines, *game.finish())


class _Game:
    """The game as it is replayed."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._state = setup, setup.state
        turns = [x.entry.line for x in setup.lines if isinstance(x, Line) and x.is_turn]
        self._last_turn = max(turns, default=0)
        # The turn that a challenge would be about, and the state just after it.
        self._last_play: tuple[Recorded, int, BoardState] | None = None
        # Events that the referee has derived from another, and whose lines should come next.
        self._awaited: list[Event] = []
        self._counts: dict[int, Counted] = {}
        self._timed: set[int] = set()
        self._before_time = setup.state.tally

    def take(self, source: Recorded | EventLine) -> Replayed:
        if not (isinstance(source, EventLine) and isinstance(source.event, Ruled)):
            self._end_if_lost_on_time()
        before = self._state
        try:
            problems, points = self._judge(source)
        except ScrabbleError as problem:
            return Replayed(source, before, self._state, [problem.with_traceback(None)], None, True)
        return Replayed(source, before, self._state, problems, points, False)

    def _judge(self, source: Recorded | EventLine) -> _Judgement:
        """Commit a line and return its problems and points, or raise why it has no place."""
        if isinstance(source, EventLine):
            return self._event(self._migrated(source)), None
        line, kind = source.line, source.line.entry.kind
        if line.is_turn:
            return self._turn(source)
        if line.withdraws or kind == "withdrawal":
            return self._withdrawal(line)
        if kind == "count":
            return self._count(source)
        if kind == "challenge":
            return self._bonus(line)
        return self._time_penalty(line) if kind == "time" else ([], None)

    def finish(self) -> tuple[BoardState, BoardState | None]:
        is_incomplete = "incomplete" in self._setup.pragmas
        if not is_incomplete:
            self._end_if_lost_on_time()
        if not (is_incomplete and self._state.tally.is_out):
            self._stop()
        if self._state.tally.phase is not Phase.COUNTING:
            return self._state, None
        if self._counts:
            return self._state.commit(final_count.as_events(self._state, self._counts)), None
        deduced = referee.settle(self._state)
        return self._state, deduced if deduced.tally.counted else None

    def _migrated(self, source: EventLine) -> Event:
        event = source.event
        if (
            source.version == 1
            and isinstance(event, Ruled)
            and isinstance(event.ruling, Resignation)
        ):
            return evolve(event, ruling=as_in_version_1(self._state.tally, event.ruling))
        return event

    def _event(self, event: Event) -> list[ScrabbleError]:
        events: Sequence[Event]
        if isinstance(event, TimeUsed):
            self._before_time = self._state.tally
            events = clock.time_used(self._state.tally, abs(event.elapsed))
        else:
            action = next(entered_actions([event])).action
            if isinstance(action, Ruling | Quit) and self._was_over():
                self._end_if_due()
            events, problems = referee.check(self._state, action)
            if problems:
                # Later plays were scored with the real tile on the board.
                self._commit([x for x in events if isinstance(x, BlankSwapped)])
                raise faults.EVENT_REFUSED(detail=problems[0])
        self._commit(events, are_derived=True)
        return [] if event in events else [faults.EVENT_ALTERED()]

    def _turn(self, source: Recorded) -> _Judgement:
        line, action, rack, tiles, written, _ = source
        state, seat, entry = self._state, line.seat, line.entry
        points = (entry.score or 0) if entry.kind in ("play", "unreadable") else 0
        if written is not None and written.points is not None and not written.doubt:
            points = written.points
        events: list[Event]
        if action is None:
            events = [Passed(seat, points=points if written else 0)]
            problems = turn_problems(state.tally, seat)
        else:
            if rack is None and tiles is not None:
                rack = Rack(tiles, state.surface.tile_set.alphabet)
            racks = {} if rack is None else {seat: rack}
            events, problems = referee.check(state, action, racks, seat)
        if isinstance(event := events[0], Played) and not event.points == points == entry.score:
            announced = None if points == entry.score else entry.score
            events = [evolve(event, points=points, announced=announced)]
        if state.tally.idle_turns and not self._setup.is_inferred and not state.tally.is_out:
            problems = [GAME_OVER()] * self._was_over() + problems
        self._commit(events)
        if entry.kind in ("play", "unreadable"):
            self._last_play = source, points, self._state
        elif entry.kind != "pass" or (self._last_play and self._last_play[0].line.seat == seat):
            self._last_play = None
        return problems, None if entry.kind == "unreadable" else points

    def _withdrawal(self, line: Line) -> _Judgement:
        if not line.withdraws or self._last_play is None:
            raise faults.NOTHING_TO_WITHDRAW(player=self._state.players[line.seat])
        (source, points, after), self._last_play = self._last_play, None
        seat, play = source.line.seat, after.tally.last_play
        if self._take_awaited(seat, "withdrawal") or source.action is None or play is None:
            return [], -points
        words = _open_words(after)
        events, problems = referee.check(after, Challenge(invalid=words))
        verdicts = events[:1] if words else []
        self._commit([*verdicts, Withdrawn(seat, play.event.move, points=-points)])
        return [] if after.tally.ending else problems, -points

    def _bonus(self, line: Line) -> _Judgement:
        """Take the points of a wrong challenge, won by the player or lost by the challenger."""
        seat, points = line.seat, line.entry.score or 0
        if awaited := self._take_awaited(seat, "challenge"):
            return [], awaited.points
        if self._last_play is None or (points > 0 and seat != self._last_play[0].line.seat):
            self._commit([Adjusted(seat, "challenge", points=points)])
            return [faults.BONUS_WITHOUT_PLAY(player=self._state.players[seat])], None
        source, _, after = self._last_play
        challenger = after.tally.next_seat(seat) if seat == source.line.seat else seat
        is_in_doubt = source.written and source.written.doubt
        is_sure = isinstance(source.action, ScoredPlay) and not is_in_doubt
        verdicts = _wrong_challenges(after, challenger, seat) if is_sure else {}
        problems = []
        if verdicts and not self._setup.is_inferred:
            points = line.points_among(list(verdicts))
        elif points % _USUAL_BONUS:
            problems.append(faults.ODD_POINTS(points=points, step=_USUAL_BONUS))
        verdict = verdicts.get(points) or Challenged(challenger, _open_words(after), ())
        self._commit([verdict, Adjusted(seat, "challenge", points=points)])
        return problems, points

    def _time_penalty(self, line: Line) -> _Judgement:
        seat, points = line.seat, line.entry.score or 0
        if self._is_early(line):
            raise faults.EARLY_TIME_PENALTY()
        if seat in self._timed:
            raise faults.COUNTED_TWICE(player=self._state.players[seat])
        self._timed.add(seat)
        self._stop()
        if awaited := self._take_awaited(seat, "overtime"):
            points = awaited.points
        else:
            self._commit([Adjusted(seat, "overtime", points=points)])
        each = self._state.tally.rules.clock.overtime_penalty or _USUAL_TIME_PENALTY
        is_odd = points > 0 or points % each != 0
        return [faults.ODD_POINTS(points=points, step=-each)] * is_odd, points

    def _count(self, source: Recorded) -> _Judgement:
        line, seat, player = source.line, source.line.seat, self._state.players[source.line.seat]
        if seat in self._counts:
            raise faults.COUNTED_TWICE(player=player)
        if self._is_early(line):
            raise faults.EARLY_COUNT()
        self._stop()
        state = self._state
        problems: list[ScrabbleError] = []
        rack = Rack(source.tiles or b"", state.surface.tile_set.alphabet)
        is_credit = final_count.is_credit(line, state.tally)
        if state.tally.ending is None:
            ending, problems = final_count.early_ending(state, seat, rack, is_credit)
            self._commit(ending_events(state.tally, ending), are_derived=True)
        elif state.tally.phase is Phase.FINISHED:
            raise faults.NO_COUNT()
        elif is_credit != (seat == finisher_of(state.tally)):
            fault = faults.NOT_THE_FINISHER if is_credit else faults.FINISHER_DEDUCTS
            problems = [fault(player=player)]
        if source.tiles is None:
            self._counts[seat] = Counted(seat, rack, points=line.entry.score or 0)
            return problems, None
        allowed = final_count.allowed_points(self._state, rack, is_credit, self._setup.is_inferred)
        points = line.points_among(allowed)
        self._counts[seat] = Counted(seat, rack, points=points)
        problems += [faults.MIXED_ENDING()] * (points != allowed[0])
        return problems, points

    def _commit(self, events: Sequence[Event], *, are_derived: bool = False) -> None:
        self._state = self._state.commit(events)
        if are_derived:
            self._awaited += filter(has_line, events)

    def _take_awaited(self, seat: int, reason: str) -> Event | None:
        """Return the awaited event that a line stands for, if there is one."""
        for event in self._awaited:
            if (event.seat, getattr(event, "reason", "withdrawal")) == (seat, reason):
                self._awaited.remove(event)
                return event
        return None

    def _is_early(self, line: Line) -> bool:
        """Whether a line of the final count comes while the game goes on."""
        surface, tally = self._state.surface, self._state.tally
        is_playing = tally.phase is Phase.PLAYING and surface.ending(tally) is None
        return is_playing and line.entry.line < self._last_turn

    def _was_over(self) -> bool:
        """Whether the game was over before this action, and before the time that it took."""
        tally = self._state.tally
        is_timed = bool(tally.history) and isinstance(tally.history[-1], TimeUsed)
        return self._state.surface.ending(self._before_time if is_timed else tally) is not None

    def _end_if_lost_on_time(self) -> None:
        if clock.has_lost_on_time(self._state.tally):
            self._commit(referee.check(self._state, Pass()).events, are_derived=True)

    def _end_if_due(self) -> None:
        surface, tally = self._state.surface, self._state.tally
        if tally.ending is None and (ending := surface.ending(tally)):
            self._commit(ending_events(tally, ending), are_derived=True)

    def _stop(self) -> None:
        """End the game if it is over. GCG has no line for the pass that accepts the last play."""
        if self._state.tally.phase is Phase.LAST_PLAY and self._state.tally.is_play_open:
            self._commit(referee.check(self._state, Pass()).events)
        self._end_if_due()


def _open_words(state: BoardState) -> tuple[str, ...]:
    return tuple(dict.fromkeys(state.open_words()))


def _wrong_challenges(state: BoardState, challenger: int, seat: int) -> dict[int, Event]:
    """Return each number of points that `seat` could get by a wrong challenge, with its verdict."""
    words, verdicts = _open_words(state), {}
    for count in range(1, max(1, len(words)) + 1):
        challenge = Challenge(words=words[:count], by=challenger, invalid=())
        events = referee.check(state, challenge).events
        points = sum(event.points for event in events if event.seat == seat)
        verdicts[points] = events[0] if events else Challenged(challenger, words, ())
    return verdicts
