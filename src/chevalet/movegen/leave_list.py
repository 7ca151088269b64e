"""Leave values packed in two buffers, since a full list has close to a million."""

from array import array
from collections.abc import Mapping
from typing import NamedTuple

from chevalet.core.alphabet import MOST_LETTERS
from chevalet.core.checks import check_number, check_type
from chevalet.core.rack import LARGEST_RACK
from chevalet.movegen.faults import BAD_LEAVE_VALUE
from chevalet.movegen.units import POINT

_HIGHEST_VALUE = 1_000_000


class LeaveList(NamedTuple):
    """Listed leaves in the order of their codes.

    Attributes:
        leaves: For each leave, its number of tiles and then their codes.
        values: The value of each, in thousandths of a point, as 32-bit integers.
    """

    leaves: bytes
    values: bytes

    @staticmethod
    def of(values: Mapping[bytes, float]) -> "LeaveList":
        order = sorted(map(checked_leave, values))
        leaves = b"".join([bytes([len(leave)]) + leave for leave in order])
        return LeaveList(leaves, array("i", [thousandths(values[x]) for x in order]).tobytes())

    @property
    def size(self) -> int:
        return len(self.values) // 4


def checked_leave(leave: bytes) -> bytes:
    check_number("len(leave)", len(check_type("leave", leave, bytes)), 0, LARGEST_RACK)
    check_number("max(leave)", max(leave, default=0), 0, MOST_LETTERS)
    return leave


def thousandths(value: float) -> int:
    if not isinstance(value, int | float) or not abs(value) <= _HIGHEST_VALUE:
        raise BAD_LEAVE_VALUE(value=repr(value), most=_HIGHEST_VALUE)
    return round(value * POINT)
