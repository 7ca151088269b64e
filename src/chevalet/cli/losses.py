"""What `chevalet analyse --bot` prints: each turn's loss, then each player's average and worst."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any

from chevalet.bots import TurnReview
from chevalet.core import Action, Lang, Move, Notation, ScoredPlay
from chevalet.core.tables import aligned
from chevalet.core.text import printable

#: A turn or a player, as the JSON gives it.
Row = dict[str, Any]

_WORST = 3
_COLUMNS = ("turn", "player", "rack", "move", "score", "best", "best_score")
_HEADINGS = {
    "en": ("Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Loss", "Win %"),
    "fr": ("Tour", "Joueur", "Tirage", "Coup", "Score", "Conseil", "Score", "Perte", "% gain"),
}
_ALIGNMENTS = "><<<><>>>"
_UNJUDGED = {
    "en": "?: not judged, as the rack or the board is not fully known, or the move is not legal.",
    "fr": "? : non jugé, le tirage ou la grille étant mal connus, ou le coup irrégulier.",
}
_AVERAGE = {
    "en": "{player}: average loss {average_loss:.1f} a turn; turns judged: {turns}.",
    "fr": "{player} : perte moyenne de {average_loss:.1f} par tour ; tours jugés : {turns}.",
}
_TURN = {
    "en": "  {loss:.1f} at turn {turn} of {file}: {move} in place of {best}",
    "fr": "  {loss:.1f} au tour {turn} de {file} : {move} au lieu de {best}",
}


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


def lines(turns: Sequence[Row], lang: Lang) -> list[str]:
    """Return the table of one game."""
    rows = [list(_HEADINGS[lang])]
    for turn in turns:
        cells = ["-" if turn[key] in (None, "") else printable(str(turn[key])) for key in _COLUMNS]
        if turn["loss"] is None:
            rows.append([*cells, "?", "?"])
        else:
            rows.append([*cells, f"{turn['loss']:.1f}", f"{-100 * turn['chance_lost']:z.1f}"])
    has_unjudged = any(turn["loss"] is None for turn in turns)
    return [*aligned(rows, _ALIGNMENTS), *[_UNJUDGED[lang]] * has_unjudged]


def players(turns: Iterable[Row]) -> Iterator[Row]:
    """Sum up the judged turns of each name, over all the games."""
    by_name = defaultdict(list)
    for turn in turns:
        if turn["loss"] is not None:
            by_name[turn["player"]].append(turn)
    for name, own in sorted(by_name.items()):
        worst = sorted((x for x in own if x["loss"]), key=lambda x: x["loss"], reverse=True)
        average = round(fmean(turn["loss"] for turn in own), 2)
        yield {"player": name, "turns": len(own), "average_loss": average, "worst": worst[:_WORST]}


def player_lines(player: Row, lang: Lang) -> list[str]:
    worst = (_TURN[lang].format_map(turn) for turn in player["worst"])
    return [printable(line) for line in (_AVERAGE[lang].format_map(player), *worst)]


def _text(move: Action | ScoredPlay | None, notation: Notation) -> str | None:
    if isinstance(move, Move | ScoredPlay):
        return move.text(notation=notation)
    return None if move is None else type(move).__name__


def _score(move: Action | ScoredPlay | None) -> int | None:
    if isinstance(move, ScoredPlay):
        return move.score
    return None if move is None else 0
