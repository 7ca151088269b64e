"""A Duplicate game from move to move: each action, and the marks that a top brings."""

from collections.abc import Iterable
from typing import NamedTuple

from chevalet._base.checks import check_type
from chevalet.core import Action, Move, Notation, Play, ScoredPlay
from chevalet.core.moves import respelled
from chevalet.duplicate import points
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.entries import Entries, Entry
from chevalet.duplicate.marking import NO_SLIP, Arbiter
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import Impose
from chevalet.duplicate.slips import Mark
from chevalet.duplicate.words import GameWords

DuplicateAction = Action | ScoredPlay | str


class DuplicateState(NamedTuple):
    """Everything about a game. A `DuplicateGame` wraps one.

    Attributes:
        earlier: The position of each finished move, with its draw.
        looked_up: The words on which the marks and the top of each finished move depend.
    """

    players: tuple[str, ...]
    tables: tuple[int, ...]
    words: GameWords
    position: DuplicatePosition
    entries: Entries
    history: tuple[Round, ...] = ()
    earlier: tuple[DuplicatePosition, ...] = ()
    looked_up: tuple[frozenset[bytes], ...] = ()

    @staticmethod
    def new(
        players: tuple[str, ...],
        tables: tuple[int, ...],
        words: GameWords,
        position: DuplicatePosition,
    ) -> "DuplicateState":
        return DuplicateState(players, tables, words, position, Entries.none(len(players)))

    def apply(
        self, action: DuplicateAction, notation: Notation = Notation.FRENCH
    ) -> "DuplicateState":
        if isinstance(action, Entry):
            return self.with_entries([action])
        is_imposed = isinstance(action, Impose)
        action = action.action if isinstance(action, Impose) else action
        if isinstance(action, Draw):
            return self._replace(position=self.position.with_draw(action, may_impose=is_imposed))
        move = self.position.arbiter().read(action, notation)
        return self._with_top(move, is_imposed)

    def with_entries(self, entries: Iterable[Entry]) -> "DuplicateState":
        return self._replace(
            entries=self.entries.after(entries, self.position.arbiter(), self.players)
        )

    def at(self, number: int) -> "DuplicateState":
        """Return the game as it was just before a move's top was placed."""
        if number > len(self.history):
            return self
        marks = self.history[number - 1].marks
        rulings = tuple([ruling for mark in marks for ruling in mark.rulings])
        return self._replace(
            position=self.earlier[number - 1],
            entries=Entries(tuple([mark.slip for mark in marks]), rulings),
            history=self.history[: number - 1],
            earlier=self.earlier[: number - 1],
            looked_up=self.looked_up[: number - 1],
        )

    def marks(self, arbiter: Arbiter, seats: Iterable[int]) -> list[Mark]:
        """Return what some seats get for the move in play, solo aside."""
        slips, rulings = self.entries.slips, points.by_seat(self.entries.rulings)
        return [
            points.settled(
                arbiter.judge(slips[seat]),
                seat,
                rulings.get(seat, ()),
                self.history,
                arbiter.formula,
            )
            for seat in seats
        ]

    def words_looked_up(self) -> frozenset[bytes]:
        """Return the words on which the marks depend, those of the move in play included."""
        if not any(self.entries.slips):
            return frozenset().union(*self.looked_up)
        arbiter = self.position.arbiter()
        for slip in self.entries.slips:
            arbiter.judge(slip)
        return frozenset(arbiter.looked_up).union(*self.looked_up)

    def pending(self) -> list[Mark]:
        """Return what counts already of the move in play: each seat's warnings and penalties."""
        marks, formula = [NO_SLIP] * len(self.players), self.position.stock.formula
        for seat, rulings in self.entries.sanctions().items():
            marks[seat] = points.settled(NO_SLIP, seat, rulings, self.history, formula)
        return marks

    def scores(self) -> tuple[int, ...]:
        moves = (self.pending(), *(move.marks for move in self.history))
        return tuple([sum([mark.points for mark in marks]) for marks in zip(*moves, strict=True)])

    def _with_top(self, move: Move, may_impose: bool) -> "DuplicateState":
        position = self.position
        is_imposed = may_impose and all(top.move != move for top in position.tops)
        if is_imposed:
            play = respelled(check_type("top", move, Play), position.board)
            position = position.accepting(play)
        else:
            play = position.chosen_top(move).move
        assert position.draw is not None
        arbiter = position.arbiter()
        score, marks = arbiter.score(play), self.marks(arbiter, range(len(self.players)))
        finished = Round(
            position.draw,
            play,
            score,
            points.with_solo(marks, position.stock.formula),
            is_imposed or position.is_imposed,
        )
        return self._replace(
            position=position.after(play),
            entries=Entries.none(len(marks)),
            history=(*self.history, finished),
            earlier=(*self.earlier, self.position),
            looked_up=(*self.looked_up, frozenset(arbiter.looked_up)),
        )
