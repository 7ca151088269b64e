"""The effect of each of the arbiter's rulings."""

from collections.abc import Sequence
from typing import Literal

from attrs import evolve

from chevalet.core.checks import check_number
from chevalet.core.faults import BAD_TYPE
from chevalet.turns import faults
from chevalet.turns.actions import (
    AddTime,
    BlockedBoard,
    Forfeit,
    Loss,
    Overdraw,
    Penalty,
    Resignation,
    Ruling,
    SeatRuling,
    UndeclaredBlank,
)
from chevalet.turns.endings import end, leaders
from chevalet.turns.events import Adjusted, Ended, Ruled
from chevalet.turns.order import check_seat, over_problems, refuse
from chevalet.turns.tally import Phase, Tally

_UNDECLARED_BLANK = 10
_EACH_TILE_SEEN = 5
_FORFEIT_SCORE = 100
_RESIGNATION_WINNER, _RESIGNATION_LOSER, _RESIGNATION_GAP = 450, 350, 100


def rule(tally: Tally, ruling: Ruling) -> Tally:
    """Check a ruling and commit it with all that follows."""
    if not (tally.phase is Phase.COUNTING and isinstance(ruling, Penalty | UndeclaredBlank)):
        refuse(over_problems(tally))
    seats = len(tally.scores)
    seat = check_seat(ruling.seat, seats) if isinstance(ruling, SeatRuling) else tally.turn
    match ruling:
        case Penalty():
            return tally.commit(Ruled(seat, ruling, points=-ruling.points))
        case UndeclaredBlank():
            return tally.commit(Ruled(seat, ruling, points=-_UNDECLARED_BLANK))
        case Overdraw():
            if tally.bag_size < ruling.count:
                raise faults.BAG_TOO_SHORT(count=tally.bag_size, needed=ruling.count)
            points = -_EACH_TILE_SEEN * ruling.count if ruling.seen else 0
            return tally.commit(Ruled(seat, evolve(ruling, returned=None), points=points))
        case AddTime():
            if not tally.clocks:
                raise faults.NO_CLOCK()
            return tally.commit(Ruled(seat, ruling))
    return _end_by(tally.commit(Ruled(seat, ruling)), seat, ruling)


def _end_by(tally: Tally, seat: int, ruling: Ruling) -> Tally:
    match ruling:
        case BlockedBoard():
            if tally.phase is Phase.LAST_PLAY:
                raise faults.AWAITING_ACCEPTANCE()
            if tally.bag_size >= tally.rules.exchange_minimum:
                raise faults.NOT_BLOCKED()
            return end(tally, Ended(seat, "blocked-board"))
        case Loss():
            return end(tally, Ended(seat, "loss"))
        case Forfeit():
            scores = [0 if other == seat else _FORFEIT_SCORE for other in tally.seats]
            return _set_scores(end(tally, Ended(seat, "forfeit")), scores, "forfeit")
        case Resignation():
            agreed = {seat, *(check_seat(other, len(tally.scores)) for other in ruling.agreed_by)}
            if missing := tuple(other for other in tally.seats if other not in agreed):
                raise faults.NOT_AGREED(seats=missing)
            tally = end(tally, Ended(seat, "resignation"))
            agreed_scores = (
                _after_resignation(tally, seat) if ruling.scores is None else ruling.scores
            )
            return _set_scores(tally, agreed_scores, "resignation")
    raise BAD_TYPE(name="action", expected="Penalty, Loss, Forfeit…", found=type(ruling).__name__)


def _after_resignation(tally: Tally, loser: int) -> list[int]:
    scores = list(tally.scores)
    winners = leaders(tally, loser)
    if abs(scores[winners[0]] - scores[loser]) <= _RESIGNATION_GAP:
        scores[loser] = _RESIGNATION_LOSER
    for winner in winners:
        scores[winner] = max(scores[winner], _RESIGNATION_WINNER)
    return scores


def _set_scores(
    tally: Tally, scores: Sequence[int], reason: Literal["forfeit", "resignation"]
) -> Tally:
    check_number("len(scores)", len(scores), len(tally.scores), len(tally.scores))
    for seat, score in enumerate(scores):
        if change := score - tally.scores[seat]:
            tally = tally.commit(Adjusted(seat, reason, points=change))
    return tally
