"""Step 4: the findings. Each fault is given once, and what it leaves unknown is not checked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from chevalet._base.errors import Fault
from chevalet.classic.surface import BoardState
from chevalet.core import Notation, Placement, Play, Rack, ScrabbleError
from chevalet.core.alphabet import plain_word
from chevalet.core.faults import INVALID_WORD, TILES_NOT_HELD, TOO_MANY_TILES, UNKNOWN_LETTER
from chevalet.core.scoring import itemise
from chevalet.lexicon import Lexicon
from chevalet.records import faults
from chevalet.records.check import racks
from chevalet.records.check.infer import Setup
from chevalet.records.check.lines import EventLine, Line
from chevalet.records.check.plays import WrittenPlay
from chevalet.records.check.replay import (
    Recorded,
    Replay,
    Replayed,
    gives_credit,
    is_counted,
    read_line,
)
from chevalet.records.check.totals import RunningTotal
from chevalet.records.gcg import Entry
from chevalet.records.gcg.pragmas import has_line
from chevalet.records.report import Category, Finding, Report, Severity, finding_on
from chevalet.turns import faults as turn_faults
from chevalet.turns.endings import leaders
from chevalet.turns.events import Challenged, Event, TimeUsed
from chevalet.turns.plays import word_problems

#: These hold whatever the board, the tiles and the variant.
_ALWAYS_WRONG = (faults.WRONG_TOTAL.code, faults.WRONG_TURN.code, faults.REPEATED_LINE.code)


class Turn(NamedTuple):
    """A line that used a turn.

    Attributes:
        rack: The tiles known to have been on the rack, as codes.
        has_board: Whether every tile on the board was known.
        play: The tiles that it put down, if any.
        points: What they scored, even if they were then withdrawn.
    """

    line: Line
    before: BoardState
    rack: bytes
    has_board: bool
    play: Play | None = None
    points: int = 0


class CheckedRecord(NamedTuple):
    """A record's report, its turns, the game that it leaves, and the tiles known to be kept."""

    report: Report
    turns: list[Turn]
    state: BoardState
    kept: list[bytes]


def report(setup: Setup, replay: Replay) -> CheckedRecord:
    reporter = _Reporter(setup)
    for replayed in replay.lines:
        reporter.take(replayed)
    return reporter.finish(replay)


class _Reporter:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._names = setup, setup.state.players
        self._findings = list(setup.findings)
        self._totals = [RunningTotal(score) for score in setup.state.tally.scores]
        is_known = setup.unknown_at is None
        self._known = racks.Known([b""] * len(self._names), is_known, is_known)
        self._turns: list[Turn] = []
        # The line being reported on, and those of its problems that are still to be dealt with.
        self._number = 1
        self._problems: list[ScrabbleError] = []
        # For each line that left the board in doubt, the plays left unchecked since.
        self._unchecked: dict[int, list[int]] = {}
        self._skipped: int | None = None
        self._is_past_end = False

    def take(self, replayed: Replayed) -> None:
        source, before, after, self._problems, points, is_rejected = replayed
        if isinstance(source, EventLine):
            self._number = source.number
            self._event(source.event, after.tally.history[len(before.tally.history) :], is_rejected)
            return
        line, entry, self._number = source.line, source.line.entry, source.line.entry.line
        if is_rejected:
            self._add("score" if entry.kind == "withdrawal" else "ending", *self._problems)
            total, score = self._totals[line.seat], entry.score or 0
            total.add_on_trust(entry, score if total.allows(score, entry.total) else 0)
        elif line.is_turn:
            self._turn(source, before, (entry.score or 0) if points is None else points)
        elif line.withdraws:
            self._withdrawal(source, after)
        elif entry.kind == "count":
            self._count(source, after, None if self._setup.unknown_at else points)
        elif entry.kind != "unreadable":
            self._bonus_or_penalty(source, points)
        elif entry.nickname:
            self._unreadable(line)

    def finish(self, replay: Replay) -> CheckedRecord:
        state, known = replay.state, self._known
        for total in self._totals:
            total.add_postponed()
        self._check_rack_pragmas(state)
        for number, lines in self._unchecked.items():
            problem = faults.PLAYS_SET_ASIDE(lines=tuple(lines))
            self._findings.append(finding_on(number, "placement", problem, "note"))
        self._number = self._setup.last_line
        if replay.deduced is not None and known.has_counts:
            state = replay.deduced
            tiles, scores = state.surface.unplayed(), state.tally.scores
            problem = faults.COUNT_DEDUCED(tiles=tiles, scores=scores)
            self._add("ending", problem, severity="note")
        recorded, computed = zip(*((x.recorded, x.computed) for x in self._totals), strict=True)
        if leaders(computed) != leaders(recorded) and all(x.has_every_score for x in self._totals):
            winners = tuple(self._names[seat] for seat in leaders(computed))
            problem = faults.WINNER_CHANGES(players=winners, computed=computed, recorded=recorded)
            self._add("ending", problem, severity="note")
        unchecked = ("words",) * (state.lexicon is None)
        unchecked += ("placements", "scores") * bool(self._unchecked or self._setup.unknown_at)
        unchecked += ("tile-counts",) * (not known.has_counts)
        found = worth_reporting(self._findings, is_equipment_known=not self._setup.unknown_at)
        found = racks.with_lost_tiles(found, known, state)
        if not (is_finished := is_counted(state.tally)):
            found.append(finding_on(self._number, "ending", faults.GAME_UNFINISHED(), "note"))
        result = Report(
            found,
            recorded_scores=recorded,
            computed_scores=computed,
            unchecked=unchecked,
            is_finished=is_finished,
        )
        return CheckedRecord(result, self._turns, state, known.kept)

    def _add(
        self, category: Category, *problems: ScrabbleError | None, severity: Severity = "error"
    ) -> None:
        for problem in filter(None, problems):
            self._findings.append(finding_on(self._number, category, problem, severity))

    def _add_on_rack(self, remarks: racks.Remarks) -> None:
        for problem, severity in remarks:
            self._add("rack", problem, severity=severity)

    def _pop(self, *kinds: Fault) -> ScrabbleError | None:
        """Take the line's problems of some kinds, and return the first."""
        if not (problems := self._problems):
            return None
        codes = [kind.code for kind in kinds]
        self._problems = [x for x in problems if x.code not in codes]
        return next((x for x in problems if x.code in codes), None)

    def _event(self, event: Event, committed: Sequence[Event], is_rejected: bool) -> None:
        self._add("turn", *self._problems)
        if is_rejected:
            self._totals[event.seat].lose_track()
        if not isinstance(event, TimeUsed | Challenged):
            self._known.kept[event.seat] = b""
        awaiting = set()
        for effect in committed:
            if has_line(effect):
                awaiting.add(effect.seat)
            elif effect.seat in awaiting:
                self._totals[effect.seat].add_after_next_line(effect.points)
            else:
                self._totals[effect.seat].add_unwritten(effect.points)

    def _turn(self, source: Recorded, before: BoardState, points: int) -> None:
        line, known, written = source.line, self._known, source.written
        for seat in line.missed:
            self._totals[seat].has_every_score = known.has_counts = False
            known.kept[seat] = b""
        if self._problems or line.author != line.seat:
            self._check_order(line, before.tally.turn)
        if written is not None:
            known.has_board &= not line.gap
            rack, play = self._play(source, written, before, points), written.meant or written.play
            self._turns.append(Turn(line, before, rack, known.has_board, play, points))
            known.has_board &= not (written.problem and line.stands and not written.meant)
        elif line.entry.kind == "unreadable":
            self._unreadable(line)
            self._turns.append(Turn(line, before, b"", known.has_board, None, points))
        else:
            rack = self._exchange_or_pass(source, before)
            self._turns.append(Turn(line, before, rack, known.has_board))

    def _check_order(self, line: Line, due: int) -> None:
        """Report a move made out of turn, out of time or after the end."""
        is_over = self._pop(turn_faults.GAME_OVER, turn_faults.AWAITING_RACKS)
        is_out = self._pop(turn_faults.AWAITING_ACCEPTANCE) and self._known.has_counts
        problem = self._pop(turn_faults.OUT_OF_TIME, turn_faults.OUT_OF_TURN)
        if is_over or is_out:
            if not self._is_past_end and line.entry.kind != "unreadable":
                self._add("ending", faults.MOVE_AFTER_END())
            self._is_past_end = True
            self._known.has_counts &= line.entry.kind == "pass"
        elif line.author == due:
            self._add("turn", problem)
        elif line.seat == self._skipped and line.seat != due:
            # Two lines in the wrong order are one fault.
            self._skipped = None
        else:
            names = self._names
            self._add("turn", faults.WRONG_TURN(player=names[line.author], due=names[due]))
            self._skipped = due if line.is_swapped else None

    def _exchange_or_pass(self, source: Recorded, before: BoardState) -> bytes:
        reported, missing = len(self._findings), self._pop(TILES_NOT_HELD)
        rack = self._check_rack(source, before, source.tiles or b"", missing)
        if source.tiles is None:
            self._known.kept[source.line.seat] = b""
        if self._problems and self._known.has_counts and len(self._findings) == reported:
            too_many = self._pop(TOO_MANY_TILES)
            self._add("rack" if too_many else "turn", too_many or self._problems[0])
        self._check_figures(source.line, 0, 0)
        return rack

    def _play(
        self, source: Recorded, written: WrittenPlay, before: BoardState, points: int
    ) -> bytes:
        """Check a play's place, score, tiles and words. Return the tiles known on its rack."""
        line, placement = source.line, written.placement
        if written.doubt:
            self._unchecked.setdefault(written.doubt, []).append(self._number)
        elif problem := written.problem:
            self._add("syntax" if problem.code == UNKNOWN_LETTER.code else "placement", problem)
        wrong: Callable[..., ScrabbleError] = faults.WRONG_POINTS
        if placement and points != line.entry.score:
            wrong = partial(faults.WRONG_SCORE, arithmetic=itemise(placement, before.tally.rules))
        self._check_figures(line, points, points, wrong)
        if written.meant:
            meant = written.meant.text(notation=Notation.GCG)
            self._add("placement", faults.PLAY_READ_AS(move=meant), severity="note")
        if (fits := written.fits(line)) and not line.gap:
            rack = self._check_tiles(source, before)
        else:
            rack = self._check_suspect_tiles(source, written, before)
        if fits and placement and before.lexicon is not None:
            self._check_words(line, placement, before.lexicon)
        return rack

    def _check_tiles(self, source: Recorded, before: BoardState) -> bytes:
        used, missing, known = source.tiles or b"", None, self._known
        if self._problems:
            missing, too_many = self._pop(TILES_NOT_HELD), self._pop(TOO_MANY_TILES)
            # Words are reported together, whether or not the dictionary is open.
            self._pop(INVALID_WORD)
            self._add("placement", *self._problems)
            if too_many and known.has_counts and source.line.seat not in known.overfull:
                self._add("rack", too_many)
                used, missing, known.has_counts = b"", None, False
        return self._check_rack(source, before, used, missing)

    def _check_suspect_tiles(
        self, source: Recorded, written: WrittenPlay, before: BoardState
    ) -> bytes:
        """Check the rack of a play that may be mistyped. A tile that it lacks is only a warning."""
        line, known = source.line, self._known
        known.suspects.update(source.tiles or b"")
        rack, known.kept[line.seat] = self._check_rack(source, before), b""
        is_legal = written.placement and not written.doubt
        missing = self._pop(TILES_NOT_HELD) if rack else None
        if is_legal and missing:
            problem = faults.NOT_ON_RACK(tiles=missing.data["tiles"], rack=line.entry.rack)
            self._add("rack", problem, severity="warning")
        known.has_counts &= not (line.stands and (missing or written.meant or not is_legal))
        return rack

    def _check_rack(
        self,
        source: Recorded,
        state: BoardState,
        used: bytes = b"",
        missing: ScrabbleError | None = None,
    ) -> bytes:
        """Check the rack of a turn, and return the tiles known to be on it."""
        tiles, remarks = racks.check_rack(self._known, state, source, used, missing)
        remarks += racks.check_supply(self._known, state, tiles) if self._known.has_counts else []
        if remarks or source.unreadable:
            self._add("rack", *source.unreadable)
            self._add_on_rack(remarks)
        return tiles

    def _check_words(self, line: Line, placement: Placement, lexicon: Lexicon) -> None:
        """Report invalid words left on the board, and a valid play that was challenged off."""
        invalid = tuple(problem.data["words"] for problem in word_problems(placement, lexicon))
        may_stand = self._setup.is_declared and not self._setup.state.tally.rules.open_dictionary
        if line.stands and invalid:
            problem = faults.INVALID_WORD_STANDS(words=invalid)
            self._add("word", problem, severity="warning" if may_stand else "error")
        elif not line.stands and not invalid:
            words = tuple(dict.fromkeys(plain_word(x, lexicon.alphabet) for x in placement.words()))
            self._add("word", faults.VALID_PLAY_WITHDRAWN(words=words), severity="warning")

    def _check_figures(
        self,
        line: Line,
        due: int,
        points: int,
        wrong: Callable[..., ScrabbleError] = faults.WRONG_POINTS,
    ) -> bool:
        """Check a line's points and its total, as `RunningTotal.add` takes them. True if right."""
        score = due if line.entry.score is None else line.entry.score
        wrong_total = self._totals[line.seat].add(line.entry, score, due, points)
        if score != due:
            self._add("score", wrong(recorded=score, computed=due))
        if wrong_total is not None:
            self._add("score", wrong_total)
        return score == due and wrong_total is None

    def _unreadable(self, line: Line) -> None:
        entry, total, known = line.entry, self._totals[line.seat], self._known
        total.add_on_trust(entry)
        if entry.total is None:
            total.lose_track()
        known.kept[line.seat] = b""
        if entry.score != 0 and (line.is_turn or entry.score is None):
            known.has_counts = known.has_board = False

    def _withdrawal(self, source: Recorded, after: BoardState) -> None:
        play = next(x for x in reversed(self._turns) if x.line.entry.kind in ("play", "unreadable"))
        line, seat, score = source.line, play.line.seat, play.line.entry.score or 0
        self._add("turn", *self._problems)
        self._known.kept[seat] = play.rack
        if line.author != seat:
            self._add("score", faults.NOTHING_TO_WITHDRAW(player=self._names[line.author]))
        if line.entry.kind == "unreadable" or line.seat != seat:
            self._totals[seat].take_back(score, play.points)
        elif play.line.entry.kind == "unreadable":
            self._totals[seat].add_on_trust(line.entry, -play.points)
        else:
            self._add("rack", *source.unreadable)
            self._add_on_rack(racks.check_rack(self._known, after, source, b"", None)[1])
            # A sheet kept by hand may write 0, and show the withdrawal in the total alone.
            line = line._replace(entry=evolve(line.entry, score=line.entry.score or None))
            self._check_figures(line, line.points_among([-score, -play.points]), -play.points)

    def _bonus_or_penalty(self, source: Recorded, points: int | None) -> None:
        odd = self._pop(faults.ODD_POINTS)
        self._add("rack", *source.unreadable)
        self._add("turn", *self._problems)
        if points is None:
            self._totals[source.line.seat].add_on_trust(source.line.entry)
            return
        self._check_nickname(source.line)
        if self._check_figures(source.line, points, points):
            self._add("score", odd, severity="warning")

    def _count(self, source: Recorded, state: BoardState, points: int | None) -> None:
        line, tile_set, mixed = source.line, state.surface.tile_set, self._pop(faults.MIXED_ENDING)
        if self._problems and self._known.has_counts:
            self._add("ending", *self._problems)
            self._known.has_counts = False
        self._check_nickname(line)
        self._add("rack", *source.unreadable[:1])
        if source.tiles is None or points is None:
            self._totals[line.seat].add_on_trust(line.entry)
            return
        rack = Rack(source.tiles, tile_set.alphabet)
        gains = gives_credit(line, state.tally)
        self._add_on_rack(racks.check_final_rack(self._known, state, source, rack, gains))
        wrong = partial(faults.WRONG_COUNT, tiles=rack, value=rack.points(tile_set))
        if self._check_figures(line, points, points, wrong):
            self._add("ending", mixed, severity="warning")

    def _check_nickname(self, line: Line) -> None:
        if line.author != line.seat:
            self._add("turn", faults.WRONG_NICKNAME(player=self._names[line.seat]))

    def _check_rack_pragmas(self, state: BoardState) -> None:
        """Check the racks that `#rack1` and the like give after the last turn."""
        last_turn = self._turns[-1].line.entry.line if self._turns else 0
        for seat in state.tally.seats:
            pragma = self._setup.pragmas.get(f"rack{seat + 1}")
            if pragma is not None and pragma.line > last_turn:
                self._number, rack = pragma.line, "".join(pragma.text.partition("\n")[0].split())
                line = Line(Entry("", "pass", rack), seat, seat, None, None)
                self._check_rack(read_line(line, state.tally.rules, iter([])), state)


def worth_reporting(findings: list[Finding], *, is_equipment_known: bool) -> list[Finding]:
    if not is_equipment_known:
        return [x for x in findings if x.code in _ALWAYS_WRONG or _is_bad_syntax(x)]
    # A mistyped rack is reported once, though it also differs from the racks around it.
    faulty = {finding.line for finding in findings if finding.severity == "error"}
    return [x for x in findings if x.code != faults.TILES_VANISHED.code or x.line not in faulty]


def _is_bad_syntax(finding: Finding) -> bool:
    return finding.category == "syntax" and finding.code != UNKNOWN_LETTER.code
