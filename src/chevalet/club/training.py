"""Playing a Duplicate game alone, against its tops."""

from itertools import islice
from typing import Self, cast

from attrs import evolve, frozen

from chevalet._base.checks import check_optional, check_type
from chevalet._base.squares import write_reference
from chevalet.core import Notation, ScoredPlay, Spelling
from chevalet.core.alphabet import AS_LETTERS, plain_word
from chevalet.core.moves import spelling_of
from chevalet.duplicate.faults import DUPLICATE_OVER
from chevalet.duplicate.game import DuplicateGame, before_top, duplicate_state
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import Impose
from chevalet.duplicate.slips import Mark, Slip

_MOST_HINTS = 4


@frozen
class Answer:
    """How one move of a training game went. Get one from `Training.last_answer`.

    Attributes:
        mark: The mark of the slip.
        rank: One more than the plays that score higher, or None if it was no solution.
        other_tops: The word list's tops besides the one placed, unless that one scores more.
        sub_tops: The plays with the best score below that of the top placed.
        hints: How many hints were taken.
        seconds: The time taken, if it was given.
    """

    mark: Mark
    rank: int | None
    other_tops: tuple[ScoredPlay, ...]
    sub_tops: tuple[ScoredPlay, ...]
    hints: int
    seconds: float | None


@frozen(repr=False)
class Training:
    """A game's draws and tops, which one player answers move by move. Start one with `new`.

    Attributes:
        game: The player's own game, with the draw to answer.

    Examples:
        >>> topped = DuplicateGame.new("normal", Lexicon.french()).apply(Draw.parse("EJORUKW"))
        >>> training = Training.new(topped.apply("H4 JOKER")).answer("H4 JOUER 40")
        >>> training.last_answer().mark.points, training.game.top_total, training.is_over
        (40, 58, True)
    """

    game: DuplicateGame
    _moves: tuple[Round, ...]
    _hints_taken: int = 0
    #: The hints and the seconds of each move so far.
    _efforts: tuple[tuple[int, float | None], ...] = ()

    @classmethod
    def new(cls, topped: DuplicateGame) -> Self:
        """Start on the finished moves of a game."""
        moves = check_type("topped", topped, DuplicateGame).history
        game = DuplicateGame.new(topped.formula, topped.lexicon).amend(1, *topped.word_rulings)
        return cls(game, moves)._drawn()

    @property
    def is_over(self) -> bool:
        """Whether every move has been answered."""
        return len(self.game.history) == len(self._moves)

    @property
    def hints(self) -> dict[str, int | str]:
        """The hints taken on this move: the top's `score`, `length`, `place` and `first_letter`."""
        if self.is_over:
            return {}
        move = self._moves[self.game.number - 1]
        start, across, word = cast(Spelling, spelling_of(move.top))
        hints: dict[str, int | str] = {
            "score": move.score,
            "length": len(word),
            "place": write_reference(start, across, Notation.FRENCH),
            "first_letter": plain_word(word[:1].translate(AS_LETTERS), move.top.alphabet),
        }
        return dict(islice(hints.items(), self._hints_taken))

    def hint(self) -> Self:
        """Tell one more thing about the top, if any is left.

        Raises:
            IllegalActionError: There is no move left.
        """
        if self.is_over:
            raise DUPLICATE_OVER()
        return evolve(self, hints_taken=min(self._hints_taken + 1, _MOST_HINTS))

    def answer(self, slip: Slip | str | None, *, seconds: float | None = None) -> Self:
        """Mark a slip, or None to give the move up. Then place the top, and enter the next draw.

        `seconds` is the time that the player took, which is only noted.

        Raises:
            IllegalActionError: There is no move left.
        """
        if self.is_over:
            raise DUPLICATE_OVER()
        slip = Slip.parse(slip) if isinstance(slip, str) else check_optional("slip", slip, Slip)
        game = self.game.apply(slip) if slip else self.game
        game = game.apply(Impose(self._moves[game.number - 1].top))
        efforts = (*self._efforts, (self._hints_taken, seconds))
        return evolve(self, game=game, hints_taken=0, efforts=efforts)._drawn()

    def answers(self) -> tuple[Answer, ...]:
        """Return how each move went."""
        return tuple(map(self._answer_to, range(len(self.game.history))))

    def last_answer(self) -> Answer | None:
        """Return how the last move went, if there has been one."""
        return self._answer_to(len(self.game.history) - 1) if self.game.history else None

    def _answer_to(self, index: int) -> Answer:
        move, drawn = self.game.history[index], before_top(self.game, index + 1)
        position, (mark,) = duplicate_state(drawn).position, move.marks
        below = (plays for plays in position.by_score() if plays[0].score < move.score)
        others = tuple(x for x in drawn.tops() if x.score >= move.score and x.move != move.top)
        rank = position.rank_of(mark.score) if mark.play else None
        return Answer(mark, rank, others, tuple(next(below, ())), *self._efforts[index])

    def _drawn(self) -> Self:
        if self.is_over:
            return self
        return evolve(self, game=self.game.apply(Impose(self._moves[self.game.number - 1].draw)))
