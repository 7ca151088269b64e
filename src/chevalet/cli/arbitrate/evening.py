"""The games of an evening, and the game and the move that the arbiter's entries go to."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterable

from chevalet.cli import faults
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.cli.save_file import SaveFile
from chevalet.duplicate import DuplicateGame, Tournament
from chevalet.lexicon import Lexicon
from chevalet.turns.faults import NOTHING_TO_UNDO

_MOST_UNDONE = 100


class Evening:
    """Every change goes through `change`, which saves it before anything is said.

    Attributes:
        games: None of them, until there is a player.
        at: The index of the game that entries go to.
        chosen_move: The move that slips and rulings go to, if the arbiter has named one.
        named_move: The move named on the line being obeyed, which a draw or a top needs.
        line: The line being obeyed.
    """

    def __init__(self, file: SaveFile, lexicon: Lexicon, seed: str, args: Namespace) -> None:
        self.file, self.lexicon, self.seed, self.args = file, lexicon, seed, args
        self.hint = OdsHint(args.lexicon)
        self.games: tuple[DuplicateGame, ...] = ()
        self.at = 0
        self.chosen_move: int | None = None
        self.named_move: int | None = None
        self.line = ""
        self._before: deque[tuple[str, tuple[DuplicateGame, ...], int]] = deque(maxlen=_MOST_UNDONE)

    @property
    def tournament(self) -> Tournament:
        if not self.games:
            raise faults.NO_PLAYER_YET()
        return Tournament(self.games)

    @property
    def game(self) -> DuplicateGame:
        if not self.games:
            raise faults.NO_PLAYER_YET()
        return self.games[self.at]

    @property
    def last_move(self) -> int:
        """The last move that has its draw, or 1 before any has."""
        return max(1, self.game.number - (self.game.draw is None))

    @property
    def move(self) -> int:
        """The move that slips and rulings go to."""
        return min(self.named_move or self.chosen_move or self.last_move, self.game.number)

    def seat(self, table: int) -> int:
        if table not in self.game.tables:
            raise faults.NO_SUCH_TABLE(table=table)
        return self.game.tables.index(table)

    def move_to_play(self) -> int:
        """Return the move that a draw or a top goes to. A past one must be named on its line."""
        if not self.named_move and self.move < self.last_move:
            raise faults.AT_PAST_MOVE(number=self.move)
        return self.named_move or self.game.number

    def game_index(self, number: int) -> int:
        if not 1 <= number <= len(self.tournament.games):
            raise faults.NO_SUCH_GAME(number=number, last=len(self.games))
        return number - 1

    def prompt(self) -> str:
        if not self.games:
            return "> "
        return _("game {game}, move {move}> ", game=self.at + 1, move=self.move)

    def resume(self, tournament: Tournament) -> None:
        self.games, self.at = tournament.games, len(tournament.games) - 1

    def change(self, games: Iterable[DuplicateGame]) -> None:
        tournament = Tournament(games)
        if self.games:
            self._before.append((self.line, self.games, self.at))
        self.games = tournament.games
        self.at = min(self.at, len(self.games) - 1)
        self.file.try_to_write(tournament)

    def change_game(self, game: DuplicateGame) -> None:
        self.change((*self.games[: self.at], game, *self.games[self.at + 1 :]))

    def undo(self) -> str:
        """Take back the last change, and return the line that made it."""
        if not self._before:
            raise NOTHING_TO_UNDO()
        line, games, at = self._before.pop()
        if len(games) != len(self.games):
            self.at, self.chosen_move = at, None
        self.games = games
        self.file.try_to_write(self.tournament)
        return line

    def close(self) -> None:
        if self.games:
            self.file.close(self.tournament)
