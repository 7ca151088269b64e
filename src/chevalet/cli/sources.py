"""The records named on a command line: files, folders and standard input."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

from chevalet import records
from chevalet._base.storage import LARGEST_SAVE, is_save
from chevalet.cli.console import cause_of
from chevalet.cli.faults import IN_FILE
from chevalet.core import ScrabbleError
from chevalet.core.saves import is_duplicate_save
from chevalet.records import faults
from chevalet.records.reading import LARGEST_RECORD

STANDARD_INPUT = "-"
_USUAL_SIZE = 2**14
ENDINGS = (".gcg", ".txt", ".csv", ".tsv", ".xlsx", ".json", ".html", ".htm", ".xml")
# These cannot be read, but are surely sheets: they are reported and not passed over.
_OTHER_WORKBOOKS = (".xls", ".ods")

# Hidden files, and the locks that a spreadsheet leaves beside an open workbook.
_NOT_RECORDS = (".", "~$")


class Source(NamedTuple):
    """A file's name, and its content or why it has none."""

    name: str
    data: bytes
    problem: ScrabbleError | None = None


def read_source(name: str, limit: int = LARGEST_RECORD) -> bytes:
    """Read a file, or standard input for `-`. One byte past the limit is enough to refuse it."""
    with nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else open(name, "rb") as file:
        # Asking for the whole limit at once would allocate it for every small file.
        data = file.read(_USUAL_SIZE)
        data += file.read(limit + 1 - len(data)) if len(data) == _USUAL_SIZE else b""
        # A large room's save is larger than any record.
        return data + file.read(LARGEST_SAVE) if len(data) > limit and is_save(data) else data


def each_game(source: Source) -> list[Source]:
    """Return the sheet of each game of a Duplicate evening's save, and any other file as it is."""
    with suppress(ScrabbleError):
        if not is_duplicate_save(source.data):
            return [source]
        from chevalet.records.saves import tops_of  # Slow to import, and most files are GCG.

        if len(games := tops_of(source.data)) > 1:
            sheets = enumerate(map(records.write, games), start=1)
            return [Source(f"{source.name}#{n}", sheet.encode()) for n, sheet in sheets]
    return [source]


def open_source(name: str) -> Source:
    """Read a name that `expand` gave, with no error raised."""
    try:
        if is_folder(name):
            os.listdir(name)
            return Source(name, b"", faults.EMPTY_FOLDER(endings=ENDINGS))
        return Source(name, read_source(name))
    except OSError as error:
        return Source(name, b"", faults.CANNOT_OPEN(detail=cause_of(error)))


def expand(names: Iterable[str]) -> Iterator[str]:
    """Replace each folder by the records under it, in order. One that has none stays as it is."""
    for name in names:
        found = sorted(_records_under(name)) if is_folder(name) else []
        yield from found or [name]


def is_folder(name: str) -> bool:
    return name != STANDARD_INPUT and os.path.isdir(name)


def _records_under(top: str) -> Iterator[str]:
    # A subfolder that cannot be listed is kept, so that it is reported and not passed over.
    closed: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=closed.append):
        folders[:] = [name for name in folders if not name.startswith(_NOT_RECORDS)]
        for name in files:
            is_hidden = name.startswith(_NOT_RECORDS)
            if name.lower().endswith(ENDINGS + _OTHER_WORKBOOKS) and not is_hidden:
                yield os.path.join(folder, name)
    yield from (error.filename for error in closed)


@contextmanager
def faults_in(name: str) -> Iterator[None]:
    """Put a file's name before whatever is wrong with it."""
    try:
        yield
    except ScrabbleError as problem:
        raise IN_FILE(name=name, detail=problem) from None
