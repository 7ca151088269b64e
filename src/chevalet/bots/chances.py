"""A move's chance of winning with no search: by its result if it ends the game, else by a table."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

from chevalet.classic.game import View
from chevalet.core import Action, Pass, ScoredPlay
from chevalet.core.moves import Choice
from chevalet.engine.contest import MARGIN, is_near_the_end
from chevalet.engine.wins import unproven_chance, win_table
from chevalet.turns.clock import overtime_penalties
from chevalet.turns.game import tally_of
from chevalet.turns.tally import Phase, Tally

#: The guesses of the hidden tiles on which an ending is tried.
_GUESSES = 40
#: The mean value of the tiles that a player keeps, which an opponent cannot see.
_USUAL_LEAVE = 8.0
#: Mid-game and near the end, a long simulation agrees this well on 19 differences of equity in 20.
_MARGIN, _LATE_MARGIN = 7.0, 25.0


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
    chance = unproven_chance(1 / (1 + sum(odds)), tally.bag_size)
    return Choice(move, equity, chance, margin=static_margin(view))


def static_margin(view: View) -> float:
    """Return how far a search may well put a move from where its equity does."""
    return _LATE_MARGIN if is_near_the_end(view.bag_size, view.rules.rack_size) else _MARGIN


def chance_margin(view: View, margin: float) -> float:
    """Return the most that a margin in points can be worth in chance, which is in an even game."""
    return margin / (4 * win_table().scale(view.bag_size + view.rules.rack_size))


def is_last_idle_turn(view: View) -> bool:
    """Whether a turn with no play could complete a blockage."""
    tally = tally_of(view)
    run = tally.idle_turns + len(tally.losing_turn) + 1
    return run >= tally.rules.blockage.limit(len(tally.seats_in_time()))


def would_lose_by_blockage(view: View) -> bool:
    """Whether a turn with no play lets the game end before the next, and not to the good."""
    tally, tile_set, unseen = tally_of(view), view.board.tile_set, view.unseen
    seats = len(tally.seats_in_time())
    if tally.idle_turns + len(tally.losing_turn) + seats < tally.rules.blockage.limit(seats):
        return False
    scores, usual = scores_after_overtime(tally), unseen.points(tile_set) / max(1, len(unseen))
    others = (scores[x] - usual * tally.rack_sizes[x] for x in tally.turn_order()[1:])
    return scores[tally.turn] - view.rack.points(tile_set) <= max(others)


def goes_out(view: View, move: Action | ScoredPlay) -> bool:
    return isinstance(move, ScoredPlay) and not (move.leave or view.bag_size)


def result_of(view: View, action: Action | ScoredPlay) -> Choice | None:
    """Return the chance and the spread gained of an action that ends the game, or else None."""
    seat = view.turn if view.seat is None else view.seat
    is_plain = tally_of(view).is_endgame and not view.rules.clock.increment
    if is_plain and isinstance(action, ScoredPlay) and not action.leave:
        # Either way of counting gives twice the other rack, and every game comes to this.
        gain = action.score + 2 * view.unseen.points(view.board.tile_set)
        lead = lead_of(tally_of(view), seat) + gain
        return Choice(action, float(gain), 0.5 if lead == 0 else float(lead > 0))
    chances, gains = [], []
    for guess in range(1 if tally_of(view).is_endgame else _GUESSES):
        game = view.sample(guess).apply(action, by=view.turn if action == Pass() else seat)
        game = game.apply(Pass()) if game.phase is Phase.LAST_PLAY else game
        if (outcome := game.outcome) is None:
            return None
        chances.append((seat in outcome.winners) / len(outcome.winners))
        gains.append(lead_of(tally_of(game), seat) - lead_of(tally_of(view), seat))
    margin = MARGIN * pstdev(gains) / sqrt(len(gains))
    return Choice(action, fmean(gains), round(fmean(chances), 3), margin=margin)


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
