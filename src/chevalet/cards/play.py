"""A play of letter cards, with or without a premium card."""

from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_number, check_type, number, unchecked
from chevalet.cards.rules import deck_alphabet, premium_card
from chevalet.core import Notation, Play, Rack, Square
from chevalet.core.layout import SquareLike, as_square


def _as_spot(square: SquareLike | None) -> Square | None:
    return None if square is None else as_square(square)


@frozen(repr=False)
class CardPlay(Play):
    """Letter cards laid on the table. Build one with `Table.parse_move` or `from_play`.

    Attributes:
        premium: 2 or 3 with a premium card, else 1.
        premium_on: The card that the premium card is put on.
    """

    premium: int = field(default=1, validator=number(1, 3), kw_only=True)
    premium_on: Square | None = field(default=None, converter=_as_spot, kw_only=True)

    @classmethod
    def from_play(cls, play: Play, *, premium: int = 1, on: SquareLike | None = None) -> Self:
        """Add a premium card to a play, on a given card or by default where it scores most."""
        check_type("play", play, Play)
        return unchecked(
            cls,
            squares=play.squares,
            _codes=play._codes,
            alphabet=play.alphabet,
            _spelling=play._spelling,
            premium=check_number("premium", premium, 1, 3),
            premium_on=None if premium == 1 else _as_spot(on),
        )

    @property
    def tiles(self) -> Rack:
        """The cards that leave the hand, the premium card included."""
        return Rack(self._rack_codes(), deck_alphabet(self.alphabet))

    @property
    def count(self) -> int:
        """The number of cards that leave the hand."""
        return len(self._codes) + (self.premium > 1)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return the reference, the word and any premium card, as in `12H SOL x3 H12`."""
        parts = [super().text(notation=notation)]
        if self.premium > 1:
            parts.append(f"x{self.premium}")
        if self.premium_on is not None:
            parts.append(self.premium_on.name(notation=notation))
        return " ".join(parts)

    def _rack_codes(self) -> bytes:
        return super()._rack_codes() + premium_card(self.premium, self.alphabet)
