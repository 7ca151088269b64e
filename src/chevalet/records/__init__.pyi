from .batch import validate_all
from .cgp import read_cgp, read_cgp_rules, write_cgp
from .formats import read, validate
from .record import Entry, Pragma, Record
from .report import Finding, Report
from .sheets.move import SheetMove
from .sheets.sheet import Sheet, SheetStep
from .stepping import Review, Step, analyse, replay
from .writing import write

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
