"""The words that a Duplicate game is marked by: its list, and what is ruled beyond that list."""

from functools import lru_cache

from attrs import evolve, frozen

from chevalet._base.checks import check_number
from chevalet.core.alphabet import read_letters, write_tiles
from chevalet.duplicate.rulings import AcceptWord, RefuseWord, WordRuling
from chevalet.lexicon import Lexicon
from chevalet.lexicon.graph import LONGEST_WORD
from chevalet.lexicon.lexicon import graph_of, with_words

#: Words as codes, each with whether it is valid.
Verdicts = frozenset[tuple[bytes, bool]]


@frozen
class GameWords:
    """A word list, and the verdicts that come before it.

    Attributes:
        ruled: The arbiter's.
        kept: Those of the list that the slips were marked with, where this one has others.
    """

    listed: Lexicon
    ruled: Verdicts = frozenset()
    kept: Verdicts = frozenset()

    @property
    def lexicon(self) -> Lexicon:
        """The valid words."""
        verdicts = dict(self.kept) | dict(self.ruled)
        changes = self.unlisted(frozenset(verdicts.items()))
        return _amended(self.listed, changes) if changes else self.listed

    def unlisted(self, verdicts: Verdicts) -> Verdicts:
        """Return those of some verdicts that are not the list's."""
        return frozenset(x for x in verdicts if (x[0] in graph_of(self.listed)) != x[1])

    def after(self, ruling: WordRuling) -> "GameWords":
        word = read_letters(ruling.word.strip(), self.listed.alphabet)
        check_number("len(word)", len(word), 2, LONGEST_WORD)
        ruled = dict(self.ruled) | {word: isinstance(ruling, AcceptWord)}
        return evolve(self, ruled=frozenset(ruled.items()))

    def rulings(self) -> tuple[AcceptWord | RefuseWord, ...]:
        return tuple(
            (AcceptWord if is_valid else RefuseWord)(self.text(word))
            for word, is_valid in sorted(self.ruled)
        )

    def text(self, word: bytes) -> str:
        return write_tiles(word, self.listed.alphabet, as_word=True)


@lru_cache(maxsize=4)
def _amended(listed: Lexicon, changes: Verdicts) -> Lexicon:
    """Compile the list again, so that the tops follow the verdicts as the slips do."""
    refused = {word for word, is_valid in changes if not is_valid}
    accepted = [word for word, is_valid in changes if is_valid]
    others = [word for word in graph_of(listed) if word not in refused]
    return with_words(listed, others + accepted)
