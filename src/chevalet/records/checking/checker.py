"""Replays a GCG record through the engine, reporting each fault once and going on after it."""

from typing import NamedTuple

from chevalet.core import faults as core_faults
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Play
from chevalet.core.rules import Rules
from chevalet.core.tiles import TileSet
from chevalet.lexicon import Lexicon
from chevalet.records import faults
from chevalet.records.checking import challenges
from chevalet.records.checking.asides import take_aside
from chevalet.records.checking.challenges import LastPlay
from chevalet.records.checking.conventions import set_up
from chevalet.records.checking.ending import Ending
from chevalet.records.checking.laying import Laid, Task, fits
from chevalet.records.checking.plays import take_play
from chevalet.records.checking.script import Line, Script
from chevalet.records.checking.table import Table
from chevalet.records.record import Record
from chevalet.records.report import Report
from chevalet.turns import endings, order
from chevalet.turns import faults as turn_faults
from chevalet.turns.events import Exchanged, Passed
from chevalet.turns.tally import Tally


class Turn(NamedTuple):
    """A line that used a turn, with the game as it stood before and the rack known then.

    `points` is what it scored in the end, so 0 for a play that was withdrawn.
    """

    line: Line
    board: Board
    tally: Tally
    rack: bytes
    is_in_doubt: bool
    play: Play | None = None
    points: int = 0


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
        self._is_past_end = self._is_in_doubt = False
        turns = [x.entry.line for x in script.lines if isinstance(x, Line) and x.is_turn]
        self._ending = Ending(table, turns[-1] if turns else 0)
        for line in script.lines:
            if isinstance(line, Line):
                self._take(line)
            else:
                take_aside(table, line)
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
        echo = faults.TILES_VANISHED.code
        return Report(
            [x for x in table.findings if x.code != echo or x.line not in faulty],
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
            rack = table.check_rack(entry.line, seat, entry.rack)
            is_lost = seat in tally.losing_turn
            event = Passed(seat, "challenge") if is_lost else order.pass_event(tally)
            table.commit(event if event.seat == seat else Passed(seat))
            table.findings += table.accounts[seat].post(entry, (0,))
        self.turns.append(Turn(line, board, tally, rack, self._is_in_doubt))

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

    def _take_exchange(self, line: Line) -> bytes:
        table, entry, seat = self.table, line.entry, line.seat
        is_by_count = len(entry.tiles) == 1 and entry.tiles.isdecimal()
        tiles = None if is_by_count else table.racks.read(entry.line, entry.tiles)
        count = int(entry.tiles) if is_by_count else len(tiles or b"?")
        reported = len(table.findings)
        rack = table.check_rack(entry.line, seat, entry.rack, tiles or b"")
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
            table.is_counted, self._is_in_doubt = False, True

    def _take_play(self, line: Line, task: Task, laid: Laid) -> None:
        table = self.table
        board, tally = table.board, table.tally
        self._is_in_doubt = self._is_in_doubt or task.gap is not None
        self._last_play = last = take_play(table, line, task, laid)
        if laid.doubt:
            self._set_aside.setdefault(laid.doubt, []).append(line.entry.line)
        if table.lexicon is not None and fits(task, laid):
            challenges.check_words(table, last, task.stands, self._setting.is_declared)
        play, points = laid.meant or laid.play, last.points * task.stands
        self.turns.append(Turn(line, board, tally, last.rack, self._is_in_doubt, play, points))
        if laid.problem and task.stands and not laid.meant:
            self._is_in_doubt = True

    def _check_last_racks(self, last_turn: int) -> None:
        """`#rack1` gives a rack as it is after the last turn."""
        for seat in self.table.tally.seats:
            pragma = self._script.pragmas.get(f"rack{seat + 1}")
            if pragma is not None and pragma.line > last_turn:
                rack = "".join(pragma.text.partition("\n")[0].split())
                self.table.check_rack(pragma.line, seat, rack)
