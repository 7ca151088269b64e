"""Every check on a play, put together once for all the games and the record checkers."""

from typing import NamedTuple

from chevalet._base.errors import Fault
from chevalet.core import Placement, Play, Rack, Rules, ScrabbleError, codes_of
from chevalet.core.alphabet import AS_RACK_TILES, plain_word
from chevalet.core.codes import without
from chevalet.core.faults import INVALID_WORD, TILES_NOT_HELD, TOO_MANY_TILES
from chevalet.core.layout import BaseBoard
from chevalet.core.moves import rack_codes
from chevalet.core.placement import try_play
from chevalet.core.rack import LARGEST_RACK
from chevalet.core.scoring import total_points
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import graph_of


class Supply(NamedTuple):
    """What a move may take its tiles from.

    Attributes:
        tiles: The rack or, if that is unknown, the tiles not yet played. None allows any tile.
        size: The number of tiles on the rack.
        fault: What to say of a tile that is not among `tiles`.
    """

    tiles: Rack | None = None
    size: int = LARGEST_RACK
    fault: Fault = TILES_NOT_HELD


ANY_TILES = Supply()


class CheckedPlay(NamedTuple):
    """Where a play lies, what it scores there, and every reason why it is not legal."""

    placement: Placement
    points: int
    problems: list[ScrabbleError]


def check_play(
    board: BaseBoard,
    play: Play,
    rules: Rules,
    supply: Supply = ANY_TILES,
    lexicon: Lexicon | None = None,
) -> CheckedPlay:
    """Check a play's squares, then its tiles, then its words if a lexicon is given."""
    placement = try_play(board, play)
    problems = placement.problems + tile_problems(play, supply, rules.most_playable)
    if lexicon is not None:
        problems += word_problems(placement, lexicon)
    return CheckedPlay(placement, total_points(placement, rules), problems)


def tile_problems(play: Play, supply: Supply, most_playable: int) -> list[ScrabbleError]:
    """Return which of a play's tiles the supply lacks, and whether it has too many."""
    problems = size_problems(play.count, min(supply.size, most_playable))
    if supply.tiles is not None and (missing := without(rack_codes(play), codes_of(supply.tiles))):
        used = zip(play.squares, codes_of(play).translate(AS_RACK_TILES), strict=True)
        squares = tuple([square for square, code in used if code in missing])
        lacking = Rack(missing, supply.tiles.alphabet)
        problems.insert(0, supply.fault(tiles=lacking, squares=squares))
    return problems


def size_problems(count: int, most: int) -> list[ScrabbleError]:
    return [TOO_MANY_TILES(count=count, most=most)] if count > most else []


def word_problems(placement: Placement, lexicon: Lexicon) -> list[ScrabbleError]:
    """Return a problem for each word formed that the lexicon lacks."""
    return [
        INVALID_WORD(words=(plain_word(word, lexicon.alphabet),), squares=placement.squares(span))
        for word, span in zip(placement.words(), placement.spans, strict=True)
        # A 0 is a blank with no letter yet, which is reported as such.
        if 0 not in word and word not in graph_of(lexicon)
    ]
