"""`chevalet duplicate`: print a topped game, or train on one."""

import re
import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from attrs import evolve

from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.cli import language, options
from chevalet.cli.console import tell
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.cli.sheet_game import read_game
from chevalet.cli.training import train
from chevalet.core import Notation
from chevalet.duplicate import DuplicateGame
from chevalet.records.duplicate.results import as_sheet
from chevalet.records.writing import RESULT_FORMATS, convert

# Short enough to pass on to a friend who wants the same game.
_SEEDS = 1_000_000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sheet",
        nargs="?",
        metavar=_("SHEET"),
        help=_("with --train, the sheet of a game to replay"),
    )
    add("--seed", type=int, metavar="N", help=_("decides every draw (default: any)"))
    options.add_formula(parser, "normal")
    add("--train", action="store_true", help=_("show each draw, and mark your answer"))
    add(
        "--time",
        type=_seconds,
        metavar=_("TIME"),
        help=_("with --train, the time for a move: 180 or 3:00"),
    )
    add("--format", choices=RESULT_FORMATS, help=_("default: that of the output's suffix, or text"))
    add("--output", "-o", metavar=_("FILE"), help=_("write the sheet to this file"))
    options.add_lexicon(parser)
    options.add_tiles(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: Namespace) -> int:
    if (args.sheet or args.time) and not args.train:
        args.refuse(_("a sheet and --time go with --train"))
    if args.sheet and args.seed is not None:
        raise CLASHING_SETTINGS(names=(args.sheet, "--seed"))
    Outputs(args.lexicon, args.sheet).claim(args.output)
    format = args.format or output_format(args.output, RESULT_FORMATS)
    lexicon = options.load_lexicon(args.lexicon, args.encoding, options.chosen_tiles(args))
    if args.sheet:
        game, name = read_game(args.sheet, lexicon, args, may_stop_early=True), args.sheet
        title = as_sheet(game).title
    else:
        name, formula = (
            secrets.randbelow(_SEEDS) if args.seed is None else args.seed,
            args.formula or "normal",
        )
        rules = options.formula_named(formula, options.chosen_tiles(args))
        game = DuplicateGame.new(rules, lexicon, seed=name)
        title = f"Duplicate {name}, {formula}, {lexicon.name}"
        while top := game.best_play():
            game = game.apply(top)
    if args.train:
        tell(
            _(
                "Game {name}. Answer with a reference, a word and a score: H4 JOUeR 38.",
                name=str(name),
            )
        )
        game = train(game, args.time, OdsHint(args.lexicon))
    if args.output or not args.train:
        sheet, lang = evolve(as_sheet(game), title=title), language.current()
        write_output(convert(sheet, format, lang, Notation.FRENCH, game.formula), args.output)
    return 0


def _seconds(text: str) -> int:
    match = re.fullmatch(r"(?:([0-9]{1,3}) ?(?::|mi?n?|'))? ?([0-9]{0,5}) ?s?", text.lower())
    if not match or not (seconds := 60 * int(match[1] or 0) + int(match[2] or 0)):
        raise ArgumentTypeError(_("{text!r} is not a time such as 180 or 3:00", text=text))
    return seconds
