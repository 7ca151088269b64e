"""`chevalet match`: two bots play each other."""

import json
import math
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from chevalet._base.files import write_whole
from chevalet._base.text import printable
from chevalet.bots import faults
from chevalet.bots.equity import LearnedBot, is_learned
from chevalet.bots.faults import NOT_LEARNED
from chevalet.bots.leaves import Leaves
from chevalet.bots.match import play_match
from chevalet.bots.results import GameResult, MatchResult
from chevalet.cli import language, options
from chevalet.cli.console import progress
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.players import bot_names, load_bot
from chevalet.cli.workers import workers
from chevalet.core import Lang

_FAULTS_SHOWN = 5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "first", metavar=_("BOT"), help=_("the bot to measure: {names}", names=bot_names())
    )
    add = adder(parser)
    add("second", "BOT", "its opponent")
    add("--games", "N", "default: 100", type=options.positive, default=100)
    add("--seed", "N", "decides every draw", type=int, default=0)
    options.add_jobs(parser)
    add("--json", "", "print one JSON object")
    add("--save", "FOLDER", "a new folder for the games", type=Path)
    add("--leaves", "FILE", "CSV or KLV2 leaves for the first bot")
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_lexicon(parser)


def run(args: Namespace) -> int:
    rules = options.rules_to_play(args)
    lexicon = options.load_lexicon(args.lexicon, args.encoding, rules.tile_set)
    leaves = None
    if args.leaves:
        leaves = Leaves.load(args.leaves, tile_set=rules.tile_set, encoding=args.encoding)
    bots = load_bot(args.first, args.seed, leaves), load_bot(args.second, args.seed, None)
    if LearnedBot() in bots and not is_learned(rules):
        raise NOT_LEARNED()
    if args.save:
        _make_empty_folder(args.save)
    numbers = iter(progress(range(1, args.games + 1), args.games, _("game")))
    # Spawned, since a user's bot may have started threads that a fork would leave broken.
    with workers(min(args.jobs, args.games), "spawn") as executor:
        result = play_match(
            *bots,
            games=args.games,
            seed=args.seed,
            rules=rules,
            lexicon=lexicon,
            executor=executor,
            keep_records=args.save is not None,
            on_game=partial(_note, args, numbers),
        )
    # Running off its end takes the progress bar away.
    next(numbers, None)
    print(json.dumps(_as_json(result, args)) if args.json else _as_text(result, args))
    return 0


def _make_empty_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.gcg")):
        raise faults.FOLDER_IN_USE(folder=folder)


def _note(args: Namespace, numbers: Iterator[int], game: GameResult) -> None:
    """Count a game on the progress bar, and save it at once, so that Ctrl-C does not lose it."""
    number = next(numbers)
    if game.record is not None:
        name = f"game-{number:0{len(str(args.games))}}.gcg"
        write_whole(args.save / name, game.record.encode())


def _faults(result: MatchResult, args: Namespace, lang: Lang) -> list[dict[str, object]]:
    return [
        {
            "game": number,
            "bot": args.first if game.winner else args.second,
            "seed": game.seed.hex(),
            "code": game.fault.code,
            "message": game.fault.message(lang=lang),
        }
        for number, game in enumerate(result.games, start=1)
        if game.fault is not None
    ]


def _stalled(result: MatchResult) -> int:
    return sum(game.reason == "stalled" for game in result.games)


def _as_json(result: MatchResult, args: Namespace) -> dict[str, object]:
    spreads = result.mean_spread_interval
    return {
        "bots": [args.first, args.second],
        "games": len(result.games),
        "seed": args.seed,
        "wins": result.wins,
        "ties": result.ties,
        "losses": result.losses,
        "win_rate": result.win_rate,
        "win_rate_interval": result.win_rate_interval,
        "mean_spread": result.mean_spread,
        "mean_spread_interval": [end if math.isfinite(end) else None for end in spreads],
        "stalled": _stalled(result),
        "faults": _faults(result, args, language.of_data(args)),
    }


def _as_text(result: MatchResult, args: Namespace) -> str:
    names = {"first": printable(args.first), "second": printable(args.second), "x": result}
    lines = [_("{first} against {second}: won {x.wins}, tied {x.ties}, lost {x.losses}", **names)]
    low, high = result.win_rate_interval
    rates = {"rate": result.win_rate, "low": low, "high": high}
    lines.append(_("win rate     {rate:.1%}  (95% interval: {low:.1%} to {high:.1%})", **rates))
    low, high = result.mean_spread_interval
    gaps = {"gap": result.mean_spread, "low": low, "high": high}
    lines.append(_("mean spread  {gap:+.1f}  (95% interval: {low:+.1f} to {high:+.1f})", **gaps))
    if stalled := _stalled(result):
        lines.append(_("games stopped as stalled: {count}", count=stalled))
    if found := _faults(result, args, language.current()):
        lines.append(_("games lost by a fault: {count}", count=len(found)))
    for fault in found[:_FAULTS_SHOWN]:
        lines.append(_("  game {game}, lost by {bot}: {message}", **fault))
    return "\n".join(lines)
