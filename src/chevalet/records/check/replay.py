"""Steps 2 and 3: each line's action, and the referee's word on it. It is committed regardless."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from chevalet._base.checks import unchecked
from chevalet.classic.surface import BoardState
from chevalet.core import Exchange, Move, Pass, Rack, Rules, ScoredPlay, ScrabbleError, codes_of
from chevalet.core.alphabet import AS_LETTERS, has_digraphs, read_tiles
from chevalet.core.codes import without
from chevalet.core.moves import checked_play, rack_codes
from chevalet.core.rack import read_rack
from chevalet.records import faults
from chevalet.records.check.infer import Setup
from chevalet.records.check.lines import EventLine, Line
from chevalet.records.check.plays import WrittenPlay, corrected
from chevalet.records.gcg.pragmas import has_line
from chevalet.turns import clock, referee
from chevalet.turns.actions import Challenge, Quit, Resignation, Ruling
from chevalet.turns.endings import can_deduce, count_points, ending_events, finisher_of
from chevalet.turns.events import (
    Adjusted,
    BlankSwapped,
    Challenged,
    Counted,
    Ended,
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
from chevalet.turns.tally import Phase, Tally

_USUAL_BONUS, _USUAL_TIME_PENALTY = 5, 10


_Judgement = tuple[list[ScrabbleError], int | None]

#: A box may lack this many tiles. Any more, and the record ends too early.
MOST_LOST_TILES = 3


class Recorded(NamedTuple):
    """What a line says, in the tiles of the game.

    Attributes:
        action: The move, if the line is a turn and can be read.
        rack: The rack as written, if there is one that can be read.
        tiles: The tiles played, exchanged or counted, as rack codes, if they are known.
        written: For a play, how it fits the board.
        unreadable: Why the rack or the tiles cannot be read.
    """

    line: Line
    action: Move | ScoredPlay | None
    rack: Rack | None
    tiles: bytes | None
    written: WrittenPlay | None
    unreadable: list[ScrabbleError]


def repair(setup: Setup) -> list[Recorded | EventLine]:
    rules, board = setup.state.surface.rules, setup.state.surface.board
    plays = corrected(setup.lines, board, rules, setup.unknown_at)
    return [x if isinstance(x, EventLine) else read_line(x, rules, plays) for x in setup.lines]


def read_line(line: Line, rules: Rules, plays: Iterator[WrittenPlay]) -> Recorded:
    entry = line.entry
    written = next(plays) if entry.kind == "play" else None
    unreadable: list[ScrabbleError] = []
    action: Move | ScoredPlay | None = None
    tiles = None
    if written is not None and (play := written.meant or written.play):
        action, tiles = play, rack_codes(play)
        if written.placement and written.points is not None and not written.meant:
            action = checked_play(play, written.points, written.placement.board, rules)
    elif entry.kind == "pass":
        action, tiles = Pass(), b""
    elif entry.kind == "exchange" and entry.tiles in list("123456789"):
        action = Exchange(int(entry.tiles))
    elif entry.kind in ("exchange", "count"):
        named = _read_rack(entry.tiles, b"", rules, unreadable)
        tiles = None if named is None else codes_of(named)
        action = Exchange(named or 1) if entry.kind == "exchange" else None
    rack = _read_rack(entry.rack, tiles or b"", rules, unreadable) if entry.rack else None
    return Recorded(line, action, rack, tiles, written, unreadable)


def _read_rack(
    text: str, used: bytes, rules: Rules, unreadable: list[ScrabbleError]
) -> Rack | None:
    """Return the tiles that a text names, or add to `unreadable` why it names none."""
    alphabet = rules.tile_set.alphabet
    try:
        codes = read_rack(text, alphabet)
    except ScrabbleError as problem:
        unreadable.append(problem.with_traceback(None))
        return None
    # Some programs write the tile CH with no brackets. The rack is then too long, or lacks it.
    if has_digraphs(alphabet) and (len(codes) > rules.rack_size or without(used, codes)):
        codes = read_tiles("".join(text.split()), alphabet, as_word=True).translate(AS_LETTERS)
    return unchecked(Rack, _codes=bytes(sorted(codes)), alphabet=alphabet)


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


class Replay(NamedTuple):
    """Every line replayed, and the game that they leave.

    If the record lacks a final count that can be deduced, `deduced` is the game with it.
    """

    lines: list[Replayed]
    state: BoardState
    deduced: BoardState | None


def judge_lines(setup: Setup, recorded: Sequence[Recorded | EventLine]) -> Replay:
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
            return self._state.commit(as_events(self._state, self._counts)), None
        deduced = referee.settle(self._state)
        return self._state, deduced if deduced.tally.counted else None

    def _migrated(self, source: EventLine) -> Event:
        event = source.event
        if source.version == 1 and isinstance(event, Ruled) and type(event.ruling) is Resignation:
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
        is_credit = gives_credit(line, state.tally)
        if state.tally.ending is None:
            ending, problems = early_ending(state, seat, rack, is_credit)
            self._commit(ending_events(state.tally, ending), are_derived=True)
        elif state.tally.phase is Phase.FINISHED:
            raise faults.NO_COUNT()
        elif is_credit != (seat == finisher_of(state.tally)):
            fault = faults.NOT_THE_FINISHER if is_credit else faults.FINISHER_DEDUCTS
            problems = [fault(player=player)]
        if source.tiles is None:
            self._counts[seat] = Counted(seat, rack, points=line.entry.score or 0)
            return problems, None
        allowed = allowed_points(self._state, rack, is_credit, self._setup.is_inferred)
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


def gives_credit(line: Line, tally: Tally) -> bool:
    """Whether a line gives the others' tiles to the player who went out, or deducts a rack.

    Its sign says which, unless its total disagrees with its points. Then the ending does.
    """
    entry = line.entry
    if entry.score and line.gain in (None, entry.score):
        return entry.score > 0
    if tally.ending is not None:
        return line.seat == finisher_of(tally)
    return not entry.rack and _last_to_play(tally) == line.seat


def early_ending(
    state: BoardState, seat: int, rack: Rack, is_credit: bool
) -> tuple[Ended, list[ScrabbleError]]:
    """Return the ending of a game counted before it was over, which only lost tiles excuse."""
    if not is_credit:
        return Ended(state.tally.turn, "blockage"), [faults.EARLY_COUNT()]
    lost = len(state.surface.unplayed()) - len(rack)
    is_excused = lost <= MOST_LOST_TILES and _last_to_play(state.tally) == seat
    return Ended(seat, "out"), [] if is_excused else [faults.EARLY_COUNT()]


def allowed_points(state: BoardState, rack: Rack, is_credit: bool, is_inferred: bool) -> list[int]:
    """Return what a line may be worth, the usual figure first. Its rack may be the wrong one."""
    finisher = 0 if is_credit or finisher_of(state.tally) is not None else None
    usual, value = state.tally.rules.going_out, rack.points(state.surface.tile_set)
    conventions = (usual, "transfer", "double") if is_inferred else (usual,)
    points = [count_points([0, value], finisher, x)[0 if is_credit else 1] for x in conventions]
    return points if is_credit else [min(points)]


def as_events(state: BoardState, lines: Mapping[int, Counted]) -> Iterator[Counted]:
    """Yield each seat's count, from the lines that the record gives."""
    tally, nothing = state.tally, Rack(b"", state.surface.tile_set.alphabet)
    finisher, is_deduced = finisher_of(tally), can_deduce(tally, [None] * len(tally.scores))
    for seat in tally.seats:
        counted = lines.get(seat, Counted(seat, nothing))
        if seat == finisher:
            counted = evolve(counted, rack=nothing)
        elif seat not in lines and finisher is not None and len(tally.scores) == 2:
            # The finisher's line names the tiles of the only opponent.
            counted = evolve(counted, rack=lines[finisher].rack)
        holds_tiles = seat != finisher and tally.rack_sizes[seat] > 0
        yield evolve(counted, deduced=is_deduced and holds_tiles)


def is_counted(tally: Tally) -> bool:
    """Whether the game is over, with no deduction missing from a count in which all deduct."""
    counts = [x for x in tally.history if isinstance(x, Counted) and finisher_of(tally) is None]
    is_whole = all(x.rack or x.points or not tally.rack_sizes[x.seat] for x in counts)
    return tally.phase is Phase.FINISHED and is_whole


def _last_to_play(tally: Tally) -> int | None:
    return next((x.seat for x in reversed(tally.history) if isinstance(x, Played)), None)
