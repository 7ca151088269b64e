"""Entering actions again, to correct a scoresheet or to load a game."""

from collections.abc import Iterable
from contextlib import suppress

from chevalet.classic import faults
from chevalet.classic.surface import BoardState
from chevalet.core import ScrabbleError
from chevalet.turns import referee
from chevalet.turns.history import EnteredAction, entered_actions


def enter(state: BoardState, entry: EnteredAction) -> BoardState:
    return referee.apply(state, entry.action, elapsed=entry.elapsed, announced=entry.announced)


def replay(state: BoardState, steps: Iterable[EnteredAction]) -> BoardState:
    """Return the state that these actions give from its start."""
    state = state.restarted()
    for entry in steps:
        state = enter(state, entry)
    return state


def checked_actions(state: BoardState) -> list[EnteredAction]:
    """Return the actions that give a state, or raise if none do, as with a faulty record."""
    steps = list(entered_actions(state.tally.history))
    with suppress(ScrabbleError):
        if replay(state, steps).tally.history == state.tally.history:
            return steps
    raise faults.IRREGULAR_HISTORY()
