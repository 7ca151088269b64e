"""The arbiter's entries about who plays, and where."""

from argparse import Namespace
from collections.abc import Sequence

from chevalet._base.checks import check_number
from chevalet._base.names import name_key
from chevalet.cli import faults, options
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell
from chevalet.cli.language import _
from chevalet.cli.sources import read_source
from chevalet.club.roster import read_roster
from chevalet.core import ScrabbleError
from chevalet.duplicate import DuplicateGame
from chevalet.duplicate.faults import SAME_NAME
from chevalet.duplicate.tournament import is_same_player
from chevalet.records.duplicate.slips import LARGEST_FILE
from chevalet.turns.actions import MOST_PLAYERS

_ROSTER_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".html", ".htm")


def roster_of(args: Namespace) -> tuple[Sequence[str], Sequence[int] | None]:
    """Return the names and any tables of `--players`, which may be their number or their file."""
    given = args.players
    if len(given) == 1 and given[0].lower().endswith(_ROSTER_ENDINGS):
        try:
            return read_roster(read_source(given[0], LARGEST_FILE), args.encoding)
        except ScrabbleError as problem:
            raise faults.IN_FILE(name=given[0], detail=problem) from None
    if len(given) != 1 or not given[0].isdecimal():
        return given, None
    count = check_number("--players", int(given[0][:9]), 1, MOST_PLAYERS)
    return [f"Table {table}" for table in range(1, count + 1)], None


def start(evening: Evening, names: Sequence[str], tables: Sequence[int] | None) -> None:
    """Start the first game with these players, if there are any."""
    args, lexicon = evening.args, evening.lexicon
    if lexicon is not None and names:
        formula = options.formula_named(args.formula or "normal", options.chosen_tiles(args))
        evening.change([DuplicateGame.new(formula, lexicon, players=names, tables=tables)])


def add(evening: Evening, table: str, name: str) -> None:
    if evening.games:
        name = _spelling(evening, name)
        evening.change_game(evening.game.add_player(name, table=int(table) if table else None))
    else:
        start(evening, [name], [int(table)] if table else None)
    _tell_table(evening, -1)


def rename(evening: Evening, table: str, name: str) -> None:
    old = evening.game.players[seat := evening.seat(int(table))]
    if name_key(name) != name_key(old):
        name = _spelling(evening, name)
    evening.change(
        game.relabel(
            players=[
                name if is_same_player(evening.tournament, x, old) else x for x in game.players
            ]
        )
        for game in evening.games
    )
    _tell_table(evening, seat)


def move(evening: Evening, old: str, new: str) -> None:
    evening.seat(int(old))
    swaps = {int(old): int(new), int(new): int(old)}
    evening.change_game(evening.game.relabel(tables=[swaps.get(x, x) for x in evening.game.tables]))
    for seat, table in enumerate(evening.game.tables):
        if table in swaps:
            _tell_table(evening, seat)


def remove(evening: Evening, table: str) -> None:
    name = evening.game.players[seat := evening.seat(int(table))]
    if len(evening.game.players) == 1:
        raise faults.LAST_PLAYER()
    evening.change_game(evening.game.remove_player(seat))
    tell(
        _(
            "{player} is out of this game, slips and all. Type undo if that is a mistake.",
            player=name,
        )
    )


def _spelling(evening: Evening, name: str) -> str:
    """Return a name as the other games spell it, so that one player has one line in the ranking."""
    known = {name_key(player): player for player in evening.tournament.players}
    name = known.get(name_key(name), name)
    if name in evening.game.players:
        raise SAME_NAME(name=name)
    return name


def _tell_table(evening: Evening, seat: int) -> None:
    table, name = evening.game.tables[seat], evening.game.players[seat]
    tell(_("Table {table}: {player}", table=table, player=name))
