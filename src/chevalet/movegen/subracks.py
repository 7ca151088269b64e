"""Every distinct choice of tiles from a rack.

A sub-rack is a mask over the rack's tiles, letters first and blanks last. Of two equal tiles it
takes the first before the second, so each choice has one mask.
"""

from chevalet.lexicon import bits
from chevalet.movegen.keys import KEYS, Keys


class SubRacks:
    """A rack of up to 9 tiles, and its sub-racks.

    Attributes:
        size: The number of tiles.
        blanks: How many of them are blanks.
        codes: The code of each tile.
        copies: For each code, the mask of the tiles that have it.
        held: The mask of the letters on the rack, blanks aside.
        values: The face value of each board code, so 0 for those of blanks.
        count: The number of sub-racks.
        masks: The sub-racks, each after all those that it contains. Those with no blank come first.
        count_without_blanks: The number of those.
        sizes: The number of tiles in each sub-rack, by mask.
        points: Their face value, by mask.
        keys: Their key, by mask.
        rests: The sub-rack of the other tiles, by mask.
    """

    def __init__(self, codes: bytes, values: tuple[int, ...]) -> None:
        if not bits.compiled():
            self.codes = bits.table(9)
            self.copies = bits.table(64)
            self.values = bits.table(128)
            self.masks = bits.table(512)
            self.sizes = bits.table(512)
            self.points = bits.table(512)
            self.keys = bits.table(512)
            self.rests = bits.table(512)
        self._read(codes, values)
        self._list(KEYS)

    def best_value(self, letters: int) -> int:
        """The highest face value among the tiles that can be one of these letters."""
        best = 0
        letters &= self.held
        while letters:
            best = max(best, self.values[bits.lowest(letters)])
            letters &= letters - 1
        return best

    def used_up(self, mask: int) -> int:
        """The mask of the letters of which a sub-rack leaves no copy. Bit 0 means nothing."""
        left = 0
        for tile in range(self.size):
            if not mask >> tile & 1:
                left |= bits.bit(self.codes[tile])
        return ~left

    def _read(self, codes: bytes, values: tuple[int, ...]) -> None:
        for code in range(len(values)):
            self.values[code] = values[code]
        self.size = len(codes)
        self.blanks = self.held = 0
        for tile in range(self.size):
            code = codes[self.size - 1 - tile]
            self.codes[tile] = code
            self.copies[code] |= bits.bit(tile)
            if code:
                self.held |= bits.bit(code)
            else:
                self.blanks += 1

    def _list(self, factors: Keys) -> None:
        self.keys[0] = factors.empty
        self.rests[0] = bits.below(self.size)
        self.count = self.count_without_blanks = 1
        first = 0
        for tile in range(self.size):
            code = self.codes[tile]
            # A second copy goes only with the sub-racks that the first copy has just made.
            if tile == 0 or code != self.codes[tile - 1]:
                first = 0
            stop = self.count
            for index in range(first, stop):
                smaller = self.masks[index]
                self.masks[self.count] = mask = smaller | bits.bit(tile)
                self.sizes[mask] = self.sizes[smaller] + 1
                self.points[mask] = self.points[smaller] + self.values[code]
                self.keys[mask] = bits.times(self.keys[smaller], factors.primes[code])
                rest = self.rests[smaller]
                self.rests[mask] = rest ^ bits.bit(bits.highest(rest & self.copies[code]))
                self.count += 1
            first = stop
            if code:
                self.count_without_blanks = self.count
