"""`chevalet arbitrate`: run a Duplicate evening, one typed line at a time."""

import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from chevalet._base.names import name_key
from chevalet.cli import faults, options
from chevalet.cli.arbitrate import players, reports, words
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.arbitrate.history import History
from chevalet.cli.arbitrate.lines import obey
from chevalet.cli.console import describe, take_any_input, tell
from chevalet.cli.language import _
from chevalet.cli.outputs import Outputs
from chevalet.cli.save_file import SaveFile, is_used
from chevalet.cli.sources import read_source
from chevalet.core import ScrabbleError
from chevalet.core.faults import INVALID_WORD
from chevalet.duplicate import Tournament
from chevalet.duplicate.saves import read_games
from chevalet.records.saves import tournament_of

_COMMAND = "chevalet arbitrate"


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
        help=_("for a new evening, the names from table 1 on, their number or their file"),
    )
    options.add_formula(parser, "normal")
    add("--seed", type=int, metavar="N", help=_("decides the draws that are dealt (default: any)"))
    options.add_lexicon(parser, usual=None)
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
            line = evening.exports.next_line(evening.prompt())
            try:
                obey(evening, line)
            except (ScrabbleError, OSError) as error:
                print(describe(error))
                if isinstance(error, ScrabbleError) and error.code == INVALID_WORD.code:
                    print(_("If the list is wrong, type accept and the word."))
    except EOFError:
        return 0
    finally:
        evening.close()


def _opened(args: Namespace) -> Evening:
    seed = secrets.token_hex(16) if args.seed is None else str(args.seed)
    evening = _resumed(args, seed) if is_used(args.save) else _new(args, seed)
    reports.welcome(evening)
    return evening


def _new(args: Namespace, seed: str) -> Evening:
    Outputs(args.lexicon).claim(args.save)
    evening = Evening(SaveFile(args.save, _COMMAND, args), options.named_lexicon(args), seed, args)
    evening.hint.give()
    players.start(evening, *players.roster_of(args))
    if evening.games:
        # A name that cannot be written is refused now, while nothing has been typed.
        evening.file.write(evening.history.to_json())
    return evening


def _resumed(args: Namespace, seed: str) -> Evening:
    data = read_source(str(args.save))
    saved = read_games(data).games
    lexicon = options.lexicon_of_save(args, saved[-1].lexicon, saved[-1].formula.rules.tile_set)
    if lexicon is None:
        tournament = tournament_of(data)
    else:
        tournament = Tournament.from_json(data, lexicon, any_lexicon=True)
    evening = Evening(SaveFile(args.save, _COMMAND, args, data), lexicon, seed, args)
    evening.resume(tournament, History.read(data, tournament))
    _check_options(evening, args)
    if lexicon is None:
        tell(describe(faults.ONLY_TO_LOOK_AT(name=saved[-1].lexicon.name)))
        return evening
    if lexicon.fingerprint != saved[-1].lexicon.fingerprint:
        tell(
            _("The game began with another word list, and goes on with {name}.", name=lexicon.name)
        )
    words.offer_move(evening)
    return evening


def _check_options(evening: Evening, args: Namespace) -> None:
    """Refuse an option that says neither how the evening began nor how it stands."""
    games, tiles = (evening.games[0], evening.games[-1]), evening.game.board.tile_set
    is_as_begun = args.players == evening.history.players
    named = [] if is_as_begun else list(map(name_key, players.roster_of(args)[0]))
    fits = {
        "players": is_as_begun or any(named == list(map(name_key, game.players)) for game in games),
        "formula": any(
            options.formula_named(args.formula or "normal", tiles) == x.formula for x in games
        ),
        "tiles": options.chosen_tiles(args) == tiles,
    }
    for option, is_as_saved in fits.items():
        if getattr(args, option) and not is_as_saved:
            raise faults.OPTION_NOT_AS_SAVED(name=args.save, option=f"--{option}")
