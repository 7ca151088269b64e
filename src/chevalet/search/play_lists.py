"""Both players' plays at each ply of an endgame, each list worked out from the one before."""

from chevalet.lexicon import bits
from chevalet.movegen import racks, structs
from chevalet.movegen.generator import Generator
from chevalet.search import records


class PlayLists:
    """Lists that lie end to end in the generator's move list, two for each ply.

    A move changes few squares. The plays that take none of those are still legal for the same
    score, so they are copied, and only those that take one are generated.

    Attributes:
        firsts: Where each list starts, at `2 * ply + seat`.
        stops: Where it stops.
    """

    def __init__(self, generator: Generator) -> None:
        if not bits.compiled():
            self.firsts = bits.table(2 * records.MOST_PLIES)
            self.stops = bits.table(2 * records.MOST_PLIES)
            self._racks = bits.table(2 * records.MOST_PLIES)
        self._generator = generator
        self._board = self._generator.board
        self._moves = self._generator.moves

    def add(self, ply: int, seat: int, rack: int, is_first: bool) -> None:
        """List a seat's plays, given the squares touched since the last ply, or all anchors."""
        at = 2 * ply + seat
        self.firsts[at], self._racks[at] = self._moves.count, rack
        if not is_first:
            self._copy_untouched(at - 2, racks.subrack(self._racks[at - 2], rack))
        self._generator.add_new_plays(rack)
        self.stops[at] = self._moves.count

    def _copy_untouched(self, earlier: int, kept: int) -> None:
        """Copy the plays of an earlier list that use only tiles of the sub-rack `kept`."""
        for index in range(self.firsts[earlier], self.stops[earlier]):
            move = self._moves.items[index]
            touched = self._board.touched[move.line] >> move.start & bits.below(move.length)
            if not touched | move.used & ~kept:
                self._moves.add(_with_used(move, _renumber(move.used, kept)))


def _renumber(used: int, kept: int) -> int:
    """Return a sub-rack as it is written once the rack holds only the tiles of `kept`."""
    gone = bits.below(bits.highest(kept)) & ~kept
    while gone:
        lower = bits.below(bits.highest(gone))
        used = used >> 1 & ~lower | used & lower
        gone &= lower
    return used


def _with_used(move: structs.Move, used: int) -> structs.Move:
    line, start, length, size = move.line, move.start, move.length, move.size
    return structs.Move(0, move.tiles, move.score, used, move.kind, line, start, length, size)
