"""What a searched word must look like: letters, `?`, `*` and classes such as `[AEIOU]`."""

import re
from typing import Self

from attrs import frozen

from chevalet._base.checks import check_length, check_type
from chevalet.core import Alphabet
from chevalet.core.alphabet import AS_LETTERS, MOST_LETTERS, read_tiles, try_letters
from chevalet.lexicon import faults

ANY_LETTER = b"\0"
#: A set of letters is a mask, in which bit n is for the code n.
_ALL_LETTERS = 2 ** (MOST_LETTERS + 1) - 2
_LONGEST_PATTERN = 1000
#: Brackets may hold others, for a tile such as [CH].
_PIECES = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]|[*\[\]]|[^*\[\]]+")
_MEMBERS = re.compile(r"(\[.*?\]|[^\s,])(?:-(\[.*?\]|.))?")


@frozen
class Pattern:
    """A row of squares.

    Attributes:
        squares: For each, the set of letters that it may hold.
        given: The letters that are written out, which no rack has to supply.
        stars: The places between squares where any run of letters may come.
    """

    squares: tuple[int, ...]
    given: bytes = b""
    stars: frozenset[int] = frozenset()

    @classmethod
    def of(cls, codes: bytes) -> Self:
        """Return the pattern of some letters, among which may be `ANY_LETTER`."""
        squares = tuple([1 << code if code else _ALL_LETTERS for code in codes])
        return cls(squares, codes.replace(ANY_LETTER, b""))

    @classmethod
    def parse(cls, text: str, alphabet: Alphabet) -> Self:
        check_length(check_type("pattern", text, str), _LONGEST_PATTERN)
        squares, given, stars, text = list[int](), b"", set(), text.strip()
        for piece in _PIECES.finditer(text):
            if piece[0] == "*":
                stars.add(len(squares))
            elif piece[0] in ("[", "]"):
                raise faults.LONE_BRACKET(pattern=text, place=piece.start() + 1)
            elif piece[0][0] == "[" and not _tile(piece[0], alphabet):
                squares.append(_letter_class(piece, alphabet))
            else:
                run = cls.of(read_tiles(piece[0], alphabet, as_word=True).translate(AS_LETTERS))
                squares += run.squares
                given += run.given
        return cls(tuple(squares), given, frozenset(stars))


ANY_WORD = Pattern((), stars=frozenset({0}))


def _tile(text: str, alphabet: Alphabet) -> int:
    """Return the code of the one letter that a text names, or 0."""
    codes = try_letters(text, alphabet) or b""
    return codes[0] if len(codes) == 1 else 0


def _letter_class(piece: re.Match[str], alphabet: Alphabet) -> int:
    """Read `[AEI]`, `[A-E]` or `[^AEI]`."""
    text, is_negated, letters = piece.string, piece[0][1] == "^", 0
    for member in _MEMBERS.finditer(text, piece.start() + 1 + is_negated, piece.end() - 1):
        first, last = _tile(member[1], alphabet), _tile(member[2] or member[1], alphabet)
        if not 0 < first <= last:
            raise faults.BAD_CLASS_MEMBER(pattern=text, place=member.start() + 1, text=member[0])
        letters |= (2 << last) - (1 << first)
    if not letters:
        raise faults.EMPTY_CLASS(pattern=text, place=piece.start() + 1)
    return _ALL_LETTERS - letters if is_negated else letters
