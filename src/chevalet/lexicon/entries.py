"""The entries of a word list: playable words, their spellings and definitions, and the rest."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from attrs import frozen

from chevalet.lexicon import faults, limits
from chevalet.lexicon.graph import LONGEST_WORD
from chevalet.lexicon.limits import expand
from chevalet.lexicon.transcriber import Transcriber

SPELLING = "s"
DEFINITION = "d"

ListEntry = tuple[int, str, str]
"""A line's number, its word and its definition, which may be empty."""

Reason = Literal["title", "proper-noun", "not-letters", "too-short", "too-long"]


def note(word: str, kind: str, text: str) -> str:
    return f"{word}\t{kind}\t{text}"


def word_of(line: str) -> str:
    return line.partition("\t")[0]


class Notes:
    """Lines made by `note`, in order. They stay as UTF-8, compressed until one is looked up."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    @classmethod
    def from_lines(cls, lines: Iterable[str]) -> "Notes":
        return cls("\n".join(dict.fromkeys(sorted(lines))).encode(errors="replace"))

    def to_bytes(self) -> bytes:
        return expand(self._data)

    def lines(self) -> list[str]:
        data = self.to_bytes()
        return data.decode().split("\n") if data else []

    def look_up(self, word: str, kind: str) -> list[str]:
        prefix, data = note(word, kind, "").encode(), self._expanded

        def line_start(at: int) -> bytes:
            start = data.rfind(b"\n", 0, at) + 1
            return data[start : start + len(prefix)]

        # Searching by byte spares a list of half a million lines.
        first, end = (
            x(range(len(data)), prefix, key=line_start) for x in (bisect_left, bisect_right)
        )
        return [line[len(prefix) :].decode() for line in data[first:end].split(b"\n") if line]

    def __reduce__(self) -> tuple[type["Notes"], tuple[bytes]]:
        return Notes, (self._data,)

    @cached_property
    def _expanded(self) -> bytes:
        return self.to_bytes()


@frozen
class Skipped:
    """An entry of a word list that is not in the lexicon made from it.

    Attributes:
        line: Its line in the file, or its rank among the words given, from 1.
        text: The entry as written.
        reason: `title`; `proper-noun`; `not-letters`, for a hyphen, an apostrophe, a dot or a
            letter of another language; `too-short`, for one tile; or `too-long`, for over 63.
    """

    line: int
    text: str
    reason: Reason


def split_entries(
    entries: Iterable[ListEntry | Skipped], transcriber: Transcriber
) -> tuple[list[bytes], Notes, tuple[Skipped, ...]]:
    """Return the words as codes, their spellings and definitions, and the other entries."""
    plain: list[bytes] = []
    accented: dict[bytes, list[str]] = defaultdict(list)
    notes, skipped = [], []
    for count, entry in enumerate(entries):
        if count == limits.MOST_WORDS:
            raise faults.TOO_MANY_WORDS(limit=limits.MOST_WORDS)
        if isinstance(entry, Skipped):
            skipped.append(entry)
            continue
        line, word, definition = entry
        codes = transcriber.codes(word)
        if codes is None or not 1 < len(codes) <= LONGEST_WORD:
            skipped.append(Skipped(line, word, _reason(codes)))
            continue
        if word.isascii() or word.lower() == transcriber.text(codes).lower():
            plain.append(codes)
        else:
            accented[codes].append(plain_spelling(word))
        if definition:
            notes.append(note(transcriber.text(codes), DEFINITION, definition))
    # A word with no note is spelled plainly, so that needs saying only beside an accented spelling.
    for codes in accented.keys() & plain:
        accented[codes].append(plain_spelling(transcriber.text(codes)))
    for codes, spellings in accented.items():
        word = transcriber.text(codes)
        notes += [note(word, SPELLING, spelling) for spelling in spellings]
    return [*plain, *accented], Notes.from_lines(notes), tuple(skipped)


def plain_spelling(word: str) -> str:
    """Write a word as a dictionary does: in lower case, with no brackets around its tiles."""
    return word.lower().replace("[", "").replace("]", "")


def _reason(codes: bytes | None) -> Reason:
    if codes is None:
        return "not-letters"
    return "too-long" if len(codes) > LONGEST_WORD else "too-short"
