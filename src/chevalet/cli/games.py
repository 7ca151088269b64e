"""The three games that are played in turns, as a command line starts them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.cards import CardGame, CardRules
from chevalet.classic.game import GameState
from chevalet.cli import options
from chevalet.cli.language import _
from chevalet.core import FRENCH, Rules, Seed
from chevalet.junior import Grid, JuniorGame, JuniorRules

Game = GameState | CardGame | JuniorGame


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
        if tiles != FRENCH and not args.grid:
            raise CLASHING_SETTINGS(names=("--tiles", "--game junior"))
        grid = (
            Grid.parse(args.grid.read_bytes(), tile_set=tiles, encoding=args.encoding)
            if args.grid
            else Grid.french()
        )
        return JuniorGame.new(JuniorRules(grid=grid), players=players, seed=seed)
    lexicon = options.load_lexicon(args.lexicon, args.encoding, tiles)
    if kind == "cards":
        card_rules = CardRules(tile_set=tiles, open_dictionary=rules.open_dictionary)
        return CardGame.new(card_rules, lexicon, players=players, seed=seed)
    return GameState.new(rules, lexicon, players=players, seed=seed)
