"""Fast conversion between words and letter codes.

It caches the alphabet's code for each character. A word in which a character's meaning may depend
on its neighbour goes to the alphabet itself.
"""

from chevalet._base import bits
from chevalet.core import Alphabet
from chevalet.core.alphabet import try_letters, write_tiles
from chevalet.lexicon.graph import WordGraph

_REMEMBERED = 0x500  # Latin, Greek and Cyrillic.
_NOT_ASKED = 0
_NOT_ONE_LETTER = 255


class Transcriber:
    """Converts the words of one alphabet. Threads may share one."""

    # For each letter, the mask of those that may make a digraph with it.
    _partners: bits.Array

    def __init__(self, alphabet: Alphabet) -> None:
        bits.allocate(self)
        self._alphabet = alphabet
        self._names = ("", *alphabet.letters)
        self._known = bytearray(_REMEMBERED)
        self._has_digraphs = max(map(len, alphabet.letters)) > 1
        for letter in alphabet.letters:
            if len(letter) > 1 and letter[0] in self._names and letter[1] in self._names:
                first, second = self._names.index(letter[0]), self._names.index(letter[1])
                self._partners[first] |= bits.bit(second)

    def codes(self, word: str) -> bytes | None:
        """The codes of a word in any case and with any accents, or None if it is not letters."""
        codes = bytearray(len(word))
        previous = 0
        for at in range(len(word)):
            code = self._code(ord(word[at]), previous)
            if code == _NOT_ONE_LETTER:
                return try_letters(word, self._alphabet)
            codes[at] = previous = code
        return bytes(codes)

    def is_word(self, word: object, graph: WordGraph) -> bool:
        """Whether a graph has the `codes` of a word, found with nothing allocated."""
        if not isinstance(word, str):
            return False
        text = str(word)  # Compiled code takes no subclass for a str.
        node, code = graph.root, 0
        for at in range(len(text)):
            code = self._code(ord(text[at]), code)
            if code == _NOT_ONE_LETTER:
                codes = try_letters(text, self._alphabet)
                return codes is not None and graph.has(codes)
            # Only now is it sure that no accent or digraph changes the letter that led nowhere.
            if node < 0:
                return False
            node = graph.child(node, code)
        return node >= 0 and graph.ends_word(node)

    def text(self, codes: bytes) -> str:
        """A word in capitals, with brackets only if it would otherwise be read as other tiles."""
        word = codes.decode("latin-1").translate(self._names)
        if self._has_digraphs and self.codes(word) != codes:
            return write_tiles(codes, self._alphabet, as_word=True)
        return word

    def _code(self, point: int, previous: int) -> int:
        if point >= _REMEMBERED:
            return _NOT_ONE_LETTER
        if self._known[point] == _NOT_ASKED:
            codes = try_letters(chr(point), self._alphabet) or b""
            is_plain = len(codes) == 1 and len(self._names[codes[0]]) == 1
            self._known[point] = codes[0] if is_plain else _NOT_ONE_LETTER
        code = self._known[point]
        if code == _NOT_ONE_LETTER or self._partners[previous] & bits.bit(code):
            return _NOT_ONE_LETTER
        return code
