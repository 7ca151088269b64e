"""`chevalet match`: two bots play each other."""

import json
import math
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from chevalet.bots import faults
from chevalet.bots.leaves import Leaves
from chevalet.bots.match import play_match
from chevalet.bots.results import GameResult, MatchResult
from chevalet.cli import options
from chevalet.cli.bots import BOT_NAMES, load_bot
from chevalet.cli.console import progress
from chevalet.cli.workers import workers
from chevalet.core import Lang
from chevalet.core.files import write_whole
from chevalet.core.text import printable

_FAULTS_SHOWN = 5

_SUMMARY = {
    "en": "{first} against {second}: won {x.wins}, tied {x.ties}, lost {x.losses}\n"
    "win rate     {x.win_rate:.1%}  (95% interval: {rates[0]:.1%} to {rates[1]:.1%})\n"
    "mean spread  {x.mean_spread:+.1f}  (95% interval: {gaps[0]:+.1f} to {gaps[1]:+.1f})",
    "fr": "{first} contre {second} : victoires {x.wins}, nuls {x.ties}, défaites {x.losses}\n"
    "taux de victoire  {x.win_rate:.1%}  (intervalle à 95% : {rates[0]:.1%} à {rates[1]:.1%})\n"
    "écart moyen       {x.mean_spread:+.1f}  (intervalle à 95% : {gaps[0]:+.1f} à {gaps[1]:+.1f})",
}
_FAULT = {
    "en": "game {game}, lost by {bot}: {message}",
    "fr": "partie {game}, perdue par {bot} : {message}",
}
_FAULTS = {"en": "games lost by a fault: {}", "fr": "parties perdues sur faute : {}"}
_STALLED = {"en": "games stopped as stalled: {}", "fr": "parties arrêtées faute de coup : {}"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="BOT", help=f"the bot to measure: {BOT_NAMES}")
    parser.add_argument("second", metavar="BOT", help="its opponent")
    parser.add_argument("--games", type=options.positive, default=100, help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="decides every draw")
    options.add_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="a new folder for the games")
    parser.add_argument("--leaves", metavar="FILE", help="CSV or KLV2 leaves for the first bot")
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_lexicon(parser)
    options.add_lang(parser)


def run(args: Namespace) -> int:
    rules = options.rules_to_play(args)
    lexicon = options.load_lexicon(args.lexicon, rules.tile_set)
    leaves = Leaves.load(args.leaves, tile_set=rules.tile_set) if args.leaves else None
    bots = load_bot(args.first, args.seed, leaves), load_bot(args.second, args.seed, None)
    if args.save:
        _make_empty_folder(args.save)
    numbers = iter(progress(range(1, args.games + 1), args.games, "game"))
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


def _faults(result: MatchResult, args: Namespace) -> list[dict[str, object]]:
    return [
        {
            "game": number,
            "bot": args.first if game.winner else args.second,
            "seed": game.seed.hex(),
            "code": game.fault.code,
            "message": game.fault.message(lang=args.lang),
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
        "faults": _faults(result, args),
    }


def _as_text(result: MatchResult, args: Namespace) -> str:
    lang: Lang = args.lang
    first, second = printable(args.first), printable(args.second)
    rates, gaps = result.win_rate_interval, result.mean_spread_interval
    lines = [_SUMMARY[lang].format(first=first, second=second, x=result, rates=rates, gaps=gaps)]
    if stalled := _stalled(result):
        lines.append(_STALLED[lang].format(stalled))
    if found := _faults(result, args):
        lines.append(_FAULTS[lang].format(len(found)))
        lines += [f"  {_FAULT[lang].format_map(fault)}" for fault in found[:_FAULTS_SHOWN]]
    return "\n".join(lines)
