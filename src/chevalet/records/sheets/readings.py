"""What one move of a sheet may have been, and which faults each reading supposes."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from chevalet.core.alphabet import BLANK
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.moves import Play
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.spelling import Spelling, spell
from chevalet.core.squares import Notation, read_reference
from chevalet.duplicate import fitting
from chevalet.records.faults import WRONG_SCORE
from chevalet.records.report import Category, Finding
from chevalet.records.sheets import faults
from chevalet.records.sheets.sheet import SheetMove, remark

#: What one error costs an explanation. A rarer kind costs a little more, which settles ties.
ERROR = 100
_MOVED = ERROR + 10
_MISSPELT = ERROR + 15
_FOREIGN_TILE = ERROR + 20
_FORCED = ERROR + 50
_DROPPED = ERROR + 60


class Reading(NamedTuple):
    """A guess at a move. Unless `is_sure`, the play is not simply the one that is written."""

    cost: int
    play: Play | None
    score: int
    findings: tuple[Finding, ...] = ()
    is_sure: bool = False


@frozen
class Readings:
    """The readings of one move, on a board and with a rack."""

    move: SheetMove
    board: Board
    rack: Rack
    rules: Rules

    def as_written(self) -> Iterator[Reading]:
        """Yield at least one reading that leaves the word where the sheet puts it."""
        try:
            words = self._words()
        except ScrabbleError as problem:
            yield self._unplaced(_DROPPED, None, self._error("syntax", problem))
            return
        try:
            plays = self._plays_at_reference(words)
        except ScrabbleError as problem:
            fault = self._misfit(problem, None)
            yield self._unplaced(_FORCED, self._forced(words[0]), fault)
            yield self._unplaced(_DROPPED, None, fault)
            return
        for play in plays:
            if lack := fitting.not_in_draw(play, self.rack):
                fault = self._error("rack", lack)
                yield self._scored(_FOREIGN_TILE, play, fault)
                for meant in self._respelt(play):
                    yield self._scored(_MISSPELT, meant, fault)
            else:
                yield self._scored(0, play)

    def elsewhere(self) -> Iterator[Reading]:
        """Yield the readings in which the reference is wrong. Each costs an error at least."""
        try:
            words = self._words()
        except ScrabbleError:
            return
        try:
            written = self._plays_at_reference(words)
        except ScrabbleError as misfit:
            written, problem, cost = [], misfit, ERROR
        else:
            problem, cost = self._objection(written[0]), _MOVED
        for word in words:
            for place in fitting.fit_anywhere(self.board, word, self.rules):
                for play in fitting.with_blanks(self.board, place, self.rack):
                    if play in written or self.rack.lacks(play.tiles):
                        continue
                    if not written or self._points(play) == self.move.score:
                        yield self._scored(cost, play, self._misfit(problem, play))

    def _words(self) -> list[bytes]:
        """Return the word as marked, and unmarked too where its lower case may mean nothing."""
        text, alphabet = self.move.word, self.rack.alphabet
        texts = [text]
        if text[1:].islower() or not any(char.islower() and char.isascii() for char in text):
            # "Wu" may be only a habit of typing, and so may "FéDéS".
            texts.append(text.upper())
        return list(dict.fromkeys(fitting.read_solution(text, alphabet) for text in texts))

    def _plays_at_reference(self, words: list[bytes]) -> list[Play]:
        place = read_reference(self.move.reference, Notation.FRENCH)
        if place is None:
            raise faults.NO_REFERENCE(word=self.move.word)
        marked = [fitting.fit(self.board, Spelling(*place, word), self.rules) for word in words]
        plays = (x for play in marked for x in fitting.with_blanks(self.board, play, self.rack))
        return list(dict.fromkeys(plays))

    def _respelt(self, play: Play) -> Iterator[Play]:
        """Yield the plays that an unused tile makes in place of the one letter that is lacking."""
        lacking = self.rack.lacks(play.tiles).codes
        if len(lacking) == 1:
            for at, code in enumerate(play.codes):
                if lacking[0] == (code if code < BLANK else 0):
                    for tile in sorted(set(play.tiles.lacks(self.rack).codes) - {0}):
                        codes = play.codes[:at] + bytes([tile]) + play.codes[at + 1 :]
                        yield fitting.with_codes(self.board, play, codes)

    def _forced(self, word: bytes) -> Play | None:
        """Return the letters that fall on empty squares, as later moves may be built on them."""
        place = read_reference(self.move.reference, Notation.FRENCH)
        board, covered = self.board, Spelling(*place, word).squares() if place else []
        tiles = {
            square: code
            for square, code in zip(covered, word, strict=False)
            if square in board.layout and board[square] is None
        }
        if not tiles:
            return None
        squares, codes = tuple(tiles), bytes(tiles.values())
        return Play(squares, codes, self.rack.alphabet, spell(board, squares, codes))

    def _scored(self, cost: int, play: Play, *findings: Finding) -> Reading:
        score = self._points(play)
        if self.move.score in (None, score):
            return Reading(cost, play, score, findings, is_sure=not findings)
        fault = self._error("score", self._miscount(play))
        return Reading(cost + ERROR, play, score, (*findings, fault), is_sure=not findings)

    def _unplaced(self, cost: int, play: Play | None, fault: Finding) -> Reading:
        """A word with no legal place has no score of its own, so the recorded one stands."""
        return Reading(cost, play, self.move.score or 0, (fault,))

    def _objection(self, play: Play) -> ScrabbleError:
        """Return what speaks against a place that fits the board."""
        if lack := fitting.not_in_draw(play, self.rack):
            return lack
        if self._points(play) != self.move.score:
            return self._miscount(play)
        return faults.LATER_MOVES_DISAGREE()

    def _miscount(self, play: Play) -> ScrabbleError:
        score = self.board.score(play, rules=self.rules)
        return WRONG_SCORE(recorded=self.move.score, computed=score.total, arithmetic=score)

    def _misfit(self, problem: ScrabbleError, meant: Play | None) -> Finding:
        if problem.code == faults.NO_REFERENCE.code:
            return self._error("syntax", problem)
        data = {"word": self.move.word, "reference": self.move.reference, "problem": problem}
        fault = faults.WRONG_REFERENCE(**data, play=meant) if meant else faults.DOES_NOT_FIT(**data)
        return self._error("placement", fault)

    def _points(self, play: Play) -> int:
        return fitting.points(self.board, play, self.rules)

    def _error(self, category: Category, problem: ScrabbleError) -> Finding:
        return remark(self.move.line, category, problem)
