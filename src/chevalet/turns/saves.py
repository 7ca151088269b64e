"""The JSON of games, views and scoresheets. Loading plays the game again through the referee.

A save holds the rules, the players, what was played, the scores, and then its secrets.
"""

from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from attrs import fields, frozen

from chevalet._base import faults, storage
from chevalet._base.storage import Json, expect
from chevalet.core import Action, Exchange, Notation, Pass, Play, Rack, TileBag
from chevalet.core.saves import Family, codec_for
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import SavedLexicon, check_lexicon
from chevalet.turns import actions, events, referee
from chevalet.turns.actions import Challenge, FinalRacks, LateQuit, Quit, Stop
from chevalet.turns.dealer import Hand
from chevalet.turns.events import Counted
from chevalet.turns.history import entered_actions
from chevalet.turns.order import seat_players
from chevalet.turns.state import S, State, new_state, new_tally
from chevalet.turns.surface import Surface
from chevalet.turns.tally import Phase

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
