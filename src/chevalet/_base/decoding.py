"""Turning a file's bytes into text, or refusing them where the text would be wrong."""

import codecs
import re

from chevalet._base import faults
from chevalet._base.checks import check_encoding
from chevalet._base.text import compose

WINDOWS, CENTRAL_EUROPE = "cp1252", "cp1250"

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_UTF_8_ACCENT = rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]"
#: In each code page, the bytes that are more likely the accented letters of another.
_DOUBTS = {
    WINDOWS: rb"|[\x82\x83\x88\x8e]|[\x87\x89\xcf][a-z]|\w[\x8a-\x8c\x91\x94\x95\x99\x9a\x9e][a-z]",
    CENTRAL_EUROPE: rb"|[\xa1\xa6\xa9\xac\xae\xb1\xb6\xbc\xbe]\w|\w[\xb1\xbc\xbe]",
}


def decode(data: bytes | str, encoding: str | None = None, code_page: str = WINDOWS) -> str:
    """Return a file's text. If it is not Unicode, it is in `encoding`, or else in `code_page`."""
    check_encoding(encoding)
    if isinstance(data, str):
        return compose(data.removeprefix("\ufeff"))
    from chardet import detect  # Slow to import, and most programs read no file.

    data = data.removesuffix(b"\x1a")  # How DOS ends a file.
    found = detect(data, include_encodings=_UNICODE, max_bytes=1 << 40, no_match_encoding=None)
    return decode_as(data, found["encoding"] or encoding or code_page, is_guess=not encoding)


def decode_as(data: bytes, encoding: str, *, is_guess: bool = False) -> str:
    """Return the text in this encoding, unless its bytes show that it is in another."""
    if (name := codecs.lookup(encoding).name) in _DOUBTS and b"\0" in data:
        return "\0"  # No text at all, which each reader refuses in its own words.
    try:
        text = data.decode(name)
        doubts = _UTF_8_ACCENT + (_DOUBTS.get(name, b"") if is_guess else b"")
        if len(text) != len(data) or text.isascii() or not (doubt := re.search(doubts, data)):
            return decode(text)
        at = doubt.start()
    except UnicodeDecodeError as error:
        at = error.start
    raise faults.WRONG_ENCODING(line=len(data[: at + 1].splitlines()), encoding=name)
