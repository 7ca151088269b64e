"""Users' text: turning bytes into lines, and showing it back harmlessly."""

import codecs
import re
import unicodedata

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SLICE = re.compile(r".{1,256}[^\x00-\x7f]{0,64}", re.DOTALL)
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def decode(data: bytes | str) -> str:
    """Return composed text, read by its byte-order mark, else as UTF-8, else as Windows-1252."""
    text = data if isinstance(data, str) else _decode(data)
    return compose(text.removeprefix("\ufeff"))


def compose(text: str) -> str:
    """Join each accent to its letter. In slices, as a long run of accents takes quadratic time."""
    if text.isascii():
        return text
    return "".join([unicodedata.normalize("NFC", part) for part in _SLICE.findall(text)])


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def split_lines(text: str) -> list[str]:
    """Split where an editor does: `str.splitlines` also breaks at form feeds and the like."""
    return _LINE_BREAK.split(text)


def printable(text: str) -> str:
    """Escape line breaks and control codes, so that the text stays one line of plain text."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )
