"""The kinds of action that are open to a seat."""

from typing import Literal

from chevalet.turns.challenges import challenge_problems
from chevalet.turns.order import exchange_problems, turn_problems
from chevalet.turns.tally import Tally

OpenAction = Literal["play", "exchange", "pass", "challenge", "swap-blank"]


def open_actions(
    tally: Tally, seat: int | None, *, can_swap: bool = False
) -> tuple[OpenAction, ...]:
    """`can_swap` is whether the seat holds a tile that it may swap for a blank on its turn."""
    if seat is None:
        return ()
    may_move = not turn_problems(tally, seat)
    is_open: dict[OpenAction, bool] = {
        "play": may_move,
        "exchange": may_move and not exchange_problems(tally, seat, 1),
        "pass": not turn_problems(tally, seat, passing=True),
        "challenge": not challenge_problems(tally, seat),
        "swap-blank": may_move and can_swap,
    }
    return tuple(action for action in is_open if is_open[action])
