"""The finished moves of a game, its standings and its outcome."""

from collections.abc import Sequence

from attrs import evolve, frozen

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
        is_imposed: Whether the arbiter imposed the draw or the top, against the rules or the
            lexicon.
    """

    draw: Draw
    top: Play
    score: int
    marks: tuple[Mark, ...]
    is_imposed: bool = False


@frozen
class Standing:
    """One player's results so far.

    Attributes:
        rank: The player's place, from 1. In a single game, equal totals share one.
        seat: The player's index in `players`.
        name: The player's name.
        total: Their points, with penalties and solo bonuses.
        gap: The *négatif*: `total` less the sum of the tops, so usually below 0.
        percentage: `total` as a percentage of that sum; 100 before the first move.
        tops: The moves on which their solution made the top's score.
        solos: The moves on which it made more than anyone else's.
        warnings: The warnings that they were given.
        game_totals: In the standings of a `Tournament`, their total in each game.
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
    game_totals: tuple[int, ...] = ()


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


def standing(seat: int, name: str, history: Sequence[Round], pending: Mark) -> Standing:
    """Return a player's results, not yet ranked. `pending` is for the move in play."""
    marks = [move.marks[seat] for move in history]
    return unranked(
        seat,
        name,
        total=sum([mark.points for mark in marks]) + pending.points,
        top_total=sum([move.score for move in history]),
        tops=sum(map(_is_top, marks, history)),
        solos=sum([mark.is_solo for mark in marks]),
        warnings=sum([mark.warnings for mark in marks]) + pending.warnings,
    )


def unranked(
    seat: int, name: str, *, total: int, top_total: int, tops: int, solos: int, warnings: int
) -> Standing:
    percentage = 100 * total / top_total if top_total else 100.0
    return Standing(0, seat, name, total, total - top_total, percentage, tops, solos, warnings)


def ranked(
    standings: Sequence[Standing], merits: Sequence[tuple[int, ...]]
) -> tuple[Standing, ...]:
    """Order each seat's results by its merit, the highest first. Equals share a rank."""
    ranks: dict[tuple[int, ...], int] = {}
    order = sorted(range(len(standings)), key=merits.__getitem__, reverse=True)
    return tuple(
        evolve(standings[seat], rank=ranks.setdefault(merits[seat], place))
        for place, seat in enumerate(order, start=1)
    )


def _is_top(mark: Mark, move: Round) -> bool:
    return mark.verdict != "zero" and mark.score >= move.score
