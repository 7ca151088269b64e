"""Checks on arguments and settings, as plain calls and as attrs validators."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any, Protocol, TypeVar

from chevalet.core.faults import BAD_CHOICE, BAD_DURATION, BAD_NUMBER, BAD_TYPE

T = TypeVar("T")

MOST_POINTS = 100_000
NO_TIME = timedelta(0)
MILLISECOND = timedelta(milliseconds=1)
LONGEST_TIME = timedelta(days=36_500)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Validator = Callable[[object, _Named, Any], object]


def check_number(name: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is an int in range. A bool is not one, nor is a float."""
    if type(value) is not int or not low <= value <= high:
        raise BAD_NUMBER(name=name, value=repr(value), low=low, high=high)
    return value


def check_type(name: str, value: object, expected: type[T]) -> T:
    if not isinstance(value, expected):
        raise BAD_TYPE(name=name, expected=expected.__name__, found=type(value).__name__)
    return value


def check_items(name: str, items: Iterable[T]) -> tuple[T, ...]:
    """Return a collection's items. A text is not one: its letters would pass for items."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise BAD_TYPE(name=name, expected="list", found=type(items).__name__)
    return tuple(items)


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise BAD_CHOICE(name=name, value=repr(value), choices=choices)


def check_duration(name: str, value: object, low: timedelta = NO_TIME) -> timedelta:
    """Return a duration rounded up to whole milliseconds, which is what saves hold."""
    if not isinstance(value, timedelta) or not low <= value <= LONGEST_TIME:
        raise BAD_DURATION(name=name, value=repr(value), low=low, high=LONGEST_TIME)
    return value + -value % MILLISECOND


def number(low: int, high: int, *, optional: bool = False) -> Validator:
    return lambda _, field, value: (
        (optional and value is None) or check_number(field.name, value, low, high)
    )


def of_type(expected: type[object]) -> Validator:
    return lambda _, field, value: check_type(field.name, value, expected)


def choice(*choices: str) -> Validator:
    return lambda _, field, value: check_choice(field.name, value, choices)
