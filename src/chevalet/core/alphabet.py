"""The letters of a language, and their conversion between text and small integers.

A letter's code is its rank from 1. On a board, a blank is its letter's code plus `BLANK`; on a
rack, where it stands for no letter yet, it is 0.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Protocol

from attrs import field, frozen

from chevalet._base.checks import check_length, check_number, check_type
from chevalet._base.text import compose
from chevalet.core.faults import BAD_LETTER, OTHER_ALPHABET, UNKNOWN_LETTER

BLANK = 64
MOST_LETTERS = BLANK - 1

#: `bytes.translate` tables from board codes: to the letters read, and to the tiles off the rack.
AS_LETTERS = bytes(code % BLANK for code in range(256))
AS_RACK_TILES = bytes(code if code < BLANK else 0 for code in range(256))

# Room for every tile of the largest set.
_LONGEST_TEXT = 20_000
_NO_TILE = 255
_LIGATURES = {"Œ": "OE", "Æ": "AE", "ẞ": "SS", "Ŀ": "L·"}
_RESERVED = re.compile(r"[\s\d?./()\[\]+*-]")

Pairs = tuple[tuple[str, str], ...]


def _as_tuple(letters: Iterable[str]) -> tuple[str, ...]:
    return tuple(letters)


def _as_pairs(pairs: Mapping[str, str] | Pairs) -> Pairs:
    return tuple(sorted(dict(pairs).items()))


@frozen(repr=False, cache_hash=True)
class Alphabet:
    """The letters that words are made of. A letter may be several characters, such as CH.

    An accent that makes no letter of its own is dropped. Œ, Æ and ß are spelled out, and in lower
    case they are still no blanks.

    Attributes:
        letters: Up to 63 letters, in capitals and in order.
        vowels: The letters that are always vowels.
        semivowels: The letters that Duplicate counts as either kind, such as the French Y.
        folds: Further characters, each with the capitals that it is read as.
        lower_case: How a blank is written, for letters where `str.lower` is wrong.

    Raises:
        BadSettingError: A letter is repeated, is not in capitals or holds a sign of the notation.
    """

    letters: tuple[str, ...] = field(converter=_as_tuple)
    vowels: tuple[str, ...] = field(converter=_as_tuple, default=(), kw_only=True)
    semivowels: tuple[str, ...] = field(converter=_as_tuple, default=(), kw_only=True)
    folds: Pairs = field(converter=_as_pairs, default=(), kw_only=True)
    lower_case: Pairs = field(converter=_as_pairs, default=(), kw_only=True)

    _names: dict[int, str] = field(init=False, eq=False)
    _by_name: dict[str, int] = field(init=False, eq=False)
    _by_byte: bytes = field(init=False, eq=False)
    _characters: frozenset[str] = field(init=False, eq=False)
    _digraphs: tuple[str, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        check_number("len(letters)", len(self.letters), 1, MOST_LETTERS)
        names = {0: ".", BLANK: "?"}
        lower_case = dict(self.lower_case)
        for code, letter in enumerate(self.letters, start=1):
            check_type("letters", letter, str)
            # A script with no case has no lower case to mark its blanks with.
            lower = lower_case.get(letter, letter.lower())
            blank = f"{letter}*" if lower == letter else lower
            is_capital = letter and lower and letter == letter.upper()
            is_writable = (letter + blank).isprintable() and not _RESERVED.search(letter + lower)
            if not (is_capital and is_writable) or {letter, blank} & set(names.values()):
                raise BAD_LETTER(letter=letter)
            names[code], names[code + BLANK] = letter, blank
        for letter in (*self.vowels, *self.semivowels, *lower_case):
            if letter not in self.letters:
                raise UNKNOWN_LETTER(letter=letter, text=" ".join(self.letters))
        digraphs = sorted((name for name in names.values() if len(name) > 1), key=len, reverse=True)
        object.__setattr__(self, "_names", names)
        object.__setattr__(self, "_by_name", {name: code for code, name in names.items()})
        singles = {} if digraphs else self._by_name
        by_byte = (singles.get(chr(byte), _NO_TILE) for byte in range(256))
        object.__setattr__(self, "_by_byte", bytes(by_byte))
        object.__setattr__(self, "_characters", frozenset("".join(names.values())))
        object.__setattr__(self, "_digraphs", tuple(digraphs))

    def __repr__(self) -> str:
        return f"<Alphabet {' '.join(self.letters)}>"


def check_same_letters(alphabet: Alphabet, other: Alphabet) -> None:
    """Refuse to mix with an alphabet whose codes mean other letters."""
    if other is not alphabet and other.letters != alphabet.letters:
        raise OTHER_ALPHABET(expected=" ".join(alphabet.letters), found=" ".join(other.letters))


def read_letters(word: str, alphabet: Alphabet) -> bytes:
    """Return the letter codes of a word, written in any case and with any accents."""
    codes = read_tiles(word, alphabet, as_word=True).translate(AS_LETTERS)
    if 0 in codes:
        raise UNKNOWN_LETTER(letter="." if "." in word else "?", text=word)
    return codes


def try_letters(word: str, alphabet: Alphabet) -> bytes | None:
    """Like `read_letters`, but return None where a character is not a letter."""
    try:
        return read_letters(word, alphabet)
    except ValueError:
        return None


def plain_word(codes: Iterable[int], alphabet: Alphabet) -> str:
    """Return codes as a plain word, with blanks in lower case."""
    return "".join([alphabet._names[code] for code in codes])


def read_tiles(text: str, alphabet: Alphabet, *, as_word: bool = False) -> bytes:
    """Return board codes: lower case is a blank, `?` a blank with no letter, `.` is 0.

    `[CH]` is always one tile. A bare CH is one tile in a word, but two on a rack.
    """
    is_simple = len(text) <= _LONGEST_TEXT and text.isascii()
    if is_simple and _NO_TILE not in (simple := text.encode().translate(alphabet._by_byte)):
        return simple
    check_length(text, _LONGEST_TEXT)
    plain = "".join([fold(char, alphabet) for char in compose(text)])
    codes = bytearray()
    at = 0
    while at < len(plain):
        written = _first_tile(plain, at, as_word, alphabet)
        name = written[1:-1] if written[0] == "[" and len(written) > 1 else written
        code = alphabet._by_name.get(name, alphabet._by_name.get(name.upper()))
        if code is None:
            raise UNKNOWN_LETTER(letter=written, text=text)
        codes.append(code)
        at += len(written)
    return bytes(codes)


def write_tiles(codes: Iterable[int], alphabet: Alphabet, *, as_word: bool = False) -> str:
    """Return the text that `read_tiles` turns back into these codes."""
    if not alphabet._digraphs:
        return plain_word(codes, alphabet)
    names = [alphabet._names[code] for code in codes]
    plain = "".join(names)
    text, at = "", 0
    for name in names:
        is_clear = len(name) == 1 and _first_tile(plain, at, as_word, alphabet) == name
        text += name if is_clear else f"[{name}]"
        at += len(name)
    return text


def _first_tile(text: str, at: int, as_word: bool, alphabet: Alphabet) -> str:
    if text[at] == "[":
        return text[at : text.find("]", at) + 1] or "["
    for digraph in alphabet._digraphs:
        written = text[at : at + len(digraph)]
        # "Ch" starts a capitalised word, but "cH" is a blank and a tile.
        matches = written in (digraph, digraph.capitalize())
        if matches and (as_word or any(char not in alphabet._by_name for char in digraph)):
            return written
    return text[at]


def fold(char: str, alphabet: Alphabet) -> str:
    """Respell a character with this alphabet's own, keeping its case."""
    if char in alphabet._characters:
        return char
    capital = char.upper()
    folds = _LIGATURES | dict(alphabet.folds)
    plain = folds.get(char) or folds.get(capital)
    if plain is None:
        parts = unicodedata.normalize("NFD", capital)
        plain = "".join(part for part in parts if not unicodedata.combining(part))
    if not plain or not alphabet._characters.issuperset(plain):
        return char
    # Keyboards have no capital for ß or œ, so their case says nothing of the tiles.
    if char == capital or is_several_tiles(plain, alphabet):
        return plain
    return "".join(dict(alphabet.lower_case).get(letter, letter.lower()) for letter in plain)


def is_several_tiles(text: str, alphabet: Alphabet) -> bool:
    return len(text) > 1 and text not in alphabet.letters and set(text) <= set(alphabet.letters)


def tile_names(alphabet: Alphabet) -> dict[int, str]:
    """Return how each board code is written."""
    return alphabet._names


def has_digraphs(alphabet: Alphabet) -> bool:
    return bool(alphabet._digraphs)


class Coded(Protocol):
    @property
    def _codes(self) -> bytes: ...


#: The codes of a rack's tiles in order, or the board codes of those that a play puts down.
codes_of: Callable[[Coded], bytes] = attrgetter("_codes")
