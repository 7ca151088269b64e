"""An estimate of an endgame, from what each part of a rack could score on the present board."""

from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.subracks import SubRacks
from chevalet.movegen.units import ENDLESS
from chevalet.search import records


class Outlooks:
    """The outlook of each sub-rack of one player. It supposes that no play hinders another.

    Attributes:
        by_rest: The outlook of the tiles kept, by sub-rack played.
    """

    def __init__(self, rack: SubRacks) -> None:
        if not bits.compiled():
            self._scores = bits.table(512)
            self._usual = bits.table(512)
            self._best_in_1 = bits.table(512)
        self._rack = rack
        self._buffer = records.outlook_buffer(512)
        self.by_rest = records.outlooks(self._buffer)

    def load(self, moves: list[structs.Move], first: int, stop: int, count: int) -> None:
        """Take the plays of the rack last loaded, and work out its `count` largest sub-racks."""
        self._list_masks()
        for index in range(first, stop):
            used = moves[index].used
            self._scores[used] = max(self._scores[used], moves[index].score)
        for mask in range(bits.bit(self._rack.size)):
            self._scores[mask] = self._scores[self._usual[mask]]
            self._find_best_in_1(mask)
        for index in range(min(count, self._rack.count)):
            played = self._rack.masks[index]
            self.by_rest[played] = self._outlook(self._rack.rests[played])

    def _list_masks(self) -> None:
        """Give every mask the sub-rack that holds the same tiles, and no play so far."""
        self._scores[0], self._usual[0] = -ENDLESS, 0
        for tile in range(self._rack.size):
            copies = self._rack.copies[self._rack.codes[tile]]
            for mask in range(bits.bit(tile)):
                unused = copies & ~self._usual[mask]
                self._usual[mask | bits.bit(tile)] = self._usual[mask] | unused & -unused
                self._scores[mask | bits.bit(tile)] = -ENDLESS

    def _find_best_in_1(self, mask: int) -> None:
        """Either all the tiles are played, or one is kept and the others do their best."""
        best, tiles = self._scores[mask] if mask else 0, mask
        while tiles:
            tile = tiles & -tiles
            tiles ^= tile
            best = max(
                best, self._best_in_1[mask ^ tile] - 2 * self._rack.points[self._usual[tile]]
            )
        self._best_in_1[mask] = best

    def _outlook(self, mask: int) -> records.Outlook:
        out_in_2, best_in_2 = self._scores[mask], self._best_in_1[mask]
        part = mask
        while part:
            out_in_2 = max(out_in_2, self._scores[part] + self._scores[mask ^ part])
            best_in_2 = max(best_in_2, self._scores[part] + self._best_in_1[mask ^ part])
            part = (part - 1) & mask
        stuck = -2 * self._rack.points[mask]
        return records.Outlook(
            stuck, self._scores[mask], self._best_in_1[mask], out_in_2, best_in_2
        )


def race(mine: records.Outlook, theirs: records.Outlook, their_out: int) -> int:
    """Return my spread from here if they move first, and each goes out when that pays best.

    `their_out` is the score of an out-play that is known to be open to them, or -1.
    """
    value = mine.best_in_2 - theirs.best_in_2
    value = max(value, mine.out_in_2 - theirs.best_in_2)
    value = min(value, mine.best_in_1 - theirs.out_in_2)
    value = max(value, mine.out_in_1 - theirs.best_in_1)
    return value if their_out < 0 else min(value, mine.best_in_0 - their_out)
