"""The arbiter's work: marking each slip of a move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from chevalet.core.alphabet import AS_LETTERS
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import INVALID_WORD
from chevalet.core.moves import Play
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack
from chevalet.core.spelling import Spelling
from chevalet.core.squares import Notation, Square, read_reference
from chevalet.duplicate import faults, fitting
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.slips import Mark, Slip
from chevalet.lexicon import Lexicon


class _Reading(NamedTuple):
    """A legal play that a slip may mean."""

    score: int
    play: Play
    is_as_marked: bool


@frozen
class Arbiter:
    """Marks slips against one draw on one board."""

    formula: Formula
    lexicon: Lexicon
    board: Board
    rack: Rack

    def mark(self, slip: Slip | None, warnings: int) -> Mark:
        """Mark the slip of a player who already has this many warnings."""
        if slip is None:
            return Mark(None, "zero", faults.NO_SLIP())
        try:
            mark = self._judge(slip)
        except ScrabbleError as reason:
            return Mark(slip, "zero", reason.with_traceback(None))
        has_run_out = mark.verdict == "warning" and warnings >= self.formula.free_warnings
        if has_run_out or mark.verdict == "penalty":
            return evolve(mark, penalty=min(self.formula.penalty, mark.score))
        return mark

    def score(self, play: Play) -> int:
        """Return what a play makes, or raise the reason why it is not a solution."""
        fitting.check_placement(self.board, play, self.formula.rules)
        if problem := fitting.not_in_draw(play, self.rack):
            raise problem
        if problem := invalid_words(self.board, play, self.lexicon):
            raise problem
        return fitting.points(self.board, play, self.formula.rules)

    def _judge(self, slip: Slip) -> Mark:
        word = fitting.read_solution(slip.word, self.rack.alphabet)
        if self.board.is_empty():
            return self._judge_opening(slip, word)
        place = read_reference(slip.reference or "", Notation.FRENCH)
        fault = faults.NO_PLACE(word=slip.word)
        if place:
            try:
                return _at_right_place(slip, self._at(Spelling(*place, word)))
            except ScrabbleError as problem:
                fault = problem
        readings = self._anywhere(word)
        claimed = [reading for reading in readings if reading.score == slip.score]
        if place and (turned := _starting(readings, Spelling(place[0], not place[1], word))):
            score, play, _ = _meant(slip, turned)
            return Mark(slip, "warning", faults.REVERSED_REFERENCE(play=play), play, score)
        if claimed:
            score, play, _ = claimed[0]
            return Mark(slip, "penalty", faults.WRONG_PLACE(play=play, score=score), play, score)
        raise self._invalid(word) or fault

    def _judge_opening(self, slip: Slip, word: bytes) -> Mark:
        """The first word needs no reference: it gets the best score that it can make."""
        readings = self._anywhere(word)
        if not readings:
            # One place over the star is enough to show why.
            row, col = self.board.layout.start
            start = Square(row, max(0, col - len(word) + 1))
            readings = self._at(Spelling(start, True, word))
        best = max(readings, key=lambda reading: reading.score)
        is_counted = any(reading.score == slip.score for reading in readings)
        return _with_warning(slip, best, is_counted)

    def _at(self, written: Spelling) -> list[_Reading]:
        play = fitting.fit(self.board, written, self.formula.rules)
        readings = self._readings([play])
        if not readings:
            self.score(self._blank_choices(play)[0])
        return readings

    def _anywhere(self, word: bytes) -> list[_Reading]:
        return self._readings(fitting.fit_anywhere(self.board, word, self.formula.rules))

    def _readings(self, written: Iterable[Play]) -> list[_Reading]:
        board, rules = self.board, self.formula.rules
        return [
            _Reading(fitting.points(board, play, rules), play, play == marked)
            for marked in written
            for play in self._blank_choices(marked)
            if not self.rack.lacks(play.tiles) and not invalid_words(board, play, self.lexicon)
        ]

    def _blank_choices(self, play: Play) -> list[Play]:
        """Go by the blanks marked if the draw allows it, and otherwise by the draw alone."""
        if not self.rack.lacks(play.tiles):
            return [play]
        unmarked = fitting.with_codes(self.board, play, play._codes.translate(AS_LETTERS))
        return fitting.with_blanks(self.board, unmarked, self.rack)

    def _invalid(self, word: bytes) -> ScrabbleError | None:
        text = self.rack.alphabet._write_tiles(word.translate(AS_LETTERS), as_word=True)
        return None if text in self.lexicon else INVALID_WORD(words=(text,))


def invalid_words(board: Board, play: Play, lexicon: Lexicon) -> ScrabbleError | None:
    """Return the fault of a play that forms words outside the lexicon."""
    invalid = (word for word in try_play(board, play).words() if word not in lexicon._graph)
    words = tuple(play.alphabet._write_tiles(word, as_word=True) for word in invalid)
    return INVALID_WORD(words=words) if words else None


def with_solo(marks: Sequence[Mark], formula: Formula) -> tuple[Mark, ...]:
    """Reward the player, if any, whose solution is better than everyone else's."""
    scores = [mark.score for mark in marks]
    best = max(scores)
    if len(marks) < 2 or scores.count(best) > 1:
        return tuple(marks)
    bonus = formula.solo_bonus if len(marks) >= formula.solo_players else 0
    return tuple(evolve(x, is_solo=True, bonus=bonus) if x.score == best else x for x in marks)


def _starting(readings: list[_Reading], written: Spelling) -> list[_Reading]:
    return [x for x in readings if x.play._spelling and x.play._spelling[:2] == written[:2]]


def _meant(slip: Slip, readings: list[_Reading]) -> _Reading:
    """An unmarked blank is where the claimed score puts it, or else where it scores least."""
    return min(readings, key=lambda reading: (reading.score != slip.score, reading.score))


def _at_right_place(slip: Slip, readings: list[_Reading]) -> Mark:
    reading = _meant(slip, readings)
    return _with_warning(slip, reading, reading.score == slip.score)


def _with_warning(slip: Slip, reading: _Reading, is_counted: bool) -> Mark:
    score, play, is_as_marked = reading
    if not is_as_marked:
        return Mark(slip, "warning", faults.UNMARKED_BLANK(play=play), play, score)
    if not is_counted:
        return Mark(slip, "warning", faults.MISCOUNTED_SLIP(play=play, score=score), play, score)
    return Mark(slip, "correct", None, play, score)
