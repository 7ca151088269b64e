"""The entries of a word list: playable words, their spellings and definitions, and the rest."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from attrs import frozen

from chevalet.lexicon import faults, limits
from chevalet.lexicon.graph import LONGEST_WORD
from chevalet.lexicon.limits import expand
from chevalet.lexicon.transcriber import Transcriber

if TYPE_CHECKING:
    from marisa_trie import Trie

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
    """Lines made by `note`, kept as UTF-8, compressed or not, until one is looked up.

    Files hold the lines and not the trie, whose C++ loader trusts what it reads.
    """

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
        prefix = note(word, kind, "")
        return sorted(line.removeprefix(prefix) for line in self._trie.keys(prefix))

    def __reduce__(self) -> tuple[type["Notes"], tuple[bytes]]:
        return Notes, (self._data,)

    @cached_property
    def _trie(self) -> "Trie":
        from marisa_trie import Trie

        # More tries would save a little memory, and make the first look-up slower.
        return Trie(self.lines(), num_tries=1)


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
