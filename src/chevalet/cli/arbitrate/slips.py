"""The arbiter's entries about one table's move: its slip, and the rulings on it."""

from collections.abc import Sequence

from attrs import evolve

from chevalet._base.faults import BAD_CHOICE
from chevalet._base.text import without_accents
from chevalet.cli import faults
from chevalet.cli.arbitrate import reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell
from chevalet.cli.language import _
from chevalet.duplicate import DuplicateGame, Overrule, RemoveSlip, Revoke, Slip, Warn
from chevalet.duplicate.game import before_top, duplicate_state
from chevalet.duplicate.rulings import Verdict
from chevalet.duplicate.state import Entry
from chevalet.turns.actions import Penalty

_VERDICTS: dict[str, Verdict] = {
    "correct": "correct",
    "juste": "correct",
    "warning": "warning",
    "avertissement": "warning",
    "penalty": "penalty",
    "penalite": "penalty",
    "zero": "zero",
}


def enter(evening: Evening, tables: str, text: str) -> None:
    """Hand in a slip for one table or several. With no text, only show theirs."""
    seats = _seats(evening, tables)
    if not text:
        reports.marks(evening, seats)
    elif text.lower() in ("-", "pass", "passe"):
        remove(evening, tables)
    else:
        slip = Slip.parse(text)
        slips = [evolve(slip, seat=seat) for seat in seats]
        _check_meant(evening, slips)
        _enter(evening, slips)


def remove(evening: Evening, tables: str) -> None:
    _enter(evening, [RemoveSlip(seat) for seat in _seats(evening, tables)])


def overrule(evening: Evening, tables: str, word: str, score: str, reason: str) -> None:
    verdict = _VERDICTS.get(without_accents(word).lower())
    if verdict is None:
        choices = _("correct, warning, penalty, zero")
        raise BAD_CHOICE(name=_("The verdict"), value=word, choices=choices)
    points = int(score) if score else None
    _enter(evening, [Overrule(x, verdict, points, reason=reason) for x in _seats(evening, tables)])


def warn(evening: Evening, tables: str, reason: str) -> None:
    _enter(evening, [Warn(seat, reason=reason) for seat in _seats(evening, tables)])


def penalise(evening: Evening, tables: str, points: str, reason: str) -> None:
    """Take points off, whether they are typed as 5 or as -5. Only +5 gives some."""
    lost = abs(int(points)) if points else evening.game.formula.penalty
    lost = -lost if points.startswith("+") else lost
    _enter(evening, [Penalty(seat, lost, reason=reason) for seat in _seats(evening, tables)])


def revoke(evening: Evening, tables: str) -> None:
    _enter(evening, [Revoke(seat) for seat in _seats(evening, tables)])


def _seats(evening: Evening, tables: str) -> list[int]:
    """Return the seats at some tables, written as `1,4,7-9`."""
    seats: list[int] = []
    for part in tables.split(","):
        ends = sorted(int(end[:6]) for end in part.split("-"))
        seats += map(evening.seat, range(ends[0], ends[-1] + 1))
    return list(dict.fromkeys(seats))


def _check_meant(evening: Evening, slips: Sequence[Slip]) -> None:
    """Keep the next move's slips from replacing the last one's, when its draw was forgotten."""
    game, number = evening.game, evening.move
    if number < game.number and not (evening.named_move or evening.chosen_move):
        for slip in slips:
            if game.history[number - 1].marks[slip.seat].slip not in (None, slip):
                raise faults.SLIP_AFTER_TOP(table=game.tables[slip.seat], number=number)


def _enter(evening: Evening, entries: Sequence[Entry]) -> None:
    number = evening.move
    before = before_top(evening.game, number)
    evening.change_game(evening.game.amend(number, *entries))
    after = before_top(evening.game, number)
    lapsed = _overruled(before) - _overruled(after)
    for entry in entries:
        table, slip = after.tables[entry.seat], before.slips[entry.seat]
        if slip not in (None, after.slips[entry.seat]):
            tell(_("Table {table} had {slip}.", table=table, slip=slip))
        if entry.seat in lapsed and not isinstance(entry, Revoke):
            tell(_("The arbiter's verdict on table {table} goes with that slip.", table=table))
    reports.marks(evening, [entry.seat for entry in entries])


def _overruled(game: DuplicateGame) -> set[int]:
    return {x.seat for x in duplicate_state(game).entries.rulings if isinstance(x, Overrule)}
