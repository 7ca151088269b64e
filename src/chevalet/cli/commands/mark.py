"""`chevalet mark`: rank the players of Duplicate games, from the sheets and the slips."""

import json
import os
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from attrs import asdict

from chevalet import club, records
from chevalet._base.errors import raise_first
from chevalet.cli import faults, language, options, reports
from chevalet.cli.duplicate_text import read_game
from chevalet.cli.language import _
from chevalet.cli.options import OdsHint, adder
from chevalet.cli.outputs import Outputs, check_new_save, output_format, write_output
from chevalet.cli.sources import faults_in, read_source
from chevalet.duplicate import DuplicateGame, Standing, Tournament
from chevalet.lexicon import Lexicon
from chevalet.records.duplicate.faults import ANOTHER_GAME, TABLE_NOT_KEPT
from chevalet.records.duplicate.slips import LARGEST_FILE, has_slip_headings
from chevalet.records.writing import RESULT_FORMATS


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _(
        "The slips are CSV or xlsx, with the columns Coup;Joueur;Mot;Réf.;Score. If a row cannot "
        "be used, nobody is ranked and the exit status is 2."
    )
    add = adder(parser)
    add("files", "SHEET SLIPS", "each game's sheet, then its slips", nargs="+")
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help=_("print one JSON object for each player"))
    form("--csv", action="store_true", help=_("print the ranking as CSV"))
    add(
        "--output -o",
        "FILE",
        "also write the results: .html to print, .csv or .txt; may be repeated",
        action="append",
        default=[],
    )
    add("--save", "FILE", "make a save for arbitrate, to give rulings there", type=Path)
    options.add_formula(parser, _("the one that fits the sheet"))
    options.add_lexicon(parser, has_default=False)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    if len(args.files) % 2:
        raise ArgumentError(None, _("give two files for each game: its sheet, then its slips"))
    if args.save:
        check_new_save(args.save)
    Outputs(args.lexicon, *args.files).claim(*args.output, args.save)
    formats = [output_format(output, RESULT_FORMATS) for output in args.output]
    lexicon = options.named_lexicon(args)
    games = [_game(name, lexicon, args) for name in args.files[::2]]
    tournament = _marked(args.files[1::2], games, args)
    for output, format in zip(args.output, formats, strict=True):
        write_output(records.write(tournament, format=format, lang=language.current()), output)
    if args.save:
        write_output(tournament.to_json(), args.save)
    if args.json:
        print(*map(_as_json, tournament.standings()), sep="\n")
    elif args.csv:
        write_output(records.write(tournament, format="csv"), None)
    else:
        print(records.write(tournament, lang=language.current()), end="", flush=True)
    moves = (move for game in tournament.games for move in game.history)
    OdsHint(args.lexicon).give_after_marks(mark for move in moves for mark in move.marks)
    return 0


def _game(name: str, lexicon: Lexicon, args: Namespace) -> DuplicateGame:
    if os.path.isfile(name) and has_slip_headings(read_source(name), args.encoding):
        raise faults.IN_FILE(name=name, detail=faults.SLIPS_FOR_SHEET())
    return read_game(name, lexicon, args)


def _marked(names: Sequence[str], games: Sequence[DuplicateGame], args: Namespace) -> Tournament:
    """Read every file and tell all that is wrong, before giving up."""
    slips = []
    for name, game in zip(names, games, strict=True):
        with faults_in(name):
            slips.append(
                club.Slips.parse(read_source(name, LARGEST_FILE), game, encoding=args.encoding)
            )
    marking = club.mark(*slips)
    # Tables matter only to an evening that goes on.
    untold = (ANOTHER_GAME.code, None if args.save else TABLE_NOT_KEPT.code)
    for name, findings in zip(names, marking.findings, strict=True):
        reports.warn_of(name, [x for x in findings if x.code not in untold])
        with faults_in(name):
            raise_first([x.problem for x in findings if x.code == ANOTHER_GAME.code])
    if marking.tournament is None:
        errors = sum(x.severity == "error" for own in marking.findings for x in own)
        raise faults.FAULTY_SLIPS(count=errors)
    return marking.tournament


def _as_json(standing: Standing) -> str:
    fields = asdict(standing, filter=lambda field, _value: field.name != "seat")
    return json.dumps(fields | {"percentage": round(standing.percentage, 2)})
