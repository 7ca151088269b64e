"""Checks on what follows a play: its withdrawal, a challenge bonus, and its words."""

from typing import NamedTuple

from attrs import evolve

from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.placement import Placement
from chevalet.records import faults
from chevalet.records.checking.script import Line
from chevalet.records.checking.table import Table
from chevalet.records.record import Entry
from chevalet.records.report import Severity
from chevalet.turns.actions import Challenge
from chevalet.turns.challenges import judge, word_problems
from chevalet.turns.events import Adjusted, Challenged, Event, Withdrawn
from chevalet.turns.faults import NO_CHALLENGES
from chevalet.turns.tally import OpenPlay

_USUAL_BONUS = 5


class LastPlay(NamedTuple):
    """The play that a challenge would be about.

    Attributes:
        entry: Its line.
        seat: Its player.
        points: What it counted for.
        before: The board without it.
        rack: What was known of the rack that it came from.
        placement: Where it lies, if it is legal and the board is not in doubt.
        open_play: What the engine needs to take it back, if any tile was put down.
    """

    entry: Entry
    seat: int
    points: int
    before: Board
    rack: bytes
    placement: Placement | None
    open_play: OpenPlay | None

    def words(self) -> tuple[str, ...]:
        codes = self.placement.words() if self.placement else []
        return tuple(dict.fromkeys(map(self.before.tile_set.alphabet._decode, codes)))


def check_words(table: Table, play: LastPlay, stands: bool, is_declared: bool) -> None:
    """An invalid word left on the board is an error, unless the record's own rules let it stand."""
    if play.placement is None:
        return
    problems = word_problems(play.placement, table.lexicon)
    words = tuple(problem.data["words"] for problem in problems)
    severity: Severity = "warning" if is_declared and not table.rules.open_dictionary else "error"
    if stands and problems:
        table.report(play.entry.line, "word", faults.INVALID_WORDS(words=words), severity)
    elif not stands and not problems:
        problem = faults.VALID_PLAY_WITHDRAWN(words=play.words())
        table.report(play.entry.line, "word", problem, "warning")


def withdraw(table: Table, line: Line, play: LastPlay) -> None:
    """Take the last play back. A sheet kept by hand may show that in the total alone."""
    entry, account = line.entry, table.accounts[play.seat]
    if table.claim(play.seat, "withdrawal") is None and play.open_play is not None:
        table.tally = table.tally._replace(open_play=play.open_play)
        if words := play.words():
            table.commit(Challenged(_next_seat(table, play), words, words))
        table.commit(Withdrawn(play.seat, play.open_play.event.move, points=-play.points))
    elif table.rules.open_dictionary:
        table.report(entry.line, "turn", NO_CHALLENGES())
        table.is_counted = False
    table.board = play.before
    table.racks.kept[play.seat] = play.rack
    if line.author != play.seat:
        table.report(
            entry.line, "score", faults.NOTHING_TO_WITHDRAW(player=table.names[line.author])
        )
    if entry.kind == "unreadable" or line.seat != play.seat:
        account.retract(-(play.entry.score or 0), -play.points)
        return
    if play.entry.kind == "unreadable":
        account.take_on_trust(entry, -play.points)
        return
    held = table.tally.rack_sizes[play.seat] if table.is_counted else None
    table.racks.check(entry.line, play.seat, entry.rack, b"", held)
    accepted = (-(play.entry.score or 0), -play.points)
    if entry.score == 0:
        entry = evolve(entry, score=None)
    table.findings += account.post(entry, accepted, points=-play.points)


def check_bonus(table: Table, line: Line, play: LastPlay | None) -> None:
    """Check the points of a wrong challenge, given to the player or taken from the challenger."""
    entry, seat, score = line.entry, line.seat, line.entry.score or 0
    account = table.accounts[seat]
    if entry.rack:
        table.racks.read(entry.line, entry.rack)
    if awaited := table.claim(seat, "challenge"):
        table.findings += account.post(entry, (awaited.points,))
        return
    if play is None or (score > 0 and seat != play.seat):
        table.report(entry.line, "turn", faults.BONUS_WITHOUT_PLAY(player=table.names[seat]))
        account.take_on_trust(entry, score)
        table.commit(Adjusted(seat, "challenge", points=score))
        return
    if line.author != seat:
        table.report(entry.line, "turn", faults.WRONG_NICKNAME(player=table.names[seat]))
    challenger = _next_seat(table, play) if seat == play.seat else seat
    options = _outcomes(table, play, seat, challenger)
    accepted = () if table.is_inferred else tuple(options)
    before = account.computed
    findings = account.post(entry, accepted or (score,))
    if not findings and not accepted and score % _USUAL_BONUS:
        problem = faults.ODD_POINTS(points=score, step=_USUAL_BONUS)
        table.report(entry.line, "score", problem, "warning")
    table.findings += findings
    points = account.computed - before
    table.commit(options.get(points) or Challenged(challenger, play.words(), ()))
    table.commit(Adjusted(seat, "challenge", points=points))


def _outcomes(table: Table, play: LastPlay, seat: int, challenger: int) -> dict[int, Event]:
    """Ask the engine what a seat would get for each number of valid words challenged."""
    if play.placement is None:
        return {}
    tally = table.tally._replace(open_play=play.open_play, ending=None)
    words, formed = play.words(), play.placement.words()
    options: dict[int, Event] = {}
    for count in range(1, len(words) + 1):
        try:
            challenge = Challenge(words=words[:count], by=challenger, invalid=())
            verdict, *effects = judge(tally, challenge, None, formed, None)
        except ScrabbleError:
            return {0: Challenged(challenger, words, ())}
        options[sum(event.points for event in effects if event.seat == seat)] = verdict
    return options


def _next_seat(table: Table, play: LastPlay) -> int:
    return (play.seat + 1) % len(table.names)
