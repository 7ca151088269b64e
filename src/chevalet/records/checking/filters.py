"""Which findings are left out of a report, since they only follow from something else."""

from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.records import faults
from chevalet.records.report import Finding

#: These hold whatever the board, the tiles and the variant.
_ALWAYS_WRONG = (faults.WRONG_TOTAL.code, faults.WRONG_TURN.code, faults.REPEATED_LINE.code)


def worth_reporting(findings: list[Finding], *, is_equipment_known: bool) -> list[Finding]:
    if not is_equipment_known:
        return [x for x in findings if x.code in _ALWAYS_WRONG or _is_bad_syntax(x)]
    # A mistyped rack is reported once, though it also differs from the racks around it.
    faulty = {finding.line for finding in findings if finding.severity == "error"}
    return [x for x in findings if x.code != faults.TILES_VANISHED.code or x.line not in faulty]


def _is_bad_syntax(finding: Finding) -> bool:
    return finding.category == "syntax" and finding.code != UNKNOWN_LETTER.code
