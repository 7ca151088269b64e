"""French Duplicate sheets: reading, checking, stepping through and writing them."""

from chevalet.records.sheets.check import validate_sheet
from chevalet.records.sheets.reader import read_sheet
from chevalet.records.sheets.sheet import Sheet, SheetMove, SheetStep
from chevalet.records.sheets.writer import write_sheet

__all__ = ["Sheet", "SheetMove", "SheetStep", "read_sheet", "validate_sheet", "write_sheet"]
