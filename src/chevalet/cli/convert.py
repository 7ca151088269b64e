"""`chevalet convert`: a record, a sheet or a position in another format."""

from argparse import ArgumentParser, Namespace

from chevalet import records
from chevalet.classic.scoresheet import Scoresheet
from chevalet.cli import language, options
from chevalet.cli.console import warn, write_output
from chevalet.cli.language import _
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.sources import is_cgp, read_source
from chevalet.records.writing import FORMATS, Format, convert

_SUFFIXES: dict[str, Format] = {
    ".gcg": "gcg",
    ".cgp": "cgp",
    ".txt": "text",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=_("FILE"), help=_("a record or a CGP; - for standard input")
    )
    parser.add_argument(
        "--to", type=options.as_name, choices=FORMATS, help=_("the format to write")
    )
    parser.add_argument(
        "--output",
        "-o",
        metavar=_("FILE"),
        help=_("write to this file, whose suffix can replace --to"),
    )
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: Namespace) -> int:
    options.check_output(args.output, args.file)
    format = args.to or options.output_format(args.output, FORMATS)
    if format is None:
        return int(args.refuse(_("give the format with --to")))
    write_output(_converted(read_source(args.file), format, args), args.output)
    return 0


def _converted(data: bytes, format: Format, args: Namespace) -> str:
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    record, lang = records.read(data), language.current()
    report = records.validate(record, rules=rules, tile_set=tile_set)
    if report.status == "unreadable" and is_cgp(data):
        position = records.read_cgp(data, rules=rules, tile_set=tile_set)
        rules = rules or records.read_cgp_rules(data, tile_set=tile_set)
        if format == "cgp":
            return records.write_cgp(position, rules=rules) + "\n"
        return convert(Scoresheet.new(rules, position=position), format, lang, args.notation)
    text = convert(record, format, lang, args.notation, rules, tile_set)
    if report.status == "invalid":
        warn(_(HAS_ERRORS))
    return text
