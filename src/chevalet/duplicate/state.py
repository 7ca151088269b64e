"""A Duplicate game from move to move: each action, and the marks that a top brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.faults import BAD_TYPE
from chevalet.core import Action, Move, Notation, Play, ScoredPlay
from chevalet.core.moves import respelled
from chevalet.duplicate import faults
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.marking import NO_SLIP, Arbiter, by_seat, settled, with_score, with_solo
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import Impose, MarkRuling, Overrule, RemoveSlip, Revoke, Warn
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.words import GameWords
from chevalet.turns.actions import Penalty, SeatRuling

#: An action that is about one player.
Entry = Slip | SeatRuling

DuplicateAction = Action | ScoredPlay | str

HIGHEST_TABLE = 99_999


class Entries(NamedTuple):
    slips: tuple[Slip | None, ...]
    rulings: tuple[MarkRuling, ...] = ()

    @staticmethod
    def none(seats: int) -> "Entries":
        return Entries((None,) * seats)

    def after(
        self, entries: Iterable[Entry], arbiter: Arbiter, players: Sequence[str]
    ) -> "Entries":
        slips, rulings = list(self.slips), by_seat(self.rulings)
        for entry in entries:
            seat = check_number("seat", entry.seat, 0, len(slips) - 1)
            own = rulings.pop(seat, ())
            match entry:
                case Slip():
                    is_same = (old := slips[seat]) is not None and arbiter.is_same_slip(old, entry)
                    slips[seat], own = entry, own if is_same else _sanctions(own)
                case RemoveSlip():
                    slips[seat], own = None, _sanctions(own)
                case Overrule():
                    found = arbiter.score_if_valid(slips[seat]) if entry.score is None else None
                    own = (*_sanctions(own), with_score(entry, found, players[seat]))
                case Warn() | Penalty():
                    own += (entry,)
                case Revoke():
                    own = ()
                case _:
                    expected = "Overrule, Warn, Penalty, Revoke, RemoveSlip"
                    raise BAD_TYPE(name="action", expected=expected, found=type(entry).__name__)
            if own:
                rulings[seat] = own
        return Entries(tuple(slips), tuple([x for seat in sorted(rulings) for x in rulings[seat]]))

    def sanctions(self) -> dict[int, tuple[MarkRuling, ...]]:
        """Return the warnings and the penalties, by seat."""
        return by_seat(_sanctions(self.rulings))


def _sanctions(rulings: tuple[MarkRuling, ...]) -> tuple[MarkRuling, ...]:
    return tuple([ruling for ruling in rulings if not isinstance(ruling, Overrule)])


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
        slips, rulings = self.entries.slips, by_seat(self.entries.rulings)
        return [
            settled(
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
            marks[seat] = settled(NO_SLIP, seat, rulings, self.history, formula)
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
            with_solo(marks, position.stock.formula),
            is_imposed or position.is_imposed,
        )
        return self._replace(
            position=position.after(play),
            entries=Entries.none(len(marks)),
            history=(*self.history, finished),
            earlier=(*self.earlier, self.position),
            looked_up=(*self.looked_up, frozenset(arbiter.looked_up)),
        )


def table_numbers(tables: Iterable[int] | None, seats: int) -> tuple[int, ...]:
    """Return each seat's table: those given, which must differ, or else 1, 2, 3 and so on."""
    if tables is None:
        return tuple(range(1, seats + 1))
    numbers = tuple(
        check_number("table", x, 1, HIGHEST_TABLE) for x in check_items("tables", tables)
    )
    check_number("len(tables)", len(numbers), seats, seats)
    for table, count in Counter(numbers).most_common(1):
        if count > 1:
            raise faults.TABLE_TAKEN(table=table)
    return numbers
