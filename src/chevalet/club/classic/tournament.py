"""A classic tournament, from the entries to the standings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import lru_cache
from itertools import repeat
from typing import Literal, Self, get_args

from attrs import evolve, field, fields, frozen
from attrs.validators import optional

from chevalet._base import storage
from chevalet._base.checks import (
    check_choice,
    check_int,
    check_items,
    check_number,
    check_optional,
    check_type,
    number,
    of_type,
    unchecked,
)
from chevalet._base.decoding import decode
from chevalet._base.names import name_key
from chevalet.club.classic import faults, files
from chevalet.club.classic.outcomes import Source, reported
from chevalet.club.classic.pairing import Field, Method, Pair
from chevalet.club.classic.rounds import (
    HIGHEST_SCORE,
    Absence,
    Entrant,
    Pairing,
    Round,
    TournamentSystem,
    as_system,
)
from chevalet.club.classic.standings import ClassicStanding, by_seed, standings_of
from chevalet.club.roster import Roster
from chevalet.core.saves import codec_for
from chevalet.turns.tally import replace_at

KIND = "classic-tournament"
#: The key under which `chevalet direct` keeps what it needs to undo.
UNDO_KEY = "undo"
MOST_ENTRANTS, MOST_ROUNDS, LARGEST_FILE = 2_000, 200, 10_000_000

_key = lru_cache(maxsize=4 * MOST_ENTRANTS)(name_key)


def _as_entrants(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    return tuple(check_type("entrants", x, Entrant) for x in check_items("entrants", entrants))


@frozen(repr=False, kw_only=True)
class ClassicTournament:
    """A tournament of two-player games. Start one with `new`; each method returns another.

    Players go by their names, whatever the case and the accents, and rounds are counted from 1. A
    method raises `BadSettingError` for a name or a round that is not there.

    Attributes:
        system: How games are counted and players ranked.
        entrants: The players, in the order that they entered.
        rounds: How many rounds it is to have. With None, the first pairing decides.
        fixed: The pairs that have been fixed by hand for the next round.
        title: Its name, for printouts and TOU.
        division: That of its division.
        day: Its date.

    Examples:
        >>> event = ClassicTournament.new({"Nord": 1800, "Sud": 1650, "Est": None}, rounds=3).pair()
        >>> best = event.enter(1, {"Nord": 412, "Sud": 388}).standings()[0]
        >>> best.name, best.points, best.spread
        ('Est', 3.0, 50)
    """

    system: TournamentSystem = field(converter=as_system)
    entrants: tuple[Entrant, ...] = field(default=(), converter=_as_entrants)
    rounds: int | None = field(default=None, validator=number(1, MOST_ROUNDS, optional=True))
    fixed: tuple[tuple[str, str | None], ...] = ()
    title: str = field(default="", validator=of_type(str))
    division: str = field(default="", validator=of_type(str))
    day: date | None = field(default=None, validator=optional(of_type(date)))
    _paired: tuple[Round, ...] = ()

    def __attrs_post_init__(self) -> None:
        check_number("len(players)", len(self.entrants), 0, MOST_ENTRANTS)
        keys = Counter(_key(x.name) for x in self.entrants)
        for entrant in (x for x in reversed(self.entrants) if keys[_key(x.name)] > 1):
            raise faults.DOUBLED_ENTRANT(name=entrant.name)
        check_number("rounds", self.rounds or 0, len(self._paired), MOST_ROUNDS)
        fixed = enumerate(sorted(self.fixed, key=lambda pair: pair[1] is None), start=1)
        next_round = Round(tuple(Pairing(0 if b is None else at, a, b) for at, (a, b) in fixed))
        for at, round_ in enumerate([*self._paired, next_round], start=1):
            _check_round(round_, at, {entrant.name for entrant in self.entrants})

    @classmethod
    def new(
        cls,
        players: Mapping[str, int | None] | Iterable[str] | Roster,
        *,
        rounds: int | None = None,
        system: TournamentSystem | str = "fisf",
        title: str = "",
        day: date | None = None,
    ) -> Self:
        """Enter two players or more.

        Args:
            players: Each name with its rating or None, or the names alone, or a roster.
            rounds: By default 5 for up to 32 players, and one more each time that number doubles;
                or in a round robin, as many as it takes for all to meet.
            system: `"fisf"`, `"wins"`, or one of your own.
            title: The tournament's name.
            day: Its date.

        Raises:
            BadSettingError: Two players have one name.
        """
        if isinstance(players, Roster):
            entrants = list(map(Entrant, players.names, players.ratings or repeat(None)))
        elif isinstance(players, Mapping):
            entrants = [Entrant(name, rating) for name, rating in players.items()]
        else:
            entrants = [Entrant(name) for name in check_items("players", players)]
        check_number("len(players)", len(entrants), 2, MOST_ENTRANTS)
        return cls(system=system, entrants=entrants, rounds=rounds, title=title, day=day)

    @property
    def round(self) -> int:
        """The number of the last round paired, or 0."""
        return len(self._paired)

    def pairings(self, round: int) -> tuple[Pairing, ...]:
        """Return a round's games by table, then any bye."""
        return self._round(round).pairings

    def standings(self, round: int | None = None) -> tuple[ClassicStanding, ...]:
        """Return the players best first, by all the results so far or by those up to a round."""
        if round is not None:
            self._round(round)
        return standings_of(self.entrants, self._paired[:round], self.system)

    def pair(self, method: Method = "swiss") -> Self:
        """Pair the next round: `"swiss"`, `"round-robin"` or `"king-of-the-hill"`.

        Raises:
            BadSettingError: No round is left, fewer than two players are present, or a result is
                awaited, which only a round robin does without.
        """
        check_choice("method", method, get_args(Method))
        present = {x.name for x in self.entrants if not x.has_withdrawn}
        if len(present) < 2:
            raise faults.TOO_FEW_PRESENT(count=len(present))
        if self.round == self.rounds:
            raise faults.NO_ROUND_LEFT(rounds=self.rounds)
        if method != "round-robin":
            self._check_results(self.round)
        standings, free = self.standings(), present - {x for pair in self.fixed for x in pair}
        field_ = Field(
            [x for x in standings if x.name in free], by_seed(self.entrants), self._paired
        )
        pairs = [*self.fixed, *field_.pairs(method, self.system.swiss)]
        pairings = field_.seated(pairs, {x.name: place for place, x in enumerate(standings)})
        rounds = self.rounds or _usual_rounds(len(present), method)
        return self._with(rounds=rounds, fixed=(), _paired=(*self._paired, Round(pairings)))

    def fix(self, name: str, opponent: str | None) -> Self:
        """Have two players meet in the next round, or with None give one the bye."""
        names = [self.entrant(x).name for x in (name, opponent) if x is not None]
        for at, each in enumerate(names):
            if self.entrant(each).has_withdrawn:
                raise faults.HAS_WITHDRAWN(name=each)
            if each in names[:at] or any(each in pair for pair in self.fixed):
                raise faults.ALREADY_FIXED(name=each)
        pair: Pair = names[0], names[1] if opponent is not None else None
        return self._with(fixed=(*self.fixed, pair))

    def unpair(self) -> Self:
        """Take back the pairs fixed by hand or else the last round, which must have no result."""
        if self.fixed:
            return self._with(fixed=())
        if tables := [x.table for x in self.pairings(self.round) if x.table and x.is_settled]:
            raise faults.ROUND_HAS_RESULTS(number=self.round, tables=tables)
        return self._with(_paired=self._paired[:-1])

    def enter(self, round: int, result: Source, *, loser: str | None = None) -> Self:
        """Enter a game's result, or correct it. No round that is already paired changes.

        Args:
            round: Its round.
            result: Each name with its score; or a finished `GameState` or `Scoresheet`; or what
                `records.read` gave of a GCG file.
            loser: A player who lost by a ruling, whatever the scores.

        Raises:
            BadSettingError: The two did not meet in that round, or the game is not finished.
            BadFileError: The record has an error.
        """
        names, scores, side, is_forfeit = reported(result)
        game = self._game(round, *names)
        if is_forfeit:
            return self.forfeit(round, names[side or 0])
        if loser is not None and self.entrant(loser).name not in game.players:
            self._game(round, game.first, loser)
        loser = names[side] if loser is None and side is not None else loser
        first, second = scores if self.entrant(names[0]).name == game.first else scores[::-1]
        ruled = None if loser is None else self.entrant(loser).name
        return self._with_game(
            round, evolve(game, scores=(first, second), loser=ruled, forfeits=())
        )

    def forfeit(self, round: int, name: str, other: str | None = None) -> Self:
        """Count a game against a player who did not turn up, or against both."""
        names = [self.entrant(x).name for x in (name, other) if x is not None]
        game = self._game(round, *names)
        forfeits = tuple(x for x in game.players if x in names)
        return self._with_game(round, evolve(game, scores=None, loser=None, forfeits=forfeits))

    def erase(self, round: int, name: str) -> Self:
        """Take away the result of a player's game."""
        game = self._game(round, name)
        return self._with_game(round, evolve(game, scores=None, loser=None, forfeits=()))

    def add(
        self,
        name: str,
        rating: int | None = None,
        *,
        missed: Literal["forfeit", "bye", "nothing"] = "forfeit",
    ) -> Self:
        """Add a player, even late. `missed` is what each round already paired counts as."""
        check_choice("missed", missed, ("forfeit", "bye", "nothing"))
        entrant = Entrant(name, rating)
        byes = (Pairing(0, entrant.name, None),) if missed == "bye" else ()
        absences = (Absence(entrant.name),) if missed == "forfeit" else ()
        paired = tuple(Round(x.pairings + byes, x.absences + absences) for x in self._paired)
        return evolve(self, entrants=(*self.entrants, entrant), paired=paired)

    def withdraw(self, name: str) -> Self:
        """Leave a player out of the rounds to come. Before the first, they leave the list too."""
        entrant = self.entrant(name)
        fixed = tuple(pair for pair in self.fixed if entrant.name not in pair)
        if not self._paired:
            return self._with(entrants=tuple(x for x in self.entrants if x != entrant), fixed=fixed)
        return self._with(fixed=fixed)._with_entrant(entrant, evolve(entrant, has_withdrawn=True))

    def rejoin(self, name: str) -> Self:
        """Bring back a player who had withdrawn. The rounds that they missed count for nothing."""
        entrant = self.entrant(name)
        return self._with_entrant(entrant, evolve(entrant, has_withdrawn=False))

    def rate(self, name: str, rating: int | None) -> Self:
        """Correct a player's rating, which seeds the rounds to come."""
        entrant = self.entrant(name)
        return self._with_entrant(entrant, evolve(entrant, rating=rating))

    def rename(self, name: str, new_name: str) -> Self:
        """Correct a player's name, in every round."""
        old = self.entrant(name)
        new = evolve(old, name=new_name)

        def renamed(each: str) -> str:
            return new.name if each == old.name else each

        return evolve(
            self,
            entrants=replace_at(self.entrants, self.entrants.index(old), new),
            fixed=tuple((renamed(a), b and renamed(b)) for a, b in self.fixed),
            paired=tuple(_with_names(round_, renamed) for round_ in self._paired),
        )

    def entrant(self, name: str) -> Entrant:
        """Return the player who has this name."""
        key = _key(check_type("name", name, str))
        for entrant in self.entrants:
            if _key(entrant.name) == key:
                return entrant
        raise faults.UNKNOWN_ENTRANT(name=name)

    def to_json(self) -> str:
        """Return the tournament as versioned JSON."""
        return storage.dump(KIND, codec_for(is_save=True).write(self))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read what `to_json` or `chevalet direct` wrote.

        Raises:
            BadFileError: The save is damaged, impossible or too new.
        """
        body = storage.load(KIND, text)
        body.pop(UNDO_KEY, None)
        return codec_for(is_save=True).read(body, cls)

    @classmethod
    def parse(
        cls,
        data: bytes | str,
        *,
        division: str | None = None,
        system: TournamentSystem | str = "wins",
        encoding: str | None = None,
    ) -> Self:
        """Read tsh's `.t`, an archive of several, or TOU.

        Args:
            data: The file's content.
            division: The one to read, if there are several.
            system: How to count the games, which neither format says.
            encoding: That of a text that is not Unicode, if not Windows'.

        Raises:
            BadFileError: The file is damaged, or `division` does not settle which to read.
        """
        if len(data if isinstance(data, str) else check_type("data", data, bytes)) > LARGEST_FILE:
            raise faults.TOURNAMENT_TOO_LARGE(most=LARGEST_FILE)
        name, system = check_optional("division", division, str), as_system(system)
        read = files.read_division(decode(data, encoding), name, system)
        event = cls(system=system, title=read.title, division=read.name, day=read.day)
        rounds = len(read.rounds) or None
        return evolve(event, entrants=read.entrants, rounds=rounds, paired=read.rounds)

    def to_tsh(self) -> str:
        """Return tsh's `.t` file.

        Raises:
            BadSettingError: A round awaits a result, and a later one has some.
        """
        self._check_results(self._last_played() - 1)
        return files.write_tsh(self._division(self.round), self.system)

    def to_tou(self) -> str:
        """Return the TOU file of the rounds played. Save it in the encoding `cp1252`.

        Raises:
            BadSettingError: A round that has results awaits some, a score is not from 0 to 999, or
                two names start with the same 20 characters.
        """
        self._check_results(last := self._last_played())
        return files.write_tou(self._division(last), self.system)

    def __repr__(self) -> str:
        return f"<ClassicTournament of {len(self.entrants)}, round {self.round}>"

    def _division(self, rounds: int) -> files.Division:
        labels = self.division, self.title, self.day
        return files.Division(self.entrants, self._paired[:rounds], *labels)

    def _last_played(self) -> int:
        played = (at for at in range(1, self.round + 1) if _has_begun(self._round(at)))
        return max(played, default=0)

    def _check_results(self, last: int) -> None:
        for at in range(1, last + 1):
            if tables := [x.table for x in self.pairings(at) if not x.is_settled]:
                raise faults.RESULTS_AWAITED(number=at, tables=tables)

    def _round(self, round: int) -> Round:
        if not 1 <= check_int("round", round) <= self.round:
            raise faults.NO_SUCH_ROUND(number=round, count=self.round)
        return self._paired[round - 1]

    def _game(self, round: int, *names: str) -> Pairing:
        """Return the game of a player, or of two who must have met."""
        name, *others = (self.entrant(each).name for each in names)
        game = next((x for x in self.pairings(round) if name in x.players and x.table), None)
        if game is None:
            raise faults.NO_GAME_IN_ROUND(name=name, number=round)
        (opponent,) = (each for each in game.players if each != name)
        for other in (each for each in others if each != opponent):
            if other == name:
                raise faults.DOUBLED_ENTRANT(name=name)
            raise faults.DID_NOT_MEET(name=name, other=other, number=round, opponent=opponent)
        return game

    def _with_game(self, round: int, game: Pairing) -> Self:
        old = self._round(round)
        new = Round(replace_at(old.pairings, game.table - 1, game), old.absences)
        return self._with(_paired=replace_at(self._paired, round - 1, new))

    def _with_entrant(self, old: Entrant, new: Entrant) -> Self:
        return self._with(entrants=replace_at(self.entrants, self.entrants.index(old), new))

    def _with(self, **changes: object) -> Self:
        """Like `evolve`, without checking every round again."""
        own = {x.name: getattr(self, x.name) for x in fields(ClassicTournament)}
        return unchecked(type(self), **own | changes)


def _usual_rounds(players: int, method: Method) -> int:
    if method == "round-robin":
        return min(players - 1 + players % 2, MOST_ROUNDS)
    return max(5, (players - 1).bit_length())


def _has_begun(round_: Round) -> bool:
    games = [pairing for pairing in round_.pairings if pairing.table]
    return not games or any(game.is_settled for game in games)


def _with_names(round_: Round, renamed: Callable[[str], str]) -> Round:
    pairings = (
        evolve(
            x,
            first=renamed(x.first),
            second=x.second and renamed(x.second),
            loser=x.loser and renamed(x.loser),
            forfeits=tuple(map(renamed, x.forfeits)),
        )
        for x in round_.pairings
    )
    return Round(tuple(pairings), tuple(evolve(x, name=renamed(x.name)) for x in round_.absences))


def _check_round(round_: Round, number: int, entered: set[str]) -> None:
    names = Counter(name for pairing in round_.pairings for name in pairing.players)
    names.update(absence.name for absence in round_.absences)
    faulty = [name for name, count in names.items() if count > 1 or name not in entered]
    faulty += [x.name for x in round_.absences if not -HIGHEST_SCORE <= (x.spread or -1) < 0]
    faulty += [x.first for at, x in enumerate(round_.pairings, start=1) if not _is_sound(x, at)]
    for name in faulty:
        raise faults.IMPOSSIBLE_ROUND(number=number, name=name)


def _is_sound(pairing: Pairing, place: int) -> bool:
    if pairing.second is None:
        is_bare = pairing == Pairing(0, pairing.first, None, bye_spread=pairing.bye_spread)
        return is_bare and 0 < (pairing.bye_spread or 1) <= HIGHEST_SCORE
    if pairing.scores is None:
        is_right = pairing.loser is None and {*pairing.forfeits} <= {*pairing.players}
    else:
        is_right = not pairing.forfeits and pairing.loser in (None, *pairing.players)
    is_in_range = all(abs(score) <= HIGHEST_SCORE for score in pairing.scores or ())
    return is_right and is_in_range and pairing.table == place
