"""What C does in an instruction and Python in a call.

This module is never compiled: bits.pxd gives compiled callers a C function for each name. Write
`bits.count(mask)`, not `from bits import count`, which would hide the C function from Cython.
"""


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


# Each of these is a bare pointer in C: the caller keeps the buffer alive and never resizes it.


def uint8s(buffer: bytearray) -> memoryview:
    """A buffer seen as bytes."""
    return memoryview(buffer)


def uint32s(buffer: bytearray) -> memoryview:
    """A buffer seen as unsigned 32-bit integers."""
    return memoryview(buffer).cast("I")


def uint64s(buffer: bytearray) -> memoryview:
    """A buffer seen as unsigned 64-bit integers."""
    return memoryview(buffer).cast("Q")


def int64s(buffer: bytearray) -> memoryview:
    """A buffer seen as signed 64-bit integers."""
    return memoryview(buffer).cast("q")
