"""A rack packed in one number, so that a search copies it for free, and its sub-racks.

Each tile takes 7 bits and is its code plus 1. Tile 0, in the lowest bits, has the highest code, so
equal tiles are side by side and the blanks come last: `| blank | A | E | E | Z |`.

A sub-rack is a mask over those tiles. Of two equal tiles it takes the first before the second, so
each choice has one mask.
"""

from chevalet._base import bits
from chevalet.engine import sizes
from chevalet.engine.anagrams import KEYS, Keys


def pack(codes: bytes) -> int:
    """Pack up to 9 codes that are in rising order, as a `Rack` holds them."""
    rack = 0
    for code in codes:
        rack = rack << sizes.TILE_BITS | code + 1
    return rack


def size(rack: int) -> int:
    return bits.highest(rack) // sizes.TILE_BITS + 1 if rack else 0


def code_at(rack: int, tile: int) -> int:
    return (rack >> sizes.TILE_BITS * tile & sizes.TILE_MASK) - 1


def with_tile(rack: int, code: int) -> int:
    """Return a rack of up to 8 tiles with one more."""
    shift = 0
    while rack >> shift & sizes.TILE_MASK > code + 1:
        shift += sizes.TILE_BITS
    return (rack >> shift << sizes.TILE_BITS | code + 1) << shift | rack & bits.below(shift)


def without(rack: int, subrack: int) -> int:
    """Return a rack less the tiles whose bits are set in `subrack`."""
    while subrack:
        tile = bits.highest(subrack)
        subrack ^= bits.bit(tile)
        rack = rack >> sizes.TILE_BITS * (tile + 1) << sizes.TILE_BITS * tile | rack & bits.below(
            sizes.TILE_BITS * tile
        )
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
        if rack >> sizes.TILE_BITS * tile & sizes.TILE_MASK == part & sizes.TILE_MASK:
            mask |= bits.bit(tile)
            part >>= sizes.TILE_BITS
        tile += 1
    return mask


def points(rack: int, values: memoryview) -> int:
    total = 0
    while rack:
        total += values[(rack & sizes.TILE_MASK) - 1]
        rack >>= sizes.TILE_BITS
    return total


class SubRacks:
    """The sub-racks of the last rack loaded.

    Attributes:
        size: The number of tiles.
        blanks: How many of them are blanks.
        codes: The code of each tile.
        copies: For each code, the mask of the tiles that have it.
        letters: The mask of the letters on the rack, blanks aside.
        count: The number of sub-racks.
        masks: The sub-racks, each after all those that it contains. Those with no blank come first.
        count_without_blanks: The number of those.
        tile_counts: The number of tiles in each sub-rack, by mask.
        points: Their face value, by mask.
        keys: Their key, by mask.
        rests: The sub-rack of the other tiles, by mask.
        scratch: Room for two numbers by mask, for a leave table that threads share.
    """

    codes: bits.Array
    copies: bits.Array
    masks: bits.Array
    tile_counts: bits.Array
    points: bits.Array
    keys: bits.Array
    rests: bits.Array

    def __init__(self) -> None:
        bits.allocate(self)
        self._buffer = bits.scratch(2 * 8 * sizes.SUBRACKS)
        self.scratch = bits.int64s(self._buffer)
        self._factors: Keys = KEYS
        self.keys[0] = self._factors.empty
        self.size = 0

    def load(self, rack: int, values: memoryview) -> None:
        """Take a packed rack, and the face value of each code."""
        for tile in range(self.size):
            self.copies[self.codes[tile]] = 0
        self.size = self.letters = 0
        while rack:
            self.codes[self.size] = code = (rack & sizes.TILE_MASK) - 1
            self.copies[code] |= bits.bit(self.size)
            self.letters |= bits.bit(code) >> 1 << 1
            self.size += 1
            rack >>= sizes.TILE_BITS
        self.blanks = bits.count(self.copies[0])
        self._list(values)

    def used_up(self, mask: int) -> int:
        """Return the mask of the letters of which a sub-rack leaves no copy. Ignore its bit 0."""
        left = 0
        for tile in range(self.size):
            left |= bits.bit(self.codes[tile]) * (~mask >> tile & 1)
        return ~left

    def _list(self, values: memoryview) -> None:
        self.rests[0] = bits.below(self.size)
        self.count_without_blanks = count = 1
        first = 0
        for tile in range(self.size):
            code = self.codes[tile]
            value, prime, copies = values[code], self._factors.primes[code], self.copies[code]
            # A second copy goes only with the sub-racks that the first copy has just made.
            if tile == bits.lowest(copies):
                first = 0
            # The first copy taken leaves all but the last one, and so on.
            left_out = bits.bit(bits.highest(copies) + bits.lowest(copies) - tile)
            stop = count
            for index in range(first, stop):
                smaller = self.masks[index]
                self.masks[count] = mask = smaller | bits.bit(tile)
                self.tile_counts[mask] = self.tile_counts[smaller] + 1
                self.points[mask] = self.points[smaller] + value
                self.keys[mask] = bits.times(self.keys[smaller], prime)
                self.rests[mask] = self.rests[smaller] ^ left_out
                count += 1
            first = stop
            if code:
                self.count_without_blanks = count
        self.count = count
