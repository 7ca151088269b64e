"""A position as numbers: flat bytes for models, and a key for caches."""

from hashlib import blake2b

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet.classic.game import GameState, View
from chevalet.core import Rack, cells_of, codes_of


@frozen
class Arrays:
    """What a player sees, for `numpy.frombuffer(..., numpy.uint8)` to read without a copy.

    A letter's code is its place in the alphabet, counted from 1.

    Attributes:
        board: The squares, row by row: 0 if empty, else the letter's code, plus 64 for a blank.
        rack: How many blanks the player holds, then how many of each letter.
        unseen: The same counts for the tiles in the bag and on the other racks.
    """

    board: bytes
    rack: bytes
    unseen: bytes


def to_arrays(view: View) -> Arrays:
    """Return the board, the viewer's rack and the unseen tiles as flat bytes."""
    check_type("view", view, View)
    return Arrays(cells_of(view.board), _counts(view.rack), _counts(view.unseen))


def position_key(state: View | GameState) -> bytes:
    """Return 16 bytes that name a position, the same in every process and on every platform.

    They depend on the board, the scores, the racks as far as `state` knows them, the idle turns
    and the phase, all as the player to move has them. The rules, the clocks, the seat numbers and
    the order of the moves take no part, so keep one cache for each set of rules.
    """
    if not isinstance(state, GameState):
        check_type("state", state, View)
    position, turn = state.position, state.turn
    facts = (
        cells_of(position.board),
        [codes_of(rack) for rack in position.racks],
        state.rack_sizes[turn:] + state.rack_sizes[:turn],
        position.scores,
        position.idle_turns,
        state.phase.value,
    )
    return blake2b(repr(facts).encode(), digest_size=16).digest()


def _counts(tiles: Rack) -> bytes:
    return bytes(map(codes_of(tiles).count, range(len(tiles.alphabet.letters) + 1)))
