"""The games of an evening, and the game and the move that the arbiter's entries go to."""

from argparse import Namespace
from collections.abc import Iterable

from attrs import evolve

from chevalet.cli import faults
from chevalet.cli.arbitrate.history import History
from chevalet.cli.console import ask
from chevalet.cli.exports import Exports
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.cli.save_file import SaveFile
from chevalet.duplicate import DuplicateGame, Tournament
from chevalet.lexicon import Lexicon
from chevalet.turns.faults import NOTHING_TO_UNDO


class Evening:
    """Every change goes through `change`, which saves it before anything is said.

    Attributes:
        lexicon: None if the save's list is not at hand, so that it can only be looked at.
        at: The index of the game that entries go to.
        chosen_move: The move that slips and rulings go to, if the arbiter has named one.
        named_move: The move named on the line being obeyed, which a draw or a top needs.
        line: The line being obeyed.
    """

    def __init__(self, file: SaveFile, lexicon: Lexicon | None, seed: str, args: Namespace) -> None:
        self.file, self.lexicon, self.seed, self.args = file, lexicon, seed, args
        self.hint = OdsHint(args.lexicon if lexicon else "")
        self.exports = Exports(ask, *args.players[:1], args.lexicon)
        self.at = 0
        self.chosen_move: int | None = None
        self.named_move: int | None = None
        self.line = ""
        self._saved: tuple[Tournament, History] | None = None

    @property
    def games(self) -> tuple[DuplicateGame, ...]:
        """None of them, until there is a player."""
        return self._saved[0].games if self._saved else ()

    @property
    def tournament(self) -> Tournament:
        return self._begun()[0]

    @property
    def history(self) -> History:
        return self._begun()[1]

    @property
    def game(self) -> DuplicateGame:
        return self.tournament.games[self.at]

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

    def resume(self, tournament: Tournament, history: History) -> None:
        self._saved, self.at = (tournament, history), len(tournament.games) - 1

    def change(self, games: Iterable[DuplicateGame]) -> None:
        if self._saved is None:
            tournament = Tournament(games)
            self._keep(tournament, History.of(tournament, self.args.players))
        else:
            tournament = evolve(self.tournament, games=games)
            self._keep(tournament, self.history.after(self.line, self.at, tournament))

    def change_game(self, game: DuplicateGame) -> None:
        self.change((*self.games[: self.at], game, *self.games[self.at + 1 :]))

    def undo(self) -> str:
        """Take back the last change, and return the line that made it."""
        if not self.games:
            raise NOTHING_TO_UNDO()
        (history, entry), count = self.history.undone(), len(self.games)
        tournament = Tournament.from_json(history.to_json(), self.game.lexicon, any_lexicon=True)
        if len(tournament.games) != count:
            self.at, self.chosen_move = max(0, entry.game), None
        self._keep(tournament, history)
        return entry.line

    def close(self) -> None:
        if self.games:
            self.file.close()

    def _begun(self) -> tuple[Tournament, History]:
        if self._saved is None:
            raise faults.NO_PLAYER_YET()
        return self._saved

    def _keep(self, tournament: Tournament, history: History) -> None:
        self._saved, self.at = (tournament, history), min(self.at, len(tournament.games) - 1)
        self.file.try_to_write(history.to_json())
