"""What the commands share of the terminal: output, errors, colour and progress."""

import os
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from chevalet.core import Lang, Notation, ScrabbleError
from chevalet.core.files import write_whole
from chevalet.core.text import printable

T = TypeVar("T")


def describe(
    error: ScrabbleError | OSError, lang: Lang, notation: Notation = Notation.FRENCH
) -> str:
    """Return an error as one harmless line."""
    if isinstance(error, ScrabbleError):
        return error.message(lang=lang, notation=notation)
    cause = error.strerror or str(error)
    return printable(f"{error.filename}: {cause}" if error.filename else cause)


def complain(error: ScrabbleError | OSError, lang: Lang) -> None:
    print(f"chevalet: {describe(error, lang)}", file=sys.stderr)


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


def write_output(text: str, path: str | None) -> None:
    """Write a file's text to a path, or else to standard output, as UTF-8 with its line ends."""
    data = text.encode(errors="backslashreplace")
    if path:
        write_whole(path, data)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
