"""Python versions of the C intrinsics that the compiled modules use.

This module is never compiled: bits.pxd gives compiled callers a C function for each name. Write
`bits.count(mask)`, not `from bits import count`, which would hide the C function from Cython.
"""

from math import exp as exp
from math import log as log
from math import sqrt as sqrt
from typing import Any

#: C arrays of numbers, which start at 0. The .pxd gives their sizes.
Array = list[int]
Floats = list[float]
_LONGEST_ARRAY = 4096


def compiled() -> bool:
    """Whether the caller is compiled."""
    return False


def bit(index: int) -> int:
    """The mask that holds one bit, from 0 to 63."""
    return 1 << index


def below(index: int) -> int:
    """The mask of the bits lower than this one, from 0 to 64."""
    return (1 << index) - 1


def count(mask: int) -> int:
    """How many bits are set."""
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The index of the lowest bit of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    """The index of the highest bit of a mask that is not empty."""
    return mask.bit_length() - 1


def times(left: int, right: int) -> int:
    """The low 64 bits of a product."""
    return left * right & 0xFFFF_FFFF_FFFF_FFFF


def mix(number: int) -> int:
    """A hash of 64 bits, in which each bit of the number changes about half: SplitMix64's."""
    number = times(number ^ number >> 30, 0xBF58_476D_1CE4_E5B9)
    number = times(number ^ number >> 27, 0x94D0_49BB_1331_11EB)
    return number ^ number >> 31


def scratch(size: int) -> bytearray:
    """A buffer to be written before it is read: C does not clear it."""
    return bytearray(size)


def copy(target: memoryview, to: int, source: memoryview, start: int, size: int) -> None:
    """Copy bytes between two places that do not overlap."""
    target[to : to + size] = source[start : start + size]


def add_times(target: Floats, to: int, source: Any, start: int, factor: float, size: int) -> None:
    """Add a multiple of some numbers to others that do not overlap them."""
    for at in range(size):
        target[to + at] += factor * source[start + at]


def prefetch(numbers: memoryview, index: int) -> None:
    """Say that a number will soon be read, so that several can come from memory at once."""


def allocate(owner: object) -> None:
    """Give an object the arrays that its class declares. In C they are part of it."""
    for name, kind in type(owner).__annotations__.items():
        if kind in (Array, Floats):
            setattr(owner, name, [0] * _LONGEST_ARRAY)


# Each of these is a bare pointer in C: the caller keeps the buffer alive and never resizes it.


def uint8s(buffer: bytearray) -> memoryview:
    """A buffer seen as bytes."""
    return memoryview(buffer)


def int16s(buffer: bytearray) -> memoryview:
    """A buffer seen as signed 16-bit integers."""
    return memoryview(buffer).cast("h")


def uint32s(buffer: bytearray) -> memoryview:
    """A buffer seen as unsigned 32-bit integers."""
    return memoryview(buffer).cast("I")


def uint64s(buffer: bytearray) -> memoryview:
    """A buffer seen as unsigned 64-bit integers."""
    return memoryview(buffer).cast("Q")


def int64s(buffer: bytearray) -> memoryview:
    """A buffer seen as signed 64-bit integers."""
    return memoryview(buffer).cast("q")


def doubles(buffer: bytearray) -> Any:
    """A buffer seen as floating-point numbers."""
    return memoryview(buffer).cast("d")


def skip8(numbers: memoryview, count: int) -> memoryview:
    """The numbers after the first few."""
    return numbers[count:]


skip32 = skip64 = skip8
