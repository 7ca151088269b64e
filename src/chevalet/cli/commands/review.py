"""`chevalet review`: `analyse` with a bot by default, and a web page."""

from argparse import ArgumentError, ArgumentParser, Namespace
from pathlib import Path

from chevalet.bots.review_page import review_page
from chevalet.cli import language, sources
from chevalet.cli.commands import analyse
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.outputs import Outputs, output_format, write_output


def configure(parser: ArgumentParser) -> None:
    analyse.configure(parser)
    add = adder(parser)
    add("-o --output", "FILE", "also write the review of one game as a web page", type=Path)


def run(args: Namespace) -> int:
    args.bot = args.bot or (None if args.seconds else "equity")
    if args.output:
        if len(args.files) > 1 or sources.is_folder(args.files[0]):
            raise ArgumentError(None, _("a page holds one game: give one record with --output"))
        output_format(args.output, ["html"])
        Outputs(*args.files, args.lexicon).claim(args.output)
    status, turns, notes = analyse.analyse_files(args)
    if args.output:
        write_output(review_page(turns, notes, language.current(), args.notation), args.output)
    return status
