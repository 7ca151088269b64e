"""The accented spellings and the definitions of a lexicon's words."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from chevalet.lexicon.compression import expand

if TYPE_CHECKING:
    from marisa_trie import Trie

SPELLING = "s"
DEFINITION = "d"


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
