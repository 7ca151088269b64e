"""The language of a command: that of `--lang`, else that of the locale.

It is kept in LANGUAGE, where argparse looks for it and worker processes inherit it.
"""

import gettext
import locale
import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

from chevalet._base.translation import translated
from chevalet.core import Lang

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_CATALOGUES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locale")


def _(message: str, /, **fields: object) -> str:
    """Return a message in the command's language, with its fields filled in."""
    return translated(current(), message, **fields)


def current() -> Lang:
    # Windows sets none of the variables.
    names = next(filter(None, map(os.environ.get, _VARIABLES)), None) or locale.getlocale()[0] or ""
    known = (x[:2] for x in names.lower().split(":") if x[:2] in get_args(Lang))
    return "fr" if next(known, "en") == "fr" else "en"


def of_data(args: Namespace) -> Lang:
    """Return the language of the messages in JSON and CSV, which the locale never changes."""
    return "fr" if args.lang == "fr" else "en"


def add_option(parser: ArgumentParser) -> None:
    summary = _("language of messages (default: the locale's)")
    parser.add_argument(
        "--lang", type=str.lower, choices=get_args(Lang), default=SUPPRESS, help=summary
    )


@contextmanager
def chosen(lang: str | None) -> Iterator[None]:
    """Use a language, or else the locale's, and then leave the process as it was."""
    before, domain = os.environ.get("LANGUAGE"), gettext.textdomain()
    os.environ["LANGUAGE"] = lang if lang and lang in get_args(Lang) else current()
    gettext.bindtextdomain(gettext.textdomain("argparse"), _CATALOGUES)
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        os.environ.update({} if before is None else {"LANGUAGE": before})
