"""`chevalet show`: the board of a record, a Duplicate sheet or a CGP position."""

from argparse import ArgumentParser, Namespace

from chevalet import records
from chevalet.cli import language, options
from chevalet.cli.console import wants_colour, warn
from chevalet.cli.language import _
from chevalet.cli.outputs import check_output
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.sources import is_cgp, read_source
from chevalet.core import Pictured, Play, Rack
from chevalet.core.checks import check_number
from chevalet.core.files import write_whole
from chevalet.core.svg import draw_svg
from chevalet.render.pictures import as_text, scene_of

#: What to draw, with the rack of the player to move and the play to highlight.
Moment = tuple[Pictured, Rack | None, Play | None]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=_("FILE"), help=_("a record or a CGP; - for standard input")
    )
    parser.add_argument(
        "--turn", type=int, metavar="N", help=_("stop after N turns (default: all)")
    )
    parser.add_argument("--svg", metavar=_("FILE"), help=_("write a picture instead"))
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    check_output(args.svg, args.file)
    moments = _moments(read_source(args.file), args)
    last = len(moments) - 1
    turn = last if args.turn is None else check_number("--turn", args.turn, 0, last)
    scene = scene_of(*moments[turn], args.notation)
    if args.svg:
        write_whole(args.svg, draw_svg(scene, args.notation, language.current()).encode())
    else:
        print(as_text(scene, args.notation, in_colour=wants_colour()))
    return 0


def _moments(data: bytes, args: Namespace) -> list[Moment]:
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    record = records.read(data)
    if records.validate(record, rules=rules, tile_set=tile_set).status == "invalid":
        warn(_(HAS_ERRORS))
    if isinstance(record, records.Sheet):
        return [(x.board, None, x.play) for x in record.replay(rules=rules, tile_set=tile_set)]
    if not record.is_readable and is_cgp(data):
        return [(records.read_cgp(data, tile_set=tile_set), None, None)]
    steps = records.replay(record, rules=rules, tile_set=tile_set)
    return [(step.scoresheet, _rack(step), None) for step in steps]


def _rack(step: records.Step) -> Rack | None:
    return None if step.scoresheet.outcome else step.position.racks[0]
