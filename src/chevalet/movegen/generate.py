"""The calls that ask for plays."""

from typing import NamedTuple

from chevalet.core import Action, Board, Rules, ScoredPlay
from chevalet.core.board import board_for
from chevalet.core.checks import check_number, check_type
from chevalet.core.rack import LARGEST_RACK, Rack
from chevalet.lexicon import Lexicon
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.plays import Plays
from chevalet.movegen.request import find_moves

MOST_CHOICES = 10_000


class Candidate(NamedTuple):
    """A move with its equity, before any search."""

    move: Action | ScoredPlay
    equity: float


def legal_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> Plays:
    """Return every legal play, best first, in the order that `Plays` describes.

    Args:
        board: The position. With no `rules`, its layout and tile set give the scores.
        rack: The tiles to play from.
        lexicon: The words allowed. Words already on the board are not checked.
        rules: What to score by, as in `Board.score`, with the size of a rack and the most tiles in
            a play.

    Raises:
        ScrabbleError: The rack or the board does not fit the rules, or the alphabets differ.
    """
    return Plays(find_moves(board_for(board, rules), rack, lexicon, rules, 0))


def best_play(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> ScoredPlay | None:
    """Return the first of `legal_plays`, or None if there is none, without listing the others.

    Raises:
        ScrabbleError: The rack or the board does not fit the rules, or the alphabets differ.
    """
    found = find_moves(board_for(board, rules), rack, lexicon, rules, 1)
    return found.play(0) if found.count else None


def top_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None, count: int = 1
) -> Plays:
    """Return the first `count` of `legal_plays`, and every play that ties with the last of them."""
    check_number("count", count, 1, MOST_CHOICES)
    return Plays(find_moves(board, rack, lexicon, rules, count))


def best_moves(
    board: Board,
    rack: Rack | str,
    lexicon: Lexicon,
    leaves: LeaveTable,
    *,
    rules: Rules | None = None,
    count: int = 1,
    most_exchanged: int = 0,
) -> list[Candidate]:
    """Return up to `count` moves by falling equity, exchanges of up to `most_exchanged` included.

    Equal equities are in the order of `Plays`, with exchanges last.
    """
    check_type("leaves", leaves, LeaveTable)
    check_number("count", count, 1, MOST_CHOICES)
    check_number("most_exchanged", most_exchanged, 0, LARGEST_RACK)
    found = find_moves(board, rack, lexicon, rules, count, leaves, 0, most_exchanged)
    return [Candidate(found.move(at), found.equity(at)) for at in range(min(count, found.count))]
