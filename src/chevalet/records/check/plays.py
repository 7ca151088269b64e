"""Putting a record's plays on the board, right or wrong.

A mistyped play leaves the wrong tiles for those that follow, which then seem faulty too. So that
it is reported once, the play that the rest of the game agrees with takes its place. If there is
none, the board is in doubt, and later plays that do not fit it are left unchecked.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from chevalet._base.squares import Notation, read_reference
from chevalet.core import BLANK, Placement, Play, Rules, ScrabbleError, cells_of, codes_of, faults
from chevalet.core.board import Board, overwrite, with_cells
from chevalet.core.codes import without
from chevalet.core.moves import lay_word, letters_on_empty_squares, rack_codes
from chevalet.core.rack import read_rack
from chevalet.core.spelling import Spelling, read_word
from chevalet.records.check.lines import EventLine, Line
from chevalet.records.gcg import Entry
from chevalet.turns.events import BlankSwapped
from chevalet.turns.plays import check_play

# Each search tries about a thousand plays, so a hopeless file gets only a few.
_MOST_SEARCHES = 4
_LOOK_AHEAD = 100

#: No tile missing from the board, or too many on it, explains these.
_WRONG_ON_ANY_BOARD = (faults.OFF_BOARD.code, faults.UNKNOWN_LETTER.code)

_read_reference = lru_cache(maxsize=1024)(partial(read_reference, notation=Notation.GCG))

Lines = Sequence[Line | EventLine]


class WrittenPlay(NamedTuple):
    """A play's line, tried on the board.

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

    def fits(self, line: Line) -> bool:
        """Whether the play is legal, and the line's score or its total agrees with its points."""
        return self.points is not None and self.points in (line.entry.score, line.gain)


def as_written(lines: Lines, board: Board, rules: Rules) -> Iterator[tuple[Line, WrittenPlay]]:
    """Put each play on the board, with no attempt to correct it."""
    for line in lines:
        if isinstance(line, EventLine):
            board = _after_event(board, line)
        elif line.entry.kind == "play":
            written = _read_play(line.entry.reference, line.entry.tiles, board, rules)
            yield line, written
            board = written.after if line.stands else board


def corrected(
    lines: Lines, board: Board, rules: Rules, unknown_at: int | None
) -> Iterator[WrittenPlay]:
    """Put each play on the board, so that a faulty one does not spoil those after it."""
    searches, doubt = 0, unknown_at
    for at, line in enumerate(lines):
        if isinstance(line, EventLine):
            board = _after_event(board, line)
        elif line.entry.kind == "play":
            written = _read_play(line.entry.reference, line.entry.tiles, board, rules)
            doubt, problem = doubt or line.gap, written.problem
            if written.fits(line):
                pass
            elif unknown_at or (doubt and not (problem and problem.code in _WRONG_ON_ANY_BOARD)):
                written = written._replace(doubt=doubt)
            elif line.stands:
                later = lines[at + 1 : at + _LOOK_AHEAD]
                if searches < _MOST_SEARCHES and _faults(later, written.after, rules) != (0, 0):
                    written, searches = _correct(line, written, later, board, rules), searches + 1
                if problem and not written.meant:
                    doubt = doubt or line.entry.line
            yield written
            board = written.after if line.stands else board


def _after_event(board: Board, line: EventLine) -> Board:
    event = line.event
    if not (isinstance(event, BlankSwapped) and event.square in board.layout):
        return board
    code = cells_of(board)[board.layout.index(event.square)]
    return overwrite(board, (event.square,), bytes([code % BLANK]))


# Large enough for one game, whose plays are read to find its tile set and again to check it.
@lru_cache(maxsize=64)
def _read_play(reference: str, word: str, board: Board, rules: Rules) -> WrittenPlay:
    try:
        spelling = _spelling(reference, word, board)
    except ScrabbleError as problem:
        return WrittenPlay(board, None, problem=problem.with_traceback(None))
    written = _try(spelling, board, rules)
    if written.problem is None or (play := letters_on_empty_squares(board, spelling)) is None:
        return written
    return written._replace(after=overwrite(board, play.squares, codes_of(play)), play=play)


def _spelling(reference: str, word: str, board: Board) -> Spelling:
    if (place := _read_reference(reference)) is None:
        raise faults.BAD_SQUARE(text=reference)
    return Spelling(*place, read_word(word, board.tile_set.alphabet))


def _try(spelling: Spelling, board: Board, rules: Rules) -> WrittenPlay:
    try:
        play = lay_word(board, spelling)
    except ScrabbleError as problem:
        return WrittenPlay(board, None, problem=problem.with_traceback(None))
    placement, points, problems = check_play(board, play, rules)
    if problems:
        return WrittenPlay(board, None, problem=problems[0])
    return WrittenPlay(with_cells(board, placement.cells), play, placement, points)


def _correct(
    line: Line, written: WrittenPlay, later: Lines, board: Board, rules: Rules
) -> WrittenPlay:
    """Return a play with the correction that best suits the later ones, if any does better."""
    fewest = _faults(later, written.after, rules)
    for other in _corrections(line.entry, board, rules):
        if (count := _faults(later, other.after, rules)) < fewest:
            fewest, written = count, written._replace(after=other.after, meant=other.play)
        if count == (0, 0):
            break
    return written


def _faults(lines: Lines, board: Board, rules: Rules) -> tuple[int, int]:
    """Count the plays from the first illegal one on, and the wrong scores before it."""
    left, wrong = sum(isinstance(x, Line) and x.entry.kind == "play" for x in lines), 0
    for line, written in as_written(lines, board, rules):
        if written.problem:
            break
        left, wrong = left - 1, wrong + (written.points != line.entry.score)
    return left, wrong


def _corrections(entry: Entry, board: Board, rules: Rules) -> list[WrittenPlay]:
    """Return the legal plays, one typo away, that make the score. Those on the rack come first."""
    try:
        spelling = _spelling(entry.reference, entry.tiles, board)
    except ScrabbleError:
        return []
    if len(spelling.word) > max(board.layout.height, board.layout.width) + 1:
        return []
    try:
        rack = read_rack(entry.rack, board.tile_set.alphabet)
    except ScrabbleError:
        rack = b""
    tried = (_try(other, board, rules) for other in _typos(spelling, board))
    plays = {x.play: x for x in tried if x.play and x.points == entry.score}
    return [plays[x] for x in sorted(plays, key=lambda x: len(without(rack_codes(x), rack)))]


def _typos(written: Spelling, board: Board) -> Iterator[Spelling]:
    """Yield the word at every other reference, then with one letter changed, added or dropped."""
    start, across, word = written
    for index in range(len(cells_of(board))):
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
