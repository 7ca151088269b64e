"""Size limits, which hold for a compressed file too. The largest list, the Polish, takes 50 MB."""

import gzip
import io
import zlib
from collections.abc import Callable

from chevalet.lexicon import faults

MOST_BYTES = 128 * 2**20
"""The size of a file, and of what it decompresses to."""

MOST_WORDS = 5_000_000
"""The words of a lexicon, and the lines of a list."""

LONGEST_LINE = 20_000
"""The characters of a word and its definition."""

_GZIP = b"\x1f\x8b"
_XZ = b"\xfd7zXZ\x00"


def most_letters(size: int) -> int:
    """Return how many letters a graph of this many bytes may spell: 10 times a real one."""
    return 2_000_000 + 500 * size


def _decompressor(data: bytes) -> tuple[Callable[[io.BytesIO], io.BufferedIOBase], type[Exception]]:
    if data.startswith(_GZIP):
        return gzip.open, zlib.error
    import lzma  # Pyodide 0.29 has it only on request.

    return lzma.open, lzma.LZMAError


def expand(data: bytes) -> bytes:
    """Decompress gzip or xz data, and return any other as it is, within the size limit."""
    if len(data) <= MOST_BYTES and data.startswith((_GZIP, _XZ)):
        opened, damage = _decompressor(data)
        try:
            with opened(io.BytesIO(data)) as file:
                data = file.read(MOST_BYTES + 1)
        # An xz header can ask for a dictionary of 4 GB.
        except (EOFError, OSError, MemoryError, damage) as error:
            raise faults.DAMAGED_ARCHIVE() from error
    if len(data) > MOST_BYTES:
        raise faults.LIST_TOO_LARGE(megabytes=MOST_BYTES // 2**20)
    return data
