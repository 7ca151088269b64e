"""A game with all its secrets: the bag and every hand."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import field, frozen

from chevalet._base import storage
from chevalet._base.checks import NO_TIME, check_items, check_type, of_type, unchecked
from chevalet.core import Action, Notation, Rack, ScoredPlay, Seed, TileBag
from chevalet.core.moves import Choice
from chevalet.lexicon import Lexicon
from chevalet.turns import referee
from chevalet.turns.actions import FinalRacks
from chevalet.turns.dealer import deal_racks, hidden_draw, refill_racks
from chevalet.turns.hand import Hand
from chevalet.turns.hand_checks import check_hands_and_bag
from chevalet.turns.order import check_seat, draw_for_first, seat_players
from chevalet.turns.player import P, PlayerState
from chevalet.turns.saves import GameSecrets, read_save, write_save
from chevalet.turns.state import S, State, new_state, new_tally
from chevalet.turns.tally import Phase
from chevalet.turns.undo import undo
from chevalet.turns.view import BaseView

V = TypeVar("V", bound=BaseView[Any, Any])


@frozen(repr=False)
class BaseGame(PlayerState[S, P], Generic[S, P, V]):
    """The public state, every hand and the bag."""

    _view_class: ClassVar[type[Any]]

    _hands: tuple[Hand, ...]
    bag: TileBag = field(validator=of_type(TileBag))

    def __attrs_post_init__(self) -> None:
        storage.expect("history", self.phase is Phase.COUNTING, False)
        check_hands_and_bag(
            self._hands, self.bag, self._state.tally, self._state.surface.unplayed()
        )

    @classmethod
    def _new(
        cls,
        surface: S,
        lexicon: Lexicon | None,
        players: int | Iterable[str] | None,
        seed: Seed,
        first: int | None,
        racks: Iterable[Rack | str] | None,
    ) -> Self:
        """Seat the players, draw for who starts, and deal."""
        if surface.has_lexicon:
            check_type("lexicon", lexicon, Lexicon)
        racks = None if racks is None else check_items("racks", racks)
        if players is None:
            players = len(racks) if racks else 2
        names = seat_players(players, surface.most_players)
        bag = TileBag.new(surface.tile_set, seed=seed)
        if first is None:
            first, bag = draw_for_first(bag, len(names), surface.turn_rules)
        state = new_state(surface, new_tally(surface, names, first), lexicon)
        return cls._of(state, *deal_racks(racks, bag, state.tally))

    @classmethod
    def _of(cls, state: State[S], hands: tuple[Hand, ...], bag: TileBag) -> Self:
        return unchecked(cls, _state=state, _hands=hands, bag=bag)

    @property
    def _seat(self) -> int:
        return self._state.tally.turn

    @property
    def racks(self) -> tuple[Rack, ...]:
        """Each seat's tiles."""
        return tuple([hand.rack for hand in self._hands])

    def apply(
        self,
        action: Action | ScoredPlay | Choice | str,
        *,
        by: int | None = None,
        draw: Rack | str | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> Self:
        """Return the game after an action.

        Args:
            action: A move or its text, `Quit`, `Stop`, or a `Challenge` in a game that has them.
            by: The seat that asks for it, to be refused if it has no right to.
            draw: The tiles that the player draws, in place of random ones.
            notation: How to read a move's text.

        Raises:
            ScrabbleError: The action is not legal now.
        """
        return self._apply(action, by, NO_TIME, draw, notation)

    def undo(self) -> Self:
        """Return the game without the last action and what followed from it.

        The same move then draws the same tiles, so whoever takes one back knows what is coming.

        Raises:
            ScrabbleError: There is no action to undo.
        """
        return self._of(*undo(self._state, self._hands, self.bag))

    def view(self, seat: int | None = None) -> V:
        """Return what a seat may know, or with None a spectator."""
        state = self._state
        are_open = state.surface.has_open_hands
        hands: list[Hand | None] = [hand if are_open else None for hand in self._hands]
        if seat is not None:
            hand = self._hands[seat := check_seat(seat, len(hands))]
            at = hidden_draw(state.tally, seat)
            hands[seat] = hand if at is None else hand.without_draw(at)
        view: V = unchecked(self._view_class, _state=state, _hands=tuple(hands), seat=seat)
        return view

    def to_json(self) -> str:
        """Return the game as versioned JSON. It holds every secret, the bag's included."""
        secrets = GameSecrets(self._hands, self.bag)
        return write_save(self._save_format, "game", self._state, secrets)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        return cls._load(text, check_type("lexicon", lexicon, Lexicon))

    @classmethod
    def _load(cls, text: str | bytes, lexicon: Lexicon | None) -> Self:
        state, secrets = read_save(cls._save_format, "game", text, lexicon, GameSecrets)
        with storage.replaying():
            return cls(state, secrets.hands, secrets.bag)

    def _with_lexicon(self, lexicon: Lexicon) -> Self:
        state = self._state._replace(lexicon=lexicon, absent_lexicon=None)
        return self._of(state, self._hands, self.bag)

    def _apply(
        self,
        action: Action | ScoredPlay | Choice | str,
        by: int | None,
        elapsed: timedelta,
        draw: Rack | str | None,
        notation: Notation,
    ) -> Self:
        before = self._state
        action = before.surface.read_action(action, notation)
        state = referee.apply(before, action, self._racks(), by, elapsed)
        since = len(before.tally.history)
        hands, bag = refill_racks(self._hands, self.bag, state.tally, since, action, draw)
        if state.tally.ending is not None and state.tally.phase is Phase.COUNTING:
            state = referee.apply(state, FinalRacks(hand.rack for hand in hands))
        return self._of(state, hands, bag)
