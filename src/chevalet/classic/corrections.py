"""Entering a game's actions again, to load it or to change a scoresheet's past."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from attrs import evolve

from chevalet._base.checks import NO_TIME, check_int, quote
from chevalet.classic import faults
from chevalet.classic.surface import BoardState
from chevalet.core import Action, Move, Notation, Pass, Play, ScoredPlay, ScrabbleError
from chevalet.core.moves import Choice
from chevalet.turns import referee
from chevalet.turns.actions import Challenge, LostTiles
from chevalet.turns.events import Exchanged, Passed, Played
from chevalet.turns.history import EnteredAction, entered_actions


def enter(state: BoardState, entry: EnteredAction, *, is_replay: bool = True) -> BoardState:
    _, action, elapsed, announced = entry
    return referee.apply(state, action, elapsed=elapsed, announced=announced, is_replay=is_replay)


def entered_again(state: BoardState, steps: Iterable[EnteredAction]) -> BoardState:
    """Return the state that these actions give from its start."""
    state = state.restarted()
    for entry in steps:
        state = enter(state, entry)
    return state


def is_regular(state: BoardState) -> bool:
    """Whether the rules give a state's history, which they may not if it follows a record."""
    with suppress(ScrabbleError):
        history = state.tally.history
        return entered_again(state, entered_actions(history)).tally.history == history
    return False


def checked_actions(state: BoardState) -> list[EnteredAction]:
    """Return the actions that give a state, or raise if none do."""
    if not is_regular(state):
        raise faults.IRREGULAR_HISTORY()
    return list(entered_actions(state.tally.history))


class Correction:
    """A scoresheet, opened just before the action behind one event of its history."""

    def __init__(self, state: BoardState, index: int) -> None:
        entries = checked_actions(state)
        indices = [entry.at for entry in entries]
        index = check_int("index", index)
        at = index + len(state.tally.history) if index < 0 else index
        if at not in indices:
            raise faults.NOT_AN_ENTRY(index=quote(index), choices=tuple(indices))
        rank = indices.index(at)
        self._before = entered_again(state, entries[:rank])
        self._entry, self._later = entries[rank], entries[rank + 1 :]

    def amend(
        self, action: Action | ScoredPlay | Choice | str, announced: int | None, notation: Notation
    ) -> BoardState:
        entry = self._entry._replace(action=self._read(action, notation), announced=announced)
        return self._go_on(enter(self._before, entry, is_replay=False), skipped=1)

    def insert(
        self, action: Action | ScoredPlay | Choice | str, announced: int | None, notation: Notation
    ) -> BoardState:
        entry = EnteredAction(self._entry.at, self._read(action, notation), NO_TIME, announced)
        return self._go_on(enter(self._before, entry, is_replay=False), skipped=0)

    def delete(self) -> BoardState:
        """Leave the action out, and with a play the challenge of it."""
        until_next_move = takewhile(lambda x: not isinstance(x.action, Move), self._later)
        challenges = [x for x in until_next_move if isinstance(x.action, Challenge)]
        is_play = isinstance(self._entry.action, Play)
        return self._go_on(self._before, skipped=1, dropped=challenges if is_play else ())

    def _read(self, action: Action | ScoredPlay | Choice | str, notation: Notation) -> Action:
        read = self._before.surface.read_action(action, notation)
        return read.move if isinstance(read, ScoredPlay) else read

    def _go_on(
        self, state: BoardState, skipped: int, dropped: Sequence[EnteredAction] = ()
    ) -> BoardState:
        """Enter again the actions from this one on, less the first `skipped`."""
        original = self._before
        for rank, entry in enumerate([self._entry, *self._later]):
            after = enter(original, entry)
            if rank >= skipped and entry not in dropped:
                try:
                    state = enter(state, _redirected(entry, original, state), is_replay=False)
                except ScrabbleError as error:
                    raise _clash(entry, after, error) from None
            original = after
        return state


def with_lost_tiles(state: BoardState, lost: LostTiles) -> BoardState:
    """Enter a loss of tiles before the draw that would have taken them from the bag."""
    earlier = state.restarted()
    for entry in checked_actions(state):
        earlier = enter(earlier, entry)
        if earlier.tally.bag_size < lost.count:
            return Correction(state, entry.at).insert(lost, None, Notation.FRENCH)
    return referee.apply(state, lost)


def _clash(entry: EnteredAction, after: BoardState, error: ScrabbleError) -> ScrabbleError:
    """Return the error that names the turn of an action, as it was first entered."""
    history = after.tally.history[: entry.at + 1]
    turns = [event for event in history if isinstance(event, Played | Exchanged | Passed)]
    turn = turns[-1] if turns else Passed(history[-1].seat)
    move = next(entered_actions([turn]), None)
    return faults.AMENDMENT_CLASH(
        turn=max(1, len(turns)),
        player=after.players[turn.seat],
        move=move.action if move else Pass(),
        index=entry.at,
        detail=error,
    )


def _redirected(entry: EnteredAction, original: BoardState, state: BoardState) -> EnteredAction:
    """Aim a challenge at the play as it now is, which may have other words or another author.

    A lexicon judges new words again. A person's verdict is kept, since they saw the real board.
    """
    challenge, play = entry.action, state.tally.open_play
    if not isinstance(challenge, Challenge) or play is None:
        return entry
    if challenge.by in (original.tally.turn, play.event.seat):
        challenge = evolve(challenge, by=state.tally.turn)
    old, new = original.open_words(), state.open_words()
    if old != new:
        corrected = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
        words = [corrected.get(word, word) for word in challenge.words]
        invalid = [corrected.get(word, word) for word in challenge.invalid or ()]
        challenge = Challenge(
            words=new if set(challenge.words) == set(old) else words,
            by=challenge.by,
            invalid=invalid if state.lexicon is None else None,
        )
    return entry._replace(action=challenge)
