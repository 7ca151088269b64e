"""`chevalet analyse`: each turn of some records, beside the top score or a bot's choice."""

import json
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from math import inf
from typing import Any, NamedTuple

from chevalet import bots, records
from chevalet._base.text import aligned, printable
from chevalet._base.translation import figure
from chevalet.bots.faults import REVIEW_FAILED, describe
from chevalet.bots.review_page import GRADES
from chevalet.bots.reviews import by_player, turns_to_judge
from chevalet.cli import console, language, options, sources
from chevalet.cli.language import _
from chevalet.cli.options import OdsHint, adder
from chevalet.cli.players import bot_names, load_bot
from chevalet.cli.reports import HAS_ERRORS
from chevalet.cli.workers import workers
from chevalet.core import FRENCH, Action, Move, Notation, ScoredPlay, ScrabbleError
from chevalet.lexicon.lexicon import BUNDLED, bundled_list
from chevalet.records.reading import in_order

_OTHER_LEXICON = "record-other-lexicon"
_FILES_A_JOB = 4
_COLUMNS = ("turn", "player", "rack", "move", "score", "best", "best_score")

#: A turn or a player, as the JSON gives it.
TurnData = dict[str, Any]

_load_lexicon = lru_cache(maxsize=4, typed=True)(options.load_lexicon)


class _Analysis(NamedTuple):
    """One file's turns as data and as text, the codes of its findings, or why it has none."""

    turns: Sequence[TurnData] = ()
    lines: Sequence[str] = ()
    codes: Sequence[str] = ()
    reviews: Sequence[bots.TurnReview] = ()
    notes: Sequence[str] = ()
    problem: ScrabbleError | None = None


def configure(parser: ArgumentParser) -> None:
    summary = _("a record, a folder of them, or - for standard input")
    parser.add_argument("files", nargs="+", metavar=_("FILE"), help=summary)
    parser.add_argument("--bot", help=_("compare with this bot: {names}", names=bot_names()))
    add = adder(parser)
    add("--seconds", "N", "think so long on each turn, by default with monte-carlo", type=_seconds)
    add("--seed", "N", "the bot's seed", type=int, default=0)
    options.add_lexicon(parser)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)
    options.add_jobs(parser)
    add("--json", "", "print one JSON object for each turn, then with a bot for each player")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text.replace(",", "."))) < inf:
            return seconds
    raise ArgumentTypeError(_("{text!r} is not a number of seconds above 0", text=text))


def run(args: Namespace) -> int:
    return analyse_files(args)[0]


def analyse_files(args: Namespace) -> tuple[int, list[bots.TurnReview], list[str]]:
    """Print the turns of every file. Return the status, the turns that a bot judged, and notes."""
    names, status, turns, notes = list(sources.expand(args.files)), 0, [], list[str]()
    is_alone = len(args.files) == 1 and not sources.is_folder(args.files[0])
    name = args.bot or ("monte-carlo" if args.seconds else None)
    bot = load_bot(name, args.seed) if name else None
    hint = OdsHint(args.lexicon)
    _load_lexicon.cache_clear()
    analyses: Iterable[_Analysis]
    if is_alone:
        analyses = [_analyse(sources.read_source(names[0]), bot, args, shows_progress=True)]
    else:
        analyses = console.progress(_analyses(names, bot, args), len(names), _("file"))
    for name, analysis in zip(names, analyses, strict=True):
        own = [x if is_alone and bot is None else {"file": name, **x} for x in analysis.turns]
        turns += [(name, review) for review in analysis.reviews]
        notes += analysis.notes
        with console.above_progress():
            if analysis.problem:
                status, cause = 2, console.describe(analysis.problem)
                console.warn(f"chevalet: {console.about(name, cause)}")
                continue
            text = analysis.lines if is_alone else [printable(name), *analysis.lines, ""]
            sys.stdout.writelines(f"{x}\n" for x in (map(json.dumps, own) if args.json else text))
            hint.give_after(analysis.codes)
    for player, average, count, worst in by_player(turns):
        rows = [{"file": name, **_loss(turn, args.notation)} for name, turn in worst]
        data = {"player": player, "turns": count, "average_loss": average, "worst": rows}
        console.tell(*[json.dumps(data)] if args.json else _player_lines(data))
    return status, [review for _file, review in turns], notes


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


def _think(seconds: float, rankings: Iterator[Sequence[bots.Choice]]) -> Sequence[bots.Choice]:
    deadline = time.monotonic() + seconds
    for ranking in rankings:  # noqa: B007
        if time.monotonic() >= deadline:
            break
    return ranking


def _analyse(
    data: bytes, bot: bots.Bot | None, args: Namespace, *, shows_progress: bool = False
) -> _Analysis:
    record = records.read(data, encoding=args.encoding)
    rules, tile_set = options.chosen_rules(args), options.chosen_tiles(args)
    # Where two tile sets fit as well, the bundled list's is meant.
    named = args.lexicon or FRENCH.name
    bundled = bundled_list(named) if named in BUNDLED else None
    steps = records.replay(record, rules=rules, lexicon=bundled, tile_set=tile_set)
    assert isinstance(record, records.Record)
    recorded = next((x.text for x in record.pragmas if x.name == "lexicon"), "")
    lexicon = _load_lexicon(
        args.lexicon, args.encoding, steps[0].scoresheet.rules.tile_set, recorded
    )
    reviews: Sequence[bots.TurnReview] = ()
    if bot is None:
        tops = records.analyse(record, lexicon, rules=rules, tile_set=tile_set)
        turns = [_top(turn, args.notation) for turn in tops]
        lines = [*_top_lines(turns, tops, len(steps) - 1 - len(tops))]
    else:
        # A turn has two searches: for the best move, then of that beside the move made.
        think = partial(_think, args.seconds / 2) if args.seconds else None
        calls = turns_to_judge(record, lexicon, bot, rules, tile_set, think)
        try:
            shown = console.progress(calls, len(calls), _("turn")) if shows_progress else calls
            reviews = [judge() for judge in shown]
        except ScrabbleError:
            raise
        except Exception as error:
            raise REVIEW_FAILED(cause=describe(error)) from error
        turns = [_loss(turn, args.notation) for turn in reviews]
        lines = [*_loss_lines(turns)]
    report = records.validate(record, rules=rules, lexicon=lexicon, tile_set=tile_set)
    notes = [
        x.message(lang=language.current()) for x in report.findings if x.code == _OTHER_LEXICON
    ]
    if any(turn.is_phony for turn in reviews):
        notes.append(_("*: it makes a word that is not in {name}.", name=printable(lexicon.name)))
    if any(finding.category != "word" for finding in report.errors):
        notes.append(_(HAS_ERRORS))
    basis = _(
        "Judged by {bot}, with the words of {name}.",
        bot=args.bot or "monte-carlo",
        name=lexicon.name,
    )
    codes = [x.code for x in report.findings]
    return _Analysis(turns, lines + notes, codes, reviews, [basis, *notes])


def _top(turn: records.Review, notation: Notation) -> TurnData:
    idle = f"-{turn.entry.tiles}" if turn.entry.kind == "exchange" else "pass"
    cells = turn.turn, turn.player, str(turn.rack), _text(turn.play, notation) or idle, turn.score
    row = dict(zip(_COLUMNS, (*cells, _text(turn.best, notation), _score(turn.best)), strict=True))
    return {"turn": turn.turn, "line": turn.entry.line, **row, "missed": turn.missed}


def _loss(turn: bots.TurnReview, notation: Notation) -> TurnData:
    moves = (x for move in (turn.move, turn.best) for x in (_text(move, notation), _score(move)))
    row = dict(zip(_COLUMNS, (turn.turn, turn.player, str(turn.rack), *moves), strict=True))
    losses = {"loss": turn.loss, "chance_lost": turn.chance_lost, "grade": turn.grade}
    row["phony"] = turn.is_phony
    return row | (losses if turn.is_judged else dict.fromkeys(losses))


def _text(move: Action | ScoredPlay | None, notation: Notation) -> str | None:
    if isinstance(move, Move | ScoredPlay):
        return move.text(notation=notation)
    return None if move is None else type(move).__name__


def _score(move: Action | ScoredPlay | None) -> int | None:
    return move.score if isinstance(move, ScoredPlay) else None if move is None else 0


def _in_words(turn: TurnData) -> TurnData:
    words = {key: console.in_words(turn[key]) for key in ("move", "best") if turn[key]}
    return turn | words | ({"move": f"{turn['move']}*"} if turn.get("phony") else {})


def _table(
    headings: str, turns: Sequence[TurnData], last: Callable[[TurnData], list[str]]
) -> list[str]:
    rows = [headings.split("|")]
    for turn in map(_in_words, turns):
        cells = ["-" if turn[key] in (None, "") else printable(str(turn[key])) for key in _COLUMNS]
        rows.append(cells + last(turn))
    return aligned(rows, "><<<><>>><")


def _top_lines(
    turns: Sequence[TurnData], tops: Sequence[records.Review], left: int
) -> Iterator[str]:
    headings = _("Turn|Player|Rack|Move|Score|Best|Score|Missed")
    yield from _table(headings, turns, lambda turn: [str(turn["missed"])])
    for seat, name in sorted({(top.seat, printable(top.player)) for top in tops}):
        missed = [top.missed for top in tops if top.seat == seat]
        counts = {"missed": sum(missed), "tops": missed.count(0), "turns": len(missed)}
        yield _(
            "{player}: {missed} missed; top score on {tops} of {turns:turns}.",
            player=name,
            **counts,
        )
    if left:
        yield _(
            "Turns left out, as their rack or the board is not fully known: {count}.", count=left
        )


def _loss_lines(turns: Sequence[TurnData]) -> Iterator[str]:
    def losses(turn: TurnData) -> list[str]:
        if turn["loss"] is None:
            return ["?", "?", ""]
        figures = turn["loss"], -100 * turn["chance_lost"]
        return [*(figure(x, "z.1f", language.current()) for x in figures), _(GRADES[turn["grade"]])]

    yield from _table(_("Turn|Player|Rack|Move|Score|Best|Score|Loss|Win %|Grade"), turns, losses)
    if any(turn["loss"] is None for turn in turns):
        yield _(
            "?: not judged, as the rack or the board is not fully known, the move is not legal, or "
            "the endgame needs more --seconds."
        )


def _player_lines(player: TurnData) -> Iterator[str]:
    yield _("{player}: average loss {average_loss:.1f} a turn; turns judged: {turns}.", **player)
    for turn in map(_in_words, player["worst"]):
        yield _("  {loss:.1f} at turn {turn} of {file}: {move} in place of {best}", **turn)
