"""Who may do what, and when: the *check* half of the engine, for all that needs no board."""

from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import TOO_MANY_TILES
from chevalet.core.rack import Rack
from chevalet.turns import faults
from chevalet.turns.clock import time_left
from chevalet.turns.events import Passed
from chevalet.turns.tally import Phase, Tally


def refuse(problems: list[ScrabbleError]) -> None:
    """Raise the first problem, if there is one."""
    if problems:
        raise problems[0]


def check_seat(seat: object, seats: int) -> int:
    """Refuse what is not a seat: -1 must not reach the last player's rack."""
    if type(seat) is not int or not 0 <= seat < seats:
        raise faults.NO_SUCH_SEAT(seat=repr(seat), last=seats - 1)
    return seat


def over_problems(tally: Tally) -> list[ScrabbleError]:
    if tally.ending is None:
        return []
    return [faults.GAME_OVER() if tally.phase is Phase.FINISHED else faults.AWAITING_RACKS()]


def turn_problems(tally: Tally, seat: int, *, passing: bool = False) -> list[ScrabbleError]:
    """Return why a seat may not take the turn now."""
    if tally.ending is not None:
        return over_problems(tally)
    if seat != tally.turn:
        return [faults.OUT_OF_TURN(seat=seat, turn=tally.turn)]
    if passing:
        return []
    if 0 in tally.rack_sizes:
        return [faults.AWAITING_ACCEPTANCE()]
    return [faults.OUT_OF_TIME(seat=seat)] if is_late(tally) else []


def is_late(tally: Tally) -> bool:
    left = time_left(tally)
    return left is not None and not left


def size_problems(tally: Tally, seat: int, count: int) -> list[ScrabbleError]:
    """Return why a seat cannot place this many tiles."""
    most = min(tally.rack_sizes[seat], tally.rules.most_playable)
    return [TOO_MANY_TILES(count=count, most=most)] if count > most else []


def exchange_problems(tally: Tally, seat: int, count: int) -> list[ScrabbleError]:
    """Return why a seat cannot exchange this many tiles."""
    problems = []
    needed = max(tally.rules.exchange_minimum, count)
    if count > tally.rack_sizes[seat]:
        problems.append(TOO_MANY_TILES(count=count, most=tally.rack_sizes[seat]))
    if tally.bag_size < needed:
        problems.append(faults.BAG_TOO_SHORT(count=tally.bag_size, needed=needed))
    if len(tally.seats_in_time()) < 2:
        problems.append(faults.NO_EXCHANGE_ALONE())
    return problems


def pass_event(tally: Tally) -> Passed:
    """Return the pass of the player to move, with its reason."""
    seat = tally.turn
    if tally.phase is Phase.LAST_PLAY:
        return Passed(seat, "acceptance")
    if seat not in tally.seats_in_time():
        return Passed(seat, "clock")
    return Passed(seat, "turn-limit" if is_late(tally) else "choice")


def playable(tally: Tally, seat: int | None, rack: Rack) -> Rack:
    """Return a seat's rack, or no tiles if it may not play now."""
    return Rack(b"", rack.alphabet) if seat is None or turn_problems(tally, seat) else rack
