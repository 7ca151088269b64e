from .cgp import read_cgp, read_cgp_rules, write_cgp
from .duplicate.move import SheetMove
from .duplicate.sheet import Sheet, SheetStep
from .gcg import Entry, Pragma, Record
from .reading import read, validate, validate_all
from .report import Finding, Report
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
