"""Fitting a word, as a slip or a sheet writes it, to the board and to the draw."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import cast

from chevalet._base.errors import raise_first
from chevalet.core import Board, Play, Rack, Rules, ScrabbleError, Spelling, Square, cells_of
from chevalet.core.alphabet import AS_LETTERS, BLANK, Alphabet, codes_of, plain_word, read_tiles
from chevalet.core.codes import without
from chevalet.core.faults import INVALID_WORD, TILES_NOT_HELD, UNKNOWN_LETTER
from chevalet.core.moves import is_across, lay_word, spelling_of
from chevalet.core.spelling import spell
from chevalet.duplicate import faults
from chevalet.turns.plays import check_play

_CIRCLED = re.compile(r"\(([^()]+)\)")


def marks_by_case(text: str) -> bool:
    """Whether lower case is a blank in a word. It is not in prose: `jouer`, `Jouer`."""
    plain = _CIRCLED.sub("", text)
    # "Qi" and "Wok" could be played with blanks, so they are taken as marked.
    return not (plain.islower() or (len(plain) > 3 and plain[1:].islower()))


def read_solution(text: str, alphabet: Alphabet) -> bytes:
    """Return the board codes of a word whose blanks are in lower case or in parentheses."""
    word, is_marked = bytearray(), marks_by_case(text)
    for at, part in enumerate(_CIRCLED.split(text)):
        codes = read_tiles(part, alphabet, as_word=True)
        if 0 in codes.translate(AS_LETTERS):
            raise UNKNOWN_LETTER(letter="." if "." in part else "?", text=text)
        if at % 2:
            word += bytes([code | BLANK for code in codes])
        else:
            word += codes if is_marked else codes.translate(AS_LETTERS)
    return bytes(word)


def fit(board: Board, written: Spelling, rules: Rules) -> Play:
    """Return the play of a whole word at its reference, or raise why it cannot go there."""
    play = lay_word(board, written)
    raise_first(check_play(board, play, rules).problems)
    if (whole := spelling_of(play)) and len(whole.word) != len(written.word):
        word = plain_word(written.word, play.alphabet)
        raise faults.PARTIAL_WORD(word=word, whole=plain_word(whole.word, play.alphabet))
    return play


def fit_anywhere(board: Board, word: bytes, rules: Rules) -> Iterator[Play]:
    """Yield the play of a word at each place where it fits, those across first."""
    if len(word) > max(board.layout.height, board.layout.width):
        return
    # `fit` is the judge. The pattern only skips places where a letter clashes or nothing touches.
    squares = b"".join(b"[\0\1\\x%02x]" % (x + 1) for x in word.translate(AS_LETTERS))
    pattern = re.compile(b"(?<![^\0\1])(?=(%b)(?![^\0\1]))" % squares)
    cells, width = _with_anchors(board), board.layout.width
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    for across, lines in ((True, rows), (False, [cells[col::width] for col in range(width)])):
        for line, text in enumerate(lines):
            for first in (match.start() for match in pattern.finditer(text) if 1 in match[1]):
                start = Square(line, first) if across else Square(first, line)
                with suppress(ScrabbleError):
                    yield fit(board, Spelling(start, across, word), rules)


def _with_anchors(board: Board) -> bytes:
    """Return each cell as its letter's code plus 1; if empty, 1 where a play may attach, else 0."""
    cells, width = cells_of(board), board.layout.width
    marked = bytearray(len(cells))
    marked[board.layout.index(board.layout.start)] = 1
    for index, code in enumerate(cells):
        if code:
            marked[index] = code % BLANK + 1
            for near in (index - width, index - 1, index + 1, index + width):
                if 0 <= near < len(cells) and not cells[near]:
                    marked[near] = 1
    return bytes(marked)


def with_blanks(board: Board, play: Play, rack: Rack) -> list[Play]:
    """Return each way in which the rack's blanks can stand for letters that it lacks.

    There is always at least one, though the rack may still lack some of its tiles.
    """
    lacking = codes_of(rack.lacks(play.tiles)).lstrip(b"\0")
    spare = min(codes_of(rack).count(0), board.tile_set.counts[0]) - codes_of(play.tiles).count(0)
    if not lacking or spare <= 0:
        return [play]
    places = [at for at, code in enumerate(codes_of(play)) if code in lacking]
    plays = []
    for chosen in combinations(places, min(spare, len(lacking))):
        if not without(bytes([codes_of(play)[at] for at in chosen]), lacking):
            codes = [
                code | BLANK if at in chosen else code for at, code in enumerate(codes_of(play))
            ]
            plays.append(with_codes(board, play, bytes(codes)))
    return plays


def with_codes(board: Board, play: Play, codes: bytes) -> Play:
    """Return a play of other tiles on the same squares."""
    spelling = spell(board, play.squares, codes, is_across(play))
    return Play(play.squares, codes, play.alphabet, spelling)


def not_in_draw(play: Play, rack: Rack) -> ScrabbleError | None:
    """Return the fault of a play that uses tiles from outside the draw."""
    missing = rack.lacks(play.tiles)
    if not missing:
        return None
    return faults.NOT_IN_DRAW(word=play, tiles=missing, letters=tuple(missing), draw=rack)


def points(board: Board, play: Play, rules: Rules) -> int:
    return check_play(board, play, rules).points


def refused_word(problem: ScrabbleError) -> str | None:
    """Return the word that one of the referee's problems finds invalid, if it is of that kind."""
    is_invalid = problem.code == INVALID_WORD.code
    return cast(tuple[str], problem.data["words"])[0] if is_invalid else None


def solution_problem(problems: list[ScrabbleError], play: Play, rack: Rack) -> ScrabbleError | None:
    """Return the referee's first problem with a play, in Duplicate's words."""
    if not problems:
        return None
    if problems[0].code == INVALID_WORD.code:
        return INVALID_WORD(words=tuple(map(refused_word, problems)))
    return not_in_draw(play, rack) if problems[0].code == TILES_NOT_HELD.code else problems[0]
