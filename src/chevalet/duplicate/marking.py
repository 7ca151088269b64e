"""Marking a slip: what it means on the board, its verdict, and the points that follow."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from attrs import evolve, field, frozen

from chevalet._base.checks import check_type
from chevalet._base.squares import Notation, Square, read_reference
from chevalet.core import Action, Board, Move, Play, Rack, ScoredPlay, ScrabbleError, Spelling
from chevalet.core.alphabet import AS_LETTERS, BLANK, codes_of, plain_word, write_tiles
from chevalet.core.faults import INVALID_WORD
from chevalet.core.moves import as_move, is_across, lay_word, spelling_of
from chevalet.duplicate import faults, fitting
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import MarkRuling, Overrule, Warn
from chevalet.duplicate.slips import Mark, Slip
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import graph_of
from chevalet.turns.actions import Penalty
from chevalet.turns.plays import CheckedPlay, Supply, check_play

NO_SLIP = Mark(None, "zero", faults.NO_SLIP())
#: A French keyboard types these in lower case, even with Caps Lock on.
ACCENTED = str.maketrans("àâçèéêëîïôùûü", "ÀÂÇÈÉÊËÎÏÔÙÛÜ")


class Solution(NamedTuple):
    """A legal play that a slip may mean."""

    score: int
    play: Play
    is_as_marked: bool


@frozen
class Arbiter:
    """Marks slips against one draw on one board. The `accepted` words are valid in any lexicon.

    Attributes:
        looked_up: The words that it has asked the lexicon about, on which its marks depend.
    """

    formula: Formula
    lexicon: Lexicon | None
    board: Board
    rack: Rack
    accepted: frozenset[str]
    looked_up: set[bytes] = field(factory=set, init=False)
    _judged: dict[tuple[str, str | None, int | None], Mark] = field(factory=dict, init=False)
    _found: dict[bytes, list[Solution]] = field(factory=dict, init=False)

    def judge(self, slip: Slip | None) -> Mark:
        """Return a slip's verdict and score, before any penalty or bonus."""
        if slip is None:
            return NO_SLIP
        # Most of a room hands in the same few solutions.
        written = (slip.word, slip.reference, slip.score)
        if (mark := self._judged.get(written)) is None:
            try:
                mark = self._judge(slip)
            except ScrabbleError as reason:
                mark = Mark(slip, "zero", reason.with_traceback(None))
            self._judged[written] = mark
        return Mark(slip, mark.verdict, mark.reason, mark.play, mark.score)

    def score_if_valid(self, slip: Slip | None) -> int | None:
        """Return what a slip makes with every word taken as valid, or None if it is no play."""
        marks = (arbiter.judge(slip) for arbiter in (self, evolve(self, lexicon=None)))
        return next((mark.score for mark in marks if mark.play), None)

    def is_same_slip(self, one: Slip, other: Slip) -> bool:
        """Whether two slips say the same, though one may be typed in lower case."""
        with suppress(ScrabbleError):
            if self._letters(one.word) == self._letters(other.word):
                return evolve(one, word=other.word) == other
        return one == other

    def score(self, play: Play) -> int:
        """Return what a play makes, or raise the reason why it is not a solution."""
        _, points, problems = self._check(play)
        if problem := fitting.solution_problem(problems, play, self.rack):
            raise problem
        return points

    def read(self, solution: Action | ScoredPlay | str, notation: Notation) -> Move:
        """Return the move meant by a text, whether it is written as a slip or as a move.

        Parentheses hold a blank on a slip, and in a move the letters played through.
        """
        if not isinstance(solution, str | ScoredPlay):
            return check_type("move", solution, Move)
        if isinstance(solution, ScoredPlay) or not (written := _as_slip(solution, notation)):
            return as_move(solution, self.board, notation)
        with suppress(ScrabbleError):
            play = Move.parse(solution, self.board, notation=notation)
            if isinstance(play, Play) and not self.rack.lacks(play.tiles):
                return play
        slip, start, across = written
        word = fitting.read_solution(slip.word, self.rack.alphabet)
        choices = self._blank_choices(lay_word(self.board, Spelling(start, across, word)))
        return max(choices, key=lambda play: self._check(play).points)

    def _check(self, play: Play) -> CheckedPlay:
        checked = check_play(self.board, play, self.formula.rules, Supply(self.rack))
        if checked.problems:
            return checked
        invalid = [word for word in checked.placement.words() if not self._is_valid(word)]
        words = (plain_word(word, self.rack.alphabet) for word in invalid)
        return checked._replace(problems=[INVALID_WORD(words=(word,)) for word in words])

    def _is_valid(self, word: bytes) -> bool:
        if self.lexicon is None:
            return True
        self.looked_up.add(word)
        return (
            word in graph_of(self.lexicon) or plain_word(word, self.rack.alphabet) in self.accepted
        )

    def _letters(self, text: str) -> bytes:
        if "?" not in self.rack and fitting.marks_by_case(text):
            text = text.translate(ACCENTED)
        return fitting.read_solution(text, self.rack.alphabet)

    def _judge(self, slip: Slip) -> Mark:
        word = self._letters(slip.word)
        if self.board.is_empty():
            return self._judge_opening(slip, word)
        place = read_reference(slip.reference or "", Notation.FRENCH)
        written, fault = place and Spelling(*place, word), faults.NO_PLACE(word=slip.word)
        if written:
            try:
                return _at_right_place(slip, self._at(written))
            except ScrabbleError as problem:
                fault = problem
        if mark := self._elsewhere(slip, written, self._anywhere(word)):
            return mark
        raise self._invalid(word) or fault

    def _elsewhere(
        self, slip: Slip, written: Spelling | None, solutions: list[Solution]
    ) -> Mark | None:
        """Mark a slip that is no solution where it says, if its player plainly meant another."""
        if written is None:
            return misplaced(slip, solutions)
        try:
            play = fitting.fit(self.board, written, self.formula.rules)
        except ScrabbleError:
            play = None
        if play and slip.score in self._possible_scores(play):
            return None
        turned = at_reference(solutions, written.start, not written.across)
        if any(solution.score == slip.score for solution in turned):
            return reversed_slip(slip, turned)
        if mark := misplaced(slip, [x for x in solutions if is_across(x.play) == written.across]):
            return mark
        # With no score to go by, a word that the draw can lay where it says was meant there.
        is_layable = play and not self.rack.lacks(self._blank_choices(play)[0].tiles)
        return reversed_slip(slip, turned) if turned and not is_layable else None

    def _possible_scores(self, play: Play) -> set[int]:
        """Return what some tiles make: as written, or with the draw's blanks on any of them."""
        letters = codes_of(play).translate(AS_LETTERS)
        markings = [
            bytes([code + BLANK * (at in chosen) for at, code in enumerate(letters)])
            for count in range(codes_of(self.rack).count(0) + 1)
            for chosen in combinations(range(len(letters)), count)
        ]
        plays = [play, *(fitting.with_codes(self.board, play, codes) for codes in markings)]
        return {fitting.points(self.board, each, self.formula.rules) for each in plays}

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

    def _at(self, written: Spelling) -> list[Solution]:
        play = fitting.fit(self.board, written, self.formula.rules)
        solutions = self._solutions([play])
        if not solutions:
            self.score(self._blank_choices(play)[0])
        return solutions

    def _anywhere(self, word: bytes) -> list[Solution]:
        if word not in self._found:
            places = fitting.fit_anywhere(self.board, word, self.formula.rules)
            self._found[word] = [] if self._invalid(word) else self._solutions(places)
        return self._found[word]

    def _solutions(self, written: Iterable[Play]) -> list[Solution]:
        return [
            Solution(checked.points, play, play == marked)
            for marked in written
            for play in self._blank_choices(marked)
            if not self.rack.lacks(play.tiles) and not (checked := self._check(play)).problems
        ]

    def _blank_choices(self, play: Play) -> list[Play]:
        """Go by the blanks marked if the draw allows it, and otherwise by the draw alone."""
        if not self.rack.lacks(play.tiles):
            return [play]
        letters = codes_of(play).translate(AS_LETTERS)
        unmarked = (
            play if letters == codes_of(play) else fitting.with_codes(self.board, play, letters)
        )
        return fitting.with_blanks(self.board, unmarked, self.rack)

    def _invalid(self, word: bytes) -> ScrabbleError | None:
        letters = word.translate(AS_LETTERS)
        text = write_tiles(letters, self.rack.alphabet, as_word=True)
        return None if self._is_valid(letters) else INVALID_WORD(words=(text,))


def _as_slip(text: str, notation: Notation) -> tuple[Slip, Square, bool] | None:
    """Return a whole word with its place, or None if the text is anything else."""
    try:
        slip = Slip.parse(text, notation=notation)
    except ScrabbleError:
        return None
    place = read_reference(slip.reference or "", Notation.FRENCH)
    return (slip, *place) if place and "." not in slip.word else None


def at_reference(solutions: list[Solution], start: Square, across: bool) -> list[Solution]:
    return [x for x in solutions if (spelling_of(x.play) or ())[:2] == (start, across)]


def reversed_slip(slip: Slip, solutions: list[Solution]) -> Mark:
    score, play, _ = _meant(slip, solutions)
    return Mark(slip, "warning", faults.REVERSED_REFERENCE(play=play), play, score)


def misplaced(slip: Slip, solutions: list[Solution]) -> Mark | None:
    """Return the mark of a slip whose score is that of one of these solutions."""
    for score, play, _ in solutions:
        if score == slip.score:
            return Mark(slip, "penalty", faults.WRONG_PLACE(play=play, score=score), play, score)
    return None


def _meant(slip: Slip, solutions: list[Solution]) -> Solution:
    """Return the solution with the claimed score, or else the lowest: a blank is unmarked."""
    return min(solutions, key=lambda solution: (solution.score != slip.score, solution.score))


def _at_right_place(slip: Slip, solutions: list[Solution]) -> Mark:
    solution = _meant(slip, solutions)
    return _with_warning(slip, solution, solution.score == slip.score)


def _with_warning(slip: Slip, solution: Solution, is_counted: bool) -> Mark:
    score, play, is_as_marked = solution
    if not is_as_marked:
        return Mark(slip, "warning", faults.UNMARKED_BLANK(play=play), play, score)
    if not is_counted:
        return Mark(slip, "warning", faults.MISCOUNTED_SLIP(play=play, score=score), play, score)
    return Mark(slip, "correct", None, play, score)


def by_seat(rulings: Iterable[MarkRuling]) -> dict[int, tuple[MarkRuling, ...]]:
    seats: dict[int, tuple[MarkRuling, ...]] = defaultdict(tuple)
    for ruling in rulings:
        seats[ruling.seat] += (ruling,)
    return dict(seats)


def settled(
    mark: Mark,
    seat: int,
    rulings: tuple[MarkRuling, ...],
    history: Sequence[Round],
    formula: Formula,
) -> Mark:
    """Return a mark with what it costs, given the player's earlier moves."""
    if not rulings and mark.verdict in ("correct", "zero"):
        return mark
    free = formula.free_warnings - sum([move.marks[seat].warnings for move in history])
    sanction = 0
    for ruling in rulings:
        match ruling:
            case Overrule():
                mark = _overruled(mark, ruling)
            case Warn():
                sanction, free = sanction + formula.penalty * (free <= 0), free - 1
            case Penalty():
                sanction += ruling.points
    is_penalised = mark.verdict == "penalty" or (mark.verdict == "warning" and free <= 0)
    penalty = min(formula.penalty, mark.score) * is_penalised
    return evolve(mark, penalty=penalty, rulings=rulings, sanction=sanction)


def with_score(ruling: Overrule, found: int | None, player: str) -> Overrule:
    """Return a ruling with its score stated, so that it stands whatever is corrected later."""
    if ruling.verdict == "zero":
        return evolve(ruling, score=0)
    if ruling.score is None and found is None:
        raise faults.SCORE_NEEDED(player=player)
    return evolve(ruling, score=found) if ruling.score is None else ruling


def with_solo(marks: Sequence[Mark], formula: Formula) -> tuple[Mark, ...]:
    """Reward the player, if any, whose solution is better than everyone else's."""
    scores = [mark.score for mark in marks]
    best = max(scores)
    if len(marks) < 2 or scores.count(best) > 1:
        return tuple(marks)
    bonus = formula.solo_bonus if len(marks) >= formula.solo_players else 0
    return tuple(evolve(x, is_solo=True, bonus=bonus) if x.score == best else x for x in marks)


def _overruled(mark: Mark, ruling: Overrule) -> Mark:
    reason = None if ruling.verdict == "correct" else faults.OVERRULED()
    play = None if ruling.verdict == "zero" else mark.play
    return Mark(mark.slip, ruling.verdict, reason, play, ruling.score or 0)
