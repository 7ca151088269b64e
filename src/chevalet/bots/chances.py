"""A move's chance of winning with no search: by its result if it ends the game, else by a table."""

from collections.abc import Sequence
from statistics import fmean

from chevalet.bots.tactics import lead_of, most_to_exchange
from chevalet.classic.game import View
from chevalet.core import Action, Exchange, Pass, Rack, ScoredPlay
from chevalet.core.moves import Choice
from chevalet.engine.wins import unproven_chance, win_table
from chevalet.turns.tally import Phase

#: The guesses of the hidden tiles on which an ending is tried.
_GUESSES = 40
#: The mean value of the tiles that a player keeps, which an opponent cannot see.
_USUAL_LEAVE = 8.0


def estimated(view: View, move: Action | ScoredPlay, equity: float) -> Choice:
    """Give a move that does not end the game the chance of the lead that its equity makes."""
    tally, table = view._state.tally, win_table()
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
    tally = view._state.tally
    limit = tally.rules.blockage.limit(len(tally.seats_in_time()))
    return tally.idle_turns + len(tally.losing_turn) + 1 >= limit


def goes_out(view: View, move: Action | ScoredPlay) -> bool:
    return isinstance(move, ScoredPlay) and not (move.leave or view.bag_size)


def result_of(view: View, action: Action | ScoredPlay) -> Choice | None:
    """Return the chance and the spread gained of an action that ends the game, or else None."""
    seat = view.turn if view.seat is None else view.seat
    chances, gains = [], []
    for guess in range(1 if view._state.tally.is_endgame else _GUESSES):
        game = view.sample(guess).apply(action, by=seat)
        game = game.apply(Pass()) if game.phase is Phase.LAST_PLAY else game
        if (outcome := game.outcome) is None:
            return None
        chances.append((seat in outcome.winners) / len(outcome.winners))
        gains.append(lead_of(game._state.tally, seat) - lead_of(view._state.tally, seat))
    return Choice(action, fmean(gains), round(fmean(chances), 3))


def may_end_game(view: View, move: Action | ScoredPlay) -> bool:
    """A quick test, which spares most moves the cost of `result_of`."""
    if isinstance(move, ScoredPlay):
        return goes_out(view, move)
    return view._state.tally.is_out or is_last_idle_turn(view)


def idle_endings(view: View) -> list[Choice]:
    """Return the pass and the best exchange, with their results, where they end the game."""
    if not is_last_idle_turn(view):
        return []
    tile_set, rack, unseen = view.board.tile_set, view.rack, view.unseen
    usual = unseen.points(tile_set) / len(unseen)
    dearest = sorted(rack._codes, key=tile_set.values.__getitem__, reverse=True)
    costly = [
        x for x in dearest[: most_to_exchange(view._state.tally)] if tile_set.values[x] > usual
    ]
    moves = [Pass(), Exchange(Rack(bytes(costly), rack.alphabet))] if costly else [Pass()]
    return [result for move in moves if (result := result_of(view, move))]


def by_result(going_on: Sequence[Choice], endings: Sequence[Choice]) -> list[Choice]:
    """Put each move that ends the game before or after the others, which keep their order."""
    endings = sorted(endings, key=_figures, reverse=True)
    better = sum(not going_on or _figures(x) > _figures(going_on[0]) for x in endings)
    return [*endings[:better], *going_on, *endings[better:]]


def _figures(choice: Choice) -> tuple[float, float]:
    return choice.win_chance, choice.equity
