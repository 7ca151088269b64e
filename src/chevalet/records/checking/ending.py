"""Checks on the end of a record: why play stopped, the racks counted and the time penalties."""

from itertools import takewhile

from attrs import evolve

from chevalet.core.board import tiles_off
from chevalet.core.rack import Rack
from chevalet.core.rules import BlockageRule
from chevalet.records import faults
from chevalet.records.checking.script import Line
from chevalet.records.checking.table import Table
from chevalet.turns import endings
from chevalet.turns.events import (
    DEFEATS,
    Adjusted,
    Counted,
    Ended,
    Exchanged,
    Passed,
    Played,
    Withdrawn,
)
from chevalet.turns.order import pass_event
from chevalet.turns.tally import Phase, Tally

#: A box may lack this many tiles. Any more, and the record ends too early.
_MOST_LOST_TILES = 3
_MINUTE_PENALTY = 10


class Ending:
    """Takes the lines of the final count, in any order."""

    def __init__(self, table: Table, last_turn: int) -> None:
        self._table = table
        self._last_turn = last_turn
        self._counts: dict[int, Counted] = {}
        self._timed: set[int] = set()

    def check_time(self, line: Line) -> None:
        table, entry, seat = self._table, line.entry, line.seat
        if entry.line < self._last_turn and not self._is_over():
            table.reject(line, "ending", faults.EARLY_TIME_PENALTY())
            return
        if seat in self._timed:
            table.reject(line, "ending", faults.COUNTED_TWICE(player=table.names[seat]))
            return
        self._timed.add(seat)
        self._stop()
        points = entry.score or 0
        if awaited := table.claim(seat, "overtime"):
            points = awaited.points
        else:
            table.commit(Adjusted(seat, "overtime", points=points))
        findings = table.accounts[seat].post(entry, (points,))
        each = table.rules.clock.overtime_penalty or _MINUTE_PENALTY
        if not findings and (points > 0 or points % each):
            table.report(
                entry.line, "score", faults.ODD_POINTS(points=points, step=-each), "warning"
            )
        table.findings += findings

    def check_count(self, line: Line) -> None:
        table, entry, seat = self._table, line.entry, line.seat
        if seat in self._counts:
            table.reject(line, "ending", faults.COUNTED_TWICE(player=table.names[seat]))
            return
        if entry.line < self._last_turn and not self._is_over():
            table.reject(line, "ending", faults.EARLY_COUNT())
            return
        codes = table.racks.read(entry.line, entry.tiles)
        rack = None if codes is None else table.racks.named(codes)
        self._stop()
        is_credit = self._is_credit(line)
        if table.tally.ending is None:
            self._stop_anyway(line, rack, is_credit)
        elif table.tally.ending.reason in DEFEATS:
            table.reject(line, "ending", faults.NO_COUNT())
            return
        elif is_credit != (seat == self._finisher()) and table.is_counted:
            fault = faults.NOT_THE_FINISHER if is_credit else faults.FINISHER_DEDUCTS
            table.report(entry.line, "ending", fault(player=table.names[seat]))
            table.is_counted = False
        if line.author != seat:
            table.report(entry.line, "turn", faults.WRONG_NICKNAME(player=table.names[seat]))
        if rack is not None:
            self._check_rack(line, rack, is_credit)
        before = table.accounts[seat].computed
        self._check_points(line, rack, is_credit)
        points = table.accounts[seat].computed - before
        self._counts[seat] = Counted(seat, rack or table.racks.named(b""), points=points)

    def finish(self, last_line: int, *, is_incomplete: bool) -> None:
        """Close the game with the count that the record gives, or else the one that is deduced."""
        table = self._table
        if not (is_incomplete and table.tally.phase is Phase.LAST_PLAY):
            self._stop()
        tally = table.tally
        if tally.phase is not Phase.COUNTING:
            return
        holders = [seat for seat in tally.seats if tally.rack_sizes[seat]]
        deduced = holders if len(holders) == 1 and not tally.bag_size and table.is_counted else []
        unseen, nothing = tiles_off(table.board), table.racks.named(b"")
        if self._counts:
            for seat in tally.seats:
                table.commit(self._final_count(seat, seat in deduced))
        elif deduced:
            racks = [unseen if seat in deduced else nothing for seat in tally.seats]
            table.tally = endings.count(tally, racks, self._value, deduced)
            problem = faults.COUNT_DEDUCED(tiles=unseen, scores=table.tally.scores)
            table.report(last_line, "ending", problem, "note")

    def _final_count(self, seat: int, is_deduced: bool) -> Counted:
        """A finisher's line names the others' tiles: with one opponent, that rack."""
        finisher, nothing = self._finisher(), self._table.racks.named(b"")
        counted = self._counts.get(seat, Counted(seat, nothing))
        if seat == finisher:
            return evolve(counted, rack=nothing)
        if seat not in self._counts and finisher in self._counts and len(self._table.names) == 2:
            counted = evolve(counted, rack=self._counts[finisher].rack)
        return evolve(counted, deduced=is_deduced)

    def _value(self, rack: Rack) -> int:
        return rack.points(self._table.rules.tile_set)

    def _finisher(self) -> int | None:
        ending = self._table.tally.ending
        return ending.seat if ending is not None and ending.reason == "out" else None

    def _is_credit(self, line: Line) -> bool:
        """The sign tells if the total bears it out; otherwise, how the game ended does."""
        entry, table = line.entry, self._table
        if entry.score and table.accounts[line.seat].allows(entry.score, entry.total):
            return entry.score > 0
        if table.tally.ending is not None:
            return line.seat == self._finisher()
        return not entry.rack and self._last_player() == line.seat

    def _last_player(self) -> int | None:
        plays = (x.seat for x in reversed(self._table.tally.history) if isinstance(x, Played))
        return next(plays, None)

    def _is_over(self) -> bool:
        tally = self._table.tally
        return tally.phase is not Phase.PLAYING or endings.due_ending(tally) is not None

    def _stop(self) -> None:
        """End the game if it is over. GCG has no line for the last play's acceptance."""
        table = self._table
        if table.tally.phase is Phase.LAST_PLAY and table.tally.open_play:
            table.commit(pass_event(table.tally))
        table.end_if_due()

    def _stop_anyway(self, line: Line, rack: Rack | None, is_credit: bool) -> None:
        """End a game that the rules would let go on, and say why if nothing explains it."""
        table, tally = self._table, self._table.tally
        idle = _scoreless_run(tally)
        if is_credit:
            unexplained = len(tiles_off(table.board)) - len(rack or ())
            is_explained = unexplained <= _MOST_LOST_TILES and self._last_player() == line.seat
            ending = Ended(line.seat, "out")
        else:
            is_explained = table.is_inferred and idle >= len(table.names)
            ending = Ended(tally.turn, "blockage")
            if is_explained:
                blockage = BlockageRule(turns=idle, counts_exchanges=True)
                table.tally = tally._replace(rules=evolve(tally.rules, blockage=blockage))
        if table.is_counted and not is_explained:
            table.report(line.entry.line, "ending", faults.EARLY_COUNT())
            table.is_counted = False
        table.follow(endings.end(table.tally, ending))

    def _check_rack(self, line: Line, rack: Rack, is_credit: bool) -> None:
        table, entry, racks = self._table, line.entry, self._table.racks
        if not is_credit and entry.rack:
            own = racks.read(entry.line, entry.rack)
            if own is not None and rack.lacks(racks.named(own)):
                racks.report(entry.line, faults.TWO_RACKS(rack=entry.rack, tiles=rack))
                return
        if not table.is_counted:
            return
        unseen, finisher = tiles_off(table.board), self._finisher()
        if is_credit or (finisher is not None and len(table.names) == 2):
            racks.check_left(entry.line, rack, unseen, is_all=True)
            return
        for seat, counted in self._counts.items():
            unseen = unseen if seat == finisher else counted.rack.lacks(unseen)
        racks.check_left(entry.line, rack, unseen, is_all=False)
        held = table.tally.rack_sizes[line.seat]
        if len(rack) != held:
            problem = faults.RACK_MISCOUNTED(tiles=rack, count=len(rack), expected=held)
            racks.report(entry.line, problem)
            return
        racks.check(entry.line, line.seat, str(rack), b"", held)

    def _check_points(self, line: Line, rack: Rack | None, is_credit: bool) -> None:
        """The rack written on the line gives the arithmetic, even if it is the wrong rack."""
        table, entry, account = self._table, line.entry, self._table.accounts[line.seat]
        if rack is None:
            account.take_on_trust(entry, entry.score or 0)
            return
        finisher = 0 if is_credit or self._finisher() is not None else None
        usual = table.rules.going_out
        conventions = (usual, "transfer", "double") if table.is_inferred else (usual,)
        shares = [endings.count_points([0, self._value(rack)], finisher, x) for x in conventions]
        accepted = tuple(share[not is_credit] for share in shares)
        if table.is_inferred and not is_credit:
            accepted = (min(accepted),)
        findings = account.post(
            entry,
            accepted,
            lambda right: faults.WRONG_COUNT(
                recorded=entry.score, computed=right, tiles=rack, value=self._value(rack)
            ),
        )
        table.findings += findings
        if not findings and entry.score != accepted[0]:
            table.report(entry.line, "ending", faults.MIXED_ENDING(), "warning")


def _scoreless_run(tally: Tally) -> int:
    """Count the last turns that scored nothing, whichever of them the rules count."""
    turns: list[bool] = []
    for event in tally.history:
        if isinstance(event, Played | Exchanged | Passed):
            turns.append(not event.points)
        elif isinstance(event, Withdrawn):
            turns[-1] = True
    return len(list(takewhile(bool, reversed(turns))))
