"""What `chevalet analyse --bot` prints: each turn's loss, then each player's average and worst."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any

from chevalet._base.names import name_key
from chevalet._base.text import aligned, printable
from chevalet._base.translation import figure
from chevalet.bots import TurnReview
from chevalet.cli import language
from chevalet.cli.language import _
from chevalet.cli.move_text import in_words
from chevalet.core import Action, Move, Notation, ScoredPlay

#: A turn or a player, as the JSON gives it.
Row = dict[str, Any]

_WORST = 3
_COLUMNS = ("turn", "player", "rack", "move", "score", "best", "best_score")
_ALIGNMENTS = "><<<><>>>"


def as_data(turn: TurnReview, notation: Notation) -> Row:
    return {
        "turn": turn.turn,
        "player": turn.player,
        "rack": str(turn.rack),
        "move": _text(turn.move, notation),
        "score": _score(turn.move),
        "best": _text(turn.best, notation),
        "best_score": _score(turn.best),
        "loss": turn.loss if turn.is_judged else None,
        "chance_lost": turn.chance_lost if turn.is_judged else None,
    }


def lines(turns: Sequence[Row]) -> list[str]:
    """Return the table of one game."""
    rows = [_("Turn|Player|Rack|Move|Score|Best|Score|Loss|Win %").split("|")]
    for turn in map(_in_words, turns):
        cells = ["-" if turn[key] in (None, "") else printable(str(turn[key])) for key in _COLUMNS]
        if turn["loss"] is None:
            rows.append([*cells, "?", "?"])
        else:
            figures = (turn["loss"], -100 * turn["chance_lost"])
            rows.append([*cells, *(figure(x, "z.1f", language.current()) for x in figures)])
    has_unjudged = any(turn["loss"] is None for turn in turns)
    legend = _(
        "?: not judged, as the rack or the board is not fully known, or the move is not legal."
    )
    return [*aligned(rows, _ALIGNMENTS), *[legend] * has_unjudged]


def players(turns: Iterable[Row]) -> Iterator[Row]:
    """Sum up the judged turns of each name, over all the games."""
    by_name, spellings = defaultdict(list), dict[str, str]()
    for turn in turns:
        if turn["loss"] is not None:
            by_name[spellings.setdefault(name_key(turn["player"]), turn["player"])].append(turn)
    for name, own in sorted(by_name.items()):
        worst = sorted((x for x in own if x["loss"]), key=lambda x: x["loss"], reverse=True)
        average = round(fmean(turn["loss"] for turn in own), 2)
        yield {"player": name, "turns": len(own), "average_loss": average, "worst": worst[:_WORST]}


def player_lines(player: Row) -> list[str]:
    lines = [
        _("{player}: average loss {average_loss:.1f} a turn; turns judged: {turns}.", **player)
    ]
    for turn in map(_in_words, player["worst"]):
        lines.append(_("  {loss:.1f} at turn {turn} of {file}: {move} in place of {best}", **turn))
    return [printable(line) for line in lines]


def _in_words(turn: Row) -> Row:
    return turn | {key: in_words(turn[key]) for key in ("move", "best") if turn[key]}


def _text(move: Action | ScoredPlay | None, notation: Notation) -> str | None:
    if isinstance(move, Move | ScoredPlay):
        return move.text(notation=notation)
    return None if move is None else type(move).__name__


def _score(move: Action | ScoredPlay | None) -> int | None:
    if isinstance(move, ScoredPlay):
        return move.score
    return None if move is None else 0
