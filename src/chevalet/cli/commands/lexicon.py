"""`chevalet lexicon compile`: turn a word list into a file that loads quickly."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections import Counter
from pathlib import Path

from chevalet._base.text import printable
from chevalet._base.translation import Phrase
from chevalet.cli import options
from chevalet.cli.console import say
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.outputs import Outputs
from chevalet.lexicon import Lexicon

_SHOWN = 10
_REASONS = {
    "title": Phrase("title"),
    "proper-noun": Phrase("proper noun"),
    "not-letters": Phrase("not only letters of the tile set"),
    "too-short": Phrase("too short"),
    "too-long": Phrase("too long"),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["compile"], metavar="compile")
    add = adder(parser)
    add("list", "LIST", "text or KWG; may be gzip or xz", type=Path)
    add("-o --output", "FILE", "default: LIST.lexicon", type=Path)
    add("--name", "NAME", "what saves and messages call it (default: the list's name)")
    add("--all-skipped", "", "list every entry left out")
    parser.add_argument("--header", action=BooleanOptionalAction, help=_("row 1 names the columns"))
    add("--delimiter", "SIGN", "what parts a word from its definition")
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    table = {"header": args.header, "delimiter": args.delimiter, "encoding": args.encoding}
    lexicon = Lexicon.load(args.list, tile_set=options.chosen_tiles(args), name=args.name, **table)
    Outputs(args.list).claim(output := args.output or _beside(args.list))
    lexicon.save(output)
    shown = lexicon.skipped if args.all_skipped else lexicon.skipped[:_SHOWN]
    for entry in shown:
        reason = _(_REASONS[entry.reason])
        print(printable(f"{args.list}:{entry.line}: {entry.text} ({reason})"))
    if len(shown) < len(lexicon.skipped):
        say("... --all-skipped lists the rest.")
    if lexicon.skipped:
        print(count_skipped(lexicon))
    summary = _(
        "{path}: {count:words}, fingerprint {fingerprint}",
        path=output,
        count=len(lexicon),
        fingerprint=lexicon.fingerprint,
    )
    print(printable(summary))
    return 0


def count_skipped(lexicon: Lexicon) -> str:
    """Say in one line how many entries of a list were left out, and why."""
    reasons = Counter(entry.reason for entry in lexicon.skipped).most_common()
    counts = ", ".join(f"{count} ({_(_REASONS[reason])})" for reason, count in reasons)
    return printable(_("Skipped in {name}: {counts}.", name=lexicon.name, counts=counts))


def _beside(source: Path) -> Path:
    plain = source.with_suffix("") if source.suffix in (".gz", ".xz") else source
    return plain.with_suffix(".lexicon")
