"""Game records: reading, checking, stepping through and writing GCG, CGP and Duplicate sheets."""

from chevalet.records.report import Finding, Report

__all__ = ["Finding", "Report"]
