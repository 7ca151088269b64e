"""Messages in English or French. The source has the English, and `locale/` the French.

A message is a `str.format` template. `{count:tiles}` gives a number with its noun, in the
singular or the plural, and a decimal figure takes the comma in French.
"""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

if TYPE_CHECKING:
    from gettext import NullTranslations

Lang = Literal["en", "fr"]

_UNNAMED = re.compile(r"(?:^|(?<=, ))Player ([0-9]{1,5})(?=$|: )")


class Translatable:
    """A value that is written in the language of the message that quotes it."""

    __slots__ = ()

    def _translated(self, lang: Lang) -> str:
        raise NotImplementedError


class Phrase(str, Translatable):
    """English text that is translated later, once the language is known."""

    _message: str
    _fields: dict[str, object]

    def __new__(cls, message: str, /, **fields: object) -> Self:
        phrase = super().__new__(cls, message.format_map(fields) if fields else message)
        phrase._message, phrase._fields = message, fields
        return phrase

    def _translated(self, lang: Lang) -> str:
        return translated(lang, self._message, **self._fields)


class _Noun(NamedTuple):
    singular: str
    plural: str


_NOUNS = {
    "cards": _Noun("{} card", "{} cards"),
    "files": _Noun("{} file", "{} files"),
    "invalid": _Noun("{} invalid", "{} invalid"),
    "moves": _Noun("{} move", "{} moves"),
    "players": _Noun("{} player", "{} players"),
    "points": _Noun("{} point", "{} points"),
    "rows": _Noun("{} row", "{} rows"),
    "slips": _Noun("{} slip", "{} slips"),
    "squares": _Noun("{} square", "{} squares"),
    "tiles": _Noun("{} tile", "{} tiles"),
    "tokens": _Noun("{} token", "{} tokens"),
    "turns": _Noun("{} turn", "{} turns"),
    "unreadable": _Noun("{} unreadable", "{} unreadable"),
    "valid": _Noun("{} valid", "{} valid"),
    "words": _Noun("{} word", "{} words"),
}


def translated(lang: Lang, message: str, /, **fields: object) -> str:
    """Return a message in a language, with its fields filled in."""
    return template(lang, message).format_map({name: _field(x, lang) for name, x in fields.items()})


def in_language(value: Translatable, lang: Lang) -> str:
    return value._translated(lang)


def with_names(text: str, lang: Lang) -> str:
    """Return a name or a line of scores with `Player 1`, which is no real name, in a language."""
    if lang == "en":
        return text
    return _UNNAMED.sub(lambda x: translated(lang, "Player {number}", number=int(x[1])), text)


def template(lang: Lang, message: str) -> str:
    """Return a message in a language, with its fields left as they are."""
    return _catalogue(lang).gettext(message)


def figure(value: float, spec: str, lang: Lang) -> str:
    """Return a number in a format such as `.1f`, or with a noun such as `tiles`."""
    if noun := _NOUNS.get(spec):
        return _catalogue(lang).ngettext(*noun, abs(int(value))).format(value)
    text = format(value, spec)
    return text.replace(".", ",").replace("%", " %") if lang == "fr" else text


class _Figure(NamedTuple):
    value: float
    lang: Lang

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec, self.lang)


def _field(value: object, lang: Lang) -> object:
    if isinstance(value, int | float):
        return _Figure(value, lang)
    if isinstance(value, Translatable):
        return value._translated(lang)
    return with_names(value, lang) if isinstance(value, str) else value


@cache
def _catalogue(lang: Lang) -> "NullTranslations":
    # They are slow to import, and many programs show no message.
    from gettext import GNUTranslations, NullTranslations

    if lang != "fr":
        return NullTranslations()
    from importlib.resources import files

    with (files("chevalet") / "locale" / lang / "LC_MESSAGES" / "chevalet.mo").open("rb") as file:
        return GNUTranslations(file)
