"""What the commands share of the terminal: errors, colour and progress."""

import os
import sys
from collections.abc import Iterable
from typing import TypeVar

from chevalet.core.errors import Lang, ScrabbleError
from chevalet.core.text import printable

T = TypeVar("T")


def describe(error: ScrabbleError | OSError, lang: Lang) -> str:
    """Return an error as one harmless line."""
    if isinstance(error, ScrabbleError):
        return error.message(lang=lang)
    return printable(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def complain(error: ScrabbleError | OSError, lang: Lang) -> None:
    print(f"chevalet: {describe(error, lang)}", file=sys.stderr)


def wants_colour() -> bool:
    """Colour goes to a terminal only, and not when NO_COLOR is set."""
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """Show a progress bar on standard error, if that is a terminal and the work lasts."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=unit, leave=False, delay=0.5)
