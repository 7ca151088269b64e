"""A card game as one player, or a spectator, may know it."""

from typing import Self

from attrs import frozen

from chevalet.cards.state import CardState
from chevalet.core.rack import Rack
from chevalet.lexicon import Lexicon
from chevalet.turns.hand import Hand, Refill
from chevalet.turns.options import OpenAction, open_actions
from chevalet.turns.order import playable


@frozen(repr=False)
class CardView(CardState):
    """The public side of a card game and one seat's hand, from `CardGame.view`.

    Attributes:
        seat: The viewer's seat, or None for a spectator.
    """

    seat: int | None
    _hand: Hand | None

    @property
    def rack(self) -> Rack:
        """The viewer's cards, less any drawn after a play that can still be challenged."""
        return self._hand.rack if self._hand else Rack(b"", self.rules.deck.alphabet)

    @property
    def draws(self) -> tuple[Refill, ...]:
        """The viewer's private history: what they drew and exchanged."""
        return self._hand.draws if self._hand else ()

    @property
    def unseen(self) -> Rack:
        """The cards in the stock and in the other hands."""
        return self._sheet.off_table() - self.rack

    @property
    def open_actions(self) -> tuple[OpenAction, ...]:
        """The kinds of action that the viewer may take now."""
        return open_actions(self._tally, self.seat)

    def to_json(self) -> str:
        """Return the view as versioned JSON, safe to send to its viewer."""
        from chevalet.cards import saves

        return saves.write_view(self._sheet, self.seat, self._hand)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote. A client that lists no plays needs no lexicon.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        from chevalet.cards import saves

        return cls(*saves.read_view(text, lexicon))

    def _playable(self) -> Rack:
        return playable(self._tally, self.seat, self.rack)
