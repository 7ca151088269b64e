"""What a tournament is made of: its system, its entrants, and the games of each round."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple, get_args

from attrs import Attribute, field, frozen

from chevalet._base.checks import check_choice, check_items, check_type, choice, number, quote
from chevalet.club.classic import faults

LONGEST_NAME, HIGHEST_RATING, HIGHEST_SCORE = 100, 10**9, 9_999

TieBreak = Literal["head-to-head", "spread", "wins", "total"]


def _points(_: object, setting: "Attribute[Any]", value: object) -> None:
    if isinstance(value, bool) or value not in [x / 2 for x in range(201)]:
        raise faults.BAD_POINTS(name=setting.name, value=quote(value))


def _tie_breaks(names: Iterable[TieBreak]) -> tuple[TieBreak, ...]:
    for name in (names := check_items("tie_breaks", names)):
        check_choice("tie_breaks", name, get_args(TieBreak))
    return names


@frozen(kw_only=True)
class TournamentSystem:
    """How games are counted and players ranked. The default is the `fisf` system.

    Attributes:
        win: The points for a win, which a bye also earns.
        tie: Those for a tie.
        loss: Those for a loss.
        forfeit: Those for a game not turned up to.
        cap: The most that one game adds to a spread or takes from it, if there is a limit.
        bye_spread: What a bye is won by.
        forfeit_spread: What a forfeit is lost by.
        tie_breaks: What ranks players with equal points, in order: the points made among them if
            they have all met (`head-to-head`), their `spread`, their `wins`, their `total` score.
        swiss: In a group, the first seed meets the last (`fold`), or the first of the lower half
            (`slide`).
    """

    win: float = field(default=3, validator=_points)
    tie: float = field(default=2, validator=_points)
    loss: float = field(default=1, validator=_points)
    forfeit: float = field(default=0, validator=_points)
    cap: int | None = field(default=100, validator=number(1, HIGHEST_SCORE, optional=True))
    bye_spread: int = field(default=50, validator=number(1, 999))
    forfeit_spread: int = field(default=100, validator=number(1, 999))
    tie_breaks: tuple[TieBreak, ...] = field(
        default=("head-to-head", "spread"), converter=_tie_breaks
    )
    swiss: Literal["fold", "slide"] = field(default="fold", validator=choice)


SYSTEMS = {
    "fisf": TournamentSystem(),
    "wins": TournamentSystem(
        win=1, tie=0.5, loss=0, cap=None, forfeit_spread=50, tie_breaks=["spread"], swiss="slide"
    ),
}


def as_system(system: TournamentSystem | str) -> TournamentSystem:
    if isinstance(system, str):
        check_choice("system", system.lower(), tuple(SYSTEMS))
        return SYSTEMS[system.lower()]
    return check_type("system", system, TournamentSystem)


def as_name(name: str) -> str:
    plain = " ".join(check_type("name", name, str).split())
    if len(plain) > LONGEST_NAME or not plain.isprintable() or not any(map(str.isalnum, plain)):
        raise faults.BAD_ENTRANT_NAME(name=name, most=LONGEST_NAME)
    return plain


@frozen
class Entrant:
    """A player of a tournament. Get one from `ClassicTournament.entrant`.

    Attributes:
        name: Their name. Case, accents, spaces and hyphens do not tell two names apart.
        rating: What they are seeded by, or None if they are unrated.
        has_withdrawn: Whether they are left out of the rounds to come.
    """

    name: str = field(converter=as_name)
    rating: int | None = field(default=None, validator=number(0, HIGHEST_RATING, optional=True))
    has_withdrawn: bool = False


@frozen
class Pairing:
    """A game of a round, or a bye. Get one from `ClassicTournament.pairings`.

    Attributes:
        table: Its table, from 1. A bye has 0.
        first: The player who starts, or who has the bye.
        second: The other, or None for a bye.
        scores: Their scores in that order, once they are entered.
        loser: A player who lost by a ruling, whatever the scores.
        forfeits: Those who did not turn up.
        bye_spread: What a bye is won by, if a file gave other than the system's.
        has_starter: False if a file did not say who started.
    """

    table: int
    first: str
    second: str | None
    scores: tuple[int, int] | None = None
    loser: str | None = None
    forfeits: tuple[str, ...] = ()
    bye_spread: int | None = None
    has_starter: bool = True

    @property
    def players(self) -> tuple[str, ...]:
        """Both names, or one for a bye."""
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_settled(self) -> bool:
        """Whether it needs no result, or has one."""
        return self.second is None or self.scores is not None or bool(self.forfeits)


@frozen
class Absence:
    """A round that counts as a forfeit though it had no game, with a spread if not the system's."""

    name: str
    spread: int | None = None


@frozen
class Round:
    pairings: tuple[Pairing, ...]
    absences: tuple[Absence, ...] = ()


class Result(NamedTuple):
    """What a round gave one player. `win` is 1, a half or 0."""

    name: str
    opponent: str | None
    win: float
    points: float
    spread: int
    score: int = 0


def results_of(round_: Round, system: TournamentSystem) -> Iterator[Result]:
    for name, spread in ((x.name, x.spread) for x in round_.absences):
        yield Result(name, None, 0, system.forfeit, spread or -system.forfeit_spread)
    for pairing in round_.pairings:
        if pairing.second is None:
            yield Result(
                pairing.first, None, 1, system.win, pairing.bye_spread or system.bye_spread
            )
        elif pairing.is_settled:
            yield from (_result(pairing, side, system) for side in (0, 1))


def margin_of(pairing: Pairing, side: int) -> int:
    """Return one side's lead in a game with scores. A ruled loss is by a point at least."""
    assert pairing.scores is not None
    lead = pairing.scores[side] - pairing.scores[1 - side]
    if pairing.loser is None:
        return lead
    return min(lead, -1) if pairing.loser == pairing.players[side] else max(lead, 1)


def _result(pairing: Pairing, side: int, system: TournamentSystem) -> Result:
    name, other = pairing.players[side], pairing.players[1 - side]
    if name in pairing.forfeits:
        return Result(name, other, 0, system.forfeit, -system.forfeit_spread)
    if pairing.scores is None:
        return Result(name, other, 1, system.win, system.forfeit_spread)
    lead = margin_of(pairing, side)
    win, points = (1, system.win) if lead > 0 else (0, system.loss) if lead else (0.5, system.tie)
    spread = lead if system.cap is None else max(-system.cap, min(lead, system.cap))
    return Result(name, other, win, points, spread, pairing.scores[side])
