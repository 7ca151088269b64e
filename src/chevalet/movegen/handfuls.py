"""The handfuls of letters that a rack can supply, as keys to look up."""

from chevalet.lexicon import bits
from chevalet.movegen.keys import KEYS, Keys
from chevalet.movegen.worth import Worth


class Handfuls:
    """The handfuls that need at most two blanks, listed for each size when it is first asked for.

    One that needs a blank is listed as a stem: all of it but the last blank's letter. Each is
    listed once however many ways the blanks could spell it, because a blank is tried only as a
    letter of which the sub-rack leaves no copy.

    Attributes:
        capacity: The most that can be listed.
        keys: The key of each handful or stem.
        completions: For a stem, the mask of the letters that its last blank may be.
        firsts: By size, where its handfuls start.
        first_stems: Where they stop and its stems start.
        stops: Where those stop.
    """

    def __init__(self, worth: Worth, letters: int) -> None:
        if not bits.compiled():
            self.firsts = bits.table(10)
            self.first_stems = bits.table(10)
            self.stops = bits.table(10)
            self._slacks = bits.table(10)
        self._worth = worth
        self._rack = self._worth.rack
        self._letters = letters
        self._factors: Keys = KEYS
        self._listed = 0
        self._allocate()

    def prepare(self, size: int, slack: int) -> None:
        """Have a size listed, less the handfuls whose shortfall exceeds `slack`.

        They are dropped for good, so `slack`, which is positive, must never rise.
        """
        if not self._slacks[size]:
            self._list(size)
        if slack != self._slacks[size]:
            self._slacks[size] = slack
            first, middle = self.firsts[size], self.first_stems[size]
            self.first_stems[size] = self._keep(first, middle, first, slack)
            self.stops[size] = self._keep(middle, self.stops[size], self.first_stems[size], slack)

    def _allocate(self) -> None:
        blanks = self._rack.blanks
        stems = 1 + bits.count(self._letters) if blanks > 1 else blanks
        self.capacity = self._rack.count_without_blanks * (1 + stems)
        size = 8 * self.capacity
        self._buffers = (bits.scratch(size), bits.scratch(size), bits.scratch(size))
        self.keys = bits.uint64s(self._buffers[0])
        self.completions = bits.uint64s(self._buffers[1])
        self._shortfalls = bits.int64s(self._buffers[2])

    def _list(self, size: int) -> None:
        rack = self._rack
        self.firsts[size] = self._listed
        for index in range(rack.count_without_blanks):
            mask = rack.masks[index]
            if rack.sizes[mask] == size:
                self._add(mask, rack.keys[mask], 0)
        self.first_stems[size] = self._listed
        for index in range(rack.count_without_blanks if rack.blanks else 0):
            mask = rack.masks[index]
            if 0 < size - rack.sizes[mask] <= rack.blanks:
                self._list_stems(mask, size - rack.sizes[mask])
        self.stops[size] = self._listed

    def _list_stems(self, mask: int, blanks: int) -> None:
        key = self._rack.keys[mask]
        letters = self._letters & self._rack.used_up(mask)
        mask |= bits.below(blanks) << (self._rack.size - self._rack.blanks)
        if blanks == 1:
            self._add(mask, key, letters)
            return
        while letters:
            # The second blank is no earlier in the alphabet than the first.
            self._add(mask, bits.times(key, self._factors.primes[bits.lowest(letters)]), letters)
            letters &= letters - 1

    def _add(self, mask: int, key: int, completions: int) -> None:
        self.keys[self._listed] = key
        self.completions[self._listed] = completions
        self._shortfalls[self._listed] = self._worth.shortfalls[mask]
        self._listed += 1

    def _keep(self, first: int, stop: int, to: int, slack: int) -> int:
        """Move those within `slack` down to `to`, and return where they stop."""
        for index in range(first, stop):
            self.keys[to] = self.keys[index]
            self.completions[to] = self.completions[index]
            self._shortfalls[to] = shortfall = self._shortfalls[index]
            to += shortfall <= slack
        return to
