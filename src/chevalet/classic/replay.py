"""Entering actions again, to correct a scoresheet or to load a game."""

from collections.abc import Iterable
from contextlib import suppress

from chevalet.classic import faults
from chevalet.classic.surface import BoardState
from chevalet.core import ScrabbleError
from chevalet.turns import referee
from chevalet.turns.history import EnteredAction, entered_actions


def enter(state: BoardState, entry: EnteredAction, *, is_replay: bool = True) -> BoardState:
    _, action, elapsed, announced = entry
    return referee.apply(state, action, elapsed=elapsed, announced=announced, is_replay=is_replay)


def replay(state: BoardState, steps: Iterable[EnteredAction]) -> BoardState:
    """Return the state that these actions give from its start."""
    state = state.restarted()
    for entry in steps:
        state = enter(state, entry)
    return state


def is_regular(state: BoardState) -> bool:
    """Whether the rules give a state's history, which they may not if it follows a record."""
    with suppress(ScrabbleError):
        history = state.tally.history
        return replay(state, entered_actions(history)).tally.history == history
    return False


def checked_actions(state: BoardState) -> list[EnteredAction]:
    """Return the actions that give a state, or raise if none do."""
    if not is_regular(state):
        raise faults.IRREGULAR_HISTORY()
    return list(entered_actions(state.tally.history))
