"""Giving each row of slips to a player, over all the games, and the slips to their game."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from attrs import evolve

from chevalet._base.names import alike, name_key
from chevalet.duplicate import DuplicateGame, Impose
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import remark
from chevalet.records.duplicate.slips import SlipRow
from chevalet.records.report import Finding

_NUMBER = re.compile("[1-9][0-9]{0,4}")

#: One game's rows, by player and then by move.
Handed = dict[str, dict[int, SlipRow]]


def by_player(games: Sequence[Sequence[SlipRow]]) -> tuple[list[Handed], list[list[Finding]]]:
    """Return each game's rows under the commonest spelling of each name, and its findings."""
    findings: list[list[Finding]] = [[] for _ in games]
    games = _with_namesakes_apart(games, findings)
    spellings = Counter(row.name for rows in games for row in rows)
    usual: dict[str, str] = {}
    players = {name: usual.setdefault(name_key(name), name) for name, _ in spellings.most_common()}
    handed: list[Handed] = [{} for _ in games]
    told = set(usual.values())
    for rows, own, found in zip(games, handed, findings, strict=True):
        for row in rows:
            player = players[row.name]
            if row.name not in told:
                told.add(row.name)
                found.append(
                    remark(
                        row.line,
                        "syntax",
                        faults.NAME_RESPELT(name=row.name, player=player),
                        "note",
                    )
                )
            first = own.setdefault(player, {}).setdefault(row.number, row)
            if first.solution != row.solution:
                problem = faults.SECOND_SLIP(player=player, number=row.number, other=first.line)
                found.append(remark(row.line, "turn", problem))
    for game, finding in _namesakes(handed, list(usual.values())):
        findings[game].append(finding)
    return handed, findings


def missing_slips(handed: Handed, moves: int, everyone: Sequence[str]) -> Iterator[Finding]:
    """Say who gets zero for want of a slip. These findings are about no line, so they are at 0."""
    given = {
        player: {n for n, row in rows.items() if row.solution} for player, rows in handed.items()
    }
    played = set[int]().union(*given.values())
    if unplayed := [number for number in range(1, moves + 1) if number not in played]:
        yield remark(0, "turn", faults.MOVES_WITHOUT_SLIPS(numbers=unplayed), "warning")
    for player in everyone:
        if player not in given:
            yield remark(0, "turn", faults.ABSENT_FROM_GAME(player=player), "note")
        elif numbers := sorted(played - given[player]):
            yield remark(0, "turn", faults.SLIPS_MISSING(player=player, numbers=numbers), "note")


def mostly_zeros(game: DuplicateGame) -> Iterator[Finding]:
    """Point out the moves whose slips seem to be those of another move or another game."""
    numbers = []
    for number, move in enumerate(game.history, start=1):
        verdicts = [mark.verdict for mark in move.marks if mark.slip]
        if 2 * verdicts.count("zero") > len(verdicts):
            numbers.append(number)
    if numbers:
        yield remark(0, "turn", faults.MOSTLY_ZEROS(numbers=numbers), "warning")


def is_another_game(game: DuplicateGame) -> bool:
    """Whether more slips get zero than any room would have, among enough to tell."""
    verdicts = [mark.verdict for move in game.history for mark in move.marks if mark.slip]
    return len(verdicts) >= 10 and verdicts.count("zero") > 0.8 * len(verdicts)


def with_slips(game: DuplicateGame, handed: Handed) -> DuplicateGame:
    """Return a game that has no slips, played again by these players."""
    marked = DuplicateGame.new(game.formula, game.lexicon, players=handed, tables=tables_of(handed))
    for number, move in enumerate(game.history, start=1):
        rows = (moves.get(number) for moves in handed.values())
        slips = [evolve(x.solution, seat=at) for at, x in enumerate(rows) if x and x.solution]
        marked = marked.amend(number, Impose(move.draw), *slips, Impose(move.top))
    return marked


def tables_of(handed: Handed) -> list[int]:
    """Return each player's table: the one written, or else the first that is free."""
    written = [_table_of(rows) for rows in handed.values()]
    firsts = {x: seat for seat, x in reversed(list(enumerate(written))) if _NUMBER.fullmatch(x)}
    free = (number for number in count(1) if str(number) not in firsts)
    return [int(x) if firsts.get(x) == seat else next(free) for seat, x in enumerate(written)]


def moved_tables(handed: Handed) -> Iterator[Finding]:
    for (player, rows), table in zip(handed.items(), tables_of(handed), strict=True):
        if _table_of(rows) not in ("", str(table)):
            problem = faults.TABLE_NOT_KEPT(player=player, table=table, written=_table_of(rows))
            yield remark(0, "turn", problem, "warning")


def _table_of(rows: dict[int, SlipRow]) -> str:
    return next((row.table for row in rows.values() if row.table), "")


def _with_namesakes_apart(
    games: Sequence[Sequence[SlipRow]], findings: Sequence[list[Finding]]
) -> list[list[SlipRow]]:
    """Add its table to each row of a name that is at several tables in one game."""
    keys = {name: name_key(name) for name in {row.name for rows in games for row in rows}}
    tables: dict[str, list[set[str]]] = defaultdict(lambda: [set() for _ in games])
    for at, rows in enumerate(games):
        for row in (row for row in rows if row.table):
            tables[keys[row.name]][at].add(row.table)
    most = {key: max(own, key=len) for key, own in tables.items()}
    # Once anyone changes table between games, a table no longer tells who is who.
    have_moved = any(own != own & most[key] for key in tables for own in tables[key])
    apart: list[list[SlipRow]] = [[] for _ in games]
    told: dict[str, int] = {}
    for at, rows in enumerate(games):
        for row in rows:
            key = keys[row.name]
            if len(most.get(key, ())) < 2:
                apart[at].append(row)
                continue
            if key not in told:
                told[key], players = at, [_at_table(row.name, x) for x in sorted(most[key])]
                problem = faults.NAMESAKES(name=row.name, players=players)
                findings[at].append(remark(row.line, "syntax", problem, "note"))
            if not row.table or (have_moved and at != told[key]):
                findings[at].append(
                    remark(row.line, "syntax", faults.WHICH_NAMESAKE(name=row.name))
                )
            else:
                apart[at].append(row._replace(name=_at_table(row.name, row.table)))
    return apart


def _at_table(name: str, table: str) -> str:
    return f"{name} (table {table})"


def _namesakes(games: Sequence[Handed], players: list[str]) -> Iterator[tuple[int, Finding]]:
    for pair in alike(players):
        moves = [
            {(at, n): row for at, game in enumerate(games) for n, row in game.get(x, {}).items()}
            for x in pair
        ]
        if not (all(moves) and moves[0].keys().isdisjoint(moves[1])):
            continue
        ((game, _), first), ((other_game, _), row) = (next(iter(x.items())) for x in moves)
        are_apart = first.table and row.table and first.table != row.table
        # People come and go between games, but seldom leave one just as a namesake arrives.
        if game == other_game and not are_apart:
            problem = faults.NAMES_IN_DOUBT(name=pair[1], other=pair[0])
            yield game, remark(row.line, "syntax", problem)
        else:
            problem = faults.NAMES_ALIKE(name=pair[1], other=pair[0])
            yield other_game, remark(row.line, "syntax", problem, "warning")
