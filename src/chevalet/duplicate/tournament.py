"""Several Duplicate games, ranked together."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from attrs import evolve, field, frozen

from chevalet.core import storage
from chevalet.core.checks import check_items, check_number, check_type
from chevalet.duplicate import faults, results, saves
from chevalet.duplicate.game import DuplicateGame
from chevalet.duplicate.results import Standing
from chevalet.lexicon import Lexicon

MOST_GAMES = 100


def _as_games(games: Iterable[DuplicateGame]) -> tuple[DuplicateGame, ...]:
    checked = tuple(check_type("games", x, DuplicateGame) for x in check_items("games", games))
    check_number("len(games)", len(checked), 1, MOST_GAMES)
    for game in checked:
        ((name, count),) = Counter(game.players).most_common(1)
        if count > 1:
            raise faults.SAME_NAME(name=name)
    return checked


@frozen(repr=False)
class Tournament:
    """The games of an evening, a tournament or a season. A player is known by their name.

    Attributes:
        games: The games, in the order played. They need not have the same players.
    """

    games: tuple[DuplicateGame, ...] = field(converter=_as_games)

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who is in any of the games."""
        return tuple(dict.fromkeys(name for game in self.games for name in game.players))

    @property
    def top_total(self) -> int:
        """The sum of the tops of all the games."""
        return sum(game.top_total for game in self.games)

    def standings(self) -> tuple[Standing, ...]:
        """Return every player's results over all the games, best first. A game missed counts 0.

        A tie goes to the last game, then to its last move, and so on backwards.
        """
        by_name = [{x.name: x for x in game.standings()} for game in self.games]
        top_total, standings, merits = self.top_total, [], []
        for seat, name in enumerate(self.players):
            own = [game.get(name) for game in by_name]
            standings.append(_added_up(seat, name, own, top_total))
            merit = [standings[-1].total]
            for game, standing in zip(self.games[::-1], own[::-1], strict=True):
                merit += _tie_break(game, standing)
            merits.append(tuple(merit))
        return results.ranked(standings, merits)

    def to_json(self) -> str:
        """Return all the games as versioned JSON."""
        games = tuple(saves.SavedGame.of(game._state) for game in self.games)
        return saves.write("tournament", saves.SavedTournament(games))

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote, or the save of a single game, and replay it to check it.

        Raises:
            ScrabbleError: As `DuplicateGame.from_json` does.
        """
        if storage.kind_of(text) == "duplicate":
            return cls([DuplicateGame.from_json(text, lexicon)])
        saved = saves.read("tournament", text, saves.SavedTournament)
        games = [DuplicateGame(game.replay(lexicon)) for game in saved.games]
        with storage.replaying():
            return cls(games)

    def __repr__(self) -> str:
        return f"<Tournament, games: {len(self.games)}, players: {len(self.players)}>"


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
