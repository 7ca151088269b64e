"""`chevalet analyse`: the best play and the points missed at each turn of a record."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from chevalet import records
from chevalet.cli import options
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.sources import read_source
from chevalet.core import FRENCH, Lang, Notation
from chevalet.core.tables import aligned
from chevalet.core.text import printable
from chevalet.records import Review

_HEADINGS = {
    "en": ("Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Missed"),
    "fr": ("Tour", "Joueur", "Tirage", "Coup", "Score", "Top", "Score", "Manqué"),
}
_ALIGNMENTS = "><<<><>>"
_TOTAL = {
    "en": "{player}: {missed} missed; top score on {tops} of {turns} turns.",
    "fr": "{player} : {missed} manqués ; top trouvé à {tops} tours sur {turns}.",
}
_LEFT_OUT = {
    "en": "Turns left out, as their rack or the board is not fully known: {count}.",
    "fr": "Tours omis, leur tirage ou la grille n'étant pas entièrement connus : {count}.",
}
_NOT_FRENCH = {
    "en": "The best plays are from the French list, but the tiles are {tiles}: give --lexicon.",
    "fr": "Les tops viennent de la liste française, or les lettres sont « {tiles} » : "
    "donnez --lexicon.",
}
_OTHER_LEXICON = "record-other-lexicon"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a GCG record, or - for standard input")
    options.add_lexicon(parser)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)
    options.add_lang(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object for each turn")


def run(args: Namespace) -> int:
    record = records.read(read_source(args.file))
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    steps = records.replay(record, rules=rules, tile_set=tile_set)
    tiles = steps[0].scoresheet.rules.tile_set
    lexicon = options.load_lexicon(args.lexicon, tiles)
    if args.lexicon == options.BUNDLED and tiles != FRENCH:
        print(_NOT_FRENCH[args.lang].format(tiles=printable(tiles.name)), file=sys.stderr)
    reviews = records.analyse(record, lexicon, rules=rules, tile_set=tile_set)
    if args.json:
        for review in reviews:
            print(json.dumps(_as_data(review, args.notation)))
        return 0
    print(*_table(reviews, args.notation, args.lang), *_totals(reviews, args.lang), sep="\n")
    if left_out := len(steps) - 1 - len(reviews):
        print(_LEFT_OUT[args.lang].format(count=left_out))
    report = records.validate(record, rules=rules, lexicon=lexicon, tile_set=tile_set)
    for finding in report.findings:
        if finding.code == _OTHER_LEXICON:
            print(finding.message(lang=args.lang))
    if any(finding.category != "word" for finding in report.errors):
        print(HAS_ERRORS[args.lang])
    return 0


def _move(review: Review, notation: Notation) -> str:
    if review.play is not None:
        return review.play.text(notation=notation)
    return f"-{review.entry.tiles}" if review.entry.kind == "exchange" else "pass"


def _as_data(review: Review, notation: Notation) -> dict[str, object]:
    return {
        "turn": review.turn,
        "line": review.entry.line,
        "player": review.player,
        "rack": str(review.rack),
        "move": _move(review, notation),
        "score": review.score,
        "best": review.best.text(notation=notation) if review.best else None,
        "best_score": review.best.score if review.best else None,
        "missed": review.missed,
    }


def _table(reviews: Sequence[Review], notation: Notation, lang: Lang) -> list[str]:
    rows = [list(_HEADINGS[lang])]
    for review in reviews:
        data = _as_data(review, notation)
        del data["line"]
        rows.append(["-" if cell is None else printable(str(cell)) for cell in data.values()])
    return aligned(rows, _ALIGNMENTS)


def _totals(reviews: Sequence[Review], lang: Lang) -> Iterator[str]:
    for seat, player in sorted({(review.seat, review.player) for review in reviews}):
        missed = [review.missed for review in reviews if review.seat == seat]
        yield _TOTAL[lang].format(
            player=printable(player), missed=sum(missed), tops=missed.count(0), turns=len(missed)
        )
