"""The slips and the rulings of the move in play."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chevalet._base.checks import check_number
from chevalet._base.faults import BAD_TYPE
from chevalet.duplicate import points
from chevalet.duplicate.marking import Arbiter
from chevalet.duplicate.rulings import MarkRuling, Overrule, RemoveSlip, Revoke, Warn
from chevalet.duplicate.slips import Slip
from chevalet.turns.actions import Penalty, SeatRuling

#: An action that is about one player.
Entry = Slip | SeatRuling


class Entries(NamedTuple):
    slips: tuple[Slip | None, ...]
    rulings: tuple[MarkRuling, ...] = ()

    @staticmethod
    def none(seats: int) -> "Entries":
        return Entries((None,) * seats)

    def after(
        self, entries: Iterable[Entry], arbiter: Arbiter, players: Sequence[str]
    ) -> "Entries":
        slips, rulings = list(self.slips), points.by_seat(self.rulings)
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
                    own = (*_sanctions(own), points.with_score(entry, found, players[seat]))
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
        return points.by_seat(_sanctions(self.rulings))


def _sanctions(rulings: tuple[MarkRuling, ...]) -> tuple[MarkRuling, ...]:
    return tuple([ruling for ruling in rulings if not isinstance(ruling, Overrule)])
