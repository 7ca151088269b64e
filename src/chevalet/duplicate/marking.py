"""The arbiter's work: marking each slip of a move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from chevalet.core import Board, Play, Rack, ScrabbleError, Spelling
from chevalet.core.alphabet import AS_LETTERS
from chevalet.core.faults import INVALID_WORD
from chevalet.core.squares import Notation, Square, read_reference
from chevalet.duplicate import faults, fitting
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.slips import Mark, Slip
from chevalet.lexicon import Lexicon
from chevalet.turns.plays import CheckedPlay, Supply, check_play


class _Solution(NamedTuple):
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
        _, points, problems = self._check(play)
        if problem := fitting.solution_problem(problems, play, self.rack):
            raise problem
        return points

    def _check(self, play: Play) -> CheckedPlay:
        return check_play(self.board, play, self.formula.rules, Supply(self.rack), self.lexicon)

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
        solutions = self._anywhere(word)
        claimed = [solution for solution in solutions if solution.score == slip.score]
        if place and (turned := _at_reference(solutions, Spelling(place[0], not place[1], word))):
            score, play, _ = _meant(slip, turned)
            return Mark(slip, "warning", faults.REVERSED_REFERENCE(play=play), play, score)
        if claimed:
            score, play, _ = claimed[0]
            return Mark(slip, "penalty", faults.WRONG_PLACE(play=play, score=score), play, score)
        raise self._invalid(word) or fault

    def _judge_opening(self, slip: Slip, word: bytes) -> Mark:
        """Mark a first word, which needs no reference and gets the best score that it can make."""
        solutions = self._anywhere(word)
        if not solutions:
            # One place over the star is enough to show why.
            row, col = self.board.layout.start
            start = Square(row, max(0, col - len(word) + 1))
            solutions = self._at(Spelling(start, True, word))
        best = max(solutions, key=lambda solution: solution.score)
        is_counted = any(solution.score == slip.score for solution in solutions)
        return _with_warning(slip, best, is_counted)

    def _at(self, written: Spelling) -> list[_Solution]:
        play = fitting.fit(self.board, written, self.formula.rules)
        solutions = self._solutions([play])
        if not solutions:
            self.score(self._blank_choices(play)[0])
        return solutions

    def _anywhere(self, word: bytes) -> list[_Solution]:
        return self._solutions(fitting.fit_anywhere(self.board, word, self.formula.rules))

    def _solutions(self, written: Iterable[Play]) -> list[_Solution]:
        return [
            _Solution(checked.points, play, play == marked)
            for marked in written
            for play in self._blank_choices(marked)
            if not (checked := self._check(play)).problems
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


def with_solo(marks: Sequence[Mark], formula: Formula) -> tuple[Mark, ...]:
    """Reward the player, if any, whose solution is better than everyone else's."""
    scores = [mark.score for mark in marks]
    best = max(scores)
    if len(marks) < 2 or scores.count(best) > 1:
        return tuple(marks)
    bonus = formula.solo_bonus if len(marks) >= formula.solo_players else 0
    return tuple(evolve(x, is_solo=True, bonus=bonus) if x.score == best else x for x in marks)


def _at_reference(solutions: list[_Solution], written: Spelling) -> list[_Solution]:
    return [x for x in solutions if x.play._spelling and x.play._spelling[:2] == written[:2]]


def _meant(slip: Slip, solutions: list[_Solution]) -> _Solution:
    """Return the solution with the claimed score, or else the lowest: a blank is unmarked."""
    return min(solutions, key=lambda solution: (solution.score != slip.score, solution.score))


def _at_right_place(slip: Slip, solutions: list[_Solution]) -> Mark:
    solution = _meant(slip, solutions)
    return _with_warning(slip, solution, solution.score == slip.score)


def _with_warning(slip: Slip, solution: _Solution, is_counted: bool) -> Mark:
    score, play, is_as_marked = solution
    if not is_as_marked:
        return Mark(slip, "warning", faults.UNMARKED_BLANK(play=play), play, score)
    if not is_counted:
        return Mark(slip, "warning", faults.MISCOUNTED_SLIP(play=play, score=score), play, score)
    return Mark(slip, "correct", None, play, score)
