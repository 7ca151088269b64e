"""A game as one player, or a spectator, may know it."""

from functools import reduce
from operator import sub
from typing import Any, Self, cast

from attrs import frozen

from chevalet._base import storage
from chevalet.core import Rack, Scene
from chevalet.lexicon import Lexicon
from chevalet.turns.hand import Hand, Refill
from chevalet.turns.hand_checks import check_hands
from chevalet.turns.order import check_seat
from chevalet.turns.player import P, PlayerState
from chevalet.turns.saves import OpenHands, OwnHand, read_save, write_save
from chevalet.turns.state import S


@frozen(repr=False)
class BaseView(PlayerState[S, P]):
    """The public state and the hands that one seat may see. It never held the other secrets."""

    seat: int | None

    def __attrs_post_init__(self) -> None:
        surface, seats = self._state.surface, self._state.tally.seats
        seat = None if self.seat is None else check_seat(self.seat, len(seats))
        is_seen = [surface.has_open_hands or other == seat for other in seats]
        storage.expect("hand", [hand is not None for hand in self._hands], is_seen)
        check_hands(self._hands, self._state.tally, surface.unplayed())

    @property
    def _seat(self) -> int | None:
        return self.seat

    @property
    def _hand(self) -> Hand | None:
        return None if self.seat is None else self._hands[self.seat]

    @property
    def rack(self) -> Rack:
        """The viewer's tiles, less any drawn after a play that can still be challenged."""
        return hand.rack if (hand := self._hand) else self._no_tiles()

    @property
    def draws(self) -> tuple[Refill, ...]:
        """The viewer's private history: what they drew and exchanged."""
        return hand.draws if (hand := self._hand) else ()

    @property
    def unseen(self) -> Rack:
        """The tiles in the bag, and on the racks that the viewer cannot see."""
        return reduce(sub, self._racks().values(), self._state.surface.unplayed())

    def to_json(self) -> str:
        """Return the view as versioned JSON, safe to send to its viewer."""
        hands: OwnHand | OpenHands = OwnHand(self.seat, self._hand)
        if self._state.surface.has_open_hands:
            hands = OpenHands(self.seat, cast(tuple[Hand, ...], self._hands))
        return write_save(self._save_format, "view", self._state, hands)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote. A client that lists no plays needs no lexicon.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        form = cls._save_format
        shape: type[Any] = OpenHands if form.surface.has_open_hands else OwnHand
        state, saved = read_save(form, "view", text, lexicon, shape)
        with storage.replaying():
            if isinstance(saved, OpenHands):
                return cls(state, saved.hands, saved.seat)
            storage.expect("hand", saved.hand is None, saved.seat is None)
            hands = tuple(saved.hand if x == saved.seat else None for x in state.tally.seats)
            return cls(state, hands, saved.seat)

    def _scene(self) -> Scene:
        return super()._scene()._replace(rack=self.rack)
