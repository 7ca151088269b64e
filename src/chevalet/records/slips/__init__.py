"""Spreadsheets of the slips that players hand in at Duplicate."""
