"""The one exception, and the faults that give it a code and a message in each language."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from chevalet.core.squares import Notation, Square
from chevalet.core.text import printable

Lang = Literal["en", "fr"]

_LONGEST_QUOTE = 200


@frozen
class Fault:
    """A kind of problem. Calling it with the message's fields makes the error."""

    code: str
    en: str
    fr: str

    def __call__(self, **data: object) -> "ScrabbleError":
        return ScrabbleError(self, data)


class ScrabbleError(ValueError):
    """Whatever the library refuses. `str` gives the message in English.

    Attributes:
        data: What the message is about, by name: `squares`, `words`, `tiles` and so on.
    """

    def __init__(self, fault: Fault, data: Mapping[str, object]) -> None:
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
        template = self._fault.fr if lang == "fr" else self._fault.en
        return template.format_map({k: _show(v, lang, notation) for k, v in self.data.items()})

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<ScrabbleError {self.code}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScrabbleError) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self._fault)


def _show(value: object, lang: Lang, notation: Notation) -> str:
    if isinstance(value, Square):
        return value.name(notation=notation)
    if isinstance(value, ScrabbleError):
        return value.message(lang=lang, notation=notation)
    if isinstance(value, tuple | list):
        return ", ".join(_show(item, lang, notation) for item in value)
    text = str(value)
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")
