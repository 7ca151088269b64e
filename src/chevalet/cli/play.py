"""`chevalet play`: start or resume a game in the terminal."""

import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import count
from pathlib import Path

from attrs import evolve

from chevalet.cards import CardGame
from chevalet.classic.game import GameState
from chevalet.cli import options
from chevalet.cli.bots import LEVELS
from chevalet.cli.console import take_any_input
from chevalet.cli.faults import NOBODY_TO_PLAY, SAVE_OF_AN_EVENING
from chevalet.cli.games import Game, add_game, new_game
from chevalet.cli.language import _
from chevalet.cli.save_file import SaveFile, check_unused
from chevalet.cli.sources import read_source
from chevalet.cli.terminal_game import TerminalGame
from chevalet.core import storage
from chevalet.junior import JuniorGame

_USUAL_OPPONENT = "level-3"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("The game is saved after every move. Type help for what can be typed.")
    add = parser.add_argument
    add_game(parser)
    add(
        "--against",
        type=_level,
        nargs="+",
        action="extend",
        metavar=_("LEVEL"),
        help=_(
            "level-1 to level-{highest} (default: {usual}, for a person alone)",
            highest=len(LEVELS),
            usual=_USUAL_OPPONENT,
        ),
    )
    add("--players", nargs="+", metavar=_("NAME"), help=_("the people's names, or their number"))
    add("--seed", type=int, metavar="N", help=_("decides every draw (default: any)"))
    add("--save", type=Path, metavar=_("FILE"), help=_("default: a new file in this folder"))
    add(
        "--resume",
        type=Path,
        metavar=_("FILE"),
        help=_("go on with a saved game, its rules and players"),
    )
    options.add_lexicon(parser)
    options.add_rules(parser, usual="open-dictionary")
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    file = SaveFile(_save_path(args), "chevalet play --resume", args)
    game = _resumed(args) if args.resume else _new(args)
    if all(name in LEVELS for name in game.players):
        raise NOBODY_TO_PLAY()
    take_any_input()
    TerminalGame(game, file, args.notation).run()
    return 0


def _save_path(args: Namespace) -> Path:
    if args.resume and (not args.save or args.save.resolve() == args.resume.resolve()):
        return Path(args.resume)
    names = (Path(_("game-{number}.json", number=number)) for number in count(1))
    return check_unused(args.save) if args.save else next(x for x in names if not x.exists())


def _level(text: str) -> str:
    name = "level-" + options.as_name(text).removeprefix("level").lstrip("-")
    if name not in LEVELS:
        raise ArgumentTypeError(
            _("{text!r} is not one of {levels}", text=text, levels=", ".join(LEVELS))
        )
    return name


def _new(args: Namespace) -> Game:
    people = args.players or ["1"]
    if len(people) == 1 and people[0].isdecimal() and len(people[0]) == 1:
        people = [options.player_name(seat) for seat in range(int(people[0]))]
    levels = args.against or [_USUAL_OPPONENT] * (len(people) == 1)
    rules = options.rules_to_play(args)
    rules = rules if args.rules else evolve(rules, open_dictionary=True)
    seed = secrets.token_bytes(16) if args.seed is None else args.seed
    return new_game(args, rules, [*people, *levels], seed)


def _resumed(args: Namespace) -> Game:
    """Open a save. It decides the game and its players, whatever the other options say."""
    text = read_source(str(args.resume))
    kind = storage.kind_of(text)
    if kind in ("duplicate", "tournament"):
        raise SAVE_OF_AN_EVENING(name=args.resume)
    if kind == "junior-game":
        return JuniorGame.from_json(text)
    game = CardGame if kind == "card-game" else GameState
    return game.from_json(text, options.load_lexicon(args.lexicon, options.chosen_tiles(args)))
