"""The referee: `check` is where an action meets the rules, for `apply` and `preview` alike."""

from collections.abc import Mapping
from datetime import timedelta
from types import MappingProxyType
from typing import NamedTuple, get_args

from attrs import evolve, frozen

from chevalet._base.checks import NO_TIME, check_duration, check_number, check_type, quote
from chevalet._base.errors import raise_first
from chevalet._base.faults import BAD_TYPE
from chevalet.core import MOST_POINTS, Notation, Rack, Score, ScrabbleError, Square
from chevalet.core.faults import TILES_NOT_HELD, TILES_NOT_IN_SET
from chevalet.core.moves import Action, ActionLike, Choice, Exchange, Move, Pass, Play, ScoredPlay
from chevalet.turns import actions, clock, faults
from chevalet.turns.challenges import challenge_events, challenge_problems
from chevalet.turns.endings import as_entered, can_deduce, count_events, ending_events, quit_events
from chevalet.turns.events import Ended, Event, Exchanged, Played
from chevalet.turns.order import author_of, check_seat, pass_event, turn_problems
from chevalet.turns.plays import Supply, size_problems
from chevalet.turns.rulings import ruling_events
from chevalet.turns.state import S, State
from chevalet.turns.surface import OpenAction, Surface, Verdict
from chevalet.turns.tally import Phase, Tally

#: The racks that the caller knows, by seat.
Racks = Mapping[int, Rack]

NO_RACKS: Racks = MappingProxyType({})

_TAKES_THE_TURN = (ScoredPlay, Move, actions.SwapBlank)

Draft = (
    Move
    | ScoredPlay
    | Choice
    | str
    | Mapping[tuple[int, int], str]
    | Mapping[Square, str]
    | Mapping[str, str]
)

# A player may try tiles out while they wait.
_NOT_NOW = (faults.OUT_OF_TURN.code, faults.AWAITING_ACCEPTANCE.code, faults.OUT_OF_TIME.code)


def check(
    state: State[S],
    action: ActionLike,
    racks: Racks = NO_RACKS,
    by: int | None = None,
) -> Verdict:
    """Return the events that an action would cause, and all its problems, the gravest first.

    `by` is the seat that asks for it. None is the arbiter, who may also move for a player.
    """
    tally = state.tally
    problems = _author_problems(tally, action, by)
    # The arbiter comes before the clock, and may yet add time or declare a forfeit.
    if clock.has_lost_on_time(tally) and not isinstance(action, actions.Ruling):
        return Verdict(ending_events(tally, Ended(tally.turn, "overtime")), problems)
    try:
        verdict = _judge(state, action, racks, by)
    except ScrabbleError as problem:
        verdict = Verdict([], [problem.with_traceback(None)])
    return Verdict(verdict.events, problems + verdict.problems) if problems else verdict


def apply(
    state: State[S],
    action: ActionLike,
    racks: Racks = NO_RACKS,
    by: int | None = None,
    elapsed: timedelta = NO_TIME,
    announced: int | None = None,
    *,
    is_replay: bool = False,
) -> State[S]:
    """Return the state after an action and all that follows from it, or raise its first problem.

    With `is_replay`, the action comes from a history, and does just what it did then.
    """
    if by is not None:
        by = check_seat(by, len(state.players))
    if isinstance(action, actions.PlayerAction | actions.Stop) and not is_replay:
        if by is None and isinstance(action, actions.PlayerAction) and action._is_from_client:
            by = state.tally.turn
        action = as_entered(state.tally, action, has_tiles_down=not state.surface.board.is_empty())
    if not isinstance(action, state.surface.actions):
        raise _not_an_action(state.surface, action)
    if announced is not None:
        if announced != 0 and not isinstance(action, ScoredPlay | Play):
            raise faults.NOTHING_SCORED(announced=quote(announced))
        announced = check_number("announced", announced, 0, MOST_POINTS)
    if elapsed is not NO_TIME:
        raise_first(_author_problems(state.tally, action, by))
        state = state.commit(clock.time_used(state.tally, check_duration("elapsed", elapsed)))
        if isinstance(action, _TAKES_THE_TURN) and clock.is_late(state.tally):
            action = Pass()
    events, problems = check(state, action, racks, by)
    raise_first(problems)
    if announced is not None:
        events = [evolve(x, announced=announced) if isinstance(x, Played) else x for x in events]
    return settle(state.commit(events))


class Options(NamedTuple):
    """The kinds of action open to a seat, and the numbers of tiles that it may exchange."""

    kinds: tuple[OpenAction, ...]
    exchange_counts: list[int]


def options(state: State[S], seat: int, racks: Racks) -> Options:
    """Return what a seat may do now, besides quitting. An unknown rack may hold any tile."""
    surface, tally, rack = state.surface, state.tally, racks.get(seat)
    kinds: set[str] = set() if challenge_problems(tally, seat) else {"challenge"}
    counts = []
    if not turn_problems(tally, seat):
        kinds.update(surface.open_moves(surface.unplayed() if rack is None else rack))
        sizes = range(1, tally.rack_sizes[seat] + 1)
        counts = [size for size in sizes if not surface.idle_problems(Exchange(size), tally, rack)]
    if counts:
        kinds.add("exchange")
    if not check(state, Pass(), racks, seat).problems:
        kinds.add("pass")
    return Options(tuple(kind for kind in get_args(OpenAction) if kind in kinds), counts)


def settle(state: State[S]) -> State[S]:
    """Commit what follows by itself: lost turns, the end of play, and a count that is deduced."""
    while (tally := state.tally).ending is None:
        if ending := state.surface.ending(tally):
            state = state.commit(ending_events(tally, ending))
        elif tally.turn in tally.losing_turn and tally.phase is Phase.PLAYING:
            state = state.commit([pass_event(tally, tally.turn)])
        else:
            return state
    unknown = actions.FinalRacks([None] * len(state.players))
    if tally.phase is Phase.COUNTING and can_deduce(tally, unknown.racks):
        return state.commit(check(state, unknown).events)
    return state


def _author_problems(tally: Tally, action: ActionLike, by: int | None) -> list[ScrabbleError]:
    if isinstance(action, _TAKES_THE_TURN):
        seat = tally.turn if by is None else by
        return turn_problems(tally, seat, passing=isinstance(action, Pass))
    if by is None or isinstance(action, actions.PlayerAction):
        return []
    return [faults.ARBITER_ONLY(**tally.named(by))]


def _judge(state: State[S], action: ActionLike, racks: Racks, by: int | None) -> Verdict:
    """Judge the action itself. Only a move can have several problems; the others raise theirs."""
    surface, tally = state.surface, state.tally
    seat = tally.turn if by is None else by
    rack = racks.get(seat)
    events: list[Event]
    match action:
        case ScoredPlay() | Play():
            lexicon = state.lexicon if tally.rules.open_dictionary else None
            return surface.check_play(action, seat, _supply(state, seat, rack), lexicon)
        case actions.SwapBlank():
            return surface.check_swap(action, seat, _supply(state, seat, rack))
        case Pass():
            return Verdict([pass_event(tally, seat)], surface.idle_problems(action, tally, rack))
        case Exchange():
            problems = size_problems(action.count, tally.rack_sizes[seat])
            problems += surface.idle_problems(action, tally, rack)
            if rack is not None and isinstance(action.tiles, Rack) and rack.lacks(action.tiles):
                problems.append(TILES_NOT_HELD(tiles=rack.lacks(action.tiles)))
            return Verdict([Exchanged(seat, action.count)], problems)
        case actions.Challenge():
            events = challenge_events(tally, action, by, state.open_word_codes(), state.lexicon)
        case actions.Quit():
            quitter = author_of(tally, action.by, by)
            events = quit_events(tally, quitter, is_late=isinstance(action, actions.LateQuit))
        case actions.LostTiles() if racks:
            raise faults.NO_TILE_LOST()
        case actions.Ruling():
            events = ruling_events(tally, action)
            plays = (surface.best_play(rack, state.lexicon) for rack in racks.values())
            if isinstance(action, actions.BlockedBoard) and any(plays):
                raise faults.NOT_BLOCKED()
        case actions.FinalRacks():
            events = count_events(tally, action.racks, surface.unplayed(), surface.tile_set)
        case _:
            raise _not_an_action(surface, action)
    return Verdict(events, [])


def _supply(state: State[S], seat: int, rack: Rack | None) -> Supply:
    size = state.tally.rack_sizes[seat]
    if rack is None:
        return Supply(state.surface.unplayed(), size, TILES_NOT_IN_SET)
    return Supply(rack, size)


def _not_an_action(surface: Surface, action: object) -> ScrabbleError:
    expected = ", ".join(kind.__name__ for kind in surface.actions if issubclass(kind, Action))
    return BAD_TYPE(name="action", expected=expected, found=type(action).__name__)


@frozen
class Preview:
    """What tiles would do on the board, before they are played.

    Attributes:
        move: The move to apply, or None if it could not be read.
        score: The words formed and their points, as far as the tiles make any.
        problems: Every reason why it would be refused on the player's turn, with its `squares`.
    """

    move: Move | None
    score: Score
    problems: tuple[ScrabbleError, ...]


def preview(state: State[S], draft: Draft, seat: int, racks: Racks, notation: Notation) -> Preview:
    surface = state.surface
    try:
        if isinstance(draft, Mapping):
            draft = Play.from_squares(draft, surface.board, notation=notation)
        action = surface.read_action(draft, notation)
        move = action.move if isinstance(action, ScoredPlay) else check_type("move", action, Move)
        score = surface.score(move) if isinstance(move, Play) else Score()
    except ScrabbleError as problem:
        return Preview(None, Score(), (problem,))
    problems = check(state, move, racks, seat).problems
    return Preview(move, score, tuple(x for x in problems if x.code not in _NOT_NOW))
