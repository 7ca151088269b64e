"""What one move of a sheet may have been, and which faults each reading supposes."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from chevalet._base.squares import read_reference
from chevalet.core import Board, Notation, Play, Rack, Rules, ScrabbleError, Spelling, codes_of
from chevalet.core.moves import letters_on_empty_squares
from chevalet.duplicate import fitting
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import SheetMove, remark
from chevalet.records.faults import WRONG_SCORE
from chevalet.records.report import Category, Finding

#: What one error adds to the cost of a reading. A rarer kind costs a bit more, to break ties.
ERROR = 100
_MOVED = ERROR + 10
_FOREIGN_TILE = ERROR + 15
_MISSPELT = ERROR + 20
_ILLEGAL = ERROR + 50
_DROPPED = ERROR + 60

#: How many places are tried for a word whose reference and score are both wrong.
_MOST_GUESSES = 40


class Reading(NamedTuple):
    """A guess at a move. Unless `is_sure`, the play is not simply the one that is written."""

    cost: int
    play: Play | None
    score: int
    findings: tuple[Finding, ...] = ()
    is_sure: bool = False


@frozen
class Readings:
    """The readings of one move on a board. A faulty draw is not held against it."""

    move: SheetMove
    board: Board
    rack: Rack
    is_rack_sound: bool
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
            yield self._unplaced(_ILLEGAL, self._forced(words[0]), fault)
            yield self._unplaced(_DROPPED, None, fault)
            return
        for play in plays:
            lack = fitting.not_in_draw(play, self.rack)
            if lack and self.is_rack_sound:
                yield self._scored(_FOREIGN_TILE, play, self._error("rack", lack))
            else:
                yield self._scored(0, play)

    def corrected(self) -> Iterator[Reading]:
        """Yield the readings that change the reference or a letter. Each costs an error or more."""
        try:
            words = self._words()
        except ScrabbleError:
            return
        try:
            written = self._plays_at_reference(words)
        except ScrabbleError as misfit:
            written, problem, cost = [], misfit, ERROR
        else:
            problem, cost = self._why_rejected(written[0]), _MOVED
        for play in written:
            yield from self._respelt(play)
        plays = [play for play in self._plays_anywhere(words) if play not in written]
        scoring = [play for play in plays if self._points(play) == self.move.score]
        for play in scoring if scoring or written else plays[:_MOST_GUESSES]:
            yield self._scored(cost, play, self._misfit(problem, play))

    def _plays_anywhere(self, words: list[bytes]) -> Iterator[Play]:
        for word in words:
            for place in fitting.fit_anywhere(self.board, word, self.rules):
                for play in fitting.with_blanks(self.board, place, self.rack):
                    if not self.rack.lacks(play.tiles):
                        yield play

    def _words(self) -> list[bytes]:
        """Return the word as marked, and unmarked too where its lower case may mean nothing."""
        text, alphabet = self.move.word, self.rack.alphabet
        texts = [text]
        lower = "".join(filter(str.islower, text))
        are_accents = len(lower) > codes_of(self.rack).count(0) and not any(map(str.isascii, lower))
        if text[1:].islower() or are_accents:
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

    def _respelt(self, play: Play) -> Iterator[Reading]:
        """Yield the readings in which one letter is a slip for a tile that the word leaves."""
        lack = fitting.not_in_draw(play, self.rack)
        for tile in sorted(set(codes_of(play.tiles.lacks(self.rack))) - {0}):
            for at in range(len(codes_of(play))):
                codes = codes_of(play)[:at] + bytes([tile]) + codes_of(play)[at + 1 :]
                meant = Play(play.squares, codes, play.alphabet)
                if not self.rack.lacks(meant.tiles) and self._points(meant) == self.move.score:
                    meant = fitting.with_codes(self.board, play, codes)
                    typo = faults.MISSPELT_WORD(word=self.move.word, play=meant)
                    fault = self._error("rack", lack) if lack else self._error("word", typo)
                    yield self._scored(_MISSPELT, meant, fault)

    def _forced(self, word: bytes) -> Play | None:
        """Return the letters that fall on empty squares, as later moves may be built on them."""
        place = read_reference(self.move.reference, Notation.FRENCH)
        return letters_on_empty_squares(self.board, Spelling(*place, word)) if place else None

    def _scored(self, cost: int, play: Play, *findings: Finding) -> Reading:
        score = self._points(play)
        if self.move.score in (None, score):
            return Reading(cost, play, score, findings, is_sure=not findings)
        fault = self._error("score", self._miscount(play))
        return Reading(cost + ERROR, play, score, (*findings, fault), is_sure=not findings)

    def _unplaced(self, cost: int, play: Play | None, fault: Finding) -> Reading:
        """Return the reading of a word with no legal place, which keeps its recorded score."""
        return Reading(cost, play, self.move.score or 0, (fault,))

    def _why_rejected(self, play: Play) -> ScrabbleError:
        """Return why the sheet cannot mean a play that fits the board."""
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
