"""`chevalet play`: start or resume a game in the terminal."""

import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import count
from pathlib import Path
from typing import Any, cast

from attrs import evolve

from chevalet._base import storage
from chevalet._base.translation import Phrase
from chevalet.cards import CardGame
from chevalet.classic.game import GameState
from chevalet.cli import options
from chevalet.cli.bots import LEVELS
from chevalet.cli.console import take_any_input, tell
from chevalet.cli.exports import Exports
from chevalet.cli.faults import (
    NOBODY_TO_PLAY,
    OPTION_NOT_AS_SAVED,
    OTHER_WORD_LIST,
    SAVE_OF_AN_EVENING,
)
from chevalet.cli.games import Game, add_game, new_game
from chevalet.cli.language import _
from chevalet.cli.save_file import SaveFile, check_new_save
from chevalet.cli.sources import read_source
from chevalet.cli.terminal_game import TerminalGame
from chevalet.core import ScrabbleError
from chevalet.core.bag import bag_key, key_of
from chevalet.core.saves import is_duplicate_save
from chevalet.junior import JuniorGame
from chevalet.turns.game import PublicState, load_without_words, state_of, tally_of, with_lexicon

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
    path, held = _save_path(args), read_source(str(args.resume)) if args.resume else b""
    game = _resumed(held, args) if args.resume else _new(args)
    if all(name in LEVELS for name in game.players):
        raise NOBODY_TO_PLAY()
    file = SaveFile(path, "chevalet play --resume", args, held)
    if path != args.resume:
        file.write(game.to_json())
    take_any_input()
    TerminalGame(game, file, Exports(input, args.lexicon, args.grid), args.notation).run()
    return 0


def _save_path(args: Namespace) -> Path:
    if args.resume and (not args.save or args.save.resolve() == args.resume.resolve()):
        return Path(args.resume)
    names = (Path(_("game-{number}.json", number=number)) for number in count(1))
    return check_new_save(args.save) if args.save else next(x for x in names if not x.exists())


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


def _resumed(text: bytes, args: Namespace) -> Game:
    """Open a save, which may go on with another word list."""
    if is_duplicate_save(text):
        raise SAVE_OF_AN_EVENING(name=args.resume)
    kinds: dict[str, type[Game]] = {"card-game": CardGame, "junior-game": JuniorGame}
    game = load_without_words(kinds.get(storage.kind_of(text), GameState), text)
    _check_options(game, args)
    if (saved := state_of(cast(PublicState[Any], game)).absent_lexicon) is None:
        return game
    lexicon = options.lexicon_of_save(args, saved, tally_of(game).rules.tile_set)
    if lexicon is None:
        raise OTHER_WORD_LIST(name=saved.name, detail=Phrase("No word list is named."))
    game = with_lexicon(game, lexicon)
    if lexicon.fingerprint != saved.fingerprint:
        # An open dictionary checks every word again at each loading.
        try:
            type(game).from_json(game.to_json(), lexicon)
        except ScrabbleError as problem:
            raise OTHER_WORD_LIST(name=saved.name, detail=problem.data["detail"]) from None
        tell(
            _("The game began with another word list, and goes on with {name}.", name=lexicon.name)
        )
    return game


def _check_options(game: Game, args: Namespace) -> None:
    """Refuse an option that would start another game than the one saved."""
    people, levels = ([x for x in game.players if (x in LEVELS) == y] for y in (False, True))
    kind = (
        "cards"
        if isinstance(game, CardGame)
        else "junior"
        if isinstance(game, JuniorGame)
        else "classic"
    )
    tiles = tally_of(game).rules.tile_set
    fits = {
        "players": args.players in (people, [str(len(people))]),
        "against": args.against == levels,
        "game": args.game == kind,
        "rules": options.chosen_rules(args) == game.rules,
        "tiles": options.chosen_tiles(args) == tiles or isinstance(game, JuniorGame),
        "seed": args.seed is not None and bag_key(args.seed) == key_of(game.bag),
        "grid": False,
    }
    for option, is_as_saved in fits.items():
        if getattr(args, option) is not None and not is_as_saved:
            raise OPTION_NOT_AS_SAVED(name=args.resume, option=f"--{option}")
