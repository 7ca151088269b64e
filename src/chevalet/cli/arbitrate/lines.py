"""Reading a typed line: the game and the move that it names, then its command."""

import re

from chevalet._base.checks import check_length
from chevalet._base.text import without_accents
from chevalet.cli import faults
from chevalet.cli.arbitrate.commands import BY_WORD, SLIP
from chevalet.cli.arbitrate.evening import Evening

_LONGEST_LINE = 1000
_PLACE = re.compile(
    r"(?:(?:partie|game) ?(?P<game>[0-9]{1,5})(?:,? |$))?"
    r"(?:(?:coup|move) ?(?P<move>[0-9]{1,5})(?: |$))?",
    re.IGNORECASE,
)


def obey(evening: Evening, line: str) -> None:
    """Carry out a line. A game or a move that comes before an entry holds for that entry alone."""
    check_length(line, _LONGEST_LINE)
    evening.line = line = " ".join(line.split())
    place = _PLACE.match(line)
    assert place is not None
    entry, before = line[place.end() :], (evening.at, evening.chosen_move)
    try:
        _go_to(evening, place["game"], place["move"])
        if not entry:
            before = evening.at, evening.named_move or evening.chosen_move
        elif not entry.startswith("#"):
            _obey_entry(evening, entry)
    finally:
        if place[0]:
            evening.at, evening.chosen_move = (
                min(before[0], max(0, len(evening.games) - 1)),
                before[1],
            )
        evening.named_move = None


def _go_to(evening: Evening, game: str | None, move: str | None) -> None:
    if game:
        evening.at, evening.chosen_move = evening.game_index(int(game)), None
    if move:
        last = evening.game.number - bool(evening.game.outcome)
        if not 1 <= int(move) <= last:
            raise faults.NO_SUCH_MOVE(number=move, last=last)
        evening.named_move = int(move)


def _obey_entry(evening: Evening, entry: str) -> None:
    word, _space, rest = entry.partition(" ")
    command = BY_WORD.get(without_accents(word).lower())
    match = (
        re.fullmatch(command.form, rest, re.IGNORECASE)
        if command
        else re.fullmatch(SLIP.form, entry)
    )
    if match and evening.lexicon is None and not (command or SLIP).only_looks:
        raise faults.ONLY_TO_LOOK_AT(name=evening.game.lexicon.name)
    if match:
        (command or SLIP).obey(evening, *match.groups(""))
    else:
        raise faults.BAD_ENTRY(usage=command.usage) if command else faults.UNKNOWN_ENTRY(text=entry)
