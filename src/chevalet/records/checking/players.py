"""Who the players of a record are, and who moves first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chevalet.records import faults
from chevalet.records.record import TURNS, Entry, Pragma
from chevalet.records.report import Finding, Severity

_PRAGMAS = {f"player{seat + 1}": seat for seat in range(4)}


class Seating(NamedTuple):
    """The players of a record.

    Attributes:
        names: Each seat's full name, or else its nickname.
        seats: The seat of each nickname. One that fits no player has none.
        findings: What is wrong with how they are declared or named.
    """

    names: tuple[str, ...]
    seats: dict[str, int]
    findings: list[Finding]


def find_players(pragmas: Sequence[Pragma], entries: Sequence[Entry]) -> Seating:
    """Seat the players as declared, and any who are not in the order that they first play."""
    names, seats, findings = _declared(pragmas)
    lines = Counter([entry.nickname for entry in entries])
    size = max(2, max(names) + 1 if names else _first_round(entries))
    declared = dict(seats)
    for entry in entries:
        nickname = entry.nickname
        if nickname in seats or entry.kind == "unreadable":
            continue
        taken = {seat for known, seat in seats.items() if known in lines}
        free = [seat for seat in range(size) if seat not in taken]
        alike = [declared[x] for x in declared if declared[x] in free and _is_alike(x, nickname)]
        unnamed = [seat for seat in free if seat not in declared.values()]
        if free:
            seats[nickname] = seat = (alike or unnamed or free)[0]
            names.setdefault(seat, nickname)
        if alike or not unnamed:
            # A nickname used throughout in place of the declared one misleads nobody.
            is_alias = alike or (free and lines[nickname] > 1)
            problem = faults.UNKNOWN_PLAYER(nickname=nickname, choices=tuple(declared or seats))
            severity: Severity = "warning" if is_alias else "error"
            findings.append(Finding(entry.line, "syntax", problem, severity))
    return Seating(tuple(names.get(x, f"Player {x + 1}") for x in range(size)), seats, findings)


def first_seat(entries: Sequence[Entry], seating: Seating) -> int:
    """Return the seat that moves first.

    If the first two turns have one nickname and both totals start from 0, the first is mistyped.
    """
    turns = [entry for entry in entries[:6] if entry.kind in (*TURNS, "unreadable")]
    if not turns:
        return 0
    seat = seating.seats.get(turns[0].nickname)
    second = seating.seats.get(turns[1].nickname) if len(turns) > 1 else None
    if second is None:
        return seat or 0
    starts_from_zero = turns[1].kind in TURNS and turns[1].total == turns[1].score
    is_repeated = seat == second and starts_from_zero and turns[0] != turns[1]
    moves_third = turns[2].nickname == turns[0].nickname if len(turns) > 2 else not seat
    if seat is None or (is_repeated and (turns[0].score or seat) and not moves_third):
        return (second - 1) % len(seating.names)
    return seat


def _is_alike(declared: str, nickname: str) -> bool:
    shorter, longer = sorted((declared.casefold(), nickname.casefold()), key=len)
    return longer.startswith(shorter)


def _declared(pragmas: Sequence[Pragma]) -> tuple[dict[int, str], dict[str, int], list[Finding]]:
    names: dict[int, str] = {}
    seats: dict[str, int] = {}
    findings = []
    for pragma in pragmas:
        seat = _PRAGMAS.get(pragma.name or "")
        words = [] if seat is None else pragma.text.partition("\n")[0].split(maxsplit=1)
        if seat is None or not words:
            continue
        nickname = words[0]
        if seat in names or nickname in seats:
            problem = faults.PLAYER_DECLARED_TWICE(number=seat + 1, nickname=nickname)
            severity: Severity = "warning" if seats.get(nickname) == seat else "error"
            findings.append(Finding(pragma.line, "syntax", problem, severity))
        else:
            seats[nickname] = seat
        names.setdefault(seat, words[-1])
    return names, seats, findings


def _first_round(entries: Sequence[Entry]) -> int:
    """Count the players who take a turn before anyone takes a second."""
    nicknames = [entry.nickname for entry in entries if entry.kind in TURNS][: len(_PRAGMAS)]
    return max(n for n in range(len(nicknames) + 1) if len(set(nicknames[:n])) == n)
