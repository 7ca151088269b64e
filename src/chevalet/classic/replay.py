"""Entering actions again, to undo, amend or load a game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from chevalet.classic import faults
from chevalet.classic.surface import BoardState
from chevalet.core import ScrabbleError
from chevalet.lexicon import Lexicon
from chevalet.turns import referee
from chevalet.turns.actions import Challenge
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


def replay_after_amendment(
    state: BoardState, original: BoardState, later: Iterable[EnteredAction]
) -> BoardState:
    """Enter again what came after an amended action. `original` is the state unamended."""
    for entry in later:
        action = entry.action
        if isinstance(action, Challenge):
            action = _redirected(action, original.open_words(), state.open_words(), state.lexicon)
        try:
            state = enter(state, entry._replace(action=action))
        except ScrabbleError as error:
            raise faults.AMENDMENT_CLASH(index=entry.at, detail=error) from None
        original = enter(original, entry)
    return state


def _redirected(
    challenge: Challenge, old: Sequence[str], new: Sequence[str], lexicon: Lexicon | None
) -> Challenge:
    """Return a challenge of an amended play's words, in place of the words first entered.

    A lexicon judges them again. A person's verdict is kept, since they saw the real board.
    """
    if old == new:
        return challenge
    corrected = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    words = [corrected.get(word, word) for word in challenge.words]
    invalid = [corrected.get(word, word) for word in challenge.invalid or ()]
    return Challenge(
        words=new if set(challenge.words) == set(old) else words,
        by=challenge.by,
        invalid=invalid if lexicon is None else None,
    )
