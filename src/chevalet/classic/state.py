"""What a scoresheet, a game and a view of the classic game all show."""

from attrs import frozen

from chevalet.classic.sheet import Sheet
from chevalet.core.board import Board, tiles_off
from chevalet.core.drawing import score_line
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.turns.hand import revealed
from chevalet.turns.public import PublicState
from chevalet.turns.tally import Tally


@frozen(repr=False)
class ClassicState(PublicState):
    """The public side of a classic game. `str` draws the board and the scores."""

    _sheet: Sheet

    @property
    def _tally(self) -> Tally:
        return self._sheet.tally

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._sheet.tally.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The name of each seat's player."""
        return self._sheet.players

    @property
    def board(self) -> Board:
        """The board."""
        return self._sheet.board

    @property
    def open_words(self) -> tuple[str, ...]:
        """The words that can be challenged now: those formed by the last play."""
        return tuple(map(self.board.tile_set.alphabet._decode, self._sheet.open_words()))

    @property
    def revealed(self) -> tuple[Rack, ...]:
        """The tiles that all know each seat to hold, from a withdrawn play or a blank swap."""
        racks, unseen = [], tiles_off(self.board)
        for seat, size in enumerate(self.rack_sizes):
            known = revealed(self.history, seat, unseen.alphabet)
            # Later entries on a scoresheet may contradict what was seen, and they prevail.
            if len(known) > size or unseen.lacks(known):
                known = Rack(b"", unseen.alphabet)
            racks.append(known)
            unseen -= known
        return tuple(racks)

    def __str__(self) -> str:
        return f"{self.board}\n{score_line(self.players, self.scores)}"


def sheet_of(state: ClassicState) -> Sheet:
    """Give the library's upper layers the sheet behind a state."""
    return state._sheet
