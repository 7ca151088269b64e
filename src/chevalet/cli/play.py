"""`chevalet play`: start or resume a game in the terminal."""

import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from io import TextIOWrapper
from pathlib import Path

from attrs import evolve

from chevalet.cards import CardGame
from chevalet.classic.game import GameState
from chevalet.cli import options
from chevalet.cli.bots import LEVELS
from chevalet.cli.faults import NOBODY_TO_PLAY
from chevalet.cli.games import Game, add_game, new_game
from chevalet.cli.play_phrases import say
from chevalet.cli.save_file import SaveFile
from chevalet.cli.sources import read_source
from chevalet.cli.terminal_game import TerminalGame
from chevalet.core import storage
from chevalet.junior import JuniorGame

_USUAL_OPPONENT = "level-3"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "The game is saved after every move. Type help for what can be typed."
    add = parser.add_argument
    add_game(parser)
    add(
        "--against",
        type=_level,
        nargs="+",
        action="extend",
        metavar="LEVEL",
        help=f"level-1 to level-{len(LEVELS)} (default: {_USUAL_OPPONENT}, for a person alone)",
    )
    add("--players", nargs="+", metavar="NAME", help="the people's names, or their number")
    add("--seed", type=int, metavar="N", help="decides every draw (default: any)")
    add("--save", type=Path, metavar="FILE", help="default: a new file in this folder")
    add(
        "--resume", type=Path, metavar="FILE", help="go on with a saved game, its rules and players"
    )
    options.add_lexicon(parser)
    options.add_rules(parser, usual="open-dictionary")
    options.add_tiles(parser)
    options.add_notation(parser)
    options.add_lang(parser)


def run(args: Namespace) -> int:
    file = SaveFile(args)
    game = _resumed(args) if args.resume else _new(args)
    if all(name in LEVELS for name in game.players):
        raise NOBODY_TO_PLAY()
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    TerminalGame(game, file, args.lang, args.notation).run()
    return 0


def _level(text: str) -> str:
    name = "level-" + options.as_name(text).removeprefix("level").lstrip("-")
    if name not in LEVELS:
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(LEVELS)}")
    return name


def _new(args: Namespace) -> Game:
    people = args.players or ["1"]
    if len(people) == 1 and people[0].isdecimal() and len(people[0]) == 1:
        people = [say("player", args.lang, number=n + 1) for n in range(int(people[0]))]
    levels = args.against or [_USUAL_OPPONENT] * (len(people) == 1)
    rules = options.rules_to_play(args)
    rules = rules if args.rules else evolve(rules, open_dictionary=True)
    seed = secrets.token_bytes(16) if args.seed is None else args.seed
    return new_game(args, rules, [*people, *levels], seed)


def _resumed(args: Namespace) -> Game:
    """Open a save. It decides the game and its players, whatever the other options say."""
    text = read_source(str(args.resume))
    kind = storage.kind_of(text)
    if kind == "junior-game":
        return JuniorGame.from_json(text)
    game = CardGame if kind == "card-game" else GameState
    return game.from_json(text, options.load_lexicon(args.lexicon, options.chosen_tiles(args)))
