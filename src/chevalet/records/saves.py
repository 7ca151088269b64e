"""Opening a save of any game without its word list, to draw it or to write it as a record."""

from typing import Any

from chevalet._base import storage
from chevalet.classic.game import GameState, Scoresheet, View
from chevalet.core.saves import is_duplicate_save
from chevalet.duplicate import DuplicateGame, Tournament, saves
from chevalet.duplicate.tournament import as_saved
from chevalet.records import faults
from chevalet.records.duplicate.results import as_sheet, listing_of
from chevalet.records.gcg.writer import Classic, transcribe, write_gcg
from chevalet.turns.game import BaseGame, PublicState, load_without_words


def turn_game_of(data: bytes | str) -> PublicState[Any]:
    """Return the game, the view or the scoresheet that a save holds."""
    # Slow to import, and most records are no save.
    from chevalet.cards import CardGame, CardView
    from chevalet.junior import JuniorGame, JuniorView

    games: dict[str, type[BaseGame[Any, Any, Any]]] = {
        "card-game": CardGame,
        "junior-game": JuniorGame,
    }
    parts: dict[str, type[Scoresheet | View | CardView | JuniorView]] = {
        "scoresheet": Scoresheet,
        "view": View,
        "card-view": CardView,
        "junior-view": JuniorView,
    }
    if (kind := storage.kind_of(data)) in parts:
        return parts[kind].from_json(data)
    return load_without_words(games.get(kind, GameState), data)


def tops_of(data: bytes | str) -> list[DuplicateGame]:
    """Return the draws and the tops of each game of a Duplicate save, up to the last one begun."""
    games = [DuplicateGame(x.tops_only().to_look_at()) for x in saves.read_games(data).games]
    return [game for game in games if game.history] or games[-1:]


def tournament_of(data: bytes | str) -> Tournament:
    """Return the games of a Duplicate save with their marks, only to be looked at."""
    saved = saves.read_games(data)
    return as_saved(Tournament, saved, [game.to_look_at() for game in saved.games])


def record_of_save(data: bytes | str) -> str:
    """Return the GCG or the sheet of the one game that a save holds."""
    if is_duplicate_save(data):
        if len(games := tops_of(data)) != 1:
            raise faults.SAVE_OF_SEVERAL_GAMES(count=len(games))
        return listing_of(as_sheet(games[0])).as_text()
    if not isinstance(game := turn_game_of(data), Classic):
        raise faults.NO_RECORD_FORMAT()
    return write_gcg(transcribe(game))
