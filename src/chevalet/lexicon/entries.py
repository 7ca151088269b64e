"""Sort the entries of a word list into playable words, notes on them, and what is left out."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from chevalet.lexicon import faults, limits
from chevalet.lexicon.graph_builder import LONGEST_WORD
from chevalet.lexicon.notes import DEFINITION, SPELLING, Notes, note
from chevalet.lexicon.transcriber import Transcriber

ListEntry = tuple[int, str, str]
"""A line's number, its word and its definition, which may be empty."""

Reason = Literal["title", "proper-noun", "not-letters", "too-short", "too-long"]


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
