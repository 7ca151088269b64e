"""`chevalet lexicon compile`: turn a word list into a file that loads quickly."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections import Counter
from pathlib import Path

from chevalet.cli import options
from chevalet.core import Lang
from chevalet.core.text import printable
from chevalet.lexicon import Lexicon

_SHOWN = 10
_REASONS = {
    "title": {"en": "title", "fr": "titre"},
    "proper-noun": {"en": "proper noun", "fr": "nom propre"},
    "not-letters": {"en": "not only letters of the tile set", "fr": "signes absents du jeu"},
    "too-short": {"en": "too short", "fr": "trop court"},
    "too-long": {"en": "too long", "fr": "trop long"},
}
_SKIPPED = {"en": "Skipped in {name}: {counts}.", "fr": "Écarté de {name} : {counts}."}
_MORE = {"en": "... --all-skipped lists the rest.", "fr": "... --all-skipped donne la suite."}
_WRITTEN = {
    "en": "{path}: {count} words, fingerprint {fingerprint}",
    "fr": "{path} : {count} mots, empreinte {fingerprint}",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["compile"])
    parser.add_argument("list", type=Path, metavar="LIST", help="text or KWG; may be gzip or xz")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: LIST.lexicon")
    parser.add_argument("--name", help="what saves and messages call it (default: the list's name)")
    parser.add_argument("--all-skipped", action="store_true", help="list every entry left out")
    parser.add_argument("--header", action=BooleanOptionalAction, help="row 1 names the columns")
    parser.add_argument("--delimiter", metavar="SIGN", help="what parts a word from its definition")
    options.add_tiles(parser)
    options.add_lang(parser)


def run(args: Namespace) -> int:
    table = {"header": args.header, "delimiter": args.delimiter}
    lexicon = Lexicon.load(args.list, tile_set=options.chosen_tiles(args), name=args.name, **table)
    output = args.output or _beside(args.list)
    options.check_output(output, args.list)
    lexicon.save(output)
    shown = lexicon.skipped if args.all_skipped else lexicon.skipped[:_SHOWN]
    for entry in shown:
        reason = _REASONS[entry.reason][args.lang]
        print(printable(f"{args.list}:{entry.line}: {entry.text} ({reason})"))
    if len(shown) < len(lexicon.skipped):
        print(_MORE[args.lang])
    if lexicon.skipped:
        print(count_skipped(lexicon, args.lang))
    written = _WRITTEN[args.lang]
    summary = written.format(path=output, count=len(lexicon), fingerprint=lexicon.fingerprint)
    print(printable(summary))
    return 0


def count_skipped(lexicon: Lexicon, lang: Lang) -> str:
    """Say in one line how many entries of a list were left out, and why."""
    reasons = Counter(entry.reason for entry in lexicon.skipped).most_common()
    counts = ", ".join(f"{count} ({_REASONS[reason][lang]})" for reason, count in reasons)
    return printable(_SKIPPED[lang].format(name=lexicon.name, counts=counts))


def _beside(source: Path) -> Path:
    plain = source.with_suffix("") if source.suffix in (".gz", ".xz") else source
    return plain.with_suffix(".lexicon")
