"""`chevalet moves`: the plays for a rack, best first."""

import json
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from chevalet import records
from chevalet._base.decoding import decode
from chevalet._base.faults import CLASHING_SETTINGS
from chevalet._base.storage import is_save
from chevalet.cli import options
from chevalet.cli.console import describe, say, warn
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.sources import read_source
from chevalet.core import Board, Notation, Rack, Rules, ScoredPlay
from chevalet.core.board import tiles_on
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.saves import is_duplicate_save
from chevalet.engine.plays import legal_plays
from chevalet.records.cgp import is_cgp
from chevalet.records.faults import NO_RECORD_FORMAT
from chevalet.records.gcg.writer import Classic
from chevalet.records.saves import tops_of, turn_game_of


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("The exit status is 1 if the rack has no play.")
    add = adder(parser)
    add(
        "position",
        "POSITION",
        "a CGP line in quotes, or only its rows (15/15/...); default: an empty board",
        nargs="?",
    )
    add("--file", "FILE", "read the position from a file or a save, or - for standard input")
    add("--rack", "TILES", "the tiles, ? for a blank; default: the CGP's first rack")
    add("--after", "PLAY", "plays laid first", nargs="+", action="extend", default=[])
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--limit", type=options.positive, default=10, metavar="N", help=_("default: 10 plays"))
    shown("--all", action="store_true", help=_("show every play"))
    options.add_lexicon(parser)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)
    add("--json", "", "print one JSON object for each play")


def run(args: Namespace) -> int:
    board, rack, rules = _position(args)
    for play in args.after:
        board = board.place(play, notation=args.notation)
    if args.rack is not None:
        rack = Rack.parse(args.rack, tile_set=board.tile_set)
    if not rack:
        raise ArgumentError(
            None, _("give the tiles with --rack, or a CGP line whose first rack holds them")
        )
    lexicon = options.load_lexicon(args.lexicon, args.encoding, board.tile_set)
    plays = legal_plays(board, rack, lexicon, rules=rules)
    # A warning and no more: after a joker game or a slip, a real board can hold a tile too many.
    if surplus := Rack.full_set(board.tile_set).lacks(tiles_on(board) + rack):
        warn(describe(TILES_NOT_IN_SET(tiles=surplus)))
    if not plays:
        warn(_("No play is possible."))
        return 1
    ranked = list(_ranked(plays if args.all else plays[: args.limit]))
    if args.json:
        print(*(_as_json(rank, play, args.notation) for rank, play in ranked), sep="\n")
    else:
        print(*_table(ranked, args.notation), sep="\n")
        say("Plays shown: {shown} of {count}.", shown=len(ranked), count=len(plays))
    return 0


def _position(args: Namespace) -> tuple[Board, Rack, Rules]:
    if args.file is not None and args.position is not None:
        raise CLASHING_SETTINGS(names=("POSITION", "--file"))
    text = args.position if args.file is None else decode(read_source(args.file), args.encoding)
    if text is not None and is_save(text):
        return _saved_position(text)
    if text is not None and is_cgp(text):
        named, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
        position = records.read_cgp(text, rules=named, tile_set=tile_set)
        rules = named or records.read_cgp_rules(text, tile_set=tile_set)
        return position.board, position.racks[0], rules
    rules = options.rules_to_play(args)
    if text is None:
        return Board(layout=rules.layout, tile_set=rules.tile_set), Rack(), rules
    return Board.parse(text, layout=rules.layout, tile_set=rules.tile_set), Rack(), rules


def _saved_position(text: str) -> tuple[Board, Rack, Rules]:
    if is_duplicate_save(text):
        last = tops_of(text)[-1]
        return last.board, last.draw.tiles if last.draw else Rack(), last.formula.rules
    if not isinstance(game := turn_game_of(text), Classic):
        raise NO_RECORD_FORMAT()
    return game.board, game.position.racks[0], game.rules


def _ranked(plays: Sequence[ScoredPlay]) -> Iterator[tuple[int, ScoredPlay]]:
    """Equal scores share a rank."""
    ranks: dict[int, int] = {}
    for number, play in enumerate(plays, start=1):
        yield ranks.setdefault(play.score, number), play


def _as_json(rank: int, play: ScoredPlay, notation: Notation) -> str:
    text = play.text(notation=notation)
    return json.dumps({"rank": rank, "play": text, "score": play.score, "leave": str(play.leave)})


def _table(ranked: list[tuple[int, ScoredPlay]], notation: Notation) -> Iterator[str]:
    rows = [(rank, x.text(notation=notation), x.score, str(x.leave)) for rank, x in ranked]
    width = max(len(row[1]) for row in rows)
    headings = _("Rank|Play|Score|Leave").split("|")
    for rank, play, score, leave in [headings, *rows]:
        yield f"{rank:>4}  {play:<{width}}  {score:>5}  {leave}".rstrip()
