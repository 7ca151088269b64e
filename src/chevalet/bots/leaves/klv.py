"""KLV2, the leave values of Woogles, macondo and MAGPIE.

The file is a count and that many KWG arcs, then a count and that many 32-bit floats, all
little-endian. The graph's words are the leaves, and the values follow its depth-first order.
"""

import struct
from array import array
from functools import cache

from chevalet.bots import faults
from chevalet.core import MOST_POINTS, Alphabet
from chevalet.core.rack import LARGEST_RACK
from chevalet.engine.leaves import LeaveList
from chevalet.engine.sizes import POINT
from chevalet.lexicon.faults import KWG_OF_OTHER_TILES
from chevalet.lexicon.kwg import Arc, arcs_of, root_of

#: The Polish file, the largest, has under 3 million.
MOST_LEAVES = 5_000_000

_SIZE = 4


def is_klv(data: bytes) -> bool:
    """Whether the two counts of a KLV2, which has no signature, add up to the size of the data."""
    end = _SIZE * (1 + _count(data, 0))
    return len(data) > 2 * _SIZE and len(data) == end + _SIZE * (1 + _count(data, end))


def read_klv(data: bytes, alphabet: Alphabet) -> LeaveList:
    end = _SIZE * (1 + _count(data, 0))
    count, values = _count(data, end), array("i")
    if count > MOST_LEAVES:
        raise faults.TOO_MANY_LEAVES(most=MOST_LEAVES)
    for (value,) in struct.iter_unpack("<f", memoryview(data)[end + _SIZE :]):
        if not abs(value) <= MOST_POINTS:
            raise faults.DAMAGED_KLV()
        values.append(round(value * POINT))
    return LeaveList(_leaves(data[_SIZE:end], count, len(alphabet.letters)), values.tobytes())


def _count(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + _SIZE], "little")


def _leaves(graph: bytes, count: int, letters: int) -> bytes:
    """Return the graph's leaves as a `LeaveList` holds them. It must have `count` of them."""
    leaves, left = bytearray(), count

    @cache
    def arcs(node: int) -> list[Arc]:
        found = arcs_of(graph, node, first_letter=0)
        if not found or found != sorted(found) or not all(x or child for _, x, child in found):
            raise faults.DAMAGED_KLV()
        if found[-1][0] > letters:
            raise KWG_OF_OTHER_TILES(letter=found[-1][0], letters=letters)
        return found

    def visit(node: int, tiles: bytes) -> None:
        nonlocal left
        size, following = len(tiles) + 1, arcs(node)
        # A cycle shows as a leave with no end.
        if size > LARGEST_RACK or left <= 0 or (tiles and following[0][0] < tiles[-1]):
            raise faults.DAMAGED_KLV()
        for letter, ends, child in following:
            if ends:
                leaves.append(size)
                leaves.extend(tiles)
                leaves.append(letter)
                left -= 1
            if child:
                visit(child, tiles + bytes([letter]))

    if root := root_of(graph):
        visit(root, b"")
    if left:
        raise faults.DAMAGED_KLV()
    return bytes(leaves)
