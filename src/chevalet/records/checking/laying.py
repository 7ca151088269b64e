"""Putting a record's plays on the board, right or wrong.

A mistyped play leaves the wrong tiles for those that follow, which then seem faulty too. So that
it is reported once, the reading that the rest of the game agrees with takes its place. If there
is none, the board is in doubt, and later plays that do not fit it are set aside.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from chevalet.core import faults
from chevalet.core.alphabet import AS_RACK_TILES, BLANK
from chevalet.core.board import Board, overwrite, with_cells
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Play, lay_word
from chevalet.core.placement import Placement, try_play
from chevalet.core.rack import read_rack, without
from chevalet.core.rules import Rules
from chevalet.core.scoring import total_points
from chevalet.core.spelling import Spelling, read_word
from chevalet.core.squares import Notation, Square, read_reference
from chevalet.records.record import Entry

# Each search tries about a thousand readings, so a hopeless file gets only a few.
_MOST_SEARCHES = 4
_FURTHEST_LOOK = 40

#: No tile missing from the board, or too many on it, explains these.
_BEYOND_DOUBT = (faults.OFF_BOARD.code, faults.UNKNOWN_LETTER.code)


class Task(NamedTuple):
    """A play to lay.

    Attributes:
        entry: Its line.
        stands: Whether it stays on the board, instead of being challenged off.
        gain: What it adds to the running total as written, if that is known.
        gap: The line of an earlier play that is missing or unreadable, if any.
        swaps: The squares whose blank was swapped for a real tile since the last play.
    """

    entry: Entry
    stands: bool
    gain: int | None
    gap: int | None
    swaps: tuple[Square, ...]


class Laid(NamedTuple):
    """What came of a play.

    Attributes:
        after: The board with the play on it.
        play: Its tiles as written, less any that have no room; None if none has.
        placement: Those tiles on the board, if they are legal there.
        points: Their score, if so.
        problem: Why they are not.
        meant: The play that took its place, since the rest of the game agrees with that one.
        doubt: The line that left the board in doubt, if that may be why the play does not fit.
    """

    after: Board
    play: Play | None
    placement: Placement | None = None
    points: int | None = None
    problem: ScrabbleError | None = None
    meant: Play | None = None
    doubt: int | None = None


def lay_as_written(tasks: Sequence[Task], board: Board, rules: Rules) -> Iterator[Laid]:
    """Lay each play with no attempt to mend it."""
    for task in tasks:
        board = _swap(board, task.swaps) if task.swaps else board
        laid = _lay(task.entry, board, rules)
        yield laid
        if task.stands:
            board = laid.after


def lay_and_mend(tasks: Sequence[Task], board: Board, rules: Rules) -> list[Laid]:
    """Lay each play, keeping a faulty one from spoiling those after it."""
    results: list[Laid] = []
    doubt, searches = None, 0
    for at, task in enumerate(tasks):
        board = _swap(board, task.swaps)
        laid = _lay(task.entry, board, rules)
        doubt = doubt or task.gap
        if not fits(task, laid):
            if doubt and not (laid.problem and laid.problem.code in _BEYOND_DOUBT):
                laid = laid._replace(doubt=doubt)
            elif task.stands:
                if searches < _MOST_SEARCHES:
                    laid, has_searched = _mend(laid, tasks[at : at + _FURTHEST_LOOK], board, rules)
                    searches += has_searched
                if laid.problem and not laid.meant:
                    doubt = doubt or task.entry.line
        results.append(laid)
        if task.stands:
            board = laid.after
    return results


def fits(task: Task, laid: Laid) -> bool:
    """A total that agrees with the board shows that only the score, if anything, is mistyped."""
    return laid.points is not None and laid.points in (task.entry.score, task.gain)


def _swap(board: Board, squares: tuple[Square, ...]) -> Board:
    for square in squares:
        if square in board.layout:
            code = board._cells[board.layout.index(square)]
            board = overwrite(board, (square,), bytes([code % BLANK]))
    return board


def _lay(entry: Entry, board: Board, rules: Rules) -> Laid:
    try:
        start, across = _reference(entry.reference)
        written = Spelling(start, across, read_word(entry.tiles, board.tile_set.alphabet))
    except ScrabbleError as problem:
        return Laid(board, None, problem=problem.with_traceback(None))
    laid = _try(written, board, rules)
    return laid if laid.problem is None else _salvage(written, laid)


def _try(written: Spelling, board: Board, rules: Rules) -> Laid:
    try:
        play = lay_word(board, written)
    except ScrabbleError as problem:
        return Laid(board, None, problem=problem.with_traceback(None))
    placement = try_play(board, play)
    if placement.problems:
        return Laid(board, None, problem=placement.problems[0])
    if len(play._codes) > rules.most_playable:
        too_many = faults.TOO_MANY_TILES(count=len(play._codes), most=rules.most_playable)
        return Laid(board, None, problem=too_many)
    return Laid(with_cells(board, placement.cells), play, placement, total_points(placement, rules))


@lru_cache(maxsize=1024)
def _reference(text: str) -> tuple[Square, bool]:
    reference = read_reference(text, Notation.GCG)
    if reference is None:
        raise faults.BAD_SQUARE(text=text)
    return reference


def _salvage(written: Spelling, refused: Laid) -> Laid:
    """Put down those letters of an illegal play that fall on empty squares."""
    board = refused.after
    tiles = {
        square: code
        for square, code in zip(written.squares(), written.word, strict=True)
        if code % BLANK and code < 2 * BLANK and square in board.layout and board[square] is None
    }
    if not tiles:
        return refused
    play = Play(tuple(tiles), bytes(tiles.values()), board.tile_set.alphabet)
    return refused._replace(after=overwrite(board, play.squares, play._codes), play=play)


def _mend(laid: Laid, tasks: Sequence[Task], board: Board, rules: Rules) -> tuple[Laid, bool]:
    """Look for what the first of `tasks` was meant to be. Also say if that took a search."""
    entry, rest = tasks[0].entry, tasks[1:]
    perfect = (len(rest), 0)
    best = _agreement(rest, laid.after, rules)
    if best == perfect:
        return laid, False
    for other in _readings(entry, board, rules):
        agreement = _agreement(rest, other.after, rules)
        if agreement > best:
            best, laid = agreement, laid._replace(after=other.after, meant=other.play)
        if agreement == perfect:
            break
    return laid, True


def _agreement(tasks: Sequence[Task], board: Board, rules: Rules) -> tuple[int, int]:
    """Count the plays before the first illegal one, then (negated) the wrong scores among them."""
    legal = wrong = 0
    for task, laid in zip(tasks, lay_as_written(tasks, board, rules), strict=True):
        if laid.problem:
            break
        legal += 1
        wrong += laid.points != task.entry.score
    return legal, -wrong


def _readings(entry: Entry, board: Board, rules: Rules) -> list[Laid]:
    """Return the legal plays, one slip away, that make the score. Those off the rack come last."""
    alphabet = board.tile_set.alphabet
    try:
        start, across = _reference(entry.reference)
        word = read_word(entry.tiles, alphabet)
    except ScrabbleError:
        return []
    if len(word) > max(board.layout.height, board.layout.width) + 1:
        return []
    try:
        rack = read_rack(entry.rack, alphabet)
    except ScrabbleError:
        rack = b""
    tried = (_try(x, board, rules) for x in _slips(Spelling(start, across, word), board))
    plays = {laid.play: laid for laid in tried if laid.play and laid.points == entry.score}
    ranked = sorted(
        plays, key=lambda play: len(without(play._codes.translate(AS_RACK_TILES), rack))
    )
    return [plays[play] for play in ranked]


def _slips(written: Spelling, board: Board) -> Iterator[Spelling]:
    """Yield the word at every other reference, then with one letter changed, added or dropped."""
    start, across, word = written
    for index in range(len(board._cells)):
        yield Spelling(board.layout.square(index), True, word)
        yield Spelling(board.layout.square(index), False, word)
    letters = range(len(board.tile_set.alphabet.letters) + 1)
    for at in range(len(word) + 1):
        before, here, after = word[:at], word[at : at + 1], word[at + 1 :]
        # All blanks score the same, so only the letter written is tried as one.
        blank = [here[0] | BLANK] if here and here[0] else []
        yield Spelling(start, across, before + after)
        for code in (*letters, *blank):
            yield Spelling(start, across, before + bytes([code]) + after)
            yield Spelling(start, across, before + bytes([code]) + here + after)
        yield Spelling(start, across, before + after[:1] + here + after[1:])
