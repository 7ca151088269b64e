"""What anyone at the table can read off a game, whichever game it is."""

from abc import ABC, abstractmethod
from datetime import timedelta

from chevalet.core.picture import Pictured
from chevalet.turns.clock import time_left
from chevalet.turns.endings import Outcome, outcome
from chevalet.turns.events import Event
from chevalet.turns.tally import Phase, Tally


class PublicState(Pictured, ABC):
    """The properties that scoresheets, games and views have in common."""

    __slots__ = ()

    @property
    @abstractmethod
    def _tally(self) -> Tally: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""
        return self._tally.scores

    @property
    def turn(self) -> int:
        """The seat to move, counted from 0."""
        return self._tally.turn

    @property
    def phase(self) -> Phase:
        """Where the game stands."""
        return self._tally.phase

    @property
    def history(self) -> tuple[Event, ...]:
        """Every public event so far."""
        return self._tally.history

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, once it is finished."""
        return outcome(self._tally)

    @property
    def rack_sizes(self) -> tuple[int, ...]:
        """The number of tiles that each seat holds."""
        return self._tally.rack_sizes

    @property
    def bag_size(self) -> int:
        """The number of tiles left to draw."""
        return self._tally.bag_size

    @property
    def idle_turns(self) -> int:
        """The length of the current run of turns that counts towards blockage."""
        return self._tally.idle_turns

    @property
    def clocks(self) -> tuple[timedelta, ...]:
        """Each seat's game clock, negative in overtime. Empty if the rules have none."""
        return self._tally.clocks

    @property
    def time_left(self) -> timedelta | None:
        """How long the player to move has, overtime included, or None if no clock is running.

        When it runs out, apply a pass with that much elapsed time.
        """
        return time_left(self._tally)

    def __repr__(self) -> str:
        scores = "-".join(map(str, self.scores))
        state = f"seat {self.turn} to move" if self.phase is Phase.PLAYING else self.phase.value
        return f"<{type(self).__name__} {scores}, {state}, {self.bag_size} to draw>"
