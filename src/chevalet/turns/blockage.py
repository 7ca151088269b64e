"""Blockage: counting the run of turns with no play, and when that run ends the game."""

from chevalet.core import Rules
from chevalet.core.rules import BlockageRule
from chevalet.turns.events import Event, Exchanged, Passed, Played, Withdrawn


def idle_turns_after(event: Event, idle_turns: int, before_play: int, rule: BlockageRule) -> int:
    """Return the length of the run after an event. `before_play` is the one that a play broke."""
    match event:
        case Played():
            return 0
        case Passed() if event.reason not in ("clock", "acceptance"):
            return idle_turns + 1
        case Exchanged():
            return idle_turns + 1 if rule.counts_exchanges else 0
        case Withdrawn() if rule.counts_withdrawals:
            return before_play + 1 + idle_turns
    return idle_turns


def idle_turns_without_one_seat(idle_turns: int, seats: int, wait: int = 0) -> int:
    """Return the length of the run less the turns of a player who is `wait` turns from moving."""
    return idle_turns - (idle_turns + wait) // seats


def is_blocked(
    idle_turns: int, seats: int, bag_size: int, rules: Rules, *, one_round_if_empty: bool
) -> bool:
    """Whether the run ends the game. In the card game, one round does once the bag is empty."""
    if one_round_if_empty and not bag_size and idle_turns >= seats:
        return True
    if rules.blockage.needs_short_bag and bag_size >= rules.exchange_minimum:
        return False
    return idle_turns >= rules.blockage.limit(seats)
