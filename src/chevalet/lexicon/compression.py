"""Decompressing a file, up to a size limit."""

import gzip
import io
import lzma
import zlib

from chevalet.lexicon import faults, limits

_GZIP = b"\x1f\x8b"
_XZ = b"\xfd7zXZ\x00"


def expand(data: bytes) -> bytes:
    """Decompress gzip or xz data, and return any other as it is, within the size limit."""
    if len(data) <= limits.MOST_BYTES and data.startswith((_GZIP, _XZ)):
        source = io.BytesIO(data)
        try:
            with gzip.open(source) if data.startswith(_GZIP) else lzma.open(source) as file:
                data = file.read(limits.MOST_BYTES + 1)
        # An xz header can ask for a dictionary of 4 GB.
        except (EOFError, OSError, MemoryError, lzma.LZMAError, zlib.error) as error:
            raise faults.DAMAGED_ARCHIVE() from error
    if len(data) > limits.MOST_BYTES:
        raise faults.LIST_TOO_LARGE(megabytes=limits.MOST_BYTES // 2**20)
    return data
