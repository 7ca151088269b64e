"""Writers of the binary formats, made from their descriptions and not from the library."""

import gzip
import hashlib
import struct

import pytest

from chevalet._base.errors import ScrabbleError

LAST, ENDS = 1 << 22, 1 << 23


def refusal(call, *args, **options):
    """Return the code of the error that a call raises, once both its messages have been made."""
    with pytest.raises(ScrabbleError) as caught:
        call(*args, **options)
    assert caught.value.message(lang="fr") != caught.value.message(lang="en")
    return caught.value.code


def pack_arcs(arcs):
    return struct.pack(f"<{len(arcs)}I", *arcs)


def kwg(words):
    """A KWG of words given as letter codes, with an empty GADDAG."""
    arcs = [LAST, LAST]

    def add(endings):
        letters = sorted({ending[0] for ending in endings})
        start = len(arcs)
        arcs.extend([0] * len(letters))
        for rank, letter in enumerate(letters):
            rests = [ending[1:] for ending in endings if ending[0] == letter]
            child = add([rest for rest in rests if rest])
            flags = ENDS * (b"" in rests) | LAST * (letter == letters[-1])
            arcs[start + rank] = letter << 24 | flags | child
        return start if letters else 0

    arcs[0] |= add(words)
    return pack_arcs(arcs)


def sections(data):
    """The name, letters, fingerprint, graph and notes of a compiled lexicon, decompressed."""
    parts, start = [], 64
    for size in struct.unpack_from("<5I", data, 44):
        parts.append(data[start : start + size])
        start += size
    return [*parts[:3], *map(gzip.decompress, parts[3:])]


def sealed(body):
    return b"\x89chevalet\0\1\0" + hashlib.sha256(body).digest() + body


def compiled(parts):
    """A compiled lexicon with the right sizes and checksum, whatever its sections hold."""
    parts = [*parts[:3], *(gzip.compress(part, mtime=0) for part in parts[3:])]
    return sealed(struct.pack("<5I", *map(len, parts)) + b"".join(parts))
