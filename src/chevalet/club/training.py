"""Playing a Duplicate game alone, against its tops."""

from typing import Self

from attrs import evolve, frozen

from chevalet._base.checks import check_optional, check_type
from chevalet.core import ScoredPlay
from chevalet.duplicate.faults import DUPLICATE_OVER
from chevalet.duplicate.game import DuplicateGame, before_top, duplicate_state
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import Impose
from chevalet.duplicate.slips import Mark, Slip


@frozen
class Answer:
    """How one move of a training game went. Get one from `Training.last_answer`.

    Attributes:
        mark: The mark of the slip.
        rank: One more than the plays that score higher, or None if it was no solution.
        better: The tops of the word list, if they beat the one that was placed.
        sub_tops: The plays with the best score below that of the top placed.
    """

    mark: Mark
    rank: int | None
    better: tuple[ScoredPlay, ...]
    sub_tops: tuple[ScoredPlay, ...]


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

    def answer(self, slip: Slip | str | None) -> Self:
        """Mark a slip, or None to give the move up. Then place the top, and enter the next draw.

        Raises:
            IllegalActionError: There is no move left.
        """
        if self.is_over:
            raise DUPLICATE_OVER()
        slip = Slip.parse(slip) if isinstance(slip, str) else check_optional("slip", slip, Slip)
        game = self.game.apply(slip) if slip else self.game
        return evolve(self, game=game.apply(Impose(self._moves[game.number - 1].top)))._drawn()

    def last_answer(self) -> Answer | None:
        """Return how the last move went, if there has been one."""
        if not self.game.history:
            return None
        move, drawn = self.game.history[-1], before_top(self.game, len(self.game.history))
        position, (mark,) = duplicate_state(drawn).position, move.marks
        below = (plays for plays in position.by_score() if plays[0].score < move.score)
        better = tuple(top for top in drawn.tops() if top.score > move.score)
        rank = position.rank_of(mark.score) if mark.play else None
        return Answer(mark, rank, better, tuple(next(below, ())))

    def _drawn(self) -> Self:
        if self.is_over:
            return self
        return evolve(self, game=self.game.apply(Impose(self._moves[self.game.number - 1].draw)))
