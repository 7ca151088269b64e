"""Versioned JSON: the envelope of every save, and the errors for an inconsistent one."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from chevalet._base import faults
from chevalet._base.checks import quote
from chevalet._base.errors import ScrabbleError
from chevalet._base.translation import Phrase

VERSION = 1
LARGEST_SAVE = 100_000_000

_OURS = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{.*?"format"\s*:\s*"chevalet\\?/', re.DOTALL)

Json = dict[str, object]

JsonPath = list[str | int]


def dump(kind: str, body: Json, version: int = VERSION) -> str:
    """Return a JSON object's text, headed by its format and version."""
    document = {"format": f"chevalet/{kind}", "version": version, **body}
    return json.dumps(document, separators=(",", ":"))


def is_save(data: bytes | str) -> bool:
    """Whether a file's content is one of our documents, even a damaged or a newer one."""
    data = data.encode(errors="backslashreplace") if isinstance(data, str) else data
    return _OURS.match(data) is not None


def kind_of(text: str | bytes) -> str:
    """Return the kind of document that a text says it is."""
    return str(_parse(text).get("format")).removeprefix("chevalet/")


def load(kind: str, text: str | bytes) -> Json:
    """Return the body of what `dump` wrote, once its format and version are checked."""
    return load_version(kind, text, VERSION)[1]


def load_version(kind: str, text: str | bytes, newest: int) -> tuple[int, Json]:
    """Like `load`, for a kind that has several versions."""
    document = _parse(text)
    found = document.pop("format", None)
    if found != f"chevalet/{kind}":
        raise faults.SAVE_OTHER_FORMAT(expected=f"chevalet/{kind}", found=json.dumps(found))
    version = document.pop("version", None)
    if type(version) is int and version > newest:
        raise faults.SAVE_TOO_NEW(found=version, known=newest)
    if type(version) is not int or version < 1:
        problem = faults.BAD_NUMBER(name="version", value=quote(version), low=1, high=newest)
        raise faults.SAVE_WRONG_SHAPE(path="$", detail=problem)
    return version, document


def _parse(text: str | bytes) -> Json:
    try:
        document = json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise faults.SAVE_NOT_JSON(detail=json_fault(error)) from None
    return document if isinstance(document, dict) else {}


def json_fault(error: Exception) -> Phrase:
    """Say where a text stops being JSON. Python's own message is in English only."""
    if isinstance(error, json.JSONDecodeError):
        return Phrase("line {line}, column {column}", line=error.lineno, column=error.colno)
    return Phrase("not text, or nested too deeply")


@contextmanager
def replaying() -> Iterator[None]:
    """Report any rule broken while a save is replayed as a fault of the save."""
    try:
        yield
    except ScrabbleError as error:
        raise faults.SAVE_IMPOSSIBLE(detail=error) from None


def expect(field: str, saved: object, replayed: object) -> None:
    """Refuse a saved fact that the replay contradicts."""
    if saved != replayed:
        raise faults.SAVE_MISMATCH(field=field)


def edits_between(data: Any, wanted: Any, path: JsonPath) -> Iterator[list[Any]]:
    """Yield what makes one JSON value another: a path alone, with a value, or with a splice."""
    if data == wanted:
        return
    if isinstance(data, dict) and isinstance(wanted, dict):
        yield from ([[*path, key]] for key in data if key not in wanted)
        for key in wanted:
            yield from edits_between(data.get(key, ...), wanted[key], [*path, key])
    elif isinstance(data, list) and isinstance(wanted, list):
        shorter = min(len(data), len(wanted))
        tail = next((n for n in range(shorter) if data[~n] != wanted[~n]), shorter)
        for at in range(first := shorter - tail):
            yield from edits_between(data[at], wanted[at], [*path, at])
        if len(data) != len(wanted):
            yield [path, first, len(data) - tail, wanted[first : len(wanted) - tail]]
    else:
        yield [path, wanted]


def edited(data: Json, edits: Iterable[list[Any]]) -> Json:
    """Return a copy of a JSON object, with what `edits_between` yielded done to it."""
    copy: Json = json.loads(json.dumps(data))
    for path, *change in edits:
        _edit(copy, path, change)
    return copy


def _edit(data: Any, path: JsonPath, change: list[Any]) -> None:
    for key in path[:-1]:
        data = data[key]
    match change:
        case []:
            del data[path[-1]]
        case [value]:
            data[path[-1]] = value
        case [first, end, items]:
            data[path[-1]][first:end] = items
