"""Every distinct choice of tiles from a rack.

A sub-rack is a mask over the tiles of a packed rack. Of two equal tiles it takes the first before
the second, so each choice has one mask.
"""

from chevalet.lexicon import bits
from chevalet.movegen.keys import KEYS, Keys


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
        sizes: The number of tiles in each sub-rack, by mask.
        points: Their face value, by mask.
        keys: Their key, by mask.
        rests: The sub-rack of the other tiles, by mask.
        scratch: Room for two numbers by mask, for a leave table that threads share.
    """

    def __init__(self) -> None:
        if not bits.compiled():
            self.codes = bits.table(9)
            self.copies = bits.table(64)
            self.masks = bits.table(512)
            self.sizes = bits.table(512)
            self.points = bits.table(512)
            self.keys = bits.table(512)
            self.rests = bits.table(512)
        self._buffer = bits.scratch(2 * 8 * 512)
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
            self.codes[self.size] = code = (rack & 127) - 1
            self.copies[code] |= bits.bit(self.size)
            self.letters |= bits.bit(code) >> 1 << 1
            self.size += 1
            rack >>= 7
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
                self.sizes[mask] = self.sizes[smaller] + 1
                self.points[mask] = self.points[smaller] + value
                self.keys[mask] = bits.times(self.keys[smaller], prime)
                self.rests[mask] = self.rests[smaller] ^ left_out
                count += 1
            first = stop
            if code:
                self.count_without_blanks = count
        self.count = count
