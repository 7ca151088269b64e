"""Marking from paper: a sheet's game, and each row of slips given to its player."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Self

from attrs import evolve, frozen

from chevalet._base.checks import check_type
from chevalet._base.errors import bad_file, name_faults
from chevalet._base.names import alike, name_key
from chevalet.core import Rules, ScrabbleError, TileSet
from chevalet.duplicate import DuplicateGame, Impose, Tournament
from chevalet.duplicate.formula import Formula
from chevalet.lexicon import Lexicon
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.check import validate_sheet
from chevalet.records.duplicate.move import remark
from chevalet.records.duplicate.replay import tiles_for
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.duplicate.slips import SlipRow, read_slips
from chevalet.records.report import Finding

FAULTY_SHEET = bad_file("The errors of this sheet leave some moves in doubt. Correct it first.")
name_faults(globals())

#: A miscount or a draw against the rules leaves no doubt about what was played.
_HARMLESS = ("score", "rack")
_NUMBER = re.compile("[1-9][0-9]{0,4}")

#: One game's rows, by player and then by move.
Handed = dict[str, dict[int, SlipRow]]


@frozen(repr=False)
class Slips:
    """The rows of a spreadsheet of slips, for one game. Build one with `parse`.

    Attributes:
        game: The draws and the tops.
        findings: What is wrong with the rows that cannot be used.
    """

    game: DuplicateGame
    findings: tuple[Finding, ...]
    _rows: tuple[SlipRow, ...]

    @classmethod
    def parse(cls, data: bytes | str, game: DuplicateGame, *, encoding: str | None = None) -> Self:
        """Read CSV or a workbook with the columns `Coup;Joueur;Mot;Réf.;Score`.

        Raises:
            BadFileError: The file holds no slips, lacks a column or is too large.
        """
        moves = len(check_type("game", game, DuplicateGame).history)
        rows, findings = read_slips(data, moves, game.rack.alphabet, encoding)
        return cls(game, tuple(findings), tuple(rows))


@frozen
class Marking:
    """What `mark` finds. Get one from there.

    Attributes:
        tournament: The games with every slip marked, or None if any finding is an error.
        findings: The remarks on each game's slips. One that is about no row is at line 0.
    """

    tournament: Tournament | None
    findings: tuple[tuple[Finding, ...], ...]


def mark(*games: Slips) -> Marking:
    """Mark the slips of some games, and rank the players, whom their names tell apart.

    Examples:
        >>> game = game_of(records.read("1 EJORUKW JOKER H4 58"), Lexicon.french())
        >>> slips = Slips.parse("Coup;Joueur;Mot;Réf.;Score\\n1;Nord;JOUER;H4;40", game)
        >>> [(x.name, x.total) for x in mark(slips).tournament.standings()]
        [('Nord', 40)]
    """
    handed, on_names = by_player([check_type("games", x, Slips)._rows for x in games])
    found = [[*x.findings, *others] for x, others in zip(games, on_names, strict=True)]
    if _has_errors(found):
        return Marking(None, tuple(map(tuple, found)))
    everyone = list(dict.fromkeys(player for players in handed for player in players))
    marked = [with_slips(x.game, players) for x, players in zip(games, handed, strict=True)]
    for game, players, own in zip(marked, handed, found, strict=True):
        own += [*missing_slips(players, len(game.history), everyone), *mostly_zeros(game)]
        own += moved_tables(players)
    return Marking(None if _has_errors(found) else Tournament(marked), tuple(map(tuple, found)))


def game_of(
    sheet: Sheet,
    lexicon: Lexicon,
    *,
    rules: Formula | Rules | None = None,
    tile_set: TileSet | None = None,
    may_stop_early: bool = False,
) -> DuplicateGame:
    """Like `Sheet.to_game`, but only for moves that the sheet's errors leave in no doubt.

    With `may_stop_early`, the game stops before the first such move.

    Raises:
        BadFileError: A move is in doubt, or cannot be played.
    """
    moves = check_type("sheet", sheet, Sheet).moves
    tile_set = tiles_for(check_type("lexicon", lexicon, Lexicon), rules, tile_set)
    counts = range(len(moves) - 1 if may_stop_early else 0, 0, -1)
    starts = (evolve(sheet, moves=moves[:n], total=None, last_draw="", findings=()) for n in counts)
    for start in chain([sheet], starts):
        errors = validate_sheet(start, rules=rules, tile_set=tile_set).errors
        try:
            if all(error.category in _HARMLESS for error in errors):
                return start.to_game(lexicon, rules=rules, tile_set=tile_set)
        except ScrabbleError:
            if not errors:
                raise
    raise FAULTY_SHEET()


def _has_errors(findings: Iterable[Iterable[Finding]]) -> bool:
    return any(finding.severity == "error" for own in findings for finding in own)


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
                problem = faults.NAME_RESPELT(name=row.name, player=player)
                found.append(remark(row.line, "syntax", problem, "note"))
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
    # No room has so many zeros, among enough slips to tell.
    verdicts = [mark.verdict for move in game.history for mark in move.marks if mark.slip]
    if len(verdicts) >= 10 and verdicts.count("zero") > 0.8 * len(verdicts):
        yield remark(0, "turn", faults.ANOTHER_GAME())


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
                problem = faults.WHICH_NAMESAKE(name=row.name)
                findings[at].append(remark(row.line, "syntax", problem))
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
