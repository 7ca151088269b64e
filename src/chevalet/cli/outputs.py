"""The files that a command writes: which it refuses, and which format a name asks for."""

import os
import stat
import sys
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TypeVar

from chevalet._base.files import is_protected, write_whole
from chevalet._base.storage import LARGEST_SAVE, is_save
from chevalet.cli import faults

F = TypeVar("F", bound=str)
Name = str | Path

_STANDARD_INPUT = 0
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


class Outputs:
    """Keeps a run's outputs from replacing its inputs, each other, a save or a protected file."""

    def __init__(self, *inputs: Name | None) -> None:
        self._inputs = {_file(name) for name in (*filter(None, inputs), _STANDARD_INPUT)} - {None}
        self._claimed: set[Hashable] = set()

    def claim(self, *names: Name | None) -> None:
        """Refuse, before any work, a name that must not be written."""
        for name in filter(None, names):
            suffix, file = Path(name).suffix.lower(), _file(name)
            if suffix in _WORKBOOKS:
                raise faults.NO_WORKBOOK_OUTPUT(name=name)
            if suffix in _NEVER_WRITTEN:
                raise faults.NO_DOCUMENT_OUTPUT(name=name, suffix=suffix)
            if file in self._inputs:
                raise faults.OUTPUT_IS_INPUT(name=name)
            own = {_place(name), file} - {None}
            if own & self._claimed:
                raise faults.SAME_OUTPUT(name=name)
            _check_replaceable(name)
            self._claimed |= own


def write_output(text: str, name: Name | None) -> None:
    """Write a file's text to a name, or else to standard output, as UTF-8 with its line ends."""
    data = text.encode(errors="backslashreplace")
    if name:
        # Again, since the work may have taken long enough for a save to appear there.
        _check_replaceable(name)
        write_whole(name, data)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)


def output_format(output: Name | None, formats: Sequence[F]) -> F | None:
    """Return the format that a file's suffix names, if it names any. It must be one of these."""
    named = _SUFFIXES.get(Path(output or "").suffix.lower())
    if named is None:
        return None
    if named not in formats:
        suffixes = tuple(suffix for suffix, format in _SUFFIXES.items() if format in formats)
        raise faults.OTHER_OUTPUT_FORMAT(name=output, suffixes=suffixes)
    return formats[formats.index(named)]


def _check_replaceable(name: Name) -> None:
    if is_protected(name):
        raise faults.OUTPUT_IS_PROTECTED(name=name)
    if os.path.isfile(name):
        with open(name, "rb") as file:
            if is_save(file.read(LARGEST_SAVE)):
                raise faults.OUTPUT_IS_SAVE(name=name)


def _file(name: Name | int) -> Hashable:
    """Return what every name of an existing file has in common. A device is no such file."""
    try:
        found = os.stat(name)
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def _place(name: Name) -> str:
    path = os.path.realpath(name)
    return path.casefold() if sys.platform in ("win32", "darwin") else path
