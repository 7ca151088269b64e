"""What `chevalet analyse` prints with no bot: each turn beside its top score."""

from collections.abc import Iterator, Sequence

from chevalet.core import Lang, Notation
from chevalet.core.tables import aligned
from chevalet.core.text import printable
from chevalet.records import Review

_HEADINGS = {
    "en": ("Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Missed"),
    "fr": ("Tour", "Joueur", "Tirage", "Coup", "Score", "Top", "Score", "Manqué"),
}
_ALIGNMENTS = "><<<><>>"
_TOTAL = {
    "en": "{player}: {missed} missed; top score on {tops} of {turns} turns.",
    "fr": "{player} : {missed} manqués ; top trouvé à {tops} tours sur {turns}.",
}
_LEFT_OUT = {
    "en": "Turns left out, as their rack or the board is not fully known: {count}.",
    "fr": "Tours omis, leur tirage ou la grille n'étant pas entièrement connus : {count}.",
}


def lines(reviews: Sequence[Review], turns: int, notation: Notation, lang: Lang) -> list[str]:
    """Return the table and the totals of a game of so many turns."""
    left_out = [_LEFT_OUT[lang].format(count=turns - len(reviews))] * (turns > len(reviews))
    return [*_table(reviews, notation, lang), *_totals(reviews, lang), *left_out]


def _move(review: Review, notation: Notation) -> str:
    if review.play is not None:
        return review.play.text(notation=notation)
    return f"-{review.entry.tiles}" if review.entry.kind == "exchange" else "pass"


def as_data(review: Review, notation: Notation) -> dict[str, object]:
    return {
        "turn": review.turn,
        "line": review.entry.line,
        "player": review.player,
        "rack": str(review.rack),
        "move": _move(review, notation),
        "score": review.score,
        "best": review.best.text(notation=notation) if review.best else None,
        "best_score": review.best.score if review.best else None,
        "missed": review.missed,
    }


def _table(reviews: Sequence[Review], notation: Notation, lang: Lang) -> list[str]:
    rows = [list(_HEADINGS[lang])]
    for review in reviews:
        data = as_data(review, notation)
        del data["line"]
        rows.append(["-" if cell is None else printable(str(cell)) for cell in data.values()])
    return aligned(rows, _ALIGNMENTS)


def _totals(reviews: Sequence[Review], lang: Lang) -> Iterator[str]:
    for seat, player in sorted({(review.seat, review.player) for review in reviews}):
        missed = [review.missed for review in reviews if review.seat == seat]
        yield _TOTAL[lang].format(
            player=printable(player), missed=sum(missed), tops=missed.count(0), turns=len(missed)
        )
