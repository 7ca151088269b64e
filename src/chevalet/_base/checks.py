"""Checks on arguments and settings, as plain calls and as attrs validators."""

import operator
import reprlib
from collections.abc import Callable, Iterable, Sized
from datetime import timedelta
from typing import Any, TypeVar, get_args

from attrs import Attribute

from chevalet._base import faults

T = TypeVar("T")
#: Marks a setting that JSON holds only when it is not the default, so older saves need none.
STORED_IF_SET = {"stored_if_set": True}
NO_TIME = timedelta(0)
MILLISECOND = timedelta(milliseconds=1)
LONGEST_TIME = timedelta(days=36_500)
_new, _store = object.__new__, object.__setattr__

Validator = Callable[[object, "Attribute[Any]", Any], object]


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write an int of thousands of digits.
        return repr(x) if x.bit_length() <= 128 else "…"

    def repr_instance(self, x: object, level: int) -> str:
        return self.repr1(tuple(x), level) if isinstance(x, tuple) else repr(x)


quote = _ShortRepr().repr


def as_int(value: Any) -> int | None:
    """Return an integer of any library, such as NumPy's, as an int. A bool is not one."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def check_int(name: str, value: object) -> int:
    if (integer := as_int(value)) is None:
        raise faults.BAD_TYPE(name=name, expected="int", found=type(value).__name__)
    return integer


def check_number(name: str, value: object, low: int, high: int) -> int:
    """Return `value` as an int, if it is an integer from `low` to `high`."""
    integer = value if type(value) is int else as_int(value)
    if integer is None or not low <= integer <= high:
        raise faults.BAD_NUMBER(name=name, value=quote(value), low=low, high=high)
    return integer


def check_length(text: Sized, most: int) -> None:
    if len(text) > most:
        raise faults.TEXT_TOO_LONG(count=len(text), most=most)


def check_type(name: str, value: object, expected: type[T]) -> T:
    if not isinstance(value, expected):
        raise faults.BAD_TYPE(name=name, expected=expected.__name__, found=type(value).__name__)
    return value


def check_optional(name: str, value: object, expected: type[T]) -> T | None:
    return None if value is None else check_type(name, value, expected)


def check_items(name: str, items: Iterable[T]) -> tuple[T, ...]:
    """Return a collection's items. A str is refused, since its letters would be taken as items."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise faults.BAD_TYPE(name=name, expected="list", found=type(items).__name__)
    return tuple(items)


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise faults.BAD_CHOICE(name=name, value=quote(value), choices=choices)


def check_duration(name: str, value: object, low: timedelta = NO_TIME) -> timedelta:
    """Return a duration rounded up to whole milliseconds, which is what saves hold."""
    if not isinstance(value, timedelta) or not low <= value <= LONGEST_TIME:
        raise faults.BAD_DURATION(name=name, value=quote(value), low=low, high=LONGEST_TIME)
    return value + -value % MILLISECOND


def number(low: int, high: int, *, optional: bool = False) -> Validator:
    """Return a validator that also stores the number as a plain int."""

    def validate(instance: object, field: "Attribute[Any]", value: object) -> None:
        if not (optional and value is None):
            object.__setattr__(instance, field.name, check_number(field.name, value, low, high))

    return validate


def of_type(expected: type[object]) -> Validator:
    return lambda _, field, value: check_type(field.name, value, expected)


def choice(_: object, field: "Attribute[Any]", value: object) -> None:
    """Validate a field whose type is a `Literal`."""
    check_choice(field.name, value, get_args(field.type))


def unchecked(kind: type[T], **fields: object) -> T:
    """Build a frozen value without its constructor's checks, from fields known to be right."""
    value = _new(kind)
    for name, field in fields.items():
        _store(value, name, field)
    return value


def check_encoding(encoding: str | None) -> None:
    if check_optional("encoding", encoding, str) is not None:
        try:
            b"    ".decode(encoding or "?", "ignore")
        except (LookupError, ValueError):
            raise faults.BAD_ENCODING(name=encoding) from None
