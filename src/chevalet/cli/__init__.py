"""The `chevalet` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import chevalet
from chevalet._base.translation import Phrase
from chevalet.cli import language
from chevalet.cli.console import complain, print_any_text
from chevalet.cli.language import _
from chevalet.core import ScrabbleError

COMMANDS = {
    "play": Phrase("play a game in the terminal, against a level or between people"),
    "validate": Phrase("check game records and Duplicate sheets"),
    "analyse": Phrase("compare each turn of some records with the top score or a bot's choice"),
    "review": Phrase("grade each turn of a game, and draw its mistakes on a web page"),
    "show": Phrase("draw the board of a record"),
    "convert": Phrase("write a record in another format"),
    "moves": Phrase("rank the plays for a rack"),
    "word": Phrase("check words, and search for them"),
    "lexicon": Phrase("compile a word list"),
    "selfplay": Phrase("watch a whole game play itself"),
    "duplicate": Phrase("top a Duplicate game, or train on one"),
    "arbitrate": Phrase("run a Duplicate evening, from the draws to the ranking"),
    "mark": Phrase("mark and rank Duplicate games from spreadsheets of slips"),
    "direct": Phrase("run a classic tournament, from the entries to the standings"),
    "match": Phrase("play two bots against each other"),
}

# The shell's statuses for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if sys.stdout is None:
        # It was closed. Writing then fails as it does on any other broken output.
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")  # noqa: SIM115
    settings = argparse.Namespace(lang=None, has_code_page=print_any_text())
    argv = list(sys.argv[1:] if argv is None else argv)
    lang, command = _language_and_command(argv)
    with language.chosen(lang):
        return _status(argv, command, settings)


def _status(argv: list[str], command: str | None, settings: argparse.Namespace) -> int:
    try:
        try:
            return _run(argv, command, settings)
        finally:
            _flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (ScrabbleError, OSError) as error:
        complain(error)
        return 2


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would report the same error there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _run(argv: list[str], name: str | None, settings: argparse.Namespace) -> int:
    parser = argparse.ArgumentParser(prog="chevalet", description=_("Scrabble, French first."))
    parser.add_argument(
        "--version", action="version", version=_version(), help=_("show the version")
    )
    language.add_option(parser)
    commands = parser.add_subparsers(metavar=_("COMMAND"), required=True)
    for each, summary in COMMANDS.items():
        description = _("{name}: {summary}.", name=each, summary=summary)
        command = commands.add_parser(each, help=_(summary), description=description)
        # Only the command in use is imported, so that each starts quickly.
        if each == name:
            module = import_module(f"chevalet.cli.commands.{name}")
            module.configure(command)
            language.add_option(command)
            import_module("chevalet.cli.options").add_encoding(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv, settings)
    try:
        return int(args.run(args))
    except argparse.ArgumentError as error:
        commands.choices[str(name)].error(error.message)


def _language_and_command(argv: list[str]) -> tuple[str | None, str | None]:
    """Find what must be known before the parser, with its help, can be built."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?", type=str.lower)
    args, others = parser.parse_known_args(argv)
    return args.lang, next(iter(others), None)


def _version() -> str:
    mode = (
        _("compiled modules in use") if chevalet.COMPILED else _("interpreted: no compiled modules")
    )
    return f"chevalet {chevalet.__version__} ({mode})"
