"""The `chevalet` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import chevalet
from chevalet.cli.console import complain
from chevalet.core import ScrabbleError

COMMANDS = {
    "play": "play a game in the terminal, against a level or between people",
    "validate": "check game records and Duplicate sheets",
    "analyse": "compare each turn of some records with the top score or a bot's choice",
    "show": "draw the board of a record",
    "convert": "write a record in another format",
    "moves": "rank the plays for a rack",
    "word": "check words, and search for them",
    "lexicon": "compile a word list",
    "selfplay": "watch a whole game play itself",
    "duplicate": "top a Duplicate game, or train on one",
    "match": "play two bots against each other",
}

# The shell's statuses for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if sys.stdout is None:
        # It was closed. Writing then fails as it does on any other broken output.
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = argparse.Namespace(lang="en")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv), args)
        finally:
            _flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (ScrabbleError, OSError) as error:
        complain(error, args.lang)
        return 2


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would report the same error there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _run(argv: list[str], args: argparse.Namespace) -> int:
    parser = argparse.ArgumentParser(prog="chevalet", description="Scrabble, French first.")
    parser.add_argument("--version", action="version", version=_version())
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{name}: {summary}.")
        # Only the command in use is imported, so that each starts quickly.
        if argv[:1] == [name]:
            module = import_module(f"chevalet.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    parser.parse_args(argv, args)
    return int(args.run(args))


def _version() -> str:
    mode = "compiled modules in use" if chevalet.COMPILED else "interpreted: no compiled modules"
    return f"chevalet {chevalet.__version__} ({mode})"
