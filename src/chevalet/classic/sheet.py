"""What everyone at the table knows, and the public effect of each event on the board."""

from typing import NamedTuple

from chevalet.classic.position import Start
from chevalet.core.board import Board, overwrite
from chevalet.core.placement import try_play
from chevalet.lexicon import Lexicon
from chevalet.turns.events import BlankSwapped, Event, Played, Withdrawn
from chevalet.turns.tally import Tally


class Sheet(NamedTuple):
    """The public state that a `Scoresheet`, a `GameState` and a `View` each wrap."""

    board: Board
    tally: Tally
    players: tuple[str, ...]
    start: Start
    lexicon: Lexicon | None
    #: The name and fingerprint of the lexicon, for a save that was loaded without it.
    absent_lexicon: tuple[str, str] | None = None

    def commit(self, event: Event) -> "Sheet":
        """Return the sheet after an event, unchecked. Its squares must be on the board."""
        board = self.board
        if isinstance(event, Played):
            board = overwrite(board, event.move.squares, event.move._codes)
        elif isinstance(event, Withdrawn):
            board = overwrite(board, event.move.squares, bytes(len(event.move._codes)))
        elif isinstance(event, BlankSwapped):
            code = board.tile_set.alphabet._encode(f"[{event.letter}]")
            board = overwrite(board, (event.square,), code)
        return Sheet(board, self.tally.commit(event), *self[2:])

    def with_tally(self, tally: Tally) -> "Sheet":
        return self if tally is self.tally else self._replace(tally=tally)

    def restarted(self) -> "Sheet":
        """Return the sheet as it was before any event."""
        return self._replace(board=self.start.board, tally=self.start.tally(self.tally.rules))

    def open_words(self) -> list[bytes]:
        """Return the words formed by the play that can be challenged."""
        if self.tally.open_play is None:
            return []
        play = self.tally.open_play.event.move
        return try_play(overwrite(self.board, play.squares, bytes(len(play._codes))), play).words()
