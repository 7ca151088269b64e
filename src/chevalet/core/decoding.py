"""Turning a file's bytes into text, or refusing them where the text would be wrong."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager

from chevalet.core import faults
from chevalet.core.checks import check_optional
from chevalet.core.errors import Fault, ScrabbleError
from chevalet.core.text import compose

WINDOWS, CENTRAL_EUROPE = "cp1252", "cp1250"

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_UTF_8_ACCENT = rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]"
#: In each code page, the bytes that are more likely the accented letters of another.
_DOUBTS = {
    WINDOWS: rb"|[\x82\x83\x88\x8e]|[\x86-\x8b\x98-\x9b\x9e\x9f\xcf][a-z]|\w[\x91\x93-\x95][a-z]",
    CENTRAL_EUROPE: rb"|[\xa1\xa6\xa9\xac\xae\xb1\xb6\xbc\xbe]\w|\w[\xb1\xbc\xbe]",
}


def decode(data: bytes | str, encoding: str | None = None, code_page: str = WINDOWS) -> str:
    """Return a file's text. If it is not Unicode, it is in `encoding`, or else in `code_page`."""
    check_encoding(encoding)
    if isinstance(data, str):
        return compose(data.removeprefix("\ufeff"))
    import chardet  # Slow to import, and most programs read no file.

    data = data.removesuffix(b"\x1a")  # How DOS ends a file.
    found = chardet.detect(
        data, include_encodings=_UNICODE, max_bytes=len(data) + 1, no_match_encoding=None
    )
    return decode_as(data, found["encoding"] or encoding or code_page, is_guess=not encoding)


def decode_as(data: bytes, encoding: str, *, is_guess: bool = False) -> str:
    """Return the text in this encoding, unless its bytes show that it is in another."""
    name = codecs.lookup(encoding).name
    if name in _DOUBTS and b"\0" in data:
        raise faults.NOT_TEXT()
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        raise faults.WRONG_ENCODING(line=_line_at(data, error.start), encoding=name) from None
    doubts = _UTF_8_ACCENT + (_DOUBTS.get(name, b"") if is_guess else b"")
    if len(text) == len(data) and not text.isascii() and (doubt := re.search(doubts, data)):
        raise faults.WRONG_ENCODING(line=_line_at(data, doubt.start()), encoding=name)
    return decode(text)


def check_encoding(encoding: str | None) -> None:
    if check_optional("encoding", encoding, str) is not None:
        try:
            b"    ".decode(encoding or "?", "ignore")
        except (LookupError, ValueError):
            raise faults.BAD_ENCODING(name=encoding) from None


@contextmanager
def if_binary(fault: Fault) -> Iterator[None]:
    """Refuse a file that is not text with a reader's own fault, which names what it can read."""
    try:
        yield
    except ScrabbleError as problem:
        raise (fault() if problem.code == faults.NOT_TEXT.code else problem) from None


def _line_at(data: bytes, position: int) -> int:
    return len(data[: position + 1].splitlines())
