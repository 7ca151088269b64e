"""What the commands share of the terminal: output, errors, colour and progress."""

import codecs
import errno
import os
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from io import TextIOWrapper
from typing import TypeVar

from chevalet._base.text import printable
from chevalet._base.translation import Phrase, in_language
from chevalet.cli import language
from chevalet.cli.language import _
from chevalet.core import Notation, ScrabbleError

T = TypeVar("T")

_CAUSES = {
    "EACCES": Phrase("Permission denied"),
    "EBADF": Phrase("Bad file descriptor"),
    "EBUSY": Phrase("Device or resource busy"),
    "EDQUOT": Phrase("Disk quota exceeded"),
    "EEXIST": Phrase("File exists"),
    "EFBIG": Phrase("File too large"),
    "EINVAL": Phrase("Invalid argument"),
    "EIO": Phrase("Input/output error"),
    "EISDIR": Phrase("Is a directory"),
    "ELOOP": Phrase("Too many levels of symbolic links"),
    "EMFILE": Phrase("Too many open files"),
    "ENAMETOOLONG": Phrase("File name too long"),
    "ENOENT": Phrase("No such file or directory"),
    "ENOMEM": Phrase("Cannot allocate memory"),
    "ENOSPC": Phrase("No space left on device"),
    "ENOTDIR": Phrase("Not a directory"),
    "EPERM": Phrase("Operation not permitted"),
    "EROFS": Phrase("Read-only file system"),
}

_WORDS = {
    "pass": Phrase("pass"),
    "Challenge": Phrase("challenge"),
    "SwapBlank": Phrase("swap"),
}


def describe(error: ScrabbleError | OSError, notation: Notation = Notation.FRENCH) -> str:
    """Return an error as one harmless line."""
    if isinstance(error, ScrabbleError):
        return error.message(lang=language.current(), notation=notation)
    cause = in_language(cause_of(error), language.current())
    return about(error.filename, cause) if error.filename else cause


def about(name: object, text: str) -> str:
    """Return a remark after the name of what it is about, as one harmless line."""
    return printable(_("{name}: {text}", name=name, text=text))


def tell(*lines: str) -> None:
    """Print lines that may hold a user's text."""
    sys.stdout.writelines(f"{printable(line)}\n" for line in lines)


def say(message: str, /, **fields: object) -> None:
    """Print one line in the command's language."""
    tell(_(message, **fields))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_any_text() -> bool:
    """Write UTF-8 to a file or a pipe, and return whether that is not what its reader assumes.

    A terminal keeps its own encoding, and shows an escape for what that lacks.
    """
    was_other = False
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            is_other = not stream.isatty() and codecs.lookup(stream.encoding).name != "utf-8"
            stream.reconfigure(encoding="utf-8" if is_other else None, errors="backslashreplace")
            was_other |= is_other and stream is sys.stdout
    return was_other


def complain(error: ScrabbleError | OSError) -> None:
    warn(f"chevalet: {describe(error)}")


def wants_colour() -> bool:
    """Colour goes to a terminal only, and not when NO_COLOR is set."""
    is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return is_terminal and not os.environ.get("NO_COLOR")


def progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """Show a progress bar on standard error, if that is a terminal."""
    if total < 2 or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=unit, leave=False)


def above_progress() -> AbstractContextManager[object]:
    """Keep the progress bar below whatever is printed meanwhile on the same terminal."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()):
        return nullcontext()
    from tqdm import tqdm

    return tqdm.external_write_mode()


def cause_of(error: OSError) -> Phrase:
    name = errno.errorcode.get(error.errno or 0, type(error).__name__)
    return _CAUSES.get(name) or Phrase("System error {name}", name=name)


def in_words(move: str) -> str:
    """Return a move, as the JSON names it, in the command's language."""
    return _(_WORDS[move]) if move in _WORDS else move
