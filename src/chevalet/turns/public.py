"""What anyone at the table can read off a game, whichever game it is."""

from datetime import timedelta
from typing import ClassVar, Generic

from attrs import frozen

from chevalet._base.text import printable
from chevalet.core import Notation, Pictured, Scene
from chevalet.core.draw.text import draw_board
from chevalet.lexicon import Lexicon
from chevalet.turns.clock import time_left
from chevalet.turns.endings import Outcome, outcome
from chevalet.turns.events import Event, Played, Withdrawn
from chevalet.turns.saves import SaveFormat
from chevalet.turns.state import S, State
from chevalet.turns.surface import given_lexicon
from chevalet.turns.tally import Phase


@frozen(repr=False)
class PublicState(Pictured, Generic[S]):
    """What scoresheets, games and views have in common. `str` draws the board and the scores."""

    _save_format: ClassVar[SaveFormat]

    _state: State[S]

    @property
    def players(self) -> tuple[str, ...]:
        """The name of each seat's player."""
        return self._state.players

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""
        return self._state.tally.scores

    @property
    def turn(self) -> int:
        """The seat to move, counted from 0."""
        return self._state.tally.turn

    @property
    def phase(self) -> Phase:
        """Where the game stands."""
        return self._state.tally.phase

    @property
    def history(self) -> tuple[Event, ...]:
        """Every public event so far."""
        return self._state.tally.history

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, once it is finished."""
        return outcome(self._state.tally)

    @property
    def rack_sizes(self) -> tuple[int, ...]:
        """The number of tiles that each seat holds."""
        return self._state.tally.rack_sizes

    @property
    def bag_size(self) -> int:
        """The number of tiles left to draw."""
        return self._state.tally.bag_size

    @property
    def idle_turns(self) -> int:
        """The length of the current run of turns that counts towards blockage."""
        return self._state.tally.idle_turns

    @property
    def clocks(self) -> tuple[timedelta, ...]:
        """Each seat's game clock, negative in overtime. Empty if the rules have none."""
        return self._state.tally.clocks

    @property
    def time_left(self) -> timedelta | None:
        """How long the player to move has, overtime included, or None if no clock is running.

        When it runs out, apply a pass with that much elapsed time.
        """
        return time_left(self._state.tally)

    def _scene(self) -> Scene:
        scene = self._state.surface._scene()
        for event in reversed(self.history):
            if isinstance(event, Played | Withdrawn):
                last = event.move.squares if isinstance(event, Played) else ()
                scene = scene._replace(last=scene.last or last)
                break
        scores = zip(map(printable, self.players), self.scores, strict=True)
        return scene._replace(caption=(", ".join(f"{name}: {x}" for name, x in scores),))

    def __str__(self) -> str:
        scene = self._scene()
        return "\n".join([draw_board(scene, Notation.FRENCH), *scene.caption])

    def __repr__(self) -> str:
        scores = "-".join(map(str, self.scores))
        state = f"seat {self.turn} to move" if self.phase is Phase.PLAYING else self.phase.value
        return f"<{type(self).__name__} {scores}, {state}, {self.bag_size} to draw>"


class WordState(PublicState[S]):
    """The public side of a game that is played with a lexicon."""

    __slots__ = ()

    @property
    def open_words(self) -> tuple[str, ...]:
        """The words that can be challenged now: those formed by the last play."""
        return self._state.open_words()

    @property
    def lexicon(self) -> Lexicon:
        """The valid words.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        return given_lexicon(self._state.lexicon)
