"""`chevalet validate`: check records, one after the other or in several processes."""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import tee
from typing import TYPE_CHECKING, TextIO

from chevalet import records
from chevalet.cli import console, language, options, reports, sources
from chevalet.cli.language import _
from chevalet.cli.options import OdsHint
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.cli.workers import workers
from chevalet.duplicate import FORMULAS
from chevalet.presets import RULES_BY_NAME
from chevalet.records import Report
from chevalet.records.report import unreadable

if TYPE_CHECKING:
    from concurrent.futures import Executor

_EXIT_STATUS = {"valid": 0, "invalid": 1, "unreadable": 2}
_LARGEST_BATCH = 64
_BATCHES_PER_JOB = 4


def configure(parser: ArgumentParser) -> None:
    summary = _("a record, a folder of them, or - for standard input")
    parser.add_argument("files", nargs="+", metavar=_("FILE"), help=summary)
    options.add_lexicon(parser, has_default=False)
    options.add_rules(parser, [*RULES_BY_NAME, *FORMULAS], _("those that each record follows"))
    options.add_tiles(parser)
    options.add_jobs(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=_("print one JSON object for each file"))
    form.add_argument("--csv", action="store_true", help=_("print one CSV row for each finding"))
    parser.add_argument(
        "--output", "-o", metavar=_("FILE"), help=_("save the result instead of printing it")
    )


def run(args: Namespace) -> int:
    names = list(sources.expand(args.files))
    if args.output is None:
        return _report(names, args, sys.stdout, has_mark=args.has_code_page)
    Outputs(args.lexicon, *names).claim(args.output)
    if not (args.json or args.csv):
        format = output_format(args.output, ["text", "csv", "json"])
        args.json, args.csv = format == "json", format == "csv"
    out = io.StringIO()
    status = _report(names, args, out, has_mark=True)
    write_output(out.getvalue(), args.output)
    return status


def _report(names: Sequence[str], args: Namespace, out: TextIO, *, has_mark: bool) -> int:
    """`has_mark` gives CSV a byte-order mark, without which Windows reads it in its code page."""
    statuses: Counter[str] = Counter()
    codes: set[str] = set()
    with workers(min(args.jobs, len(names))) as executor:
        results = _results(names, args, executor)
        if args.csv:
            out.write("\ufeff" * has_mark + reports.as_csv(reports.CSV_HEADER))
        for source, report in console.progress(results, len(names), _("file")):
            statuses[report.status] += 1
            codes.update(finding.code for finding in report.findings)
            with console.above_progress():
                out.writelines(_lines(source, report, args, is_alone=len(names) == 1))
    lacks_lexicon = args.lexicon is None and statuses.total() > statuses["unreadable"]
    summary = reports.summary(statuses, lacks_lexicon)
    if not (args.json or args.csv):
        out.write(summary)
    if out is not sys.stdout or ((args.json or args.csv) and sys.stderr.isatty()):
        sys.stderr.write(summary)
    out.flush()
    OdsHint(args.lexicon).give_after(codes)
    return max((_EXIT_STATUS[status] for status in statuses), default=0)


def _lines(
    source: sources.Source, report: Report, args: Namespace, *, is_alone: bool
) -> Iterator[str]:
    if args.json:
        yield report.to_json(file=source.name, lang=language.of_data(args)) + "\n"
    elif args.csv:
        yield from map(
            reports.as_csv, reports.csv_rows(source.name, report, language.of_data(args))
        )
    else:
        # Among many files, a sound one gets its verdict and no notes.
        has_faults = any(finding.severity != "note" for finding in report.findings)
        findings = report.findings if has_faults or is_alone else ()
        quotes = records.read(source.data, encoding=args.encoding).source if has_faults else ()
        yield from reports.as_text(source.name, report, findings, quotes)


def _results(
    names: Sequence[str], args: Namespace, executor: "Executor | None"
) -> Iterator[tuple[sources.Source, Report]]:
    tile_set = options.chosen_tiles(args)
    rules = options.chosen_rules(args)
    letters = tile_set or (rules.tile_set if rules else None)
    lexicon = (
        None if args.lexicon is None else options.load_lexicon(args.lexicon, args.encoding, letters)
    )
    ahead, behind = tee(x for name in names for x in sources.each_game(sources.open_source(name)))
    batches = _BATCHES_PER_JOB * args.jobs
    checked = records.validate_all(
        (source.data for source in ahead),
        encoding=args.encoding,
        rules=FORMULAS.get(args.rules, rules),
        lexicon=lexicon,
        tile_set=tile_set,
        executor=executor,
        batch_size=max(1, min(_LARGEST_BATCH, len(names) // batches)),
        batches_ahead=min(batches, max(1, len(names))),
    )
    return (
        (source, report if source.problem is None else unreadable(source.problem))
        for source, report in zip(behind, checked, strict=True)
    )
