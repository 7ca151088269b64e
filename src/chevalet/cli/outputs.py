"""The files that a command writes: which names it refuses, and which format a name asks for."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from chevalet.cli import faults

F = TypeVar("F", bound=str)

_WORKBOOKS = (".xlsx", ".xls", ".ods")
_NEVER_WRITTEN = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".png", ".jpg", ".jpeg", ".gif", ".zip")
_SUFFIXES = {
    ".gcg": "gcg",
    ".cgp": "cgp",
    ".txt": "text",
    ".csv": "csv",
    ".tsv": "tsv",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".svg": "svg",
    ".xml": "xml",
}


def check_output(output: str | Path | None, *inputs: str | Path | None) -> None:
    """Refuse, before any work, to write over a file that the command reads."""
    if output is None:
        return
    suffix = Path(output).suffix.lower()
    if suffix in _WORKBOOKS:
        raise faults.NO_WORKBOOK_OUTPUT(name=output)
    if suffix in _NEVER_WRITTEN:
        raise faults.NO_DOCUMENT_OUTPUT(name=output, suffix=suffix)
    if os.path.exists(output) and any(
        name is not None and os.path.exists(name) and os.path.samefile(name, output)
        for name in inputs
    ):
        raise faults.OUTPUT_IS_INPUT(name=output)


def output_format(output: str | Path | None, formats: Sequence[F]) -> F | None:
    """Return the format that a file's suffix names, if it names any. It must be one of these."""
    named = _SUFFIXES.get(Path(output or "").suffix.lower())
    if named is None:
        return None
    if named not in formats:
        suffixes = tuple(suffix for suffix, format in _SUFFIXES.items() if format in formats)
        raise faults.OTHER_OUTPUT_FORMAT(name=output, suffixes=suffixes)
    return formats[formats.index(named)]
