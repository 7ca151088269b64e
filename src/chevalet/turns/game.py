"""The shell of every game: what anyone sees of it, what one player does, and all of it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import reduce
from itertools import combinations
from operator import sub
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

from attrs import field, frozen

from chevalet._base import storage
from chevalet._base.checks import NO_TIME, check_items, check_type, of_type, unchecked
from chevalet._base.text import printable
from chevalet.core import Notation, Rack, Scene, Seed, TileBag, codes_of
from chevalet.core.draw import notebook_picture
from chevalet.core.draw.text import draw_board
from chevalet.core.moves import Action, Choice, Exchange, Move, Pass, ScoredPlay
from chevalet.lexicon import Lexicon
from chevalet.turns import referee, saves
from chevalet.turns.actions import FinalRacks
from chevalet.turns.clock import time_left
from chevalet.turns.dealer import Hand, Refill, deal_racks, hidden_draw, refill_racks
from chevalet.turns.endings import Outcome, outcome
from chevalet.turns.events import Event, Played, Withdrawn
from chevalet.turns.history import undo
from chevalet.turns.order import check_seat, draw_for_first, seat_players, turn_problems
from chevalet.turns.referee import Draft, Preview, preview
from chevalet.turns.state import S, State, new_state, new_tally
from chevalet.turns.surface import OpenAction
from chevalet.turns.tally import Phase, Tally

P = TypeVar("P", bound=Sequence[ScoredPlay])


@frozen
class LegalMoves(Sequence[ScoredPlay | Move]):
    """The plays, then the other moves. A play becomes an object only when it is read."""

    plays: Sequence[ScoredPlay]
    others: tuple[Move, ...]

    def __len__(self) -> int:
        return len(self.plays) + len(self.others)

    @overload
    def __getitem__(self, index: int) -> ScoredPlay | Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[ScoredPlay | Move]: ...
    def __getitem__(self, index: int | slice) -> ScoredPlay | Move | list[ScoredPlay | Move]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        at = range(len(self))[index]
        return self.plays[at] if at < len(self.plays) else self.others[at - len(self.plays)]


def exchanges(rack: Rack, count: int) -> list[Exchange]:
    """Return each distinct exchange of this many tiles, in the order of the rack."""
    choices = dict.fromkeys(combinations(codes_of(rack), count))
    return [Exchange(Rack(bytes(codes), rack.alphabet)) for codes in choices]


@frozen(repr=False)
class PublicState(Generic[S]):
    """What scoresheets, games and views have in common. `str` draws the board and the scores."""

    _save_format: ClassVar[saves.SaveFormat]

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

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        scene = self._state.surface.scene()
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
        seat = self._seat
        return () if seat is None else referee.options(self._state, seat, self._racks()).kinds

    def legal_plays(self) -> P:
        """Return every play of the viewer or of the player to move, best first.

        There are none when that player may not play now.

        Raises:
            BadSettingError: This is a view that was loaded without its lexicon.
        """
        return cast(P, self._state.surface.legal_plays(self._playable(), self._state.lexicon))

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `legal_plays`, faster, or None.

        Raises:
            BadSettingError: This is a view that was loaded without its lexicon.
        """
        return self._state.surface.best_play(self._playable(), self._state.lexicon)

    def legal_moves(self) -> Sequence[ScoredPlay | Move]:
        """Return the legal plays, then each distinct exchange from the smallest, then the pass.

        Raises:
            BadSettingError: This is a view that was loaded without its lexicon.
        """
        rack, seat = self._playable(), self._seat
        if seat is None:
            return LegalMoves(self.legal_plays(), ())
        kinds, counts = referee.options(self._state, seat, self._racks())
        others = [move for count in counts for move in exchanges(rack, count)]
        return LegalMoves(self.legal_plays(), (*others, Pass()) if "pass" in kinds else (*others,))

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

    def _scene(self) -> Scene:
        scene = super()._scene()
        if not self._state.surface.has_open_hands:
            return scene
        hands = (f"{printable(self.players[x])}: {rack}" for x, rack in self._racks().items())
        return scene._replace(caption=(*scene.caption, ", ".join(hands)))


@frozen(repr=False)
class BaseView(PlayerState[S, P]):
    """The public state and the hands that one seat may see. It never held the other secrets."""

    seat: int | None

    def __attrs_post_init__(self) -> None:
        surface, seats = self._state.surface, self._state.tally.seats
        seat = None if self.seat is None else check_seat(self.seat, len(seats))
        is_seen = [surface.has_open_hands or other == seat for other in seats]
        storage.expect("hand", [hand is not None for hand in self._hands], is_seen)
        saves.check_hands(self._hands, self._state.tally, surface.unplayed())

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
        hands: saves.OwnHand | saves.OpenHands = saves.OwnHand(self.seat, self._hand)
        if self._state.surface.has_open_hands:
            hands = saves.OpenHands(self.seat, cast(tuple[Hand, ...], self._hands))
        return saves.write_save(self._save_format, "view", self._state, hands)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote. A client that lists no plays needs no lexicon.

        Raises:
            BadFileError: The save is damaged, impossible, too new or for another lexicon.
        """
        form = cls._save_format
        shape: type[Any] = saves.OpenHands if form.surface.has_open_hands else saves.OwnHand
        state, saved = saves.read_save(form, "view", text, lexicon, shape)
        with storage.replaying():
            if isinstance(saved, saves.OpenHands):
                return cls(state, saved.hands, saved.seat)
            storage.expect("hand", saved.hand is None, saved.seat is None)
            hands = tuple(saved.hand if x == saved.seat else None for x in state.tally.seats)
            return cls(state, hands, saved.seat)

    def _scene(self) -> Scene:
        return super()._scene()._replace(rack=self.rack)


G = TypeVar("G", bound="BaseGame[Any, Any, Any]")
V = TypeVar("V", bound=BaseView[Any, Any])


@frozen(repr=False)
class BaseGame(PlayerState[S, P], Generic[S, P, V]):
    """The public state, every hand and the bag."""

    _view_class: ClassVar[type[Any]]

    _hands: tuple[Hand, ...]
    bag: TileBag = field(validator=of_type(TileBag))

    def __attrs_post_init__(self) -> None:
        storage.expect("history", self.phase is Phase.COUNTING, False)
        saves.check_hands_and_bag(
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
            IllegalActionError: The action is not legal now.
        """
        return self._apply(action, by, NO_TIME, draw, notation)

    def undo(self) -> Self:
        """Return the game without the last action and what followed from it.

        The same move then draws the same tiles, so whoever takes one back knows what is coming.

        Raises:
            IllegalActionError: There is no action to undo.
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
        secrets = saves.GameSecrets(self._hands, self.bag)
        return saves.write_save(self._save_format, "game", self._state, secrets)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote.

        Raises:
            BadFileError: The save is damaged, impossible, too new or for another lexicon.
        """
        return cls._load(text, check_type("lexicon", lexicon, Lexicon))

    @classmethod
    def _load(cls, text: str | bytes, lexicon: Lexicon | None) -> Self:
        state, secrets = saves.read_save(cls._save_format, "game", text, lexicon, saves.GameSecrets)
        with storage.replaying():
            return cls(state, secrets.hands, secrets.bag)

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


def state_of(game: PublicState[S]) -> State[S]:
    return game._state


def tally_of(game: PublicState[Any]) -> Tally:
    return game._state.tally


def hands_of(game: PublicState[S]) -> dict[int, Hand]:
    """Return the hands that a game, a view or a scoresheet knows, by seat."""
    hands = game._hands if isinstance(game, PlayerState) else ()
    return {seat: hand for seat, hand in enumerate(hands) if hand}


def racks_of(game: PublicState[S]) -> dict[int, Rack]:
    return {seat: hand.rack for seat, hand in hands_of(game).items()}


def load_without_words(kind: type[G], text: str | bytes) -> G:
    """Read a game's save with no lexicon, to look at it or to give it one `with_lexicon`."""
    return kind._load(text, None)


def with_lexicon(game: G, lexicon: Lexicon) -> G:
    state = game._state._replace(lexicon=lexicon, absent_lexicon=None)
    return game._of(state, game._hands, game.bag)


def with_made_up_racks(game: G, are_made_up: Iterable[bool]) -> G:
    """Return a game in which some seats' racks are marked as guesses, until they change."""
    hands = tuple(
        unchecked(Hand, rack=hand.rack, draws=hand.draws, is_made_up=is_made_up)
        for hand, is_made_up in zip(game._hands, are_made_up, strict=True)
    )
    return game._of(game._state, hands, game.bag)


def has_made_up_rack(view: BaseView[Any, Any]) -> bool:
    return view._hand is not None and view._hand.is_made_up
