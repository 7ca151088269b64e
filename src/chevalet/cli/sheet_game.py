"""The Duplicate game that a sheet on the command line tells."""

from argparse import Namespace

from attrs import evolve

from chevalet import records
from chevalet.cli import faults, options, reports
from chevalet.cli.console import warn
from chevalet.cli.language import _
from chevalet.cli.sources import Source, each_game, read_source
from chevalet.core import ScrabbleError
from chevalet.duplicate import FORMULAS, DuplicateGame
from chevalet.lexicon import Lexicon
from chevalet.records.reading import readable

#: A miscount or a draw against the rules leaves no doubt about what was played.
_HARMLESS = ("score", "rack")


def read_game(
    name: str, lexicon: Lexicon, args: Namespace, *, may_stop_early: bool = False
) -> DuplicateGame:
    """Tell a sheet's faults, and return its game unless they leave a move in doubt."""
    try:
        source = Source(name, read_source(name))
        # Training takes the last game of an evening. Slips might be those of any.
        sheet = records.read(
            (each_game(source)[-1] if may_stop_early else source).data, encoding=args.encoding
        )
        if not isinstance(sheet, records.Sheet):
            readable(sheet)
            raise faults.NOT_A_SHEET()
        report = _checked(sheet, args)
        reports.warn_of(name, [x for x in report.findings if x.severity != "note"])
        if game := _sound_game(sheet, report, lexicon, args):
            return game
        for count in range(len(sheet.moves) - 1 if may_stop_early else 0, 0, -1):
            start = evolve(sheet, moves=sheet.moves[:count], total=None, last_draw="", findings=())
            if game := _sound_game(start, _checked(start, args), lexicon, args):
                warn(_("The game stops after move {number}.", number=count))
                return game
        raise faults.FAULTY_SHEET()
    except ScrabbleError as problem:
        raise faults.IN_FILE(name=name, detail=problem) from None


def _checked(sheet: records.Sheet, args: Namespace) -> records.Report:
    return records.validate(
        sheet, rules=FORMULAS.get(args.formula), tile_set=options.chosen_tiles(args)
    )


def _sound_game(
    sheet: records.Sheet, report: records.Report, lexicon: Lexicon, args: Namespace
) -> DuplicateGame | None:
    if any(error.category not in _HARMLESS for error in report.errors):
        return None
    rules, tile_set = FORMULAS.get(args.formula), options.chosen_tiles(args)
    try:
        return sheet.to_game(lexicon, rules=rules, tile_set=tile_set)
    except ScrabbleError:
        if report.errors:
            return None
        raise
