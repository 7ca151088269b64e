"""Findings and reports, as text and as CSV."""

import csv
import io
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from chevalet._base.text import printable
from chevalet._base.translation import Phrase
from chevalet.cli import language
from chevalet.cli.console import about, warn
from chevalet.cli.language import _
from chevalet.core import Lang
from chevalet.records import Finding, Report
from chevalet.records.listing import as_cell

_LONGEST_QUOTE = 200
_MOST_NOTES = 40
_COLUMNS = "file status recorded_scores computed_scores line severity category code message"
CSV_HEADER = (*_COLUMNS.split(), "recorded", "computed")

HAS_ERRORS = Phrase("The record has errors: see chevalet validate.")
_WORDS = {
    "error": Phrase("error"),
    "warning": Phrase("warning"),
    "note": Phrase("note"),
    "valid": Phrase("valid"),
    "invalid": Phrase("invalid"),
    "unreadable": Phrase("unreadable"),
}


def as_text(
    name: str, report: Report, findings: Iterable[Finding], source: Sequence[str]
) -> Iterator[str]:
    """Yield each finding as a compiler would, with its line quoted, then the verdict."""
    name = printable(name)
    for finding in findings:
        yield f"{_located(name, finding)} [{finding.code}]\n"
        if finding.severity != "note" and 0 < finding.line <= len(source):
            line = source[finding.line - 1].replace("\t", "  ").strip()
            yield f"    {printable(line[:_LONGEST_QUOTE])}\n"
    verdict = [_(_WORDS[report.status])]
    if report.is_readable and not report.is_finished:
        verdict.append(_("unfinished"))
    recorded, computed = _scores(report.recorded_scores), _scores(report.computed_scores)
    if recorded != computed:
        verdict.append(
            _("recorded {recorded}, computed {computed}", recorded=recorded, computed=computed)
        )
    elif recorded:
        verdict.append(recorded)
    yield f"{name}: {', '.join(verdict)}\n"


def warn_of(name: str, findings: Iterable[Finding]) -> None:
    """Tell a file's findings on standard error, by line. Errors are all told, but not all notes."""
    others = 0
    for finding in sorted(findings, key=lambda finding: finding.line or math.inf):
        others += finding.severity == "note"
        if finding.severity != "note" or others <= _MOST_NOTES:
            warn(_located(name, finding))
    if others > _MOST_NOTES:
        warn(about(name, _("Further notes like these: {count}.", count=others - _MOST_NOTES)))


def _located(name: str, finding: Finding) -> str:
    severity, message = _(_WORDS[finding.severity]), finding.message(lang=language.current())
    return f"{name}{f':{finding.line}' * bool(finding.line)}: {severity}: {message}"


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


def summary(statuses: Counter[str], lacks_lexicon: bool) -> str:
    counts = {status: statuses[status] for status in ("valid", "invalid", "unreadable")}
    text = _(
        "{files:files}: {valid:valid}, {invalid:invalid}, {unreadable:unreadable}.",
        files=statuses.total(),
        **counts,
    )
    advice = _("Words were not checked: give --lexicon.")
    return f"{text} {advice}\n" if lacks_lexicon else f"{text}\n"


def _scores(scores: Sequence[int]) -> str:
    # With spaces, so that a spreadsheet takes it neither for a date nor for a sum.
    return " | ".join(map(str, scores))
