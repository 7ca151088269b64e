"""When a game ends, and its outcome."""

from collections.abc import Container, Sequence

from attrs import frozen

from chevalet._base.errors import raise_first
from chevalet.core import ActionLike
from chevalet.turns.actions import LateQuit, Quit, Stop
from chevalet.turns.blockage import is_blocked
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.events import DEFEATS, Ended, EndReason, Event, Exchanged, Left, Passed, Played
from chevalet.turns.order import absence_problems
from chevalet.turns.tally import Phase, Tally

_SPREAD_CAP = 100


@frozen
class Outcome:
    """How a game ended.

    Attributes:
        reason: A player went `out`; Junior's grid is `covered`; a run of turns with no play
            (`blockage`); a `blocked-board`; all the `clocks` ran out; the players agreed to
            `stop`; or a player lost by `overtime`, by a ruling of `loss`, by `forfeit`, by
            `resignation` or as the last to `quit`.
        winners: The winning seat, or several in a tie. A seat that quit, or lost by a ruling or on
            time, is never among them, whatever its score.
        scores: The final scores.
        adjustments: What each score gained or lost once play had stopped.
    """

    reason: EndReason
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    adjustments: tuple[int, ...]

    @property
    def match_spread(self) -> int:
        """The winner's lead as a match sheet records it: from 0 to a cap of 100."""
        winner = self.winners[0]
        best_other = max(score for seat, score in enumerate(self.scores) if seat != winner)
        return max(0, min(self.scores[winner] - best_other, _SPREAD_CAP))


def outcome(tally: Tally) -> Outcome | None:
    ending = tally.ending
    if ending is None or tally.phase is not Phase.FINISHED:
        return None
    adjustments = [0] * len(tally.scores)
    for event in reversed(tally.history):
        if isinstance(event, Ended):
            break
        adjustments[event.seat] += event.points
    losers = (*tally.left, ending.seat) if ending.reason in DEFEATS else tally.left
    return Outcome(ending.reason, leaders(tally.scores, losers), tally.scores, tuple(adjustments))


def leaders(scores: Sequence[int], losers: Container[int] = ()) -> tuple[int, ...]:
    """Return the seats with the top score, leaving out those that lose whatever their score."""
    seats = [seat for seat in range(len(scores)) if seat not in losers]
    top = max(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == top)


def due_ending(tally: Tally, *, one_round_if_empty: bool = False) -> Ended | None:
    """Return the ending that the rules call for now, if any."""
    if tally.is_out:
        finisher = min((*tally.seats_in_play, *tally.kept_racks), key=tally.rack_sizes.__getitem__)
        return None if tally.is_play_open else Ended(finisher, "out")
    seats = len(tally.seats_in_time())
    if not seats:
        return Ended(tally.turn, "clocks")
    if tally.idle_turns and is_blocked(
        tally.idle_turns, seats, tally.bag_size, tally.rules, one_round_if_empty=one_round_if_empty
    ):
        return Ended(tally.turn, "blockage")
    return None


def ending_events(tally: Tally, ending: Ended) -> list[Event]:
    """Return the events that stop play. Overtime is charged only here, so it is charged once."""
    return [ending, *overtime_penalties(tally)]


def as_entered(tally: Tally, action: ActionLike, *, has_tiles_down: bool) -> ActionLike:
    """Return a quit or a stop in the form that says what becomes of the racks.

    That form is the one stored, so a save replays the same even where the rule has since changed.
    """
    if isinstance(action, Quit) and tally.is_out:
        return LateQuit(by=action.by)
    if isinstance(action, Stop) and not has_tiles_down:
        has_begun = any(isinstance(x, Played | Exchanged | Passed) for x in tally.history)
        return action if has_begun else Stop(count_racks=False)
    return action


def quit_events(tally: Tally, seat: int, *, is_late: bool) -> list[Event]:
    """Return the events of a player's leaving, which ends the game if only one other is left."""
    raise_first(absence_problems(tally, seat))
    if len(tally.seats_in_play) > 2:
        return [Left(seat, keeps_rack=is_late and tally.is_out)]
    return ending_events(tally, Ended(seat, "quit"))
