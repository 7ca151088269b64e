"""The calls that ask for plays. They check what the compiled search takes on trust."""

from typing import NamedTuple

from chevalet.core import STANDARD_RULES, Board, Exchange, Rules, ScoredPlay
from chevalet.core.checks import check_number, check_type
from chevalet.core.rack import LARGEST_RACK, Rack, as_rack
from chevalet.lexicon import Lexicon
from chevalet.movegen.faults import RACK_TOO_LARGE
from chevalet.movegen.found import Found
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.plays import Plays
from chevalet.movegen.search import search
from chevalet.movegen.units import POINT
from chevalet.movegen.unpacking import Unpacker

_MOST_CHOICES = 10_000


class Choice(NamedTuple):
    """A move and its equity: its score plus the value of the tiles kept."""

    move: ScoredPlay | Exchange
    equity: float


def legal_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> Plays:
    """Return every legal play, best first, in the order that `Plays` describes.

    Args:
        board: The position. Its layout and tile set give the scores.
        rack: The tiles to play from.
        lexicon: The words allowed. Words already on the board are not checked.
        rules: What gives the bonus, the size of a rack and the most tiles in a play; the standard
            rules by default.

    Raises:
        ScrabbleError: The rack is too large for the rules, or the alphabets differ.
    """
    return Plays(*_search(board, rack, lexicon, rules, 0))


def best_play(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> ScoredPlay | None:
    """Return the first of `legal_plays`, or None if there is none, without listing the others.

    Raises:
        ScrabbleError: The rack is too large for the rules, or the alphabets differ.
    """
    found, unpacker = _search(board, rack, lexicon, rules, 1)
    return unpacker.play(*found.move(0)[1:]) if found.count else None


def top_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None, count: int = 1
) -> Plays:
    """Return the first `count` of `legal_plays`, and every play that ties with the last of them."""
    check_number("count", count, 1, _MOST_CHOICES)
    return Plays(*_search(board, rack, lexicon, rules, count))


def best_moves(
    board: Board,
    rack: Rack | str,
    lexicon: Lexicon,
    leaves: LeaveTable,
    *,
    rules: Rules | None = None,
    count: int = 1,
    most_exchanged: int = 0,
) -> list[Choice]:
    """Return up to `count` moves by falling equity, exchanges of up to `most_exchanged` included.

    Equal equities are in the order of `Plays`, with exchanges last.
    """
    check_type("leaves", leaves, LeaveTable)
    check_number("count", count, 1, _MOST_CHOICES)
    check_number("most_exchanged", most_exchanged, 0, LARGEST_RACK)
    found, unpacker = _search(board, rack, lexicon, rules, count, leaves, most_exchanged)
    moves = map(found.move, range(min(count, found.count)))
    return [Choice(unpacker.move(*move[1:]), move[0] / POINT) for move in moves]


def _search(
    board: Board,
    rack: Rack | str,
    lexicon: Lexicon,
    rules: Rules | None,
    wanted: int,
    leaves: LeaveTable | None = None,
    most_exchanged: int = 0,
) -> tuple[Found, Unpacker]:
    alphabet = check_type("board", board, Board).tile_set.alphabet
    alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
    rack = as_rack(rack, alphabet)
    rules = STANDARD_RULES if rules is None else check_type("rules", rules, Rules)
    if len(rack._codes) > rules.rack_size:
        raise RACK_TOO_LARGE(rack=rack, count=len(rack), most=rules.rack_size)
    found = search(board, rack._codes, lexicon._graph, rules, wanted, leaves, most_exchanged)
    return found, Unpacker(board, rack, rules)
