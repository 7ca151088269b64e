"""The options that several commands take, each defined once."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable

from attrs import evolve

from chevalet.cli import faults
from chevalet.cli.language import _
from chevalet.core import Notation, Rules, TileSet
from chevalet.core.tile_sets import TILE_SETS
from chevalet.duplicate import FORMULAS, Formula
from chevalet.lexicon import Lexicon
from chevalet.presets import RULES_BY_NAME

BUNDLED = "french"
LEXICON_VARIABLE = "CHEVALET_LEXICON"


def positive(text: str) -> int:
    """Read an option that counts something."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(_("{text!r} is not a whole number of at least 1", text=text))
    return int(text)


def as_name(text: str) -> str:
    """Read the name of some rules or of a formula, typed in any case and with any separator."""
    return "-".join(text.lower().replace("_", " ").split())


def player_name(seat: int) -> str:
    """Return the name of a player who was given none."""
    return _("Player {number}", number=seat + 1)


def add_notation(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--notation",
        type=Notation,
        choices=list(Notation),
        default=Notation.FRENCH,
        help=_("french (the default): H4 runs across; gcg: 8D runs across"),
    )


def add_lexicon(parser: ArgumentParser, default: str | None = BUNDLED) -> None:
    summary = _(
        "a word list, or '{bundled}' for the bundled one (default: {variable}, else {default})",
        bundled=BUNDLED,
        variable=LEXICON_VARIABLE,
        default=default or _("none"),
    )
    parser.add_argument(
        "--lexicon", metavar=_("FILE"), default=own_lexicon() or default, help=summary
    )


def own_lexicon() -> str:
    """Return the word list that the environment names, if any."""
    return os.path.expanduser(os.environ.get(LEXICON_VARIABLE, ""))


def add_tiles(parser: ArgumentParser) -> None:
    parser.add_argument("--tiles", type=str.lower, choices=TILE_SETS, help=_("the tile set"))


def add_rules(
    parser: ArgumentParser, names: Iterable[str] = RULES_BY_NAME, usual: str = ""
) -> None:
    summary = "%(choices)s" + (usual and _(" (default: {usual})", usual=usual))
    parser.add_argument(
        "--rules", type=as_name, choices=list(names), metavar=_("NAME"), help=summary
    )


def add_formula(parser: ArgumentParser, usual: str) -> None:
    summary = "%(choices)s" + _(" (default: {usual})", usual=usual)
    parser.add_argument(
        "--formula", type=as_name, choices=FORMULAS, metavar=_("NAME"), help=summary
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help=_("processes to use"))


def chosen_tiles(args: Namespace) -> TileSet | None:
    """Return the tile set named by `--tiles`, if any."""
    return TILE_SETS.get(args.tiles)


def chosen_rules(args: Namespace) -> Rules | None:
    """Return the rules named by `--rules`, if any, with the tiles of `--tiles`."""
    rules, tile_set = RULES_BY_NAME.get(args.rules), chosen_tiles(args)
    return evolve(rules, tile_set=tile_set) if rules and tile_set else rules


def formula_named(name: str, args: Namespace) -> Formula:
    """Return a formula, with the tiles of `--tiles`."""
    formula, tile_set = FORMULAS[name], chosen_tiles(args)
    return evolve(formula, rules=evolve(formula.rules, tile_set=tile_set)) if tile_set else formula


def rules_to_play(args: Namespace) -> Rules:
    """Like `chosen_rules`, but the FISF's where none are named."""
    return chosen_rules(args) or Rules(tile_set=chosen_tiles(args) or Rules().tile_set)


def load_lexicon(name: str, tile_set: TileSet | None = None) -> Lexicon:
    """Open the lexicon named by `--lexicon`."""
    if name != BUNDLED and name == own_lexicon() and not os.path.exists(name):
        raise faults.NO_OWN_LEXICON(variable=LEXICON_VARIABLE, name=name)
    lexicon = Lexicon.french() if name == BUNDLED else Lexicon.load(name, tile_set=tile_set)
    if tile_set is not None:
        tile_set.alphabet._require(lexicon.alphabet)
    return lexicon
