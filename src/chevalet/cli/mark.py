"""`chevalet mark`: rank the players of Duplicate games, from the sheets and the slips."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import repeat
from pathlib import Path

from attrs import asdict

from chevalet import records
from chevalet.cli import faults, language, options, reports
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.cli.save_file import check_new_save
from chevalet.cli.sheet_game import read_game
from chevalet.cli.sources import read_source
from chevalet.club.marking import (
    Handed,
    by_player,
    is_another_game,
    missing_slips,
    mostly_zeros,
    moved_tables,
    with_slips,
)
from chevalet.core import ScrabbleError
from chevalet.duplicate import DuplicateGame, Standing, Tournament
from chevalet.lexicon import Lexicon
from chevalet.records import Finding
from chevalet.records.duplicate.faults import ANOTHER_GAME
from chevalet.records.duplicate.slips import LARGEST_FILE, SlipRow, has_slip_headings, read_slips
from chevalet.records.writing import RESULT_FORMATS


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _(
        "The slips are CSV or xlsx, with the columns Coup;Joueur;Mot;Réf.;Score. If a row cannot "
        "be used, nobody is ranked and the exit status is 2."
    )
    add = parser.add_argument
    add("files", nargs="+", metavar=_("SHEET SLIPS"), help=_("each game's sheet, then its slips"))
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help=_("print one JSON object for each player"))
    form("--csv", action="store_true", help=_("print the ranking as CSV"))
    add(
        "--output",
        "-o",
        action="append",
        default=[],
        metavar=_("FILE"),
        help=_("also write the results: .html to print, .csv or .txt; may be repeated"),
    )
    add(
        "--save",
        type=Path,
        metavar=_("FILE"),
        help=_("make a save for arbitrate, to give rulings there"),
    )
    options.add_formula(parser, _("the one that fits the sheet"))
    options.add_lexicon(parser, usual=None)
    options.add_tiles(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: Namespace) -> int:
    if len(args.files) % 2:
        args.refuse(_("give two files for each game: its sheet, then its slips"))
    if args.save:
        check_new_save(args.save)
    Outputs(args.lexicon, *args.files).claim(*args.output, args.save)
    formats = [output_format(output, RESULT_FORMATS) for output in args.output]
    lexicon = options.named_lexicon(args)
    games = [_game(name, lexicon, args) for name in args.files[::2]]
    handed = _checked_slips(args.files[1::2], games, args.encoding)
    tournament = Tournament(map(with_slips, games, handed))
    for name, game, own in zip(args.files[1::2], tournament.games, handed, strict=True):
        reports.warn_of(name, [*mostly_zeros(game), *(moved_tables(own) if args.save else ())])
        if is_another_game(game):
            raise faults.IN_FILE(name=name, detail=ANOTHER_GAME())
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


def _checked_slips(
    names: Sequence[str], games: Sequence[DuplicateGame], encoding: str | None
) -> list[Handed]:
    """Read every file and tell all that is wrong, before giving up."""
    rows, findings = zip(*map(_read, names, games, repeat(encoding)), strict=True)
    handed, on_names = by_player(rows)
    found = [[*on_rows, *others] for on_rows, others in zip(findings, on_names, strict=True)]
    errors = sum(finding.severity == "error" for own in found for finding in own)
    everyone = list(dict.fromkeys(player for players in handed for player in players))
    for name, game, players, own in zip(names, games, handed, found, strict=True):
        gaps = () if errors else missing_slips(players, len(game.history), everyone)
        reports.warn_of(name, [*own, *gaps])
    if errors:
        raise faults.FAULTY_SLIPS(count=errors)
    return handed


def _read(
    name: str, game: DuplicateGame, encoding: str | None
) -> tuple[list[SlipRow], list[Finding]]:
    try:
        return read_slips(
            read_source(name, LARGEST_FILE), len(game.history), game.rack.alphabet, encoding
        )
    except ScrabbleError as problem:
        raise faults.IN_FILE(name=name, detail=problem) from None


def _as_json(standing: Standing) -> str:
    fields = asdict(standing, filter=lambda field, _value: field.name != "seat")
    return json.dumps(fields | {"percentage": round(standing.percentage, 2)})
