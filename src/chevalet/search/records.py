"""The records of a search. `movegen.structs` says how such a module works."""

from typing import Any, NamedTuple

from chevalet.movegen.structs import move_buffer


class Undo(NamedTuple):
    """What a move changed in a `SearchGame`, as it was before. `squares` are those that it took."""

    rack: int
    squares: int
    seat: int
    lost_turns: int
    idle_turns: int
    bag_size: int


class Entry(NamedTuple):
    """What the transposition table knows of a position.

    Attributes:
        low: A lower bound of its value.
        high: An upper bound.
        move: The `move_id` of the best move found.
        width: The highest bit of the width that it was searched with, or `PROVEN`.
        effort: The highest bit of the number of nodes that this took.
    """

    key: int
    low: int
    high: int
    move: int
    width: int
    effort: int


class Outlook(NamedTuple):
    """What some tiles could score if the board did not change.

    An `out` figure is far below 0 if the tiles cannot all be played in so few turns. A `best`
    figure is less twice the value of the tiles left, which is what they cost if the other goes out.
    """

    best_in_0: int
    out_in_1: int
    best_in_1: int
    out_in_2: int
    best_in_2: int


PROVEN = 255
#: No line is followed further. It takes blank swaps or many lost turns to get there.
MOST_PLIES = 64

outlook_buffer = move_buffer


def entry_buffer(count: int) -> list[Any]:
    """Return entries that are all zeros."""
    return [Entry(0, 0, 0, 0, 0, 0)] * count


def entries(buffer: list[Any]) -> list[Entry]:
    return buffer


def outlooks(buffer: list[Any]) -> list[Outlook]:
    return buffer
