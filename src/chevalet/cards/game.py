"""A card game with all its secrets."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from chevalet.cards import referee
from chevalet.cards.rules import CardRules
from chevalet.cards.state import CardState
from chevalet.cards.view import CardView
from chevalet.core.bag import Seed, TileBag
from chevalet.core.checks import check_items, check_type
from chevalet.core.moves import Action, Exchange, ScoredPlay
from chevalet.core.rack import Rack, as_rack
from chevalet.core.squares import Notation
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import MOST_SEATS
from chevalet.turns.dealer import deal, fill_racks, hand_in_view
from chevalet.turns.hand import Hand
from chevalet.turns.opening import draw_for_first, seat_players
from chevalet.turns.order import playable


@frozen(repr=False)
class CardGame(CardState):
    """A card game for 2 to 6 players, with the stock and every hand. Build one with `new`.

    Attributes:
        bag: The stock.
    """

    _hands: tuple[Hand, ...]
    bag: TileBag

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
            ScrabbleError: The players, the lexicon or the racks do not fit the rules.
        """
        alphabet = check_type("rules", rules, CardRules).tile_set.alphabet
        alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
        racks = None if racks is None else check_items("racks", racks)
        if players is None:
            players = len(racks) if racks else 2
        names = seat_players(players, MOST_SEATS)
        bag = TileBag.new(rules.deck, seed=seed)
        if first is None:
            first, bag = draw_for_first(bag, len(names), rules._shared)
        sheet = referee.new_sheet(rules, names, first, lexicon)
        return cls(sheet, *fill_racks(racks, bag, sheet.tally))

    @property
    def racks(self) -> tuple[Rack, ...]:
        """Each seat's cards."""
        return tuple(hand.rack for hand in self._hands)

    def apply(
        self,
        action: Action | ScoredPlay | str,
        *,
        by: int | None = None,
        draw: Rack | str | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "CardGame":
        """Return the game after a move or a challenge.

        Args:
            action: A move, its text as `Table.parse_move` reads it, or a `Challenge`.
            by: The seat that asks for it, to be refused if it has no right to.
            draw: The cards that the player draws, in place of random ones.
            notation: How to read a move's text.

        Raises:
            ScrabbleError: The action is not legal now.
        """
        if isinstance(action, str):
            action = self.table.parse_move(action, notation=notation)
        elif isinstance(action, ScoredPlay):
            action = action.move
        elif isinstance(action, Exchange) and isinstance(action.tiles, Rack):
            action = Exchange(as_rack(str(action.tiles), self.rules.deck.alphabet))
        sheet = referee.apply(self._sheet, action, by, self._hands[self.turn].rack)
        hands, bag = deal(self._hands, self.bag, sheet.tally, len(self.history), action, draw)
        if sheet.tally.ending is not None:
            sheet = referee.count(sheet, [hand.rack for hand in hands])
        return CardGame(sheet, hands, bag)

    def view(self, seat: int | None = None) -> CardView:
        """Return what a seat may know, or with None a spectator.

        Raises:
            ScrabbleError: There is no such seat.
        """
        return CardView(self._sheet, seat, hand_in_view(self._hands, seat, self._tally))

    def to_json(self) -> str:
        """Return the game as versioned JSON. It holds every secret, the stock's included."""
        from chevalet.cards import saves

        return saves.write_game(self._sheet, self._hands, self.bag)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        from chevalet.cards import saves

        return cls(*saves.read_game(text, check_type("lexicon", lexicon, Lexicon)))

    def _playable(self) -> Rack:
        return playable(self._tally, self.turn, self._hands[self.turn].rack)
