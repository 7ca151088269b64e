"""`chevalet word`: check words, and search for them."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from chevalet.cli import options
from chevalet.cli.lexicon import count_skipped
from chevalet.core import Lang
from chevalet.core.faults import CLASHING_SETTINGS
from chevalet.core.text import printable
from chevalet.lexicon import Lexicon

_VERDICTS = {
    "en": {True: "{word}: valid in {name} ({spellings})", False: "{word}: not in {name}"},
    "fr": {True: "{word} : valable dans {name} ({spellings})", False: "{word} : absent de {name}"},
}
_NOTHING_FOUND = {"en": "No word found.", "fr": "Aucun mot trouvé."}
_FILTERS = ("rack", "length", "containing", "excluding", "limit")


def _plus_one(lexicon: Lexicon, tiles: str) -> list[str]:
    return [f"+{letter} {' '.join(words)}" for letter, words in lexicon.plus_one(tiles).items()]


def _hooks(lexicon: Lexicon, word: str) -> list[str]:
    front, back = lexicon.hooks(word)
    if not front and not back:
        return []
    return [f"{' '.join(front) or '-'} < {word.upper()} > {' '.join(back) or '-'}"]


_SEARCHES: dict[str, tuple[Callable[[Lexicon, str], list[str]], str]] = {
    "--anagrams": (Lexicon.anagrams, "the words that use all these tiles; ? is a blank"),
    "--plus-one": (_plus_one, "7+1: the words that use all these tiles and one more letter"),
    "--hooks": (_hooks, "the letters that can go before the word, and after it"),
    "--cousins": (Lexicon.cousins, "the words that differ by one letter"),
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 1 if a word is not valid or a search finds nothing."
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="a word to check, or a pattern in quotes: ? is one letter, * any number of them",
    )
    searches = parser.add_argument_group("searches from a word").add_mutually_exclusive_group()
    for flag, (_, summary) in _SEARCHES.items():
        searches.add_argument(flag, dest="search", action="store_const", const=flag, help=summary)
    filters = parser.add_argument_group("filters on a pattern, or on all words")
    filters.add_argument("--rack", metavar="TILES", help="the tiles that may fill the pattern")
    filters.add_argument("--length", type=_lengths, metavar="N", help="such as 7, or 7-9")
    filters.add_argument("--containing", metavar="LETTERS", help="letters that words must hold")
    filters.add_argument("--excluding", metavar="LETTERS", help="letters that they must not")
    filters.add_argument("--limit", type=options.positive, metavar="N", help="stop after N words")
    options.add_lexicon(parser)
    options.add_tiles(parser)
    options.add_lang(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: Namespace) -> int:
    filters = [f"--{name}" for name in _FILTERS if getattr(args, name) is not None]
    if args.search and filters:
        raise CLASHING_SETTINGS(names=(args.search, filters[0]))
    if not args.words and not filters:
        args.refuse("give a word, a pattern or a filter")
    lexicon = options.load_lexicon(args.lexicon, options.chosen_tiles(args))
    if lexicon.skipped:
        print(count_skipped(lexicon, args.lang), file=sys.stderr)
    successes = []
    for word in args.words or ["*"]:
        if args.search:
            successes.append(_show(_SEARCHES[args.search][0](lexicon, word), args.lang))
        elif filters or "?" in word or "*" in word:
            successes.append(_show(_matches(lexicon, word, args), args.lang))
        else:
            successes.append(_check(lexicon, word, args.lang))
    return 0 if all(successes) else 1


def _lengths(text: str) -> range:
    match = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", text)
    lengths = match and range(int(match[1]), int(match[2] or match[1]) + 1)
    if not lengths:
        raise ArgumentTypeError(f"{text!r} is not a length such as 7, or 7-9")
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


def _show(lines: list[str], lang: Lang) -> bool:
    if lines:
        print("\n".join(lines))
    else:
        print(_NOTHING_FOUND[lang], file=sys.stderr)
    return bool(lines)


def _check(lexicon: Lexicon, word: str, lang: Lang) -> bool:
    verdict = _VERDICTS[lang][word in lexicon]
    spellings = ", ".join(lexicon.spellings(word))
    print(printable(verdict.format(word=word, name=lexicon.name, spellings=spellings)))
    for definition in lexicon.definitions(word):
        print(f"  {printable(definition)}")
    return word in lexicon
