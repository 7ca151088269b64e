"""The ranking of a classic tournament, and its tie-breaks."""

from collections.abc import Callable, Sequence
from itertools import groupby

from attrs import frozen

from chevalet._base.names import name_key
from chevalet.club.classic.rounds import (
    Entrant,
    Result,
    Round,
    TieBreak,
    TournamentSystem,
    results_of,
)

_Results = dict[str, list[Result]]


@frozen
class ClassicStanding:
    """A player's place in a classic tournament. Get one from `ClassicTournament.standings`.

    Attributes:
        rank: From 1. Players whom no tie-break parts share one.
        name: The player.
        wins: Their wins, byes included. A tie counts half.
        losses: Their losses and forfeits, likewise.
        points: What the system gives for those.
        spread: The sum of their spreads, each within the system's cap.
    """

    rank: int
    name: str
    wins: float
    losses: float
    points: float
    spread: int


def by_seed(entrants: Sequence[Entrant]) -> list[str]:
    order = sorted(entrants, key=lambda x: (x.rating is None, -(x.rating or 0), name_key(x.name)))
    return [entrant.name for entrant in order]


def standings_of(
    entrants: Sequence[Entrant], rounds: Sequence[Round], system: TournamentSystem
) -> tuple[ClassicStanding, ...]:
    results: _Results = {name: [] for name in by_seed(entrants)}
    for result in (result for round_ in rounds for result in results_of(round_, system)):
        results[result.name].append(result)
    groups = _parted(list(results), lambda name: sum(x.points for x in results[name]))
    for tie_break in system.tie_breaks:
        groups = [x for tied in groups for x in _parted(tied, _merit(tie_break, tied, results))]
    standings: list[ClassicStanding] = []
    for group in groups:
        rank = len(standings) + 1
        for name, own in ((name, results[name]) for name in group):
            wins, points = (float(sum(getattr(x, part) for x in own)) for part in ("win", "points"))
            spread = sum(x.spread for x in own)
            standings.append(ClassicStanding(rank, name, wins, len(own) - wins, points, spread))
    return tuple(standings)


def _parted(names: list[str], merit: Callable[[str], float]) -> list[list[str]]:
    return [list(group) for _, group in groupby(sorted(names, key=merit, reverse=True), merit)]


def _merit(tie_break: TieBreak, tied: list[str], results: _Results) -> Callable[[str], float]:
    if tie_break != "head-to-head":
        part = {"spread": "spread", "wins": "win", "total": "score"}[tie_break]
        return lambda name: sum(getattr(result, part) for result in results[name])
    group = set(tied)
    among = {name: [x for x in results[name] if x.opponent in group] for name in tied}
    have_met = all(len({x.opponent for x in own}) == len(tied) - 1 for own in among.values())
    return lambda name: sum(x.points for x in among[name]) if have_met else 0
