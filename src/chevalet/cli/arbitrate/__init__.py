"""`chevalet arbitrate`: run a Duplicate evening, one typed line at a time."""

import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from chevalet.cli import faults, options
from chevalet.cli.arbitrate import players, reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.arbitrate.lines import obey
from chevalet.cli.console import ask, describe, take_any_input
from chevalet.cli.language import _
from chevalet.cli.outputs import check_output
from chevalet.cli.save_file import SaveFile, is_used
from chevalet.core import ScrabbleError
from chevalet.core.faults import SAVE_OTHER_LEXICON
from chevalet.duplicate import Tournament
from chevalet.lexicon import Lexicon


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("Every entry is saved at once. Type help for what can be typed.")
    add = parser.add_argument
    add(
        "save",
        type=Path,
        metavar=_("SAVE"),
        help=_("the evening's JSON file, which is resumed if it exists"),
    )
    add(
        "--players",
        nargs="+",
        default=[],
        metavar=_("NAME"),
        help=_("for a new evening, the names from table 1 on, or their number"),
    )
    options.add_formula(parser, "normal")
    add("--seed", type=int, metavar="N", help=_("decides the draws that are dealt (default: any)"))
    options.add_lexicon(parser)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    evening = _opened(args)
    take_any_input()
    if sys.stdin.isatty():
        # Importing it gives `input` the arrow keys, and a history of the lines typed.
        with suppress(ImportError):
            import_module("readline")
    try:
        while True:
            line = ask(evening.prompt())
            try:
                obey(evening, line)
            except (ScrabbleError, OSError) as error:
                print(describe(error))
    except EOFError:
        return 0
    finally:
        evening.close()


def _opened(args: Namespace) -> Evening:
    check_output(args.save, args.lexicon)
    lexicon = options.load_lexicon(args.lexicon, options.chosen_tiles(args))
    seed = secrets.token_hex(16) if args.seed is None else str(args.seed)
    evening = Evening(SaveFile(args.save, "chevalet arbitrate", args), lexicon, seed, args)
    if is_used(args.save):
        evening.resume(_loaded(args.save, lexicon))
    else:
        # Before the first entry, since the list cannot be changed afterwards.
        evening.hint.give()
        players.start(evening, args.players)
    if evening.games:
        evening.file.write(evening.tournament)
    reports.welcome(evening)
    return evening


def _loaded(path: Path, lexicon: Lexicon) -> Tournament:
    try:
        return Tournament.from_json(path.read_bytes(), lexicon)
    except ScrabbleError as problem:
        if problem.code == SAVE_OTHER_LEXICON.code:
            raise faults.OTHER_WORD_LIST(detail=problem) from None
        raise
