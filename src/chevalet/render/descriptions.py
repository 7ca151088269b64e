"""Games, previews and errors as plain JSON values, for a front end to draw."""

from typing import get_args, overload

from chevalet._base.checks import check_choice
from chevalet._base.faults import BAD_TYPE
from chevalet.core import Lang, Notation, Pictured, ScrabbleError
from chevalet.duplicate import DuplicateGame
from chevalet.render.description_types import Description, ErrorDescription, PreviewDescription
from chevalet.render.duplicate_games import describe_duplicate
from chevalet.render.equipment import as_pairs
from chevalet.render.sentences import Narrator
from chevalet.render.turn_games import describe_turn_game
from chevalet.turns.preview import Preview
from chevalet.turns.public import PublicState


@overload
def describe(subject: Pictured, *, lang: Lang = ..., notation: Notation = ...) -> Description: ...
@overload
def describe(
    subject: Preview, *, lang: Lang = ..., notation: Notation = ...
) -> PreviewDescription: ...
@overload
def describe(
    subject: ScrabbleError, *, lang: Lang = ..., notation: Notation = ...
) -> ErrorDescription: ...
def describe(
    subject: Pictured | Preview | ScrabbleError,
    *,
    lang: Lang = "fr",
    notation: Notation = Notation.FRENCH,
) -> Description | PreviewDescription | ErrorDescription:
    """Return plain JSON values from which a front end can draw with no rule of its own.

    Names are given as they were typed, so put every string into a page as text, never as HTML.

    Args:
        subject: A view, a scoresheet, a game of any kind, a preview or an error. A game is
            described as a spectator sees it, with no rack.
        lang: The language of the sentences and the labels.
        notation: How squares and moves are named.
    """
    check_choice("lang", lang, get_args(Lang))
    check_choice("notation", notation, tuple(Notation))
    match subject:
        case PublicState():
            return describe_turn_game(subject, lang, notation)
        case DuplicateGame():
            return describe_duplicate(subject, lang, notation)
        case Preview():
            return _describe_preview(subject, Narrator(lang, notation))
        case ScrabbleError():
            return _describe_error(subject, lang, notation)
    expected = "View, Scoresheet, GameState, Preview, ScrabbleError…"
    raise BAD_TYPE(name="subject", expected=expected, found=type(subject).__name__)


def _describe_preview(preview: Preview, narrator: Narrator) -> PreviewDescription:
    score, notation = preview.score, narrator.notation
    words, points = ", ".join(x.word for x in score.words), narrator.points(score.total)
    phrase = "scores-bonus" if score.bonus else "scores"
    return {
        "move": preview.move.text(notation=notation) if preview.move else None,
        "points": score.total,
        "bonus": score.bonus,
        "words": [
            {"word": x.word, "points": x.points, "squares": as_pairs(x.squares), "text": str(x)}
            for x in score.words
        ],
        "problems": [_describe_error(x, narrator.lang, notation) for x in preview.problems],
        "text": narrator.say(phrase, words=words, points=points, bonus=score.bonus)
        if words
        else "",
    }


def _describe_error(error: ScrabbleError, lang: Lang, notation: Notation) -> ErrorDescription:
    message = error.message(lang=lang, notation=notation)
    return {"code": error.code, "message": message, "squares": as_pairs(error.squares)}
