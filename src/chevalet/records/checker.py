"""Replays a GCG record through the engine, reporting each fault once and going on after it."""

from typing import NamedTuple

from chevalet.classic import referee
from chevalet.turns.entries import entries as actions_behind
from chevalet.core import faults as core_faults
from chevalet.core.alphabet import AS_RACK_TILES
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Play
from chevalet.core.rack import without
from chevalet.core.rules import Rules
from chevalet.core.scoring import itemise
from chevalet.core.squares import Notation
from chevalet.core.tiles import TileSet
from chevalet.lexicon import Lexicon
from chevalet.records import challenges, faults
from chevalet.records.challenges import LastPlay
from chevalet.records.conventions import set_up
from chevalet.records.ending import Ending
from chevalet.records.laying import Laid, Task, fits
from chevalet.records.record import Entry, Record
from chevalet.records.report import Category, Report
from chevalet.records.script import Aside, Line, Script
from chevalet.records.table import Table
from chevalet.turns import clock, endings, order, rulings
from chevalet.turns import faults as turn_faults
from chevalet.turns.actions import Challenge, Ruling
from chevalet.turns.challenges import judge
from chevalet.turns.events import Ended, Exchanged, Passed, Played, TimeUsed
from chevalet.turns.tally import Tally


class Turn(NamedTuple):
    """A line that used a turn, with the game as it stood before and the rack known then.

    `points` is what it scored in the end, so 0 for a play that was withdrawn.
    """

    line: Line
    board: Board
    tally: Tally
    rack: bytes
    play: Play | None = None
    points: int = 0
    is_in_doubt: bool = False


class Checker:
    """One replay, which is made when it is built.

    Attributes:
        table: The game as the record leaves it.
        turns: Each turn on the way.
        last_line: The line of the last event.
    """

    def __init__(
        self, record: Record, rules: Rules | None, lexicon: Lexicon | None, tile_set: TileSet | None
    ) -> None:
        self._script = script = Script(record)
        self._setting = set_up(script, rules, lexicon, tile_set)
        self.table = table = Table(script, self._setting)
        self.turns: list[Turn] = []
        self.last_line = script.entries[-1].line if script.entries else 1
        self._plays = zip(script.tasks, self._setting.plays, strict=True)
        self._last_play: LastPlay | None = None
        self._set_aside: dict[int, list[int]] = {}
        self._skipped: set[int] = set()
        self._is_past_end = False
        turns = [x.entry.line for x in script.lines if isinstance(x, Line) and x.is_turn]
        self._ending = Ending(table, turns[-1] if turns else 0)
        for line in script.lines:
            if isinstance(line, Line):
                self._take(line)
            else:
                self._take_aside(line)
        self._check_last_racks(turns[-1] if turns else 0)
        self._ending.finish(self.last_line, is_incomplete="incomplete" in script.pragmas)

    def report(self) -> Report:
        table = self.table
        recorded = tuple(account.recorded for account in table.accounts)
        computed = tuple(account.computed for account in table.accounts)
        unchecked = [] if table.lexicon else ["words"]
        for cause, lines in self._set_aside.items():
            table.report(cause, "placement", faults.PLAYS_SET_ASIDE(lines=tuple(lines)), "note")
        if self._set_aside:
            unchecked += ["placements", "scores"]
        if not table.is_counted:
            unchecked.append("tile-counts")
        winners = self._leaders(computed)
        if winners != self._leaders(recorded) and all(x.is_whole for x in table.accounts):
            problem = faults.WINNER_CHANGES(players=winners, computed=computed, recorded=recorded)
            table.report(self.last_line, "ending", problem, "note")
        # A mistyped rack is reported once, though it also differs from the racks around it.
        faulty = {finding.line for finding in table.findings if finding.severity == "error"}
        return Report(
            [
                x
                for x in table.findings
                if x.code != faults.TILES_VANISHED.code or x.line not in faulty
            ],
            recorded_scores=recorded,
            computed_scores=computed,
            unchecked=tuple(unchecked),
        )

    def _leaders(self, scores: tuple[int, ...]) -> tuple[str, ...]:
        seats = endings.leaders(self.table.tally._replace(scores=scores), None)
        return tuple(self.table.names[seat] for seat in seats)

    def _take(self, line: Line) -> None:
        table, kind = self.table, line.entry.kind
        if line.is_turn:
            self._take_turn(line)
        elif line.withdraws and self._last_play is not None:
            challenges.withdraw(table, line, self._last_play)
            self._last_play = None
        elif kind == "withdrawal":
            table.reject(line, "score", faults.NOTHING_TO_WITHDRAW(player=table.names[line.seat]))
        elif kind == "challenge":
            challenges.check_bonus(table, line, self._last_play)
        elif kind == "time":
            self._ending.check_time(line)
        elif kind == "count":
            self._ending.check_count(line)
        elif line.entry.nickname:
            self._take_unreadable(line)

    def _take_turn(self, line: Line) -> None:
        table, entry, seat = self.table, line.entry, line.seat
        board, tally = table.board, table.tally
        self._check_turn(line)
        if entry.kind == "play":
            self._take_play(line, *next(self._plays))
            return
        if entry.kind != "pass" or (self._last_play and self._last_play.seat == seat):
            self._last_play = None
        if entry.kind == "unreadable":
            rack = b""
            self._take_unreadable(line)
            table.commit(Passed(seat))
            self._last_play = LastPlay(entry, seat, entry.score or 0, board, rack, None, None)
        elif entry.kind == "exchange":
            rack = self._take_exchange(line)
        else:
            rack = self._check_rack(line, b"")
            is_lost = seat in tally.losing_turn
            event = Passed(seat, "challenge") if is_lost else order.pass_event(tally)
            table.commit(event if event.seat == seat else Passed(seat))
            table.findings += table.accounts[seat].post(entry, (0,))
        self.turns.append(Turn(line, board, tally, rack))

    def _check_turn(self, line: Line) -> None:
        table, entry, tally = self.table, line.entry, self.table.tally
        is_pass = entry.kind == "pass"
        for seat in line.missed:
            table.accounts[seat].is_whole = False
            table.racks.kept[seat], table.is_counted = b"", False
        problems = order.turn_problems(tally, line.author, passing=is_pass)
        if problems or (tally.idle_turns and not table.is_inferred):
            is_out = 0 in tally.rack_sizes
            is_blocked = not table.is_inferred and not is_out and endings.due_ending(tally)
            if tally.ending or is_blocked or (is_out and not is_pass and table.is_counted):
                if not self._is_past_end and entry.kind != "unreadable":
                    table.report(entry.line, "ending", faults.MOVE_AFTER_END())
                self._is_past_end, table.is_counted = True, table.is_counted and is_pass
            elif problems:
                self._report_turn(line, problems[0])

    def _report_turn(self, line: Line, problem: ScrabbleError) -> None:
        table, due = self.table, self.table.tally.turn
        if problem.code == turn_faults.OUT_OF_TIME.code:
            table.report(line.entry.line, "turn", problem)
        elif line.seat in self._skipped and line.seat != due:
            # Two lines in the wrong order are one fault.
            self._skipped.remove(line.seat)
        elif line.author != due:
            problem = faults.WRONG_TURN(player=table.names[line.author], due=table.names[due])
            table.report(line.entry.line, "turn", problem)
            self._skipped = {due} if line.is_swapped else set()

    def _check_rack(self, line: Line, used: bytes) -> bytes:
        table, entry = self.table, line.entry
        held = table.tally.rack_sizes[line.seat] if table.is_counted else None
        rack = table.racks.check(entry.line, line.seat, entry.rack, used, held)
        if table.is_counted:
            table.racks.check_supply(entry.line, rack, table.board)
        return rack

    def _take_exchange(self, line: Line) -> bytes:
        table, entry, seat = self.table, line.entry, line.seat
        is_by_count = entry.tiles.isascii() and entry.tiles.isdigit() and len(entry.tiles) < 9
        tiles = None if is_by_count else table.racks.read(entry.line, entry.tiles)
        count = int(entry.tiles) if is_by_count else len(tiles or b"?")
        reported = len(table.findings)
        rack = self._check_rack(line, tiles or b"")
        if tiles is None:
            table.racks.kept[seat] = b""
        if table.is_counted and len(table.findings) == reported:
            for problem in order.exchange_problems(table.tally, seat, count)[:1]:
                is_size = problem.code == core_faults.TOO_MANY_TILES.code
                table.report(entry.line, "rack" if is_size else "turn", problem)
        table.commit(Exchanged(seat, count))
        table.findings += table.accounts[seat].post(entry, (0,))
        return rack

    def _take_unreadable(self, line: Line) -> None:
        table, entry, account = self.table, line.entry, self.table.accounts[line.seat]
        account.take_on_trust(entry, entry.score or 0)
        if entry.total is None:
            account.lose_track()
        table.racks.kept[line.seat] = b""
        if entry.score != 0 and (line.is_turn or entry.score is None):
            table.is_counted = False

    def _take_play(self, line: Line, task: Task, laid: Laid) -> None:
        table, entry, seat = self.table, line.entry, line.seat
        board, tally, play = table.board, table.tally, laid.meant or laid.play
        points = self._check_score(line, laid)
        rack = self._check_tiles(line, task, laid)
        if play is None:
            table.commit(Passed(seat, points=points))
        else:
            announced = None if points == entry.score else entry.score
            table.commit(Played(seat, play, points=points, announced=announced))
        table.board = laid.after
        placement = None if laid.doubt or laid.meant else laid.placement
        open_play = table.tally.open_play
        self._last_play = last = LastPlay(entry, seat, points, board, rack, placement, open_play)
        if table.lexicon is not None and fits(task, laid):
            challenges.check_words(table, last, task.stands, self._setting.is_declared)
        self.turns.append(
            Turn(line, board, tally, rack, play, points * task.stands, bool(laid.doubt))
        )

    def _check_score(self, line: Line, laid: Laid) -> int:
        """Check where a play lies and what it scores, and return what it counts for."""
        table, entry = self.table, line.entry
        placement, points, complaint = laid.placement, entry.score or 0, None
        if laid.doubt:
            self._set_aside.setdefault(laid.doubt, []).append(entry.line)
        elif laid.problem is not None:
            is_syntax = laid.problem.code == core_faults.UNKNOWN_LETTER.code
            table.report(entry.line, "syntax" if is_syntax else "placement", laid.problem)
        elif placement is not None and laid.points is not None and laid.points != points:
            points, sums = laid.points, itemise(placement, table.rules)

            def complaint(right: int) -> ScrabbleError:
                return faults.WRONG_SCORE(recorded=entry.score, computed=right, arithmetic=sums)

        table.findings += table.accounts[line.seat].post(entry, (points,), complaint)
        if laid.meant:
            problem = faults.PLAY_READ_AS(move=laid.meant.text(notation=Notation.GCG))
            table.report(entry.line, "placement", problem, "note")
        return points

    def _check_tiles(self, line: Line, task: Task, laid: Laid) -> bytes:
        """Which tiles a misplaced word took from the rack is anyone's guess, so it is not asked."""
        table, entry, play = self.table, line.entry, laid.meant or laid.play
        used = b"" if play is None else play.codes.translate(AS_RACK_TILES)
        if task.gap or not fits(task, laid):
            table.racks.suspects.update(used)
            rack = self._check_rack(line, b"")
            table.racks.kept[line.seat] = b""
            is_miscount = laid.placement and not (laid.meant or laid.doubt or without(used, rack))
            table.is_counted = table.is_counted and bool(is_miscount or not task.stands)
            return rack
        reported = len(table.findings)
        if len(used) > table.rules.most_playable or (
            table.is_counted and line.seat not in table.racks.overfull
        ):
            category: Category = "placement" if len(used) > table.rules.most_playable else "rack"
            for problem in order.size_problems(table.tally, line.seat, len(used)):
                table.report(entry.line, category, problem)
                table.is_counted = False
        return self._check_rack(line, used if len(table.findings) == reported else b"")

    def _take_aside(self, aside: Aside) -> None:
        """Hand a pragma's event to the engine as the action behind it, so that it is checked."""
        table, event = self.table, aside.event
        sheet, tally = table.sheet, table.tally
        try:
            if isinstance(event, TimeUsed):
                tally = clock.spend(tally, abs(event.elapsed))
                if tally.ending is None and clock.has_lost_on_time(tally):
                    tally = endings.end(tally, Ended(tally.turn, "overtime"))
            else:
                tally = self._act(aside, tally)
        except ScrabbleError as problem:
            table.report(aside.line, "turn", faults.EVENT_REFUSED(detail=problem))
            table.accounts[event.seat].lose_track()
            return
        if event not in tally.history[len(sheet.tally.history) :]:
            table.report(aside.line, "turn", faults.EVENT_ALTERED())
        table.follow(tally)

    def _act(self, aside: Aside, tally: Tally) -> Tally:
        table = self.table
        action = next(actions_behind([aside.event])).action
        if isinstance(action, Challenge):
            for event in judge(tally, action, None, table.sheet.open_words(), None):
                tally = tally.commit(event)
            return tally
        table.racks.kept[aside.event.seat] = b""
        if isinstance(action, Ruling):
            self._ending.stop_if_due()
            return rulings.rule(table.tally, action)
        sheet = referee.apply(table.sheet, action)
        table.board = sheet.board
        return sheet.tally

    def _check_last_racks(self, last_turn: int) -> None:
        """`#rack1` gives a rack as it is after the last turn."""
        for seat in self.table.tally.seats:
            pragma = self._script.pragmas.get(f"rack{seat + 1}")
            if pragma is not None and pragma.line > last_turn:
                rack = "".join(pragma.text.partition("\n")[0].split())
                self._check_rack(Line(Entry("", "pass", rack, line=pragma.line), seat, seat), b"")
