"""A Duplicate mark in words: its verdict, the reason, and what was added or taken off."""

from collections.abc import Iterable

from chevalet._base.translation import Phrase, translated
from chevalet.core import Lang
from chevalet.duplicate import Mark, Overrule, Warn
from chevalet.duplicate.rulings import MarkRuling

_VERDICTS = {
    "correct": Phrase("Correct: {points:points}."),
    "warning": Phrase("Warning: {points:points}."),
    "penalty": Phrase("Penalty: {points:points}."),
    "zero": Phrase("Zero."),
}


def verdict_of(mark: Mark, lang: Lang) -> str:
    """Say everything about a mark, starting with its verdict."""
    verdict = translated(lang, _VERDICTS[mark.verdict], points=mark.score - mark.penalty)
    return " ".join([verdict, *_details(mark, lang)])


def remarks_on(mark: Mark, lang: Lang) -> str:
    """Like `verdict_of`, without what goes without saying beside the slip and its points."""
    is_plain = mark.verdict == "correct" or mark.slip is None
    return " ".join(_details(mark, lang)) if is_plain else verdict_of(mark, lang)


def remarks_on_rulings(rulings: Iterable[MarkRuling], lang: Lang) -> str:
    return " ".join(_ruling(ruling, lang) for ruling in rulings)


def _details(mark: Mark, lang: Lang) -> list[str]:
    is_overruled = any(isinstance(ruling, Overrule) for ruling in mark.rulings)
    details = [mark.reason.message(lang=lang)] if mark.reason and not is_overruled else []
    if mark.verdict == "warning" and mark.penalty:
        details.append(
            translated(lang, "It is one too many, and costs {cost:points}.", cost=mark.penalty)
        )
    if mark.bonus:
        details.append(translated(lang, "Solo: +{bonus}.", bonus=mark.bonus))
    if mark.rulings:
        details.append(remarks_on_rulings(mark.rulings, lang))
    if mark.sanction > 0 and any(isinstance(ruling, Warn) for ruling in mark.rulings):
        details.append(translated(lang, "That takes off {cost:points}.", cost=mark.sanction))
    return details


def _ruling(ruling: MarkRuling, lang: Lang) -> str:
    if isinstance(ruling, Overrule):
        text = translated(lang, "The arbiter's verdict")
    elif isinstance(ruling, Warn):
        text = translated(lang, "A warning from the arbiter")
    else:
        text = translated(lang, "{points:+} from the arbiter", points=-ruling.points)
    return f"{text} ({ruling.reason})." if ruling.reason else f"{text}."
