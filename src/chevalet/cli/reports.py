"""The three forms in which `chevalet validate` prints its reports."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from chevalet.core import Lang
from chevalet.core.text import printable
from chevalet.records import Finding, Report
from chevalet.records.listing import as_cell

_LONGEST_QUOTE = 200
_COLUMNS = "file status recorded_scores computed_scores line severity category code message"
CSV_HEADER = (*_COLUMNS.split(), "recorded", "computed")

HAS_ERRORS = {
    "en": "The record has errors: see chevalet validate.",
    "fr": "Le relevé comporte des erreurs : voyez chevalet validate.",
}
_NO_LEXICON = "Words were not checked: give --lexicon."
_FRENCH = {
    "error": "erreur",
    "warning": "avertissement",
    "note": "note",
    "valid": "valide",
    "invalid": "invalide",
    "unreadable": "illisible",
    "file": "fichier",
    "recorded": "noté",
    "computed": "calculé",
    _NO_LEXICON: "Les mots n'ont pas été vérifiés : donnez --lexicon.",
}


def _say(text: str, lang: Lang) -> str:
    return _FRENCH[text] if lang == "fr" else text


def as_text(
    name: str, report: Report, findings: Iterable[Finding], source: Sequence[str], lang: Lang
) -> Iterator[str]:
    """Yield each finding as a compiler would, with its line quoted, then the verdict."""
    name = printable(name)
    for finding in findings:
        severity, message = _say(finding.severity, lang), finding.message(lang=lang)
        yield f"{name}:{finding.line}: {severity}: {message} [{finding.code}]\n"
        if finding.severity != "note" and 0 < finding.line <= len(source):
            line = source[finding.line - 1].replace("\t", "  ").strip()
            yield f"    {printable(line[:_LONGEST_QUOTE])}\n"
    verdict = [_say(report.status, lang)]
    recorded, computed = _scores(report.recorded_scores), _scores(report.computed_scores)
    if recorded != computed:
        verdict += [f"{_say('recorded', lang)} {recorded}", f"{_say('computed', lang)} {computed}"]
    elif recorded:
        verdict.append(recorded)
    yield f"{name}: {', '.join(verdict)}\n"


def csv_rows(name: str, report: Report, lang: Lang) -> Iterator[Sequence[object]]:
    """Yield a row for each finding, or one for a file that has none."""
    file = (name, report.status, _scores(report.recorded_scores), _scores(report.computed_scores))
    for x in report.findings:
        message = x.message(lang=lang)
        yield (*file, x.line, x.severity, x.category, x.code, message, x.recorded, x.computed)
    if not report.findings:
        yield (*file, *[None] * (len(CSV_HEADER) - len(file)))


def as_csv(row: Sequence[object]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerow(map(as_cell, row))
    return out.getvalue()


def summary(statuses: Counter[str], lacks_lexicon: bool, lang: Lang) -> str:
    def counted(count: int, word: str, is_plural: bool) -> str:
        return f"{count} {_say(word, lang)}{'s' * (is_plural and count > 1)}"

    kinds = ("valid", "invalid", "unreadable")
    parts = ", ".join(counted(statuses[kind], kind, lang == "fr") for kind in kinds)
    advice = " " + _say(_NO_LEXICON, lang) if lacks_lexicon else ""
    files, colon = counted(statuses.total(), "file", True), " :" if lang == "fr" else ":"
    return f"{files}{colon} {parts}.{advice}\n"


def _scores(scores: Sequence[int]) -> str:
    # With spaces, so that a spreadsheet takes it neither for a date nor for a sum.
    return " | ".join(map(str, scores))
