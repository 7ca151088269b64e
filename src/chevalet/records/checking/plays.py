"""Checks on a play that has been laid: its place, its score and the tiles that it used."""

from chevalet.core.alphabet import AS_RACK_TILES
from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.core.rack import without
from chevalet.core.scoring import itemise
from chevalet.core.squares import Notation
from chevalet.records import faults
from chevalet.records.checking.challenges import LastPlay
from chevalet.records.checking.laying import Laid, Task, fits
from chevalet.records.checking.script import Line
from chevalet.records.checking.table import Table
from chevalet.turns.events import Passed, Played
from chevalet.turns.order import size_problems


def take_play(table: Table, line: Line, task: Task, laid: Laid) -> LastPlay:
    """Report what is wrong with a play, and commit it."""
    entry, seat, board, play = line.entry, line.seat, table.board, laid.meant or laid.play
    points = _check_score(table, line, laid)
    used = b"" if play is None else play._codes.translate(AS_RACK_TILES)
    if fits(task, laid) and not task.gap:
        rack = _check_tiles(table, line, used)
    else:
        rack = _check_suspect_tiles(table, line, used, task, laid)
    if play is None:
        table.commit(Passed(seat, points=points))
    else:
        announced = None if points == entry.score else entry.score
        table.commit(Played(seat, play, points=points, announced=announced))
    table.board = laid.after
    placement = None if laid.doubt or laid.meant else laid.placement
    return LastPlay(entry, seat, points, board, rack, placement, table.tally.open_play)


def _check_score(table: Table, line: Line, laid: Laid) -> int:
    """Check where a play lies and what it scores, and return what it counts for."""
    entry, points, complaint = line.entry, line.entry.score or 0, None
    if laid.problem is not None and not laid.doubt:
        is_syntax = laid.problem.code == UNKNOWN_LETTER.code
        table.report(entry.line, "syntax" if is_syntax else "placement", laid.problem)
    elif laid.points != points and laid.placement is not None and not laid.doubt:
        score = itemise(laid.placement, table.rules)
        points = score.total

        def complaint(right: int) -> ScrabbleError:
            return faults.WRONG_SCORE(recorded=entry.score, computed=right, arithmetic=score)

    table.findings += table.accounts[line.seat].post(entry, (points,), complaint)
    if laid.meant:
        problem = faults.PLAY_READ_AS(move=laid.meant.text(notation=Notation.GCG))
        table.report(entry.line, "placement", problem, "note")
    return points


def _check_tiles(table: Table, line: Line, used: bytes) -> bytes:
    entry, seat = line.entry, line.seat
    if table.is_counted and seat not in table.racks.overfull:
        for problem in size_problems(table.tally, seat, len(used)):
            table.report(entry.line, "rack", problem)
            table.is_counted, used = False, b""
    return table.check_rack(entry.line, seat, entry.rack, used)


def _check_suspect_tiles(table: Table, line: Line, used: bytes, task: Task, laid: Laid) -> bytes:
    """A play that does not fit may be mistyped, so its tiles prove nothing against the rack."""
    entry, racks = line.entry, table.racks
    racks.suspects.update(used)
    rack = table.check_rack(entry.line, line.seat, entry.rack)
    racks.kept[line.seat] = b""
    is_legal = laid.placement is not None and not laid.doubt
    lacking = without(used, rack) if rack else b""
    if is_legal and lacking:
        problem = faults.NOT_ON_RACK(tiles=racks.named(lacking), rack=entry.rack)
        racks.report(entry.line, problem, "warning")
    if task.stands and (lacking or laid.meant or not is_legal):
        table.is_counted = False
    return rack
