"""`chevalet analyse`: each turn of some records, beside the top score or a bot's choice."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from chevalet import bots, records
from chevalet._base.text import printable
from chevalet.bots.faults import REVIEW_FAILED
from chevalet.bots.match import describe
from chevalet.cli import console, language, losses, options, sources, top_scores
from chevalet.cli.bots import bot_names, load_bot
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.workers import workers
from chevalet.core import ScrabbleError
from chevalet.lexicon import Lexicon
from chevalet.records.reading import in_order

_OTHER_LEXICON = "record-other-lexicon"
_FILES_A_JOB = 4

_load_lexicon = lru_cache(maxsize=4, typed=True)(options.load_lexicon)


class _Analysis(NamedTuple):
    """One file's turns as data and as text, the codes of its findings, or why it has none."""

    turns: Sequence[losses.Row] = ()
    lines: Sequence[str] = ()
    codes: Sequence[str] = ()
    problem: ScrabbleError | None = None


def configure(parser: ArgumentParser) -> None:
    summary = _("a record, a folder of them, or - for standard input")
    parser.add_argument("files", nargs="+", metavar=_("FILE"), help=summary)
    parser.add_argument(
        "--bot", help=_("compare with this bot, not the top score: {names}", names=bot_names())
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=_("the bot's seed"))
    options.add_lexicon(parser)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)
    options.add_jobs(parser)
    parser.add_argument(
        "--json",
        action="store_true",
        help=_("print one JSON object for each turn, then with --bot for each player"),
    )


def run(args: Namespace) -> int:
    names, status, turns = list(sources.expand(args.files)), 0, []
    is_alone = len(args.files) == 1 and not sources.is_folder(args.files[0])
    bot = None if args.bot is None else load_bot(args.bot, args.seed)
    hint = OdsHint(args.lexicon)
    _load_lexicon.cache_clear()
    analyses: Iterable[_Analysis]
    if is_alone:
        analyses = [_analyse(sources.read_source(names[0]), bot, args)]
    else:
        analyses = console.progress(_analyses(names, bot, args), len(names), _("file"))
    for name, analysis in zip(names, analyses, strict=True):
        own = [x if is_alone and bot is None else {"file": name, **x} for x in analysis.turns]
        turns += own if bot else []
        with console.above_progress():
            if analysis.problem:
                status, cause = 2, console.describe(analysis.problem)
                console.warn(f"chevalet: {console.about(name, cause)}")
                continue
            text = analysis.lines if is_alone else [printable(name), *analysis.lines, ""]
            sys.stdout.writelines(f"{x}\n" for x in (map(json.dumps, own) if args.json else text))
            hint.give_after(analysis.codes)
    for player in losses.players(turns):
        print(json.dumps(player) if args.json else "\n".join(losses.player_lines(player)))
    return status


def _analyses(names: Sequence[str], bot: bots.Bot | None, args: Namespace) -> Iterator[_Analysis]:
    tasks = (partial(_analyse_or_fail, sources.open_source(name), bot, args) for name in names)
    # Spawned, since a user's bot may have started threads that a fork would leave broken.
    with workers(min(args.jobs, len(names)), "spawn") as executor:
        if executor is None:
            yield from (task()[0] for task in tasks)
        else:
            yield from in_order(tasks, executor, _FILES_A_JOB * args.jobs)


def _analyse_or_fail(
    source: sources.Source, bot: bots.Bot | None, args: Namespace
) -> list[_Analysis]:
    if source.problem:
        return [_Analysis(problem=source.problem)]
    try:
        return [_analyse(source.data, bot, args)]
    except ScrabbleError as error:
        return [_Analysis(problem=error)]


def _analyse(data: bytes, bot: bots.Bot | None, args: Namespace) -> _Analysis:
    record = records.read(data, encoding=args.encoding)
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    # Where two tile sets fit as well, the bundled list's is meant.
    bundled = Lexicon.french() if args.lexicon in (None, options.BUNDLED) else None
    steps = records.replay(record, rules=rules, lexicon=bundled, tile_set=tile_set)
    assert isinstance(record, records.Record)
    recorded = next((x.text for x in record.pragmas if x.name == "lexicon"), "")
    lexicon = _load_lexicon(
        args.lexicon, args.encoding, steps[0].scoresheet.rules.tile_set, recorded
    )
    if bot is None:
        tops = records.analyse(record, lexicon, rules=rules, tile_set=tile_set)
        turns = [top_scores.as_data(turn, args.notation) for turn in tops]
        lines = top_scores.lines(tops, len(steps) - 1, args.notation)
    else:
        try:
            reviews = bots.review(record, lexicon, bot, rules=rules, tile_set=tile_set)
        except ScrabbleError:
            raise
        except Exception as error:
            raise REVIEW_FAILED(cause=describe(error)) from error
        turns = [losses.as_data(turn, args.notation) for turn in reviews]
        lines = losses.lines(turns)
    report = records.validate(record, rules=rules, lexicon=lexicon, tile_set=tile_set)
    lines += [
        x.message(lang=language.current()) for x in report.findings if x.code == _OTHER_LEXICON
    ]
    if any(finding.category != "word" for finding in report.errors):
        lines.append(_(HAS_ERRORS))
    return _Analysis(turns, lines, [x.code for x in report.findings])
