"""Giving each row of slips to a player, over all the games, and the slips to their game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chevalet.duplicate import DuplicateGame, Impose, Slip
from chevalet.records.report import Finding
from chevalet.records.sheets.move import remark
from chevalet.records.slips import faults
from chevalet.records.slips.names import alike, name_key
from chevalet.records.slips.reader import SlipRow

#: One game's rows, by player and then by move.
Handed = dict[str, dict[int, SlipRow]]


def by_player(games: Sequence[Sequence[SlipRow]]) -> tuple[list[Handed], list[list[Finding]]]:
    """Return each game's rows under the commonest spelling of each name, and its findings."""
    spellings = Counter(row.name for rows in games for row in rows)
    usual: dict[str, str] = {}
    players = {name: usual.setdefault(name_key(name), name) for name, _ in spellings.most_common()}
    handed: list[Handed] = [{} for _ in games]
    findings: list[list[Finding]] = [[] for _ in games]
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


def with_slips(game: DuplicateGame, handed: Handed) -> DuplicateGame:
    """Return a game that has no slips, played again by these players."""
    marked = DuplicateGame.new(game.formula, game.lexicon, players=handed)
    for number, move in enumerate(game.history, start=1):
        rows = (moves.get(number) for moves in handed.values())
        slips = [Slip(*x.solution, seat=seat) for seat, x in enumerate(rows) if x and x.solution]
        marked = marked.amend(number, Impose(move.draw), *slips, Impose(move.top))
    return marked


def _namesakes(games: Sequence[Handed], players: list[str]) -> Iterator[tuple[int, Finding]]:
    for pair in alike(players):
        moves = [
            {(at, n): row for at, game in enumerate(games) for n, row in game.get(x, {}).items()}
            for x in pair
        ]
        if moves[0].keys().isdisjoint(moves[1]):
            (game, _), row = next(iter(moves[1].items()))
            yield (
                game,
                remark(
                    row.line, "syntax", faults.NAMES_ALIKE(name=pair[1], other=pair[0]), "warning"
                ),
            )
