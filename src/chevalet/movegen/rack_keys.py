"""The keys of the letters that a rack can put down, with each blank as any letter."""

from chevalet.lexicon import bits
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.rack_equity import RackEquity
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import ENDLESS

#: With two blanks, each sub-rack of the 7 other tiles is a key, a stem, and a stem for each letter.
_CAPACITY = 128 * (2 + 63)


class RackKeys:
    """Lists the keys of each size when it is first asked for, for up to two blanks.

    Letters that need a blank are listed as a stem: all but the last blank's letter. Each is listed
    once however many ways the blanks could spell it, because a blank is tried only as a letter of
    which the sub-rack leaves no copy.

    Attributes:
        keys: The whole keys and the stems.
        completions: For a stem, the mask of the letters that its last blank may be.
        firsts: By size, where its whole keys start.
        first_stems: Where they stop and its stems start.
        stops: Where those stop.
    """

    def __init__(self, rack: SubRacks, equity: RackEquity, letters: int) -> None:
        if not bits.compiled():
            self.firsts = bits.table(10)
            self.first_stems = bits.table(10)
            self.stops = bits.table(10)
            self._slacks = bits.table(10)
        self._rack = rack
        self._equity = equity
        self._letters = letters
        self._factors: Keys = KEYS
        self.capacity = _CAPACITY
        self._buffers = tuple([bits.scratch(8 * _CAPACITY) for _ in range(3)])
        self.keys = bits.uint64s(self._buffers[0])
        self.completions = bits.uint64s(self._buffers[1])
        self._masks = bits.uint64s(self._buffers[2])

    def clear(self) -> None:
        """Forget the last rack."""
        self._listed = 0
        for size in range(10):
            self._slacks[size] = 0

    def prepare(self, size: int, slack: int) -> None:
        """Have a size listed, less the keys whose shortfall exceeds `slack`.

        They are dropped for good, so `slack`, which is positive, must never rise.
        """
        if not self._slacks[size]:
            self._list(size)
            self._slacks[size] = ENDLESS
        if slack < self._slacks[size]:
            self._slacks[size] = slack
            first, middle = self.firsts[size], self.first_stems[size]
            self.first_stems[size] = self._keep(first, middle, first, slack)
            self.stops[size] = self._keep(middle, self.stops[size], self.first_stems[size], slack)

    def _list(self, size: int) -> None:
        self.firsts[size] = listed = self._listed
        for index in range(self._rack.count_without_blanks):
            self._masks[listed] = mask = self._rack.masks[index]
            self.keys[listed] = self._rack.keys[mask]
            listed += self._rack.sizes[mask] == size
        self.first_stems[size] = self._listed = listed
        for index in range(self._rack.count_without_blanks if self._rack.blanks else 0):
            mask = self._rack.masks[index]
            if 0 < size - self._rack.sizes[mask] <= self._rack.blanks:
                self._list_stems(mask, size - self._rack.sizes[mask])
        self.stops[size] = self._listed

    def _list_stems(self, mask: int, blanks: int) -> None:
        key = self._rack.keys[mask]
        letters = self._letters & self._rack.used_up(mask)
        mask |= bits.below(blanks) << (self._rack.size - self._rack.blanks)
        if blanks == 1:
            self._add_stem(mask, key, letters)
            return
        while letters:
            # The second blank is no earlier in the alphabet than the first.
            prime = self._factors.primes[bits.lowest(letters)]
            self._add_stem(mask, bits.times(key, prime), letters)
            letters &= letters - 1

    def _add_stem(self, mask: int, key: int, completions: int) -> None:
        self.keys[self._listed] = key
        self.completions[self._listed] = completions
        self._masks[self._listed] = mask
        self._listed += 1

    def _keep(self, first: int, stop: int, to: int, slack: int) -> int:
        """Move those within `slack` down to `to`, and return where they stop."""
        for index in range(first, stop):
            self.keys[to] = self.keys[index]
            self.completions[to] = self.completions[index]
            self._masks[to] = mask = self._masks[index]
            to += self._equity.shortfalls[mask] <= slack
        return to
