"""The options that several commands take, each defined once."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from attrs import evolve

from chevalet import duplicate
from chevalet._base.checks import check_encoding
from chevalet.cli import faults
from chevalet.cli.console import describe, warn
from chevalet.cli.language import _
from chevalet.core import FRENCH, Notation, Rules, ScrabbleError, TileSet
from chevalet.core.alphabet import check_same_letters
from chevalet.core.names import language_of
from chevalet.core.tiles import ENGLISH, TILE_SETS
from chevalet.duplicate import FORMULAS, Formula
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import default_lexicon, language_of_list
from chevalet.lexicon.lexicon import BUNDLED, bundled_list
from chevalet.lexicon.saves import SavedLexicon
from chevalet.presets import RULES_BY_NAME

LEXICON_VARIABLE = "CHEVALET_LEXICON"

_REFUSALS = frozenset(["invalid-word", "invalid-word-stands"])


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


class Arguments(Protocol):
    def add_argument(self, *flags: str, **settings: Any) -> object: ...


def adder(parser: Arguments) -> Callable[..., object]:
    """Return what adds an argument, given its flags, the name of any value, and its help."""

    def add(flags: str, value: str, summary: str, **settings: Any) -> None:
        if value:
            settings["metavar"] = _(value)
        elif "choices" not in settings:
            settings["action"] = "store_true"
        parser.add_argument(*flags.split(), help=_(summary), **settings)

    return add


def add_notation(parser: ArgumentParser) -> None:
    add, usual = (
        adder(parser),
        {"type": Notation, "default": Notation.FRENCH, "choices": list(Notation)},
    )
    add("--notation", "", "french (the default): H4 runs across; gcg: 8D runs across", **usual)


class _FromEnvironment(str):
    """The value of an option that was not given."""


def is_from_environment(value: object) -> bool:
    return isinstance(value, _FromEnvironment)


def add_lexicon(parser: ArgumentParser, *, has_default: bool = True) -> None:
    """Add `--lexicon`, which is None if no list is named."""
    summary = _(
        "a word list, or french or english for a bundled one (default: {variable}, else {default})",
        variable=LEXICON_VARIABLE,
        default=_("that of the tiles") if has_default else _("none"),
    )
    own = _FromEnvironment(os.path.expanduser(os.environ.get(LEXICON_VARIABLE, "")))
    parser.add_argument(
        "--lexicon", metavar=_("FILE"), type=_list_name, default=own or None, help=summary
    )


def _list_name(text: str) -> str:
    is_bundled = text.lower() in BUNDLED and not os.path.exists(text)
    return type(text)(text.lower()) if is_bundled else text


def add_encoding(parser: ArgumentParser) -> None:
    summary = _("that of the files that are not Unicode, such as mac-roman (default: Windows')")
    parser.add_argument("--encoding", type=_encoding, metavar=_("NAME"), help=summary)


def _encoding(name: str) -> str:
    try:
        check_encoding(name)
    except ScrabbleError as problem:
        raise ArgumentTypeError(describe(problem)) from None
    return name


def add_tiles(parser: ArgumentParser) -> None:
    parser.add_argument("--tiles", type=str.lower, choices=TILE_SETS, help=_("the tile set"))


def add_rules(
    parser: ArgumentParser, names: Iterable[str] = RULES_BY_NAME, usual: str = ""
) -> None:
    _add_name(parser, "--rules", list(names), usual)


def add_formula(parser: ArgumentParser, usual: str) -> None:
    _add_name(parser, "--formula", list(FORMULAS), usual)


def _add_name(parser: ArgumentParser, flag: str, names: list[str], usual: str) -> None:
    summary = "%(choices)s" + (usual and _(" (default: {usual})", usual=usual))
    parser.add_argument(flag, type=as_name, choices=names, metavar=_("NAME"), help=summary)


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help=_("processes to use"))


def chosen_tiles(args: Namespace) -> TileSet | None:
    """Return the tile set named by `--tiles`, if any."""
    return TILE_SETS.get(args.tiles)


def chosen_rules(args: Namespace) -> Rules | None:
    """Return the rules named by `--rules`, if any, with the tiles of `--tiles`."""
    rules, tile_set = RULES_BY_NAME.get(args.rules), chosen_tiles(args)
    return evolve(rules, tile_set=tile_set) if rules and tile_set else rules


def formula_named(name: str, tile_set: TileSet | None) -> Formula:
    formula = FORMULAS[name]
    return evolve(formula, rules=evolve(formula.rules, tile_set=tile_set)) if tile_set else formula


def tiles_to_play(args: Namespace) -> TileSet | None:
    """Like `chosen_tiles`, but the bundled English list brings its own."""
    return chosen_tiles(args) or (ENGLISH if args.lexicon == ENGLISH.name else None)


def rules_to_play(args: Namespace) -> Rules:
    """Like `chosen_rules`, but the FISF's where none are named."""
    rules = chosen_rules(args) or Rules()
    # Rules that were asked for count for more than a list that was not.
    keeps_tiles = args.rules and (rules.tile_set != FRENCH or is_from_environment(args.lexicon))
    return rules if keeps_tiles else evolve(rules, tile_set=tiles_to_play(args) or FRENCH)


def load_lexicon(
    name: str | None, encoding: str | None, tile_set: TileSet | None, recorded: str = ""
) -> Lexicon:
    """Open the list of `--lexicon`. A default must suit the tiles, or the lexicon `recorded`."""
    is_default = name is None or is_from_environment(name)
    if name is None or (name in BUNDLED and is_default and tile_set):
        lexicon = default_lexicon(tile_set or FRENCH, recorded)
    elif name in BUNDLED:
        lexicon = bundled_list(name)
    elif is_default and not os.path.exists(name):
        raise faults.NO_OWN_LEXICON(variable=LEXICON_VARIABLE, name=name)
    else:
        lexicon = Lexicon.load(name, tile_set=tile_set, encoding=encoding)
    if tile_set is None:
        return lexicon
    check_same_letters(tile_set.alphabet, lexicon.alphabet)
    language = language_of(tile_set, recorded)
    if is_default and language and language_of_list(lexicon) not in (None, language):
        raise faults.OWN_LIST_OTHER_LANGUAGE(
            variable=LEXICON_VARIABLE, name=name, language=language
        )
    return lexicon


def named_lexicon(args: Namespace) -> Lexicon:
    """Open the list to mark with. A wrong zero costs a player, so it has no default."""
    if args.lexicon is None:
        raise faults.LIST_NOT_NAMED(variable=LEXICON_VARIABLE)
    return load_lexicon(args.lexicon, args.encoding, tiles_to_play(args))


def lexicon_of_save(args: Namespace, saved: SavedLexicon, tile_set: TileSet) -> Lexicon | None:
    """Open the list that is named, or else the save's own if it is bundled."""
    if args.lexicon is None:
        bundled = map(bundled_list, BUNDLED)
        return next((x for x in bundled if x.fingerprint == saved.fingerprint), None)
    return load_lexicon(args.lexicon, args.encoding, tile_set, saved.name)


class OdsHint:
    """It has nothing to say if `--lexicon` names a list that is not bundled."""

    def __init__(self, lexicon: str | None) -> None:
        self._is_due = lexicon in (None, *BUNDLED)

    def give(self) -> None:
        if self._is_due:
            self._is_due = False
            warn(
                _(
                    "The bundled list is not the ODS, nor NWL or Collins, and refuses some valid "
                    "words. Name your own list with --lexicon FILE, or for good in the {variable} "
                    "environment variable.",
                    variable=LEXICON_VARIABLE,
                )
            )

    def give_after_marks(self, marks: Iterable["duplicate.Mark"]) -> None:
        self.give_after(mark.reason.code for mark in marks if mark.reason)

    def give_after(self, codes: Iterable[str]) -> None:
        """Give the hint if one of these problems is a refused word."""
        if not _REFUSALS.isdisjoint(codes):
            self.give()
