"""The exceptions, and the faults that give each a code and a message."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve, frozen

from chevalet._base.squares import Notation, Square
from chevalet._base.text import printable
from chevalet._base.translation import Lang, Translatable, in_language, translated, with_names

_LONGEST_QUOTE = 200
_LONGEST_LIST = 64


class ScrabbleError(ValueError):
    """The base of every error that the library raises. `str` gives the message in English.

    Any call raises `BadSettingError` for an argument of the wrong type, range or alphabet, and
    `BadNotationError` for text that it cannot read. Docstrings name only the other causes.

    Attributes:
        data: What the message is about, by name: `squares`, `words`, `tiles` and so on.
    """

    def __init__(self, fault: "Fault", data: Mapping[str, object]) -> None:
        super().__init__(fault, data)
        self._fault = fault
        self.data = data

    @property
    def code(self) -> str:
        """The stable name of this kind of problem, such as `gap`."""
        return self._fault.code

    @property
    def squares(self) -> tuple[Square, ...]:
        """The squares at fault, if there are any to highlight."""
        squares = self.data.get("squares")
        return squares if isinstance(squares, tuple) else ()

    def message(self, *, lang: Lang = "en", notation: Notation = Notation.FRENCH) -> str:
        """Say what is wrong and what to do, in English or French."""
        fields = {name: _show(value, lang, notation) for name, value in self.data.items()}
        return translated(lang, self._fault.text, **fields)

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<ScrabbleError {self.code}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScrabbleError) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self._fault)


class IllegalActionError(ScrabbleError):
    """The rules do not allow this move, challenge or ruling now."""


class BadNotationError(ScrabbleError):
    """A move, a square, a rack or a position is not written in a form that can be read."""


class BadFileError(ScrabbleError):
    """A save, a record, a word list or a file of leave values cannot be used."""


class BadSettingError(ScrabbleError):
    """A setting or an argument is of the wrong type, out of range, or at odds with another."""


@frozen
class Fault:
    """A kind of problem. Call it with the fields of its message to get the error."""

    text: str
    error: type[ScrabbleError] = ScrabbleError
    code: str = ""

    def __call__(self, **data: object) -> ScrabbleError:
        return self.error(self, data)


illegal_action: "partial[Fault]" = partial(Fault, error=IllegalActionError)
bad_notation: "partial[Fault]" = partial(Fault, error=BadNotationError)
bad_file: "partial[Fault]" = partial(Fault, error=BadFileError)
bad_setting: "partial[Fault]" = partial(Fault, error=BadSettingError)


def name_faults(names: dict[str, object]) -> None:
    """Give each new fault of a module its code, which is its name: `off-board` for `OFF_BOARD`."""
    for name, fault in names.items():
        if isinstance(fault, Fault) and not fault.code:
            names[name] = evolve(fault, code=name.lower().replace("_", "-"))


def raise_first(problems: list[ScrabbleError]) -> None:
    """Raise the first problem, if there is one."""
    if problems:
        raise problems[0]


def _show(value: object, lang: Lang, notation: Notation) -> str | int:
    if type(value) is int and value.bit_length() < 64:
        return value
    if isinstance(value, Square):
        return value.name(notation=notation)
    if isinstance(value, ScrabbleError):
        return value.message(lang=lang, notation=notation)
    if isinstance(value, tuple | list):
        items = [str(_show(item, lang, notation)) for item in value[:_LONGEST_LIST]]
        return ", ".join(items + ["…"] * (len(value) > _LONGEST_LIST))
    text = in_language(value, lang) if isinstance(value, Translatable) else str(value)
    text = with_names(text, lang)
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")
