"""What `chevalet analyse` prints with no bot: each turn beside its top score."""

from collections.abc import Iterator, Sequence

from chevalet._base.text import aligned, printable
from chevalet.cli.language import _
from chevalet.cli.move_text import in_words
from chevalet.core import Notation
from chevalet.records import Review

_ALIGNMENTS = "><<<><>>"


def lines(reviews: Sequence[Review], turns: int, notation: Notation) -> list[str]:
    """Return the table and the totals of a game of so many turns."""
    left_out = _(
        "Turns left out, as their rack or the board is not fully known: {count}.",
        count=turns - len(reviews),
    )
    return [*_table(reviews, notation), *_totals(reviews), *[left_out] * (turns > len(reviews))]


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


def _table(reviews: Sequence[Review], notation: Notation) -> list[str]:
    rows = [_("Turn|Player|Rack|Move|Score|Best|Score|Missed").split("|")]
    for review in reviews:
        data = as_data(review, notation) | {"move": in_words(_move(review, notation))}
        del data["line"]
        rows.append(["-" if cell is None else printable(str(cell)) for cell in data.values()])
    return aligned(rows, _ALIGNMENTS)


def _totals(reviews: Sequence[Review]) -> Iterator[str]:
    for seat, player in sorted({(review.seat, review.player) for review in reviews}):
        missed = [review.missed for review in reviews if review.seat == seat]
        yield _(
            "{player}: {missed} missed; top score on {tops} of {turns:turns}.",
            player=printable(player),
            missed=sum(missed),
            tops=missed.count(0),
            turns=len(missed),
        )
