"""The finished moves of a game, its standings and its outcome."""

from collections.abc import Sequence

from attrs import frozen

from chevalet.core import Play
from chevalet.duplicate.draws import Draw, Ending
from chevalet.duplicate.slips import Mark


@frozen
class Round:
    """One finished move of a Duplicate game.

    Attributes:
        draw: The tiles that everyone had.
        top: The play that was placed. A blank shows here even if its real tile replaced it.
        score: What the top made.
        marks: Each seat's mark.
    """

    draw: Draw
    top: Play
    score: int
    marks: tuple[Mark, ...]


@frozen
class Standing:
    """One player's results so far.

    Attributes:
        rank: The player's place, from 1. Equal totals share one.
        seat: The player's seat.
        name: The player's name.
        total: Their points, with penalties and solo bonuses.
        gap: The *négatif*: `total` less the sum of the tops, so usually below 0.
        percentage: `total` as a percentage of that sum; 100 before the first move.
        tops: The moves on which their solution made the top's score.
        solos: The moves on which it made more than anyone else's.
        warnings: The warnings that they were given.
    """

    rank: int
    seat: int
    name: str
    total: int
    gap: int
    percentage: float
    tops: int
    solos: int
    warnings: int


@frozen
class DuplicateOutcome:
    """How a Duplicate game ended. Nothing is deducted at the end.

    Attributes:
        reason: What was left: `no-tiles`, `one-tile`, `only-vowels` or `only-consonants`; or
            `no-play`, when no draw could be played.
        winners: The seats with the highest total.
    """

    reason: Ending
    winners: tuple[int, ...]


def totals(history: Sequence[Round], seats: int) -> tuple[int, ...]:
    return tuple(sum([move.marks[seat].points for move in history]) for seat in range(seats))


def warnings_given(history: Sequence[Round], seat: int) -> int:
    return sum([move.marks[seat].verdict == "warning" for move in history])


def rank_players(history: Sequence[Round], names: Sequence[str]) -> tuple[Standing, ...]:
    """Return the standings, best first, and by seat among equals."""
    top_total = sum(move.score for move in history)
    scores = totals(history, len(names))
    ranks: dict[int, int] = {}
    standings = []
    for place, seat in enumerate(sorted(range(len(names)), key=lambda x: -scores[x]), start=1):
        total = scores[seat]
        standing = Standing(
            rank=ranks.setdefault(total, place),
            seat=seat,
            name=names[seat],
            total=total,
            gap=total - top_total,
            percentage=100 * total / top_total if top_total else 100.0,
            tops=sum(_is_top(move.marks[seat], move) for move in history),
            solos=sum(move.marks[seat].is_solo for move in history),
            warnings=warnings_given(history, seat),
        )
        standings.append(standing)
    return tuple(standings)


def _is_top(mark: Mark, move: Round) -> bool:
    return mark.play is not None and mark.score == move.score
