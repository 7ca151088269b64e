"""The result of one game, from two scores, a game, a scoresheet or a record."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from chevalet import records
from chevalet._base.checks import check_number
from chevalet._base.faults import BAD_TYPE
from chevalet.classic.game import GameState, Scoresheet, View
from chevalet.club.classic import faults
from chevalet.club.classic.rounds import HIGHEST_SCORE
from chevalet.records import Record
from chevalet.turns.endings import leaders

Source: TypeAlias = Mapping[str, int] | GameState | Scoresheet | View | Record


class Reported(NamedTuple):
    """Two names and their scores, and the side that lost by a ruling or a forfeit, if one did."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    loser: int | None = None
    is_forfeit: bool = False


def reported(source: Source) -> Reported:
    if isinstance(source, Mapping):
        scores = (check_number("score", x, -HIGHEST_SCORE, HIGHEST_SCORE) for x in source.values())
        result = Reported(tuple(source), tuple(scores))
    elif isinstance(source, Record):
        result = _of_record(source)
    elif isinstance(source, GameState | Scoresheet | View):
        result = _of_game(source)
    else:
        expected = "dict, GameState, Scoresheet, Record"
        raise BAD_TYPE(name="result", expected=expected, found=type(source).__name__)
    if len(result.names) != 2:
        raise faults.NOT_TWO_PLAYERS(count=len(result.names))
    return result


def _of_record(record: Record) -> Reported:
    report = records.validate(record)
    for error in report.errors:
        raise faults.FAULTY_RESULT(line=error.line, detail=error.problem)
    if not report.is_finished:
        raise faults.GAME_HAS_NO_RESULT()
    last = records.replay(record)[-1].scoresheet
    return _of_game(last) if last.outcome else Reported(last.players, report.computed_scores)


def _of_game(game: GameState | Scoresheet | View) -> Reported:
    if (outcome := game.outcome) is None:
        raise faults.GAME_HAS_NO_RESULT()
    is_forfeit = outcome.reason == "forfeit"
    is_ruled = is_forfeit or outcome.winners != leaders(outcome.scores)
    return Reported(
        game.players, outcome.scores, 1 - outcome.winners[0] if is_ruled else None, is_forfeit
    )
