"""What a scoresheet, a game and a view of the classic game all show."""

from chevalet.classic.saves import SavedHistory
from chevalet.classic.surface import BoardSurface
from chevalet.core import Board, Rack, Rules
from chevalet.core.board import unplayed_tiles
from chevalet.turns.hand import revealed
from chevalet.turns.public import WordState
from chevalet.turns.saves import SaveFormat


class ClassicState(WordState[BoardSurface]):
    """The public side of a classic game."""

    __slots__ = ()

    _save_format = SaveFormat("", Rules, BoardSurface, SavedHistory)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.surface.rules

    @property
    def board(self) -> Board:
        """The board."""
        return self._state.surface.board

    @property
    def revealed(self) -> tuple[Rack, ...]:
        """The tiles that all know each seat to hold, from a withdrawn play or a blank swap."""
        racks, unseen = [], unplayed_tiles(self.board)
        for seat, size in enumerate(self.rack_sizes):
            known = revealed(self.history, seat, unseen.alphabet)
            # Later entries on a scoresheet may contradict what was seen, and they prevail.
            if len(known) > size or unseen.lacks(known):
                known = Rack(b"", unseen.alphabet)
            racks.append(known)
            unseen -= known
        return tuple(racks)
