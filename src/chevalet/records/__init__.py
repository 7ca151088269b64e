"""Game records: reading, checking, stepping through and writing GCG, CGP and Duplicate sheets."""

from chevalet.records.batch import validate_all
from chevalet.records.cgp import read_cgp, read_cgp_rules, write_cgp
from chevalet.records.formats import read, validate
from chevalet.records.record import Entry, Pragma, Record
from chevalet.records.report import Finding, Report
from chevalet.records.sheets.move import SheetMove
from chevalet.records.sheets.sheet import Sheet, SheetStep
from chevalet.records.stepping import Review, Step, analyse, replay
from chevalet.records.writing import write

__all__ = [
    "Entry",
    "Finding",
    "Pragma",
    "Record",
    "Report",
    "Review",
    "Sheet",
    "SheetMove",
    "SheetStep",
    "Step",
    "analyse",
    "read",
    "read_cgp",
    "read_cgp_rules",
    "replay",
    "validate",
    "validate_all",
    "write",
    "write_cgp",
]
