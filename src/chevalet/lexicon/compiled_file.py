"""The compiled lexicon file. docs/lexicons.md gives its format."""

import gzip
import struct
from collections.abc import Iterable
from typing import NamedTuple

from chevalet.lexicon import faults
from chevalet.lexicon.entries import Notes
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.limits import expand

SIGNATURE = b"\x89chevalet\0"
VERSION = 1

_HEADER = struct.Struct("<10sH32s")
_SIZES = struct.Struct("<5I")


class Contents(NamedTuple):
    """All that a lexicon is made of."""

    name: str
    letters: tuple[str, ...]
    fingerprint: str
    graph: WordGraph
    notes: Notes


def fingerprint(letters: tuple[str, ...], words: Iterable[bytes]) -> str:
    """Hash the letters and the sorted words. Saves hold this, so it can never change."""
    return _sha256(b"\0".join([" ".join(letters).encode(), *words])).hex()[:32]


def is_compiled(data: bytes) -> bool:
    """Recognise the signature, even cut short."""
    return bool(data) and SIGNATURE.startswith(data[: len(SIGNATURE) - 1])


def write(contents: Contents) -> bytes:
    sections = [
        contents.name.encode(errors="replace"),
        " ".join(contents.letters).encode(),
        contents.fingerprint.encode(),
        gzip.compress(contents.graph.to_bytes(), compresslevel=6, mtime=0),
        gzip.compress(contents.notes.to_bytes(), compresslevel=6, mtime=0),
    ]
    body = b"".join([_SIZES.pack(*map(len, sections)), *sections])
    return _HEADER.pack(SIGNATURE, VERSION, _sha256(body)) + body


def read(data: bytes) -> Contents:
    """Read a file whose checksum is right and whose graph is safe to walk."""
    name, letters, stated, graph, notes = _sections(data)
    contents = Contents(
        name=_text(name, "name"),
        letters=tuple(_text(letters, "letters").split(" ")),
        fingerprint=_text(stated, "fingerprint"),
        graph=WordGraph.from_bytes(expand(graph)),
        notes=Notes(notes),
    )
    if contents.graph.letters_used.bit_length() > len(contents.letters) + 1:
        raise faults.DAMAGED_LEXICON(part="letters")
    return contents


def audit(contents: Contents) -> None:
    """Run the slow checks that `read` skips: the fingerprint, and that the notes are text."""
    if fingerprint(contents.letters, contents.graph) != contents.fingerprint:
        raise faults.DAMAGED_LEXICON(part="fingerprint")
    _text(contents.notes.to_bytes(), "notes")


def _sections(data: bytes) -> list[bytes]:
    if len(data) < _HEADER.size + _SIZES.size:
        raise faults.DAMAGED_LEXICON(part="header")
    signature, version, checksum = _HEADER.unpack_from(data)
    if version > VERSION:
        raise faults.LEXICON_TOO_NEW(found=version, known=VERSION)
    if (signature, version) != (SIGNATURE, VERSION):
        raise faults.DAMAGED_LEXICON(part="header")
    if _sha256(data[_HEADER.size :]) != checksum:
        raise faults.DAMAGED_LEXICON(part="checksum")
    sections, start = [], _HEADER.size + _SIZES.size
    for size in _SIZES.unpack_from(data, _HEADER.size):
        sections.append(data[start : start + size])
        start += size
    if start != len(data):
        raise faults.DAMAGED_LEXICON(part="sizes")
    return sections


def _text(data: bytes, part: str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise faults.DAMAGED_LEXICON(part=part) from None


def _sha256(data: bytes) -> bytes:
    from hashlib import sha256  # It loads OpenSSL, which checking a record does not need.

    return sha256(data).digest()
