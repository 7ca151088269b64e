"""What checking a record finds, whatever its format."""

import json
from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen

from chevalet._base.checks import check_type
from chevalet.core import Lang, Notation, ScrabbleError

Severity = Literal["error", "warning", "note"]
Category = Literal["syntax", "placement", "score", "rack", "turn", "word", "ending", "top"]
Status = Literal["valid", "invalid", "unreadable"]


@frozen
class Finding:
    """One remark on a record. `str` gives its message in English.

    Attributes:
        line: The line that it is about, from 1. A remark on the whole record is at line 1.
        category: The kind of fault.
        problem: The fault, with its code and data.
        severity: Only an `error` makes the record invalid.
        recorded: The figure written, where the finding is about one.
        computed: The figure that it should be.
        notation: How the record names its squares, and so how the message does.
    """

    line: int
    category: Category
    problem: ScrabbleError
    severity: Severity = "error"
    recorded: int | None = field(default=None, kw_only=True)
    computed: int | None = field(default=None, kw_only=True)
    notation: Notation = field(default=Notation.GCG, kw_only=True)

    @property
    def code(self) -> str:
        """The stable name of this kind of finding, such as `wrong-score`."""
        return self.problem.code

    def message(self, *, lang: Lang = "en") -> str:
        """Say what is wrong, in English or French."""
        return self.problem.message(lang=lang, notation=self.notation)

    def __str__(self) -> str:
        return self.message()


def finding_on(
    line: int,
    category: Category,
    problem: ScrabbleError,
    severity: Severity = "error",
    notation: Notation = Notation.GCG,
) -> Finding:
    """Return a finding, with the two figures of its problem if it compares any."""
    recorded, computed = (problem.data.get(name) for name in ("recorded", "computed"))
    if not (isinstance(recorded, int) and isinstance(computed, int)):
        recorded = computed = None
    figures = {"recorded": recorded, "computed": computed}
    return Finding(line, category, problem, severity, **figures, notation=notation)


def _by_line(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda x: check_type("findings", x, Finding).line))


@frozen
class Report:
    """The result of checking one record.

    Attributes:
        findings: Every remark, in the order of the lines.
        recorded_scores: Each player's last total as written. A Duplicate sheet has one.
        computed_scores: The same totals, recomputed from the events that the record holds.
        unchecked: What could not be checked, such as `words` when no lexicon is given.
        is_readable: Whether the data was a record at all. If not, a finding says why.
        is_finished: Whether the game is played to its end. If not, it may still be valid as far as
            it goes, but its scores are no result.
    """

    findings: tuple[Finding, ...] = field(default=(), converter=_by_line)
    recorded_scores: tuple[int, ...] = field(default=(), kw_only=True)
    computed_scores: tuple[int, ...] = field(default=(), kw_only=True)
    unchecked: tuple[str, ...] = field(default=(), kw_only=True)
    is_readable: bool = field(default=True, kw_only=True)
    is_finished: bool = field(default=False, kw_only=True)

    @property
    def errors(self) -> tuple[Finding, ...]:
        """The findings that make the record invalid."""
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def status(self) -> Status:
        """`valid`, `invalid` or `unreadable`."""
        if not self.is_readable:
            return "unreadable"
        return "invalid" if self.errors else "valid"

    def to_json(self, *, file: str | None = None, lang: Lang = "en") -> str:
        """Return the line that `chevalet validate --json` prints for a file."""
        return json.dumps(
            {
                "file": file,
                "status": self.status,
                "recorded_scores": self.recorded_scores,
                "computed_scores": self.computed_scores,
                "findings": [_as_data(finding, lang) for finding in self.findings],
                "unchecked": self.unchecked,
                "is_finished": self.is_finished,
            }
        )


def unreadable(problem: ScrabbleError, line: int = 1) -> Report:
    """Return the report on something that is no record at all."""
    return Report([Finding(line, "syntax", problem)], is_readable=False)


def _as_data(finding: Finding, lang: Lang) -> dict[str, object]:
    data = {
        "line": finding.line,
        "severity": finding.severity,
        "category": finding.category,
        "code": finding.code,
        "message": finding.message(lang=lang),
        "recorded": finding.recorded,
        "computed": finding.computed,
    }
    return {key: value for key, value in data.items() if value is not None}
