"""What training and arbitrating both show of a Duplicate game."""

from collections.abc import Sequence

from chevalet.cli.console import wants_colour
from chevalet.cli.language import _
from chevalet.core import Notation, ScoredPlay
from chevalet.core.draw import scene_of
from chevalet.duplicate import DuplicateGame, Round
from chevalet.render.pictures import as_text

_MOST_LISTED = 5


def print_board(game: DuplicateGame) -> None:
    scene = scene_of(game)._replace(rack=None)
    print(f"\n{as_text(scene, Notation.FRENCH, in_colour=wants_colour())}\n")


def print_draw(game: DuplicateGame) -> None:
    print(_("Move {number}: {draw}", number=game.number, draw=game.draw))


def print_top(move: Round) -> None:
    print(_("Top: {top}, {score:points}.", top=move.top, score=move.score))


def listed(plays: Sequence[ScoredPlay]) -> str:
    """Return the first few of some plays of one score, on one line."""
    names = [str(play) for play in plays[:_MOST_LISTED]] + ["…"] * (len(plays) > _MOST_LISTED)
    return f"{', '.join(names)} ({plays[0].score})"
