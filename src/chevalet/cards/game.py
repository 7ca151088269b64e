"""A card game with all its secrets, and what each player may see of it."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from chevalet.cards.rules import CardRules
from chevalet.cards.surface import TableSurface
from chevalet.cards.table import Table
from chevalet.core import Rack, Seed
from chevalet.lexicon import Lexicon
from chevalet.turns.game import BaseGame, BaseView, PublicState
from chevalet.turns.saves import SaveFormat
from chevalet.turns.surface import PlayList, given_lexicon


class CardState(PublicState[TableSurface]):
    """The public side of a card game."""

    __slots__ = ()

    _save_format = SaveFormat("card-", CardRules, TableSurface)

    @property
    def open_words(self) -> tuple[str, ...]:
        """The words that can be challenged now: those formed by the last play."""
        return self._state.open_words()

    @property
    def lexicon(self) -> Lexicon:
        """The valid words.

        Raises:
            BadSettingError: This is a view that was loaded without its lexicon.
        """
        return given_lexicon(self._state.lexicon)

    @property
    def rules(self) -> CardRules:
        """The rules in force."""
        return self._state.surface.rules

    @property
    def table(self) -> Table:
        """The cards in play."""
        return self._state.surface.table

    @property
    def discards(self) -> Rack:
        """The cards that have left the game."""
        return self._state.surface.discards


@frozen(repr=False)
class CardView(BaseView[TableSurface, PlayList], CardState):
    """The public side of a card game and one seat's hand. Get one from `CardGame.view`.

    Attributes:
        seat: The viewer's seat, or None for a spectator.
    """


@frozen(repr=False)
class CardGame(BaseGame[TableSurface, PlayList, CardView], CardState):
    """A card game for 2 to 6 players, with the stock and every hand. Build one with `new`.

    A move's text is read by `Table.parse_move`. `legal_plays` lists each play with and without a
    premium card held, once for each set of words that the card can multiply.

    Attributes:
        bag: The stock.
    """

    _view_class = CardView

    @classmethod
    def new(
        cls,
        rules: CardRules,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str] | None = None,
        seed: Seed,
        first: int | None = None,
        racks: Iterable[Rack | str] | None = None,
    ) -> Self:
        """Draw for first player, and deal. The arguments are those of `GameState.new`.

        Raises:
            BadSettingError: The players, the lexicon or the racks do not fit the rules.
        """
        return cls._new(TableSurface.new(rules), lexicon, players, seed, first, racks)
