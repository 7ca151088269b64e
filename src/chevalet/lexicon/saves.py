"""How a save names its lexicon."""

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet.core import Alphabet
from chevalet.core.alphabet import check_same_letters
from chevalet.core.faults import SAVE_OTHER_LEXICON
from chevalet.lexicon.lexicon import Lexicon


@frozen
class SavedLexicon:
    name: str
    fingerprint: str

    @staticmethod
    def of(lexicon: Lexicon | None) -> "SavedLexicon | None":
        return None if lexicon is None else SavedLexicon(lexicon.name, lexicon.fingerprint)


def check_lexicon(saved: SavedLexicon | None, lexicon: Lexicon | None, alphabet: Alphabet) -> None:
    """Refuse a lexicon whose words are not those that the game was played with."""
    if lexicon is None:
        return
    check_type("lexicon", lexicon, Lexicon)
    if saved and saved.fingerprint != lexicon.fingerprint:
        raise SAVE_OTHER_LEXICON(expected=saved.name, found=lexicon.name)
    check_same_letters(alphabet, lexicon.alphabet)
