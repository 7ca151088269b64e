"""A Duplicate game as JSON. A save holds what was done; loading does it all again."""

from attrs import frozen

from chevalet.core import storage
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.results import Round
from chevalet.duplicate.slips import Slip
from chevalet.lexicon import Lexicon
from chevalet.lexicon.saved import SavedLexicon, check_lexicon

_KIND = "duplicate"


@frozen
class _SavedMove:
    draw: str
    slips: tuple[Slip, ...]
    top: str
    score: int


@frozen
class SavedGame:
    formula: Formula
    lexicon: SavedLexicon
    players: tuple[str, ...]
    key: bytes
    moves: tuple[_SavedMove, ...]
    draw: str | None
    slips: tuple[Slip, ...]
    scores: tuple[int, ...]


def saved_move(move: Round) -> _SavedMove:
    slips = tuple(mark.slip for mark in move.marks if mark.slip)
    return _SavedMove(str(move.draw), slips, str(move.top), move.score)


def write(saved: SavedGame) -> str:
    return storage.dump(_KIND, storage.codec(is_save=True).write(saved))


def read(text: str | bytes, lexicon: Lexicon) -> SavedGame:
    saved = storage.codec(is_save=True).read(storage.load(_KIND, text), SavedGame)
    check_lexicon(saved.lexicon, lexicon, saved.formula.rules.tile_set.alphabet)
    return saved
