"""Changing a game's past: what came after is played again, and marked again."""

from collections.abc import Sequence
from functools import reduce

from attrs import evolve

from chevalet.core import Notation, ScrabbleError
from chevalet.core.bag import key_of
from chevalet.duplicate import faults
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.rulings import Impose, Overrule, WordRuling
from chevalet.duplicate.state import DuplicateAction, DuplicateState, Entry
from chevalet.duplicate.words import GameWords


def amend(
    game: DuplicateState, number: int, actions: Sequence[DuplicateAction], notation: Notation
) -> DuplicateState:
    """Apply the rulings on words, then to one move the draws, slips, other rulings and last top."""
    words = reduce(GameWords.after, [x for x in actions if isinstance(x, WordRuling)], game.words)
    game = with_words(game, words)
    state, tops = game.at(number), []
    for action in actions:
        if isinstance(action.action if isinstance(action, Impose) else action, Draw):
            state = state._replace(position=state.position.without_draw()).apply(action)
        elif not isinstance(action, Entry | WordRuling):
            tops.append(action)
    if entries := [action for action in actions if isinstance(action, Entry)]:
        state = state.with_entries(entries)
    if tops:
        state = state.apply(tops[-1], notation)
    elif number <= len(game.history):
        state = _with_same_top(state, game)
    for ruling in (action for action in actions if isinstance(action, Overrule)):
        _check_score(state, number, ruling)
    return _with_later_moves(state, game) if number <= len(game.history) else state


def with_words(game: DuplicateState, words: GameWords) -> DuplicateState:
    """Return the game marked by other words. Its draws and tops stay."""
    if words.lexicon == game.position.lexicon:
        return game._replace(words=words)
    first = DuplicatePosition.first(
        game.position.stock.formula, words.lexicon, key_of(game.position.bag)
    )
    state = DuplicateState.new(game.players, game.tables, words, first)
    return _with_later_moves(state, game, may_impose=True)


def reseat(
    game: DuplicateState, players: tuple[str, ...], tables: tuple[int, ...], seats: dict[int, int]
) -> DuplicateState:
    """Return the game with other players. `seats` gives the new seat of each one who stays."""
    first = game.at(1).position
    state = DuplicateState.new(players, tables, game.words, first)
    for number in range(1, len(game.history) + 2):
        old = game.at(number)
        state = state._replace(position=old.position)
        if old.position.draw:
            staying = (entry for entry in _entries_of(old) if entry.seat in seats)
            state = state.with_entries([evolve(x, seat=seats[x.seat]) for x in staying])
        if number <= len(game.history):
            state = _with_same_top(state, game)
    return state


def _check_score(game: DuplicateState, number: int, ruling: Overrule) -> None:
    """Refuse a score that neither a top nor the slip itself could make."""
    if not ruling.score:
        return
    state = game.at(number)
    tops = [top.score for top in state.position.tops]
    placed = [move.score for move in game.history[number - 1 : number]]
    own = state.position.arbiter().score_if_valid(state.entries.slips[ruling.seat])
    if ruling.score > (most := max([own or 0, *tops, *placed])):
        raise faults.SCORE_ABOVE_TOP(
            player=game.players[ruling.seat], score=ruling.score, most=most
        )


def _with_later_moves(
    state: DuplicateState, game: DuplicateState, *, may_impose: bool = False
) -> DuplicateState:
    for number in range(len(state.history) + 1, len(game.history) + 2):
        old = game.at(number)
        if old.position.draw:
            try:
                state = _with_same_draw(state, old, may_impose)._replace(entries=old.entries)
            except ScrabbleError as problem:
                raise faults.LATER_MOVE_CLASH(number=number, detail=problem) from None
        if number <= len(game.history):
            state = _with_same_top(state, game)
    return state


def _with_same_draw(state: DuplicateState, old: DuplicateState, may_impose: bool) -> DuplicateState:
    draw, leftover = old.position.draw, state.position.leftover
    assert draw is not None
    if state.position.draw:
        if state.position.draw != draw:
            raise faults.OTHER_DEAL(draw=draw)
        return state
    # A letter corrected in one draw was in the next one too, unless it was played.
    if len(draw.kept) == len(leftover):
        draw = evolve(draw, kept=leftover)
    return state.apply(Impose(draw) if may_impose or old.position.is_imposed else draw)


def _with_same_top(state: DuplicateState, game: DuplicateState) -> DuplicateState:
    """Place what was placed: it is on the room's boards, even if it is no longer the best."""
    number = len(state.history) + 1
    try:
        return state.apply(Impose(str(game.history[number - 1].top)))
    except ScrabbleError as problem:
        raise faults.LATER_MOVE_CLASH(number=number, detail=problem) from None


def _entries_of(state: DuplicateState) -> list[Entry]:
    return [*filter(None, state.entries.slips), *state.entries.rulings]
