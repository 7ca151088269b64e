"""The effect of each of the arbiter's rulings."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal

from attrs import evolve

from chevalet._base.checks import check_number
from chevalet._base.errors import raise_first
from chevalet._base.faults import BAD_TYPE
from chevalet.turns import actions, faults
from chevalet.turns.endings import ending_events, leaders
from chevalet.turns.events import Adjusted, Ended, Event, Ruled
from chevalet.turns.order import absence_problems, check_seat, game_over_problems
from chevalet.turns.tally import Phase, Tally

_UNDECLARED_BLANK = 10
_EACH_TILE_SEEN = 5
_FORFEIT_SCORE = 100
_RESIGNATION_WINNER, _RESIGNATION_LOSER, _RESIGNATION_GAP = 450, 350, 100


def ruling_events(tally: Tally, ruling: actions.Ruling) -> list[Event]:
    """Check a ruling, and return its event with those that follow from it."""
    is_penalty = isinstance(ruling, actions.Penalty | actions.UndeclaredBlank)
    if not (is_penalty and tally.phase is Phase.COUNTING):
        raise_first(game_over_problems(tally))
    seats = len(tally.scores)
    seat = check_seat(ruling.seat, seats) if isinstance(ruling, actions.SeatRuling) else tally.turn
    if not is_penalty:
        raise_first(absence_problems(tally, seat))
    match ruling:
        case actions.Penalty():
            return [Ruled(seat, ruling, points=-ruling.points)]
        case actions.UndeclaredBlank():
            return [Ruled(seat, ruling, points=-_UNDECLARED_BLANK)]
        case actions.Overdraw():
            if tally.bag_size < ruling.count:
                raise faults.BAG_TOO_SHORT(count=tally.bag_size, needed=ruling.count)
            points = -_EACH_TILE_SEEN * ruling.count if ruling.seen else 0
            return [Ruled(seat, evolve(ruling, returned=None), points=points)]
        case actions.AddTime():
            if not tally.clocks:
                raise faults.NO_CLOCK()
            return [Ruled(seat, ruling)]
        case actions.LostTiles():
            if tally.bag_size < ruling.count:
                raise faults.TOO_MANY_LOST(count=ruling.count, most=tally.bag_size)
            return [Ruled(seat, ruling)]
    return [Ruled(seat, ruling), *_ending_by(tally, seat, ruling)]


def _ending_by(tally: Tally, seat: int, ruling: actions.Ruling) -> list[Event]:
    match ruling:
        case actions.BlockedBoard() | actions.Stop() if tally.phase is Phase.LAST_PLAY:
            raise faults.AWAITING_ACCEPTANCE()
        case actions.Stop():
            return ending_events(tally, Ended(seat, "stop"))
        case actions.BlockedBoard():
            if tally.bag_size >= tally.rules.exchange_minimum:
                raise faults.NOT_BLOCKED()
            return ending_events(tally, Ended(seat, "blocked-board"))
        case actions.Loss():
            return ending_events(tally, Ended(seat, "loss"))
        case actions.Forfeit():
            events, scores = _stop(tally, Ended(seat, "forfeit"))
            awarded = dict.fromkeys(tally.seats_in_play, _FORFEIT_SCORE) | {seat: 0}
            final = [awarded.get(other, score) for other, score in enumerate(scores)]
            return events + _adjustments(scores, final, "forfeit")
        case actions.Resignation():
            agreed = {seat, *(check_seat(other, len(tally.scores)) for other in ruling.agreed_by)}
            if missing := tuple(other for other in tally.seats_in_play if other not in agreed):
                players = tuple(tally.players[seat] for seat in missing)
                raise faults.NOT_AGREED(seats=missing, players=players)
            events, scores = _stop(tally, Ended(seat, "resignation"))
            usual = _resigned(scores, seat) if len(scores) == 2 else scores
            agreed_scores = usual if ruling.scores is None else ruling.scores
            return events + _adjustments(scores, agreed_scores, "resignation")
    raise BAD_TYPE(name="action", expected="Penalty, Loss, Forfeit…", found=type(ruling).__name__)


def as_in_version_1(tally: Tally, ruling: actions.Resignation) -> actions.Resignation:
    """Return a resignation with the 450 and 350 that version 1 gave to any number of players."""
    if ruling.scores is not None or len(tally.scores) == 2 or ruling.seat not in tally.seats:
        return ruling
    _, scores = _stop(tally, Ended(ruling.seat, "resignation"))
    final = tuple(_resigned(scores, ruling.seat))
    return ruling if final == scores else evolve(ruling, scores=final)


def _stop(tally: Tally, ending: Ended) -> tuple[list[Event], tuple[int, ...]]:
    """Return the events that stop play, and the scores after them."""
    events = ending_events(tally, ending)
    return events, reduce(Tally.commit, events, tally).scores


def _resigned(scores: Sequence[int], loser: int) -> list[int]:
    final, winners = list(scores), leaders(scores, [loser])
    if abs(scores[winners[0]] - scores[loser]) <= _RESIGNATION_GAP:
        final[loser] = _RESIGNATION_LOSER
    for winner in winners:
        final[winner] = max(scores[winner], _RESIGNATION_WINNER)
    return final


def _adjustments(
    scores: Sequence[int], final: Sequence[int], reason: Literal["forfeit", "resignation"]
) -> list[Event]:
    check_number("len(scores)", len(final), len(scores), len(scores))
    changes = enumerate(new - old for old, new in zip(scores, final, strict=True))
    return [Adjusted(seat, reason, points=change) for seat, change in changes if change]
