"""Several Duplicate games, ranked together."""

from collections import Counter
from collections.abc import Iterable
from typing import Self, TypeVar

from attrs import evolve, field, frozen

from chevalet._base import storage
from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.names import name_key
from chevalet.duplicate import faults, results, saves
from chevalet.duplicate.game import DuplicateGame, duplicate_state
from chevalet.duplicate.results import Standing
from chevalet.duplicate.state import DuplicateState
from chevalet.lexicon import Lexicon

T = TypeVar("T", bound="Tournament")


def _as_games(games: Iterable[DuplicateGame]) -> tuple[DuplicateGame, ...]:
    checked = tuple(check_type("games", x, DuplicateGame) for x in check_items("games", games))
    check_number("len(games)", len(checked), 1, saves.MOST_GAMES)
    return checked


@frozen(repr=False)
class Tournament:
    """The games of an evening, a tournament or a season. A player is known by their name.

    Names that differ only by case, accents, spaces or hyphens are one, spelled as it first is.

    Attributes:
        games: The games, in the order played. They need not have the same players.
    """

    games: tuple[DuplicateGame, ...] = field(converter=_as_games)
    # A save of version 1 ranked such names apart, and keeps its ranking.
    _has_exact_names: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        for game in self.games:
            names = Counter(map(self._name_key, game.players))
            for name in (x for x in game.players if names[self._name_key(x)] > 1):
                raise faults.SAME_NAME(name=name)

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who is in any of the games."""
        spellings: dict[str, str] = {}
        for name in (name for game in self.games for name in game.players):
            spellings.setdefault(self._name_key(name), name)
        return tuple(spellings.values())

    @property
    def top_total(self) -> int:
        """The sum of the tops of all the games."""
        return sum(game.top_total for game in self.games)

    def standings(self) -> tuple[Standing, ...]:
        """Return every player's results over all the games, best first. A game missed counts 0.

        A tie goes to the last game, then to its last move, and so on backwards.
        """
        top_total, standings, merits = self.top_total, [], []
        for seat, (name, own) in enumerate(results_by_game(self).items()):
            standings.append(_added_up(seat, name, own, top_total))
            merit = [standings[-1].total]
            for game, standing in zip(self.games[::-1], own[::-1], strict=True):
                merit += _tie_break(game, standing)
            merits.append(tuple(merit))
        return results.ranked(standings, merits)

    def to_json(self) -> str:
        """Return all the games as versioned JSON."""
        games = tuple(saves.SavedGame.of(duplicate_state(game)) for game in self.games)
        return saves.write("tournament", saves.SavedTournament(games, self._has_exact_names))

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon, *, any_lexicon: bool = False) -> Self:
        """Read what `to_json` wrote, or the save of a single game, and replay it to check it.

        Raises:
            BadFileError: As `DuplicateGame.from_json` does.
        """
        saved = saves.read_games(text)
        return as_saved(
            cls, saved, [x.replay(lexicon, any_lexicon=any_lexicon) for x in saved.games]
        )

    def _name_key(self, name: str) -> str:
        return name if self._has_exact_names else name_key(name)

    def __repr__(self) -> str:
        return f"<Tournament, games: {len(self.games)}, players: {len(self.players)}>"


def as_saved(kind: type[T], saved: saves.SavedTournament, states: Iterable[DuplicateState]) -> T:
    """Return the tournament of a save, given the state of each of its games."""
    with storage.replaying():
        exact = kind(map(DuplicateGame, states), has_exact_names=True)
        is_needed = len(set(map(name_key, exact.players))) < len(exact.players)
        return exact if saved.has_exact_names and is_needed else kind(exact.games)


def is_same_player(tournament: Tournament, name: str, other: str) -> bool:
    return tournament._name_key(name) == tournament._name_key(other)


def results_by_game(tournament: Tournament) -> dict[str, list[Standing | None]]:
    """Return each player's results in each game, or None for one that they missed."""
    key = tournament._name_key
    games = [{key(x.name): x for x in game.standings()} for game in tournament.games]
    return {name: [game.get(key(name)) for game in games] for name in tournament.players}


def _added_up(seat: int, name: str, games: list[Standing | None], top_total: int) -> Standing:
    played = [game for game in games if game]
    standing = results.unranked(
        seat,
        name,
        total=sum(game.total for game in played),
        top_total=top_total,
        tops=sum(game.tops for game in played),
        solos=sum(game.solos for game in played),
        warnings=sum(game.warnings for game in played),
    )
    return evolve(standing, game_totals=tuple(game.total if game else 0 for game in games))


def _tie_break(game: DuplicateGame, standing: Standing | None) -> list[int]:
    """Return a player's total in a game, then their points on each move from the last."""
    if standing is None:
        return [0] * (1 + len(game.history))
    return [standing.total, *(move.marks[standing.seat].points for move in game.history[::-1])]
