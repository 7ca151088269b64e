"""The options that several commands take, each defined once."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from chevalet.cli.faults import NO_WORKBOOK_OUTPUT, OUTPUT_IS_INPUT
from chevalet.core import Notation, Rules, TileSet
from chevalet.core.tile_sets import TILE_SETS
from chevalet.lexicon import Lexicon
from chevalet.presets import RULES_BY_NAME

BUNDLED = "french"


def positive(text: str) -> int:
    """Read an option that counts something."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def as_name(text: str) -> str:
    """Read the name of some rules or of a formula, typed in any case and with any separator."""
    return "-".join(text.lower().replace("_", " ").split())


def add_lang(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=["en", "fr"], default="en", help="language of messages")


def add_notation(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--notation",
        type=Notation,
        choices=list(Notation),
        default=Notation.FRENCH,
        help="french (the default): H4 runs across; gcg: 8D runs across",
    )


def add_lexicon(parser: ArgumentParser, default: str | None = BUNDLED) -> None:
    parser.add_argument(
        "--lexicon",
        metavar="FILE",
        default=default,
        help=f"a word list, or '{BUNDLED}' for the bundled one (default: {default or 'none'})",
    )


def add_tiles(parser: ArgumentParser) -> None:
    parser.add_argument("--tiles", type=str.lower, choices=TILE_SETS, help="the tile set")


def add_rules(
    parser: ArgumentParser, names: Iterable[str] = RULES_BY_NAME, usual: str = ""
) -> None:
    summary = "%(choices)s" + (usual and f" (default: {usual})")
    parser.add_argument("--rules", type=as_name, choices=list(names), metavar="NAME", help=summary)


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="processes to use")


def chosen_tiles(args: Namespace) -> TileSet | None:
    """Return the tile set named by `--tiles`, if any."""
    return TILE_SETS.get(args.tiles)


def chosen_rules(args: Namespace) -> Rules | None:
    """Return the rules named by `--rules`, if any, with the tiles of `--tiles`."""
    rules, tile_set = RULES_BY_NAME.get(args.rules), chosen_tiles(args)
    return evolve(rules, tile_set=tile_set) if rules and tile_set else rules


def rules_to_play(args: Namespace) -> Rules:
    """Like `chosen_rules`, but the FISF's where none are named."""
    return chosen_rules(args) or Rules(tile_set=chosen_tiles(args) or Rules().tile_set)


def load_lexicon(name: str, tile_set: TileSet | None = None) -> Lexicon:
    """Open the lexicon named by `--lexicon`."""
    lexicon = Lexicon.french() if name == BUNDLED else Lexicon.load(name, tile_set=tile_set)
    if tile_set is not None:
        tile_set.alphabet._require(lexicon.alphabet)
    return lexicon


def check_output(output: str | Path | None, *inputs: str | Path | None) -> None:
    """Refuse, before any work, to write over a file that the command reads."""
    if output is None:
        return
    if Path(output).suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise NO_WORKBOOK_OUTPUT(name=output)
    if os.path.exists(output) and any(
        name is not None and os.path.exists(name) and os.path.samefile(name, output)
        for name in inputs
    ):
        raise OUTPUT_IS_INPUT(name=output)
