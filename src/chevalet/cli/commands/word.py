"""`chevalet word`: check words, search for them, and make cards to study them."""

import csv
import json
import re
from argparse import ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from io import StringIO
from itertools import chain

from chevalet._base.faults import CLASHING_SETTINGS
from chevalet._base.text import printable
from chevalet._base.translation import Phrase
from chevalet.cli import options
from chevalet.cli.commands.lexicon import count_skipped
from chevalet.cli.console import warn
from chevalet.cli.language import _
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.core import Rack
from chevalet.core.alphabet import read_letters, try_letters, write_tiles
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import ORDERS, with_tiles

_FORMATS = ("text", "json", "csv")
_FILTERS = ("rack", "length", "containing", "excluding")
_SEARCHES = {
    "--anagrams": Phrase("the words that use all these tiles; ? is a blank"),
    "--plus-one": Phrase("7+1: the words that use all these tiles and one more letter"),
    "--hooks": Phrase("the letters that can go before the word, and after it"),
    "--cousins": Phrase("the words that differ by one letter"),
}
#: Without these lines, Anki guesses the separator and may take the hooks' signs for HTML.
_ANKI_HEADER = "#separator:Comma\r\n#html:false\r\n"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("The exit status is 1 if a word is not valid or a search finds nothing.")
    add = options.adder(parser)
    add(
        "words",
        "WORD",
        "a word to check, or a pattern in quotes: ? is one letter, * any number of them, and "
        "[AEIOU] one of those",
        nargs="*",
    )
    searches = parser.add_argument_group(_("searches from a word")).add_mutually_exclusive_group()
    for flag, summary in _SEARCHES.items():
        searches.add_argument(
            flag, dest="search", action="store_const", const=flag, help=_(summary)
        )
    add("--order", "", "default: alphabetical", type=str.lower, choices=ORDERS, default=ORDERS[0])
    add("--limit", "N", "stop after N words", type=options.positive)
    add("--output -o", "FILE", "write to this file, in the format of its suffix")
    add = options.adder(parser.add_mutually_exclusive_group())
    add("--format", "", "csv makes cards for Anki", type=str.lower, choices=_FORMATS)
    add("--json", "", "print one JSON object for each word")
    add = options.adder(parser.add_argument_group(_("filters on a pattern, or on all words")))
    add("--rack", "TILES", "the tiles that may fill the pattern")
    add("--length", "N", "such as 7, or 7-9", type=_lengths)
    add("--containing", "LETTERS", "letters that words must hold")
    add("--excluding", "LETTERS", "letters that they must not")
    options.add_lexicon(parser)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    filters = [f"--{name}" for name in _FILTERS if getattr(args, name) is not None]
    if args.search and filters:
        raise CLASHING_SETTINGS(names=(args.search, filters[0]))
    if not (args.words or filters or args.limit):
        raise ArgumentError(None, _("give a word, a pattern or a filter"))
    Outputs(args.lexicon).claim(args.output)
    asked = "json" if args.json else args.format
    format = output_format(args.output, [asked, "text"] if asked else _FORMATS)
    format = asked or format
    tiles = options.tiles_to_play(args)
    lexicon = options.load_lexicon(args.lexicon, args.encoding, tiles)
    lexicon = with_tiles(lexicon, tiles) if tiles else lexicon
    if lexicon.skipped:
        warn(count_skipped(lexicon))
    lines, words, is_success = list[str](), list[str](), True
    for query in args.words or ["*"]:
        if args.search or filters or _is_pattern(lexicon, query):
            found, told = _search(lexicon, query, args)
            if not (has_answer := bool(told)):
                warn(_("No word found."))
        else:
            found, told, has_answer = [query], _verdict(lexicon, query), query in lexicon
            if format == "csv" and not has_answer:
                warn(told[0])
        words += found
        lines += told
        is_success &= has_answer
    if format == "json":
        lines = [json.dumps(_facts(lexicon, word)) for word in words]
    has_content = any(word in lexicon for word in words) if format == "csv" else bool(lines)
    if args.output and not has_content:
        return 1
    text = (
        _cards(lexicon, words) if format == "csv" else "".join(f"{printable(x)}\n" for x in lines)
    )
    if args.output or format == "csv":
        write_output(text, args.output)
    else:
        print(text, end="")
    return 0 if is_success else 1


def _lengths(text: str) -> range:
    match = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", text)
    lengths = match and range(int(match[1]), int(match[2] or match[1]) + 1)
    if not lengths:
        raise ArgumentTypeError(_("{text!r} is not a length such as 7, or 7-9", text=text))
    return lengths


def _is_pattern(lexicon: Lexicon, text: str) -> bool:
    for letter in lexicon.alphabet.letters:
        text = text.upper().replace(f"[{letter}]", letter)
    return text.isprintable() and any(sign in text for sign in "?*[]")


def _search(lexicon: Lexicon, query: str, args: Namespace) -> tuple[list[str], list[str]]:
    """Return the words that a search is about, and its answer as lines of text."""
    if args.search == "--hooks":
        has_hooks = any(lexicon.hooks(query))
        return [query], [_with_hooks(lexicon, query.upper(), "-")] if has_hooks else []
    found = _found(lexicon, query, args)
    return found, list(_plus_one(lexicon, query, found)) if args.search == "--plus-one" else found


def _found(lexicon: Lexicon, query: str, args: Namespace) -> list[str]:
    match args.search:
        case "--anagrams":
            words = lexicon.anagrams(query)
        case "--plus-one":
            words = list(dict.fromkeys(chain(*lexicon.plus_one(query).values())))
        case "--cousins":
            words = lexicon.cousins(query)
        case _:
            return lexicon.search(
                query,
                tiles=args.rack,
                length=args.length,
                containing=args.containing or "",
                excluding=args.excluding or "",
                limit=args.limit,
                order=args.order,
            )
    if args.order == "probability":
        # They are all of one length, so their combinations compare.
        words.sort(key=lexicon.combinations, reverse=True)
    return words[: args.limit]


def _plus_one(lexicon: Lexicon, tiles: str, kept: list[str]) -> Iterator[str]:
    places = {word: place for place, word in enumerate(kept)}
    groups = {x: [w for w in words if w in places] for x, words in lexicon.plus_one(tiles).items()}
    for letter in sorted(filter(groups.get, groups), key=lambda x: places[groups[x][0]]):
        yield f"+{letter} {' '.join(groups[letter])}"


def _verdict(lexicon: Lexicon, word: str) -> list[str]:
    fields = {"word": word, "name": lexicon.name, "spellings": ", ".join(lexicon.spellings(word))}
    if word not in lexicon:
        return [_("{word}: not in {name}", **fields)]
    verdict = _("{word}: valid in {name} ({spellings})", **fields)
    return [verdict, *(f"  {definition}" for definition in lexicon.definitions(word))]


def _with_hooks(lexicon: Lexicon, word: str, none: str = "") -> str:
    front, back = (" ".join(letters) or none for letters in lexicon.hooks(word))
    return (front and f"{front} < ") + word + (back and f" > {back}")


def _alphagram(lexicon: Lexicon, word: str) -> str:
    return str(Rack(read_letters(word, lexicon.alphabet), lexicon.alphabet))


def _facts(lexicon: Lexicon, word: str) -> dict[str, object]:
    if not (codes := try_letters(word, lexicon.alphabet)):
        return {"word": word, "valid": False}
    front, back = lexicon.hooks(word)
    return {
        "word": write_tiles(codes, lexicon.alphabet, as_word=True),
        "valid": word in lexicon,
        "alphagram": _alphagram(lexicon, word),
        "combinations": lexicon.combinations(word),
        "front_hooks": front,
        "back_hooks": back,
        "spellings": lexicon.spellings(word),
        "definitions": lexicon.definitions(word),
    }


def _cards(lexicon: Lexicon, words: list[str]) -> str:
    """Make a card for each set of letters. Its back has all their words, found or not."""
    out = StringIO()
    for letters in dict.fromkeys(_alphagram(lexicon, word) for word in words if word in lexicon):
        back = "\n".join(_with_hooks(lexicon, word) for word in lexicon.anagrams(letters))
        csv.writer(out).writerow([letters, back])
    return _ANKI_HEADER + out.getvalue()
