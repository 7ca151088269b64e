"""A move's chance of winning with no search: by its result if it ends the game, else by a table."""

from collections.abc import Sequence
from statistics import fmean

from chevalet.classic.game import View
from chevalet.core import Action, Pass, ScoredPlay
from chevalet.core.moves import Choice
from chevalet.engine.wins import unproven_chance, win_table
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.game import tally_of
from chevalet.turns.tally import Phase, Tally

#: The guesses of the hidden tiles on which an ending is tried.
_GUESSES = 40
#: The mean value of the tiles that a player keeps, which an opponent cannot see.
_USUAL_LEAVE = 8.0


def lead_of(tally: Tally, seat: int) -> float:
    """Return a seat's lead over the mean of the others, overtime penalties included."""
    scores = scores_after_overtime(tally)
    others = [scores[other] for other in tally.seats_in_play if other != seat]
    return scores[seat] - sum(others) / len(others)


def scores_after_overtime(tally: Tally) -> list[int]:
    scores = list(tally.scores)
    for penalty in overtime_penalties(tally) if tally.ending is None else ():
        scores[penalty.seat] += penalty.points
    return scores


def estimated(view: View, move: Action | ScoredPlay, equity: float) -> Choice:
    """Give a move that does not end the game the chance of the lead that its equity makes."""
    tally, table = tally_of(view), win_table()
    seat = tally.turn if view.seat is None else view.seat
    played = move.move.count if isinstance(move, ScoredPlay) else 0
    unseen = tally.bag_size + tally.rack_sizes[seat] - played
    own = tally.scores[seat] + equity - (_USUAL_LEAVE if tally.bag_size and tally.last_play else 0)
    others = (other for other in tally.seats_in_play if other != seat)
    odds = (
        table.odds_against(own - tally.scores[x], unseen, x == tally.next_seat(seat))
        for x in others
    )
    return Choice(move, equity, unproven_chance(1 / (1 + sum(odds)), tally.bag_size))


def is_last_idle_turn(view: View) -> bool:
    """Whether a turn with no play could complete a blockage."""
    tally = tally_of(view)
    run = tally.idle_turns + len(tally.losing_turn) + 1
    return run >= tally.rules.blockage.limit(len(tally.seats_in_time()))


def goes_out(view: View, move: Action | ScoredPlay) -> bool:
    return isinstance(move, ScoredPlay) and not (move.leave or view.bag_size)


def result_of(view: View, action: Action | ScoredPlay) -> Choice | None:
    """Return the chance and the spread gained of an action that ends the game, or else None."""
    seat = view.turn if view.seat is None else view.seat
    if tally_of(view).is_endgame and isinstance(action, ScoredPlay) and not action.leave:
        # Either way of counting gives twice the other rack, and every game comes to this.
        gain = action.score + 2 * view.unseen.points(view.board.tile_set)
        lead = lead_of(tally_of(view), seat) + gain
        return Choice(action, float(gain), 0.5 if lead == 0 else float(lead > 0))
    chances, gains = [], []
    for guess in range(1 if tally_of(view).is_endgame else _GUESSES):
        game = view.sample(guess).apply(action, by=seat)
        game = game.apply(Pass()) if game.phase is Phase.LAST_PLAY else game
        if (outcome := game.outcome) is None:
            return None
        chances.append((seat in outcome.winners) / len(outcome.winners))
        gains.append(lead_of(tally_of(game), seat) - lead_of(tally_of(view), seat))
    return Choice(action, fmean(gains), round(fmean(chances), 3))


def may_end_game(view: View, move: Action | ScoredPlay) -> bool:
    """A quick test, which spares most moves the cost of `result_of`."""
    if isinstance(move, ScoredPlay):
        return goes_out(view, move)
    return tally_of(view).is_out or is_last_idle_turn(view)


def by_result(continuations: Sequence[Choice], endings: Sequence[Choice]) -> list[Choice]:
    """Put each move that ends the game before or after the others, which keep their order."""
    endings = sorted(endings, key=_figures, reverse=True)
    better = sum(not continuations or _figures(x) > _figures(continuations[0]) for x in endings)
    return [*endings[:better], *continuations, *endings[better:]]


def _figures(choice: Choice) -> tuple[float, float]:
    return choice.win_chance, choice.equity
