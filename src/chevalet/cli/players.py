"""The games and the bots that a command line names."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from attrs import frozen

from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.bots import faults
from chevalet.bots.equity import EquityBot, LearnedBot
from chevalet.bots.faults import describe
from chevalet.bots.leaves import Leaves
from chevalet.bots.levels import HIGHEST_LEVEL, level
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.players import Bot, RandomBot, TopScoreBot
from chevalet.cards import CardGame, CardRules
from chevalet.classic.game import GameState, View
from chevalet.cli.language import _
from chevalet.cli.options import as_name, load_lexicon
from chevalet.core import FRENCH, Action, Rules, ScoredPlay, Seed
from chevalet.core.moves import Choice
from chevalet.junior import Grid, JuniorGame, JuniorRules

Game = GameState | CardGame | JuniorGame

_NAMES = ("random", "top-score", "equity", "learned", "monte-carlo")
LEVELS = {f"level-{number}": number for number in range(1, HIGHEST_LEVEL + 1)}


def add_game(parser: ArgumentParser) -> None:
    games = ["classic", "cards", "junior"]
    parser.add_argument("--game", type=str.lower, choices=games, help=_("default: classic"))
    parser.add_argument("--grid", type=Path, metavar=_("FILE"), help=_("Junior's printed words"))


def new_game(args: Namespace, rules: Rules, players: int | Sequence[str], seed: Seed) -> Game:
    """Deal the game that `--game` names. The other two take only part of `rules`."""
    kind, tiles = args.game or "classic", rules.tile_set
    for option, game in (("rules", "classic"), ("gcg", "classic"), ("grid", "junior")):
        if getattr(args, option, None) and kind != game:
            raise CLASHING_SETTINGS(names=(f"--{option}", f"--game {kind}"))
    if kind == "junior":
        if args.tiles and tiles != FRENCH and not args.grid:
            raise CLASHING_SETTINGS(names=("--tiles", "--game junior"))
        grid = Grid.french()
        if args.grid:
            grid = Grid.parse(args.grid.read_bytes(), tile_set=tiles, encoding=args.encoding)
        return JuniorGame.new(JuniorRules(grid=grid), players=players, seed=seed)
    lexicon = load_lexicon(args.lexicon, args.encoding, tiles)
    if kind == "cards":
        card_rules = CardRules(tile_set=tiles, open_dictionary=rules.open_dictionary)
        return CardGame.new(card_rules, lexicon, players=players, seed=seed)
    return GameState.new(rules, lexicon, players=players, seed=seed)


def bot_names() -> str:
    return _(
        "{names}, level-1 to level-{highest}, or module:callable",
        names=", ".join(_NAMES),
        highest=HIGHEST_LEVEL,
    )


def load_bot(name: str, seed: int, leaves: Leaves | None = None) -> Bot:
    if leaves is not None and as_name(name) not in ("equity", "monte-carlo"):
        raise faults.LEAVES_UNUSED(name=name)
    match as_name(name):
        case "random":
            return RandomBot(seed=seed)
        case "top-score":
            return TopScoreBot()
        case "equity":
            return EquityBot(leaves=leaves)
        case "learned":
            return LearnedBot()
        case "monte-carlo":
            return MonteCarloBot(leaves=leaves, seed=seed)
        case known if known in LEVELS:
            return level(LEVELS[known], seed=seed)
    if ":" not in name:
        raise faults.UNKNOWN_BOT(name=name, choices=(*_NAMES, *LEVELS))
    bot = _UsersBot(name, os.getcwd())
    _load(bot)
    return bot


@frozen
class _UsersBot:
    """Travels as its name, so that any callable can play in a worker."""

    name: str
    folder: str

    def __call__(self, view: View) -> Action | ScoredPlay | Choice | str:
        # What a bot prints must not get into the result.
        with redirect_stdout(sys.stderr):
            return _load(self)(view)


@cache
def _load(bot: _UsersBot) -> Bot:
    if bot.folder not in sys.path:
        sys.path.insert(0, bot.folder)
    try:
        with redirect_stdout(sys.stderr):
            found = resolve_name(bot.name)
            loaded: Bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise faults.BOT_NOT_LOADED(name=bot.name, cause=describe(error)) from error
    if not callable(loaded):
        raise faults.NOT_A_BOT(name=bot.name, found=type(loaded).__name__)
    return loaded
