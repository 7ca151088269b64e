"""`chevalet convert`: records, sheets or positions in another format."""

import os
from argparse import ArgumentError, ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from chevalet import records
from chevalet._base import storage
from chevalet.classic.game import Scoresheet
from chevalet.cli import language, options
from chevalet.cli.console import about, describe, warn
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.sources import expand, is_folder, open_source, read_source
from chevalet.core import ScrabbleError
from chevalet.core.saves import is_duplicate_save
from chevalet.duplicate import Tournament
from chevalet.duplicate.faults import MARKS_NEED_LIST
from chevalet.records.cgp import is_cgp
from chevalet.records.saves import tops_of, tournament_of
from chevalet.records.writing import FORMATS, Format

_SUFFIXES = {"portable-gcg": "gcg", "text": "txt"}


def configure(parser: ArgumentParser) -> None:
    add = adder(parser)
    add("files", "FILE", "records, saves, CGPs or folders; - for standard input", nargs="+")
    add("--to", "", "the format to write", type=options.as_name, choices=FORMATS)
    add(
        "--output -o",
        "FILE",
        "a file, whose suffix can replace --to; for several records, a folder",
    )
    options.add_lexicon(parser, has_default=False)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    name, *others = args.files
    if others or is_folder(name):
        if not (args.to and args.output):
            raise ArgumentError(
                None, _("for several records, give --to and a folder with --output")
            )
        return _convert_all(args)
    Outputs(name, args.lexicon).claim(args.output)
    format = args.to or output_format(args.output, FORMATS)
    if format is None:
        raise ArgumentError(None, _("give the format with --to"))
    text, has_errors = _converted(read_source(name), format, args)
    if has_errors:
        warn(_(HAS_ERRORS))
    write_output(text, args.output)
    return 0


def _convert_all(args: Namespace) -> int:
    """Write a file for each record. One that fails is named, and the others are still done."""
    names = [(top, name) for top in args.files for name in expand([top])]
    outputs, status = Outputs(args.lexicon, *(name for _top, name in names)), 0
    for top, name in names:
        inner = os.path.relpath(name, top) if name != top else os.path.basename(name)
        suffix = _SUFFIXES.get(args.to, args.to)
        output = Path(args.output, f"{os.path.splitext(inner)[0]}.{suffix}")
        try:
            source = open_source(name)
            if source.problem:
                raise source.problem
            text, has_errors = _converted(source.data, args.to, args)
            outputs.claim(output)
        except ScrabbleError as problem:
            status = 2
            warn(about(name, describe(problem)))
            continue
        if has_errors:
            warn(about(name, _(HAS_ERRORS)))
        output.parent.mkdir(parents=True, exist_ok=True)
        write_output(text, output)
    return status


def _converted(data: bytes, format: Format, args: Namespace) -> tuple[str, bool]:
    """Return a file in another format, and whether it has errors."""
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    write = partial(records.write, format=format, lang=language.current(), notation=args.notation)
    if is_duplicate_save(data):
        is_results = storage.kind_of(data) == "tournament" and format != "cgp"
        games = _marked(data, args) if is_results else tops_of(data)[-1]
        return write(games), False
    record = records.read(data, encoding=args.encoding)
    report = records.validate(record, rules=rules, tile_set=tile_set)
    if report.status == "unreadable" and is_cgp(data):
        position = records.read_cgp(data, rules=rules, tile_set=tile_set, encoding=args.encoding)
        rules = rules or records.read_cgp_rules(data, tile_set=tile_set, encoding=args.encoding)
        if format == "cgp":
            return records.write_cgp(position, rules=rules) + "\n", False
        return write(Scoresheet.new(rules, position=position)), False
    return write(record, rules=rules, tile_set=tile_set), report.status == "invalid"


def _marked(data: bytes, args: Namespace) -> Tournament:
    """Open an evening with its marks. Only a save of version 1 may need its list for that."""
    try:
        return tournament_of(data)
    except ScrabbleError as problem:
        if problem.code != MARKS_NEED_LIST.code or args.lexicon is None:
            raise
    lexicon = options.load_lexicon(args.lexicon, args.encoding, tops_of(data)[0].board.tile_set)
    return Tournament.from_json(data, lexicon, any_lexicon=True)
