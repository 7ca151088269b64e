"""`chevalet word`: check words, and search for them."""

import re
from argparse import ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from chevalet._base.faults import CLASHING_SETTINGS
from chevalet._base.translation import Phrase
from chevalet.cli import options
from chevalet.cli.commands.lexicon import count_skipped
from chevalet.cli.console import say, tell, warn
from chevalet.cli.language import _
from chevalet.lexicon import Lexicon

_FILTERS = ("rack", "length", "containing", "excluding", "limit")


def _plus_one(lexicon: Lexicon, tiles: str) -> list[str]:
    return [f"+{letter} {' '.join(words)}" for letter, words in lexicon.plus_one(tiles).items()]


def _hooks(lexicon: Lexicon, word: str) -> list[str]:
    front, back = lexicon.hooks(word)
    if not front and not back:
        return []
    return [f"{' '.join(front) or '-'} < {word.upper()} > {' '.join(back) or '-'}"]


_SEARCHES: dict[str, tuple[Callable[[Lexicon, str], list[str]], str]] = {
    "--anagrams": (Lexicon.anagrams, Phrase("the words that use all these tiles; ? is a blank")),
    "--plus-one": (
        _plus_one,
        Phrase("7+1: the words that use all these tiles and one more letter"),
    ),
    "--hooks": (_hooks, Phrase("the letters that can go before the word, and after it")),
    "--cousins": (Lexicon.cousins, Phrase("the words that differ by one letter")),
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("The exit status is 1 if a word is not valid or a search finds nothing.")
    add = options.adder(parser)
    add(
        "words",
        "WORD",
        "a word to check, or a pattern in quotes: ? is one letter, * any number of them",
        nargs="*",
    )
    searches = parser.add_argument_group(_("searches from a word")).add_mutually_exclusive_group()
    for flag, (_search, summary) in _SEARCHES.items():
        searches.add_argument(
            flag, dest="search", action="store_const", const=flag, help=_(summary)
        )
    add = options.adder(parser.add_argument_group(_("filters on a pattern, or on all words")))
    add("--rack", "TILES", "the tiles that may fill the pattern")
    add("--length", "N", "such as 7, or 7-9", type=_lengths)
    add("--containing", "LETTERS", "letters that words must hold")
    add("--excluding", "LETTERS", "letters that they must not")
    add("--limit", "N", "stop after N words", type=options.positive)
    options.add_lexicon(parser)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    filters = [f"--{name}" for name in _FILTERS if getattr(args, name) is not None]
    if args.search and filters:
        raise CLASHING_SETTINGS(names=(args.search, filters[0]))
    if not args.words and not filters:
        raise ArgumentError(None, _("give a word, a pattern or a filter"))
    lexicon = options.load_lexicon(args.lexicon, args.encoding, options.chosen_tiles(args))
    if lexicon.skipped:
        warn(count_skipped(lexicon))
    successes = []
    for word in args.words or ["*"]:
        if args.search:
            successes.append(_show(_SEARCHES[args.search][0](lexicon, word)))
        elif filters or "?" in word or "*" in word:
            successes.append(_show(_matches(lexicon, word, args)))
        else:
            successes.append(_check(lexicon, word))
    return 0 if all(successes) else 1


def _lengths(text: str) -> range:
    match = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", text)
    lengths = match and range(int(match[1]), int(match[2] or match[1]) + 1)
    if not lengths:
        raise ArgumentTypeError(_("{text!r} is not a length such as 7, or 7-9", text=text))
    return lengths


def _matches(lexicon: Lexicon, pattern: str, args: Namespace) -> list[str]:
    return lexicon.search(
        pattern,
        tiles=args.rack,
        length=args.length,
        containing=args.containing or "",
        excluding=args.excluding or "",
        limit=args.limit,
    )


def _show(lines: list[str]) -> bool:
    if lines:
        print("\n".join(lines))
    else:
        warn(_("No word found."))
    return bool(lines)


def _check(lexicon: Lexicon, word: str) -> bool:
    fields = {"word": word, "name": lexicon.name, "spellings": ", ".join(lexicon.spellings(word))}
    if word in lexicon:
        say("{word}: valid in {name} ({spellings})", **fields)
    else:
        say("{word}: not in {name}", **fields)
    for definition in lexicon.definitions(word):
        tell(f"  {definition}")
    return word in lexicon
