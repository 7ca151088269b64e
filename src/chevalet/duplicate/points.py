"""From verdicts to points: the arbiter's rulings, warnings that cost, penalties and the solo."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from attrs import evolve

from chevalet.duplicate import faults
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import MarkRuling, Overrule, Warn
from chevalet.duplicate.slips import Mark
from chevalet.turns.actions import Penalty


def by_seat(rulings: Iterable[MarkRuling]) -> dict[int, tuple[MarkRuling, ...]]:
    seats: dict[int, tuple[MarkRuling, ...]] = defaultdict(tuple)
    for ruling in rulings:
        seats[ruling.seat] += (ruling,)
    return dict(seats)


def settled(
    mark: Mark,
    seat: int,
    rulings: tuple[MarkRuling, ...],
    history: Sequence[Round],
    formula: Formula,
) -> Mark:
    """Return a mark with what it costs, given the player's earlier moves."""
    if not rulings and mark.verdict in ("correct", "zero"):
        return mark
    free = formula.free_warnings - sum([move.marks[seat].warnings for move in history])
    sanction = 0
    for ruling in rulings:
        match ruling:
            case Overrule():
                mark = _overruled(mark, ruling)
            case Warn():
                sanction, free = sanction + formula.penalty * (free <= 0), free - 1
            case Penalty():
                sanction += ruling.points
    is_penalised = mark.verdict == "penalty" or (mark.verdict == "warning" and free <= 0)
    penalty = min(formula.penalty, mark.score) * is_penalised
    return evolve(mark, penalty=penalty, rulings=rulings, sanction=sanction)


def with_score(ruling: Overrule, found: int | None, player: str) -> Overrule:
    """Return a ruling with its score stated, so that it stands whatever is corrected later."""
    if ruling.verdict == "zero":
        return evolve(ruling, score=0)
    if ruling.score is None and found is None:
        raise faults.SCORE_NEEDED(player=player)
    return evolve(ruling, score=found) if ruling.score is None else ruling


def with_solo(marks: Sequence[Mark], formula: Formula) -> tuple[Mark, ...]:
    """Reward the player, if any, whose solution is better than everyone else's."""
    scores = [mark.score for mark in marks]
    best = max(scores)
    if len(marks) < 2 or scores.count(best) > 1:
        return tuple(marks)
    bonus = formula.solo_bonus if len(marks) >= formula.solo_players else 0
    return tuple(evolve(x, is_solo=True, bonus=bonus) if x.score == best else x for x in marks)


def _overruled(mark: Mark, ruling: Overrule) -> Mark:
    reason = None if ruling.verdict == "correct" else faults.OVERRULED()
    play = None if ruling.verdict == "zero" else mark.play
    return Mark(mark.slip, ruling.verdict, reason, play, ruling.score or 0)
