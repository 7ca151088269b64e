"""`chevalet show`: the board of a record, a Duplicate sheet or a CGP position."""

from argparse import ArgumentParser, Namespace
from typing import Any

from chevalet import records
from chevalet._base.checks import check_number
from chevalet._base.storage import is_save
from chevalet.cli import language, options
from chevalet.cli.console import wants_colour, warn
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.outputs import Outputs, write_output
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.sources import read_source
from chevalet.core import Pictured, Play, Rack
from chevalet.core.draw.svg import draw_svg
from chevalet.core.saves import is_duplicate_save
from chevalet.duplicate.game import before_top
from chevalet.records.cgp import is_cgp
from chevalet.records.saves import tops_of, turn_game_of
from chevalet.render.pictures import as_text, picture_of
from chevalet.turns.events import Exchanged, Passed, Played
from chevalet.turns.game import PublicState, state_of

#: What to draw, with the rack of the player to move and the play to highlight.
Moment = tuple[Pictured, Rack | None, Play | None]


def configure(parser: ArgumentParser) -> None:
    add = adder(parser)
    add("file", "FILE", "a record, a save or a CGP; - for standard input")
    add("--turn", "N", "stop after N turns (default: all)", type=int)
    add("--svg", "FILE", "write a picture instead")
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    Outputs(args.file).claim(args.svg)
    moments = _moments(read_source(args.file), args)
    last = len(moments) - 1
    turn = last if args.turn is None else check_number("--turn", args.turn, 0, last)
    scene = picture_of(*moments[turn], args.notation)
    if args.svg:
        write_output(draw_svg(scene, args.notation, language.current()), args.svg)
    else:
        print(as_text(scene, args.notation, in_colour=wants_colour()))
    return 0


def _moments(data: bytes, args: Namespace) -> list[Moment]:
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    if is_duplicate_save(data):
        game = tops_of(data)[-1]
        return [(before_top(game, number + 1), None, None) for number in range(game.number)]
    if is_save(data):
        return _turns_of(turn_game_of(data))
    record = records.read(data, encoding=args.encoding)
    if records.validate(record, rules=rules, tile_set=tile_set).status == "invalid":
        warn(_(HAS_ERRORS))
    if isinstance(record, records.Sheet):
        return [(x.board, None, x.play) for x in record.replay(rules=rules, tile_set=tile_set)]
    if not record.is_readable and is_cgp(data):
        return [(records.read_cgp(data, tile_set=tile_set, encoding=args.encoding), None, None)]
    steps = records.replay(record, rules=rules, tile_set=tile_set)
    return [(step.scoresheet, _rack(step), None) for step in steps]


def _turns_of(game: PublicState[Any]) -> list[Moment]:
    """Return a saved game before each turn and at its end, with no rack: it may be going on."""
    history, start = game.history, state_of(game).restarted()
    turns = [
        at for at, event in enumerate(history) if isinstance(event, Played | Exchanged | Passed)
    ]
    return [(PublicState(start.commit(history[:at])), None, None) for at in (*turns, len(history))]


def _rack(step: records.Step) -> Rack | None:
    return None if step.scoresheet.outcome else step.position.racks[0]
