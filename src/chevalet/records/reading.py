"""Reading and checking records of any format, one by one or in parallel."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from chevalet import records
from chevalet._base.checks import check_encoding, check_number, check_optional, check_type
from chevalet._base.decoding import decode
from chevalet._base.errors import raise_first
from chevalet._base.faults import BAD_TYPE
from chevalet._base.storage import LARGEST_SAVE, is_save
from chevalet._base.workbook import is_workbook
from chevalet.core import Rules, ScrabbleError, TileSet
from chevalet.core.alphabet import check_same_letters
from chevalet.duplicate import Formula
from chevalet.lexicon import Lexicon
from chevalet.records import faults
from chevalet.records.check.infer import infer
from chevalet.records.check.replay import judge_lines, repair
from chevalet.records.check.report import CheckedRecord, report
from chevalet.records.gcg import Record
from chevalet.records.gcg.reader import as_text, read_gcg
from chevalet.records.report import Report, unreadable

# A folder of GCG files is checked without loading any other reader.
if TYPE_CHECKING:
    from chevalet.records.duplicate.sheet import Sheet

LARGEST_RECORD = 1_000_000

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")

_LARGEST_COUNT = 100_000


def read(data: bytes | str, *, encoding: str | None = None) -> Record | Sheet:
    """Read the content of a file, keeping what it says, right or wrong.

    A classic game may be GCG or Woogles' JSON. A Duplicate sheet may be text, CSV, a workbook, a
    web page or a save of Eliot's. The JSON save of one game of either kind is read as its record.
    `encoding` is that of a text that is not Unicode, where Windows-1252 would not be right.

    No content raises. Faults of syntax are kept for `validate` to report, and anything that is
    no record at all, or is over 1 MB, gives a `Record` whose `is_readable` is false.
    """
    if isinstance(data, bytearray | memoryview):
        data = bytes(data)
    if not isinstance(data, bytes | str):
        raise BAD_TYPE(name="data", expected="bytes | str", found=type(data).__name__)
    check_encoding(encoding)
    try:
        if len(data) <= LARGEST_SAVE and is_save(data):
            from chevalet.records.saves import record_of_save

            data = record_of_save(data)
        if len(data) > LARGEST_RECORD:
            raise faults.RECORD_TOO_LARGE(most=LARGEST_RECORD)
        record = _recognise(data, encoding)
    except ScrabbleError as problem:
        return _refused(problem.with_traceback(None))
    return _refused(faults.NOT_A_RECORD()) if record is None else record


def _recognise(data: bytes | str, encoding: str | None) -> Record | Sheet | None:
    """Read the data as GCG if it holds an event that can be read, and otherwise as a sheet."""
    if is_workbook(data):
        return _read_sheet(data)
    text = as_text(data, encoding) if isinstance(data, bytes) else None
    text = text or decode(data, encoding)
    if text.lstrip().startswith("{"):
        from chevalet.records.gcg.woogles import as_gcg

        text = as_gcg(text)
    game = read_gcg(text)
    if game is not None and any(entry.kind != "unreadable" for entry in game.entries):
        return game
    is_game = game is not None and (game.entries or any(x.name for x in game.pragmas))
    return _read_sheet(text) or (game if is_game else None)


def _read_sheet(data: bytes | str) -> Sheet | None:
    from chevalet.records.duplicate import eliot, reader

    is_eliot = isinstance(data, str) and eliot.is_save(data)
    return eliot.read_save(str(data)) if is_eliot else reader.read_sheet(data)


def validate(
    record: Record | Sheet,
    *,
    rules: Rules | Formula | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> Report:
    """Replay a record through the rules, and report each fault once, at its line. None raises.

    Args:
        record: What `read` returned.
        rules: The rules to hold it to, their tile set included; a `Formula` applies to Duplicate
            sheets only. By default, those that it states or seems to follow.
        lexicon: The valid words. Without one, words are not checked.
        tile_set: The tiles. By default, those that the record names or that fit it best.

    Examples:
        >>> [x.code for x in records.validate(records.read(">a: EJORU 8D JOUER +41 41")).errors]
        ['wrong-score']
    """
    classic = None if isinstance(rules, Formula) else rules
    if not isinstance(record, Record) and isinstance(record, records.Sheet):
        from chevalet.records.duplicate.check import validate_sheet

        _check_options(classic, lexicon, tile_set)
        return validate_sheet(record, rules=rules, lexicon=lexicon, tile_set=tile_set)
    try:
        return check(record, classic, lexicon, tile_set).report
    except ScrabbleError as problem:
        if problem.code == BAD_TYPE.code:
            raise
        return unreadable(problem.with_traceback(None))


def check(
    record: Record | Sheet, rules: Rules | None, lexicon: Lexicon | None, tile_set: TileSet | None
) -> CheckedRecord:
    """Replay a classic game, or raise the reason why there is none."""
    _check_options(rules, lexicon, tile_set)
    if not isinstance(record, Record) and isinstance(record, records.Sheet):
        raise faults.NOT_A_CLASSIC_GAME()
    setup = infer(readable(record), rules, lexicon, tile_set)
    return report(setup, judge_lines(setup, repair(setup)))


def check_for_review(
    record: Record | Sheet, rules: Rules | None, lexicon: Lexicon, tile_set: TileSet | None
) -> CheckedRecord:
    """Like `check`, but raise if the lexicon is not one to look for better plays in."""
    checked = check(record, rules, check_type("lexicon", lexicon, Lexicon), tile_set)
    check_same_letters(checked.state.surface.tile_set.alphabet, lexicon.alphabet)
    raise_first(
        [x.problem for x in checked.report.findings if x.code == faults.RECORD_OTHER_LANGUAGE.code]
    )
    return checked


def _check_options(rules: Rules | None, lexicon: Lexicon | None, tile_set: TileSet | None) -> None:
    check_optional("rules", rules, Rules)
    check_optional("lexicon", lexicon, Lexicon)
    check_optional("tile_set", tile_set, TileSet)


def readable(record: Record) -> Record:
    if not check_type("record", record, Record).is_readable:
        # A copy, so that the record's own error gathers no traceback.
        raise copy(record.findings[0].problem)
    return record


def _refused(problem: ScrabbleError) -> Record:
    return Record(findings=unreadable(problem).findings, is_readable=False)


def validate_all(
    sources: Iterable[bytes | str],
    *,
    rules: Rules | Formula | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
    encoding: str | None = None,
    executor: Executor | None = None,
    batch_size: int = 64,
    batches_ahead: int = 16,
) -> Iterator[Report]:
    """Read and check each record, and yield the reports in the same order.

    The sources are taken only as they are needed, so memory stays flat however many there are.

    Args:
        sources: The content of each file, as `read` takes it.
        rules: As for `validate`.
        lexicon: As for `validate`. It is sent once with each batch.
        tile_set: As for `validate`.
        encoding: As for `read`.
        executor: Where to do the work, such as a process pool or Dask's `client.get_executor()`.
            By default it is done here.
        batch_size: How many records make one task for the executor.
        batches_ahead: How many tasks are kept waiting. Give at least twice the number of workers.
    """
    if isinstance(sources, bytes | str):
        raise BAD_TYPE(name="sources", expected="list", found=type(sources).__name__)
    check_number("batch_size", batch_size, 1, _LARGEST_COUNT)
    check_number("batches_ahead", batches_ahead, 1, _LARGEST_COUNT)
    check = partial(validate, rules=rules, lexicon=lexicon, tile_set=tile_set)
    check_encoding(encoding)
    if executor is None:
        return (check(read(data, encoding=encoding)) for data in sources)
    remaining = iter(sources)
    batches = iter(lambda: list(islice(remaining, batch_size)), [])
    # A task with no argument, since Dask would search each argument for its own futures.
    tasks = (partial(_check_batch, check, batch, encoding) for batch in batches)
    return in_order(tasks, executor, batches_ahead)


def _check_batch(
    check: partial[Report], batch: list[bytes | str], encoding: str | None
) -> list[Report]:
    return [check(read(data, encoding=encoding)) for data in batch]


def in_order(tasks: Iterable[Callable[[], list[T]]], executor: Executor, ahead: int) -> Iterator[T]:
    """Yield each task's results. Unlike `Executor.map`, take only a few tasks ahead."""
    waiting: deque[Future[list[T]]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(partial(_run, task, os.urandom(16))))
            if len(waiting) >= ahead:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _run(task: Callable[[], list[T]], _: bytes) -> list[T]:
    """Run a task. The bytes make it unique, as Dask cancels equal tasks together."""
    return task()
