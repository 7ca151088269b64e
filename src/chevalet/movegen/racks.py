"""A rack packed in one number, so that a search copies it for free.

Each tile takes 7 bits and is its code plus 1. Tile 0, in the lowest bits, has the highest code, so
equal tiles are side by side and the blanks come last: `| blank | A | E | E | Z |`.
"""

from chevalet.lexicon import bits


def pack(codes: bytes) -> int:
    """Pack up to 9 codes that are in rising order, as a `Rack` holds them."""
    rack = 0
    for code in codes:
        rack = rack << 7 | code + 1
    return rack


def unpack(rack: int) -> bytes:
    return bytes([code_at(rack, tile) for tile in range(size(rack) - 1, -1, -1)])


def size(rack: int) -> int:
    return bits.highest(rack) // 7 + 1 if rack else 0


def code_at(rack: int, tile: int) -> int:
    return (rack >> 7 * tile & 127) - 1


def with_tile(rack: int, code: int) -> int:
    """Return a rack of up to 8 tiles with one more."""
    shift = 0
    while rack >> shift & 127 > code + 1:
        shift += 7
    return (rack >> shift << 7 | code + 1) << shift | rack & bits.below(shift)


def without(rack: int, subrack: int) -> int:
    """Return a rack less the tiles whose bits are set in `subrack`."""
    while subrack:
        tile = bits.highest(subrack)
        subrack ^= bits.bit(tile)
        rack = rack >> 7 * (tile + 1) << 7 * tile | rack & bits.below(7 * tile)
    return rack


def first_copy(rack: int, code: int) -> int:
    """Return the sub-rack of one tile with this code, or 0 if there is none."""
    for tile in range(size(rack)):
        if code_at(rack, tile) == code:
            return bits.bit(tile)
    return 0


def subrack(rack: int, part: int) -> int:
    """Return the sub-rack that holds the tiles of `part`, which must all be on the rack."""
    mask = tile = 0
    while part:
        if rack >> 7 * tile & 127 == part & 127:
            mask |= bits.bit(tile)
            part >>= 7
        tile += 1
    return mask


def points(rack: int, values: memoryview) -> int:
    total = 0
    while rack:
        total += values[(rack & 127) - 1]
        rack >>= 7
    return total
