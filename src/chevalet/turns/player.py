"""What a game offers the player to move, and a view its viewer: plays, moves and previews."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar, cast, get_args

from attrs import frozen

from chevalet._base.text import printable
from chevalet.core import Exchange, Move, Notation, Pass, Rack, Scene, ScoredPlay
from chevalet.turns import referee
from chevalet.turns.challenges import challenge_problems
from chevalet.turns.hand import Hand
from chevalet.turns.move_lists import LegalMoves, exchanges
from chevalet.turns.order import turn_problems
from chevalet.turns.preview import Draft, Preview, preview
from chevalet.turns.public import PublicState
from chevalet.turns.state import S
from chevalet.turns.surface import OpenAction

P = TypeVar("P", bound=Sequence[ScoredPlay])


@frozen(repr=False)
class PlayerState(PublicState[S], Generic[S, P]):
    """The public state and the hands that are known. "The player" is `_seat`."""

    _hands: tuple[Hand | None, ...]

    @property
    @abstractmethod
    def _seat(self) -> int | None:
        """The player to move in a game, and the viewer in a view."""

    @property
    def open_actions(self) -> tuple[OpenAction, ...]:
        """The kinds of action open now to the viewer, or in a game to the player to move."""
        seat, state = self._seat, self._state
        if seat is None:
            return ()
        kinds = set(state.surface.open_moves(rack) if (rack := self._playable()) else ())
        if any(self._allows(Exchange(count + 1)) for count in range(len(rack))):
            kinds.add("exchange")
        if self._allows(Pass()):
            kinds.add("pass")
        if not challenge_problems(state.tally, seat):
            kinds.add("challenge")
        return tuple(kind for kind in get_args(OpenAction) if kind in kinds)

    def legal_plays(self) -> P:
        """Return every play of the viewer or of the player to move, best first.

        There are none when that player may not play now.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        return cast(P, self._state.surface.legal_plays(self._playable(), self._state.lexicon))

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `legal_plays`, faster, or None.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        return self._state.surface.best_play(self._playable(), self._state.lexicon)

    def legal_moves(self) -> Sequence[ScoredPlay | Move]:
        """Return the legal plays, then each distinct exchange from the smallest, then the pass.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        rack = self._playable()
        counts = [count for count in range(1, len(rack) + 1) if self._allows(Exchange(count))]
        others = [move for count in counts for move in exchanges(rack, count)]
        passes = [Pass()] if self._allows(Pass()) else []
        return LegalMoves(self.legal_plays(), (*others, *passes))

    def preview(self, tiles: Draft, *, notation: Notation = Notation.FRENCH) -> Preview:
        """Like `Scoresheet.preview`, with the player's rack. A viewer need not be to move."""
        seat = self.turn if self._seat is None else self._seat
        return preview(self._state, tiles, seat, self._racks(), notation)

    def _racks(self) -> dict[int, Rack]:
        return {seat: hand.rack for seat, hand in enumerate(self._hands) if hand}

    def _no_tiles(self) -> Rack:
        return Rack(b"", self._state.surface.tile_set.alphabet)

    def _playable(self) -> Rack:
        """Return the player's rack, or no tiles if they may not play now."""
        seat = self._seat
        if seat is None or turn_problems(self._state.tally, seat):
            return self._no_tiles()
        return cast(Hand, self._hands[seat]).rack

    def _allows(self, move: Move) -> bool:
        problems = referee.check(self._state, move, self._racks(), self._seat).problems
        return self._seat is not None and not problems

    def _scene(self) -> Scene:
        scene = super()._scene()
        if not self._state.surface.has_open_hands:
            return scene
        hands = (f"{printable(self.players[x])}: {rack}" for x, rack in self._racks().items())
        return scene._replace(caption=(*scene.caption, ", ".join(hands)))
