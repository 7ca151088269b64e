"""The JSON of games, views and scoresheets. Loading plays the game again through the referee.

A save holds the rules, the players, what was played, the scores, and then its secrets.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from attrs import fields, frozen

from chevalet._base import faults, storage
from chevalet._base.checks import check_number
from chevalet._base.storage import Json, expect
from chevalet.core import Action, Exchange, Notation, Pass, Play, Rack, TileBag
from chevalet.core.bag import KEY_SIZE, drawn_from, key_of
from chevalet.core.saves import Family, codec_for
from chevalet.lexicon import Lexicon
from chevalet.lexicon.saves import SavedLexicon, check_lexicon
from chevalet.turns import actions, events, referee
from chevalet.turns.actions import Challenge, FinalRacks, LateQuit, Quit, Stop
from chevalet.turns.dealer import Hand, hidden_draw, rack_history, revealed
from chevalet.turns.events import Counted
from chevalet.turns.history import entered_actions
from chevalet.turns.order import seat_players
from chevalet.turns.sampling import deal_hidden
from chevalet.turns.state import S, State, new_state, new_tally
from chevalet.turns.surface import Surface
from chevalet.turns.tally import Phase, Tally

_RULINGS = (
    actions.Penalty,
    actions.UndeclaredBlank,
    actions.Overdraw,
    actions.AddTime,
    actions.Loss,
    actions.Forfeit,
    actions.Resignation,
    actions.BlockedBoard,
    actions.Stop,
    actions.LostTiles,
)
_OTHERS = (
    Play,
    Exchange,
    Pass,
    actions.Challenge,
    actions.SwapBlank,
    actions.Quit,
    actions.FinalRacks,
)

FAMILIES: tuple[Family, ...] = (
    (actions.Ruling, _RULINGS),
    (Action, (*_OTHERS, *_RULINGS)),
    (
        events.Event,
        tuple(x for x in vars(events).values() if events.Event in getattr(x, "__bases__", ())),
    ),
)

T = TypeVar("T")

_DRAWING = (events.Played, events.Exchanged, events.Withdrawn, events.Ruled, events.Left)
_MOST_TILES_DRAWN = 2**53


class SavedMoves(Protocol):
    """The part of a save that says what was played."""

    families: ClassVar[tuple[Family, ...]]

    @classmethod
    def of(cls, state: State[Any]) -> Self: ...

    def replay(
        self, surface: Any, players: tuple[str, ...], lexicon: Lexicon | None
    ) -> State[Any]: ...


@frozen
class _Play(Action):
    """A play, as its text."""

    move: str


@frozen
class SavedActions:
    """Each action, with plays as text. `table` follows from them, and is there for clients."""

    families: ClassVar[tuple[Family, ...]] = (
        (Action, (_Play, Exchange, Pass, Challenge, Quit, LateQuit, Stop)),
    )

    first: int
    actions: tuple[Action, ...]
    final_racks: tuple[Rack, ...]
    table: str

    @classmethod
    def of(cls, state: State[S]) -> Self:
        actions = tuple(
            _Play(str(x.action)) if isinstance(x.action, Play) else x.action
            for x in entered_actions(state.tally.history)
            if not isinstance(x.action, FinalRacks)
        )
        return cls(state.start[1].turn, actions, _final_racks(state), state.surface.board.text())

    def replay(self, surface: S, players: tuple[str, ...], lexicon: Lexicon | None) -> State[S]:
        state = new_state(surface, new_tally(surface, players, self.first), lexicon)
        for action in self.actions:
            written = action.move if isinstance(action, _Play) else action
            read = state.surface.read_action(written, Notation.FRENCH)
            state = referee.apply(state, read, is_replay=True)
        if state.tally.phase is Phase.COUNTING:
            state = referee.apply(state, FinalRacks(self.final_racks))
        expect("final_racks", self.final_racks, _final_racks(state))
        expect("table", self.table, state.surface.board.text())
        return state


def _final_racks(state: State[S]) -> tuple[Rack, ...]:
    return tuple(event.rack for event in state.tally.history if isinstance(event, Counted))


class SaveFormat(NamedTuple):
    """How one game is saved.

    Attributes:
        prefix: What the names of its formats start with, as in `card-view`.
        moves: How it stores what was played.
    """

    prefix: str
    rules: type
    surface: type[Surface]
    moves: type[SavedMoves] = SavedActions


@frozen
class _Players:
    lexicon: SavedLexicon | None
    players: tuple[str, ...]


@frozen
class _Scores:
    """These follow from the moves. They are there for clients, and to catch an edited save."""

    scores: tuple[int, ...]
    turn: int


@frozen
class NoSecrets:
    """A scoresheet has none."""


@frozen
class GameSecrets:
    hands: tuple[Hand, ...]
    bag: TileBag


@frozen
class OwnHand:
    seat: int | None
    hand: Hand | None


@frozen
class OpenHands:
    seat: int | None
    hands: tuple[Hand, ...]


def write_save(form: SaveFormat, kind: str, state: State[S], secrets: object) -> str:
    surface, tally = state.surface, state.tally
    codec = codec_for(surface.tile_set.alphabet, form.moves.families, is_save=True)
    players = _Players(state.absent_lexicon or SavedLexicon.of(state.lexicon), state.players)
    body: Json = {"rules": codec.write(surface.rules)}
    for part in (players, form.moves.of(state), _Scores(tally.scores, tally.turn), secrets):
        body |= codec.write(part)
    return storage.dump(form.prefix + kind, body)


def read_save(
    form: SaveFormat, kind: str, text: str | bytes, lexicon: Lexicon | None, secrets: type[T]
) -> tuple[State[Any], T]:
    """Return the replayed state of a save, and its secrets, which are not checked yet."""
    body = storage.load(form.prefix + kind, text)
    # The rules come first, since they say which letters the rest is written in.
    saved_rules = body.pop("rules", None)
    rules: object = codec_for(is_save=True).read(saved_rules, form.rules, path="$.rules")
    surface = form.surface.new(rules)
    codec = codec_for(surface.tile_set.alphabet, form.moves.families, is_save=True)

    def take(part: Any) -> Any:
        return codec.read({x.name: body.pop(x.name) for x in fields(part) if x.name in body}, part)

    saved, moves, scores, hidden = map(take, (_Players, form.moves, _Scores, secrets))
    if body:
        raise faults.SAVE_WRONG_SHAPE(path="$", detail=faults.SAVE_UNKNOWN_KEY(keys=sorted(body)))
    check_lexicon(saved.lexicon, lexicon, surface.turn_rules.tile_set.alphabet)
    with storage.replaying():
        if secrets is GameSecrets:
            expect("lexicon", saved.lexicon is not None, surface.has_lexicon)
        players = seat_players(saved.players, surface.most_players)
        state = moves.replay(surface, players, lexicon if saved.lexicon else None)
        expect("scores", scores.scores, state.tally.scores)
        expect("turn", scores.turn, state.tally.turn)
    absent = saved.lexicon if lexicon is None else None
    return state._replace(lexicon=lexicon, absent_lexicon=absent), hidden


def check_hands(hands: Sequence[Hand | None], tally: Tally, unplayed: Rack) -> None:
    """Refuse the hands of a view, if no whole game fits them."""
    expect("hands", len(hands), len(tally.scores))
    expect("history", tally.lost_tiles, 0)
    for seat, hand in enumerate(hands):
        if hand is not None:
            _check_hand(hand, seat, tally, in_view=True)
            unplayed -= hand.rack
    deal_hidden(tally, unplayed, hands, 0)


def _check_hand(hand: Hand, seat: int, tally: Tally, *, in_view: bool = False) -> None:
    """Refuse a hand that the public history rules out."""
    history, open_play = tally.history, tally.open_play
    indices = [draw.at for draw in hand.draws]
    expect("draws", indices, sorted(set(indices)) or None)
    check_number("at", indices[0], -1, len(history) - 1)
    expect("draws", hand.draws[0].returned, None)
    for draw in hand.draws[1:]:
        event = history[check_number("at", draw.at, 0, len(history) - 1)]
        is_rack_back = isinstance(event, events.Withdrawn) and seat in tally.left
        expect("draws", is_rack_back or (event.seat == seat and isinstance(event, _DRAWING)), True)
        if isinstance(event, events.Exchanged):
            expect("draws", (len(draw.drawn), len(draw.returned or ())), (event.count,) * 2)
    *earlier, rack = rack_history(hand, seat, history)
    expect("rack", hand.rack, rack)
    expect("draws", any(len(x or ()) > tally.rules.rack_size for x in earlier), False)
    hidden, kept = 0, hand.rack
    if open_play is not None and open_play.event.seat == seat and seat not in tally.left:
        if in_view and hidden_draw(tally, seat) is not None:
            hidden = open_play.drawn
            expect("draws", indices[-1] < open_play.at, True)
        else:
            last = hand.draws[-1]
            expect("draws", (last.at, len(last.drawn)), (open_play.at, open_play.drawn))
            expect("draws", (last.returned, len(indices) > 1), (None, True))
            kept -= last.drawn
    expect("rack", len(hand.rack) + hidden, tally.rack_sizes[seat])
    expect("rack", len(kept.lacks(revealed(history, seat, kept.alphabet))), 0)
    for event in history:
        if isinstance(event, events.Counted) and event.seat == seat:
            expect("rack", hand.rack, event.rack)


def check_hands_and_bag(hands: Sequence[Hand], bag: TileBag, tally: Tally, unplayed: Rack) -> None:
    """Refuse hands and a bag that are not exactly the tiles not yet played."""
    expect("hands", len(hands), len(tally.scores))
    for seat, hand in enumerate(hands):
        _check_hand(hand, seat, tally)
    expect("bag", sum((hand.rack for hand in hands), bag.tiles), unplayed)
    expect("bag", len(bag), tally.bag_size)
    check_number("len(key)", len(key_of(bag)), KEY_SIZE, KEY_SIZE)
    check_number("counter", drawn_from(bag), 0, _MOST_TILES_DRAWN)
