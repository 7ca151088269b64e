"""The depth-first walk of the word graph, which every word search uses."""

from chevalet.lexicon import bits
from chevalet.lexicon.graph import WordGraph


class Walk:
    """One search. It accepts every word until `match`, `draw_from` or `require` narrows it.

    Letters are codes, and sets of letters or of lengths are masks.
    """

    def __init__(self, graph: WordGraph, lengths: int, letters: int, limit: int) -> None:
        self._graph = graph
        self._lengths = lengths
        self._letters = letters
        self._limit = limit
        self._found: list[bytes] = []
        self._word = bytearray(64)
        # The pattern runs as a set of states: bit n means that n of its squares are matched.
        self._advances = [0] * 64
        self._loops = 1
        self._matched = 1
        # With no rack, it is as if there were a blank for every letter.
        self._held = [0] * 64
        self._held_letters = 0
        self._blanks = 64
        self._wanted = [0] * 64
        self._missing = 0

    def match(self, squares: bytes, loops: int) -> None:
        """Keep to a pattern of up to 63 squares, each a letter or 0 for any.

        Bit n of `loops` lets any run of letters come after the first n squares.
        """
        self._loops = loops
        self._matched = bits.bit(len(squares))
        any_letter = 0
        for at in range(len(squares)):
            square = squares[at] & 63
            if square:
                self._advances[square] |= bits.bit(at)
            else:
                any_letter |= bits.bit(at)
        for letter in range(64):
            self._advances[letter] |= any_letter

    def draw_from(self, tiles: bytes) -> None:
        """Keep to the words that these tiles can spell, 0 being a blank."""
        for tile in tiles:
            self._held[tile & 63] += 1
            self._held_letters |= bits.bit(tile & 63)
        self._blanks = self._held[0]

    def require(self, letters: bytes) -> None:
        """Keep to the words that hold all of up to 63 letters, as often as they are given."""
        for letter in letters:
            self._wanted[letter & 63] += 1
            self._missing += 1

    def run(self) -> list[bytes]:
        """The words, in order."""
        self._visit(self._graph.root, 0, 1, self._held_letters, self._blanks, self._missing)
        return self._found

    def _visit(
        self, node: int, depth: int, states: int, held: int, blanks: int, missing: int
    ) -> None:
        endings = self._graph.lengths(node) & (self._lengths >> depth) & ~bits.below(missing)
        if not endings or len(self._found) >= self._limit:
            return
        if endings & 1 and states & self._matched:
            self._found.append(bytes(self._word[:depth]))
        choices = self._graph.letters(node) & self._letters
        if not blanks:
            choices &= held
        while choices:
            letter = bits.lowest(choices)
            choices &= choices - 1
            after = (states & self._advances[letter]) << 1 | (states & self._loops)
            if not after:
                continue
            self._word[depth] = letter
            # A real tile is never worse than a blank, so each word is reached once.
            is_blank = self._held[letter] <= 0
            self._held[letter] -= 1
            self._wanted[letter] -= 1
            self._visit(
                self._graph.child(node, letter),
                depth + 1,
                after,
                held if self._held[letter] > 0 else held & ~bits.bit(letter),
                blanks - is_blank,
                missing - (self._wanted[letter] >= 0),
            )
            self._held[letter] += 1
            self._wanted[letter] += 1
